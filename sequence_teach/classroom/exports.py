"""What leaves the notebook: the report, the projector page, and worksheets."""

from typing import Any

from markupsafe import Markup

from ..coding.league import LEAGUE_GAMES, LEAGUE_RIVAL
from ..drawing.scene import Scene
from ..drawing.svg import empty_board_svg, print_svg, reusing_svg
from ..engine.words import listing
from ..exercises.attempt import Attempt
from ..exercises.goals.force import Force
from ..exercises.goals.moves import MoveGoal
from ..exercises.goals.questions import Question
from ..exercises.hand_notes import cards_seen, hand_label
from ..ui.page import render
from .assignment import Assignment, Item
from .links import qr_code
from .marking import Marker
from .mistakes import show_mistake
from .own_lessons import OwnLessons
from .pooling import league_of
from .readings import reading_for
from .report import SECURE, Column, Report, Row, Sheet
from .spreadsheets import report_csv, report_xlsx

_NO_BOARD = {
    "wild", "removing", "dealer", "starter", "hand-size", "to-win", "seat", "can-play",
    "turns-a-round",
}  # fmt: skip
_HOLLOW = str.maketrans("♥♦", "♡♢")  # as on the printed board
CELLS = {
    "first try": Markup('<td class="sq-first">✓</td>'),
    "solved later": Markup('<td class="sq-helped">~</td>'),
    "wrong": Markup('<td class="sq-wrong">✕</td>'),
    "hint only": Markup('<td class="sq-wrong">?</td>'),
    "skipped": Markup('<td class="sq-wrong">↷</td>'),
    "not done": Markup("<td></td>"),
}


def report_files(report: Report) -> dict[str, str | bytes]:
    """The report in each form that a teacher can save, by the file's ending."""
    page = report_html(report, whole_page=True)
    return {"html": page, "xlsx": report_xlsx(report), "csv": report_csv(report)}


def report_html(report: Report, whole_page: bool) -> str:
    sheets = report.sheets()
    return render(
        "report-page" if whole_page else "report",
        sheets=[(one, [with_mistake(one, column) for column in one.hardest]) for one in sheets],
        notes=report.notes,
        skipped=report.skipped,
        own=OwnLessons(report.pupils()),
        league=league_html(report.pupils()),
        cells=CELLS,
        secure=100 * SECURE,
        empty_board=Markup(empty_board_svg()),
    )


def league_html(pupils: list[Row]) -> Markup:
    league = league_of(pupils)
    return Markup(render("league", league=league, games=LEAGUE_GAMES, rival=LEAGUE_RIVAL))


def with_mistake(sheet: Sheet, column: Column) -> dict[str, Any]:
    """An exercise with the class's commonest mistake made on its board, for a template."""
    exercise = column.item.exercise
    attempt = (sheet.markers.get(exercise) or Marker(exercise)).replay(column.mistake[:-1])
    task, right = attempt.exercise.steps[attempt.step].text, _right_answers(attempt)
    wrong, why = show_mistake(attempt, column.mistake[-1]) if column.mistake else ("", "")
    scene = attempt.scene()
    return {
        "column": column, "task": task, "hand": scene.hand, "right": right, "why": why,
        "wrong": wrong,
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


def projector_html(assignment: Assignment, link: str = "") -> str:
    slides = []
    for item in assignment.items.values():
        attempt = Attempt(item.exercise)
        slide = _question(item, attempt) | {"board": _board(attempt.scene(), "The position")}
        slides.append(slide | _answer(attempt) | {"after": _board(attempt.scene(), "The answer")})
    return render(
        "projector",
        assignment=assignment,
        qr=qr_picture(link) if link else "",
        slides=slides,
        empty_board=Markup(empty_board_svg()),
    )


def worksheet_html(assignment: Assignment) -> str:
    questions, read = [], set()
    for name, item in assignment.items.items():
        attempt = Attempt(item.exercise)
        scene = attempt.scene()
        bare = item.exercise.steps[0].goal in _NO_BOARD and not (scene.chips or scene.marks)
        board, reading = "" if bare else print_svg(scene), reading_for(name)
        pictured = {"board": Markup(board), "reading": Markup("" if reading in read else reading)}
        questions.append(_question(item, attempt) | pictured)
        read.add(reading)
    return render("worksheet", key=assignment.key, questions=questions).translate(_HOLLOW)


def answer_key_html(assignment: Assignment) -> str:
    answers = [
        {"title": item.title, **_answer(Attempt(item.exercise))}
        for item in assignment.items.values()
    ]
    return render("answer-key", key=assignment.key, answers=answers).translate(_HOLLOW)


def _question(item: Item, attempt: Attempt) -> dict[str, Any]:
    goal, task = attempt.task.goal, item.exercise.steps[0].text
    return {
        "title": item.title,
        "task": f"{task} Give your first move." if isinstance(goal, Force) else task,
        "hand": attempt.scene().hand,
        "hand_label": hand_label(attempt),
        "options": [*goal.labels.values()] if isinstance(goal, Question) else [],
        "seen": cards_seen(goal.view, goal.asks_for_jacks) if item.exercise.cards_seen else None,
    }


def _answer(attempt: Attempt) -> dict[str, str]:
    """Solves the first step, which is all that a page can ask."""
    goal, right = attempt.task.goal, _right_answers(attempt)
    why = []
    for answer in [goal.example] if isinstance(goal, MoveGoal) else goal.right_answers:
        why.append(str(goal.judge(answer).why))
        attempt.give(str(answer))
    return {"right": right, "why": " ".join([*dict.fromkeys(why)][:3])}


def _right_answers(attempt: Attempt) -> str:
    goal = attempt.task.goal
    if not isinstance(goal, MoveGoal):
        return listing(map(goal.label, goal.right_answers))
    moves = [goal.label(move) for move in dict.fromkeys([goal.example, *goal.right_answers])]
    return listing(moves if len(moves) <= 8 else [*moves[:7], f"{len(moves) - 7} others"], "or")


def _board(scene: Scene, caption: str) -> Markup:
    return Markup(reusing_svg(scene, caption))
