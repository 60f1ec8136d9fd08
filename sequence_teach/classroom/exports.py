"""What leaves the notebook: the report as CSV and HTML, the projector page, and worksheets."""

import csv
import io
import re
from typing import Any

from markupsafe import Markup

from ..drawing.scene import Scene
from ..drawing.svg import empty_board_svg, print_svg, reusing_svg
from ..engine.cards import pretty
from ..engine.errors import SequenceError
from ..engine.notation import read_move
from ..engine.words import listing
from ..teaching.attempt import Attempt
from ..teaching.goals.moves import MoveGoal
from ..teaching.goals.questions import Question
from ..teaching.pages.base import render
from ..teaching.sitting import cards_seen, hand_label
from .assignment import Assignment, Item
from .links import qr_code
from .report import SECURE, Column, Report, Sheet

_HOLLOW = str.maketrans("♥♦", "♡♢")  # as on the printed board
_CELLS = {
    "first try": Markup('<td class="sq-first">✓</td>'),
    "with help": Markup('<td class="sq-helped">~</td>'),
    "wrong": Markup('<td class="sq-wrong">✕</td>'),
    "not done": Markup("<td></td>"),
}


def report_csv(sheets: list[Sheet]) -> str:
    """The byte-order mark makes Excel read it as UTF-8."""
    names = [*dict.fromkeys(name for sheet in sheets for name in sheet.assignment.items)]
    out = io.StringIO()
    writer = csv.writer(out)
    totals = "Exercises", "Solved", "Right at the first try"
    writer.writerow(["Pupil", "Assignment", *totals, *map(_as_text, names)])
    for sheet in sheets:
        for row in sheet.rows:
            results = dict(zip(sheet.assignment.items, (m.result for m in row.marks), strict=True))
            counts = len(results), row.count("first try", "with help"), row.count("first try")
            cells = (results.get(name, "") for name in names)
            writer.writerow([_as_text(row.name), sheet.assignment.key, *counts, *cells])
    return "\ufeff" + out.getvalue()


def _as_text(text: str) -> str:
    """A spreadsheet would take these for a formula, a number or a date."""
    risky = re.match(r"[\s=+\-@\d\uff1d\uff0b\uff0d\uff20]", text)
    # Where Excel splits at semicolons instead, what follows one starts a cell of its own.
    return "'" * bool(risky) + re.sub(r";(?=\s*[=+\-@\"])", ";'", text)


def report_html(report: Report, whole_page: bool) -> str:
    sheets = report.sheets()
    return render(
        "report-page" if whole_page else "report",
        sheets=[(one, [_hard(one, column) for column in one.hardest]) for one in sheets],
        skipped=report.skipped,
        cells=_CELLS,
        secure=100 * SECURE,
        empty_board=Markup(empty_board_svg()),
    )


def _hard(sheet: Sheet, column: Column) -> dict[str, Any]:
    attempt = sheet.markers[column.item.exercise.id].replay(column.mistake[:-1])
    goal, wrong, why = attempt.task.goal, "".join(column.mistake[-1:]), ""
    task, right = attempt.exercise.steps[attempt.step].text, _right_answers(attempt)
    if wrong in [*goal.options()]:
        attempt.give(wrong)
        why = attempt.note.text
    elif wrong:
        why = "That is not a legal move."
    scene = attempt.scene()
    return {
        "column": column, "task": task, "hand": scene.hand, "right": right, "why": why,
        "wrong": _spoken(wrong) if isinstance(goal, MoveGoal) else wrong,
        "board": _board(scene, f"The board of exercise {column.number}"),
    }  # fmt: skip


def qr_picture(link: str) -> Markup:
    return Markup(qr_code(link).svg_inline(light="#fff", omitsize=True))


def links_html(links: dict[str, dict[str, str]]) -> str:
    pictured = {
        label: [(way, link, qr_picture(link)) for way, link in ways.items()]
        for label, ways in links.items()
    }
    return render("links-page", links=pictured)


def projector_html(assignment: Assignment) -> str:
    slides = []
    for item in assignment.items.values():
        attempt = Attempt(item.exercise)
        slide = _question(item, attempt) | {"board": _board(attempt.scene(), "The position")}
        slides.append(slide | _answer(attempt) | {"after": _board(attempt.scene(), "The answer")})
    empty = Markup(empty_board_svg())
    return render("projector", key=assignment.key, slides=slides, empty_board=empty)


def worksheet_html(assignment: Assignment) -> str:
    questions = []
    for item in assignment.items.values():
        attempt = Attempt(item.exercise)
        questions.append(_question(item, attempt) | {"board": Markup(print_svg(attempt.scene()))})
    return render("worksheet", key=assignment.key, questions=questions).translate(_HOLLOW)


def answer_key_html(assignment: Assignment) -> str:
    answers = [
        {"title": item.title, **_answer(Attempt(item.exercise))}
        for item in assignment.items.values()
    ]
    return render("answer-key", key=assignment.key, answers=answers).translate(_HOLLOW)


def _question(item: Item, attempt: Attempt) -> dict[str, Any]:
    goal = attempt.task.goal
    return {
        "title": item.title,
        "task": item.exercise.steps[0].text,
        "hand": attempt.scene().hand,
        "hand_label": hand_label(attempt),
        "options": [*goal.options()] if isinstance(goal, Question) else [],
        "seen": cards_seen(goal.view, goal.asks_for_jacks) if item.exercise.cards_seen else None,
    }


def _answer(attempt: Attempt) -> dict[str, str]:
    """Solves the first step, which is all that a page can ask."""
    goal, right = attempt.task.goal, _right_answers(attempt)
    why = []
    for answer in [str(goal.example)] if isinstance(goal, MoveGoal) else goal.answers:
        why.append(goal.judge(answer).text)
        attempt.give(answer)
    return {"right": right, "why": " ".join([*dict.fromkeys(why)][:3])}


def _right_answers(attempt: Attempt) -> str:
    goal = attempt.task.goal
    if not isinstance(goal, MoveGoal):
        hand = goal.view.hand
        return listing(pretty(answer) if answer in hand else answer for answer in goal.answers)
    moves = [*map(_spoken, dict.fromkeys([str(goal.example), *goal.answers]))]
    return listing(moves if len(moves) <= 8 else [*moves[:7], f"{len(moves) - 7} others"], "or")


def _spoken(answer: str) -> str:
    try:
        move = read_move(answer)
    except SequenceError:
        return answer
    if not move.card or not move.space:
        return f"swap {pretty(move.card)}" if move.card else answer
    return f"{pretty(move.card)} on {move.space}" + f" (locking {listing(move.lines)})" * bool(
        move.lines
    )


def _board(scene: Scene, caption: str) -> Markup:
    return Markup(reusing_svg(scene, caption))
