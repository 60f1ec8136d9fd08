"""What leaves the notebook: the report, the projector page, and worksheets."""

from typing import Any

from markupsafe import Markup

from ..coding.league import LEAGUE_GAMES
from ..drawing.scene import Scene
from ..drawing.svg import empty_board_svg, print_svg, reusing_svg
from ..engine.table import SIDES, side_name
from ..exercises.attempt import Attempt
from ..exercises.exercise import Reading
from ..exercises.goals.moves import MoveGoal
from ..exercises.reading import html_of
from ..language import _, listing, ngettext
from ..ui.page import render
from .assignment import Assignment, Item
from .game_results import ranked, table_html
from .links import qr_code
from .marking import Marker
from .mistakes import show_mistake
from .own_lessons import OwnLessons
from .pooling import league_of
from .posing import pose, solution_of
from .readings import reading_for
from .report import Column, Report, Row, Sheet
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
        games=table_html(ranked(report.games, report.pupils())),
        league=league_html(report.pupils()),
        coders=[row for row in report.pupils() if row.code],
        cells=CELLS,
        empty_board=Markup(empty_board_svg()),
    )


def league_html(pupils: list[Row]) -> Markup:
    league = league_of(pupils)
    return Markup(render("league", league=league, games=LEAGUE_GAMES))


def with_mistake(sheet: Sheet, column: Column) -> dict[str, Any]:
    """An exercise with the class's commonest mistake made on its board, for a template."""
    exercise = column.item.exercise
    attempt = (sheet.markers.get(exercise) or Marker(exercise)).replay(column.mistake[:-1])
    task, right = attempt.exercise.steps[attempt.step].text, _right_answers(attempt)
    asked = attempt.scene()
    wrong, why = show_mistake(attempt, column.mistake[-1]) if column.mistake else ("", "")
    scene = attempt.scene().pointing_at([*asked.marks, *asked.lines])
    return {
        "column": column, "task": task, "hand": scene.hand, "right": right, "why": why,
        "wrong": wrong,
        "board": _board(scene, _("The board of exercise {n}", n=column.number)),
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
        posed, solution = pose(item.exercise), solution_of(item.exercise)
        boards = _board(posed.scene, _("The position")), _board(solution.scene, _("The answer"))
        before, after = (
            [Markup(html_of(reading, reusing_svg)) for reading in readings]
            for readings in (item.exercise.before, item.exercise.after)
        )
        slides.append((item.title, posed, solution, *boards, before, after))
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
        exercise, posed = item.exercise, pose(item.exercise)
        reading = reading_for(name) if exercise.is_ours else ""
        words = _on_paper(exercise.before) + ("" if reading in read else reading)
        board = _printed(item, posed.scene, _("The position"))
        pictured = {"board": board, "reading": Markup(words)}
        questions.append({"title": item.title, "posed": posed, **pictured})
        read.add(reading)
    closing = Markup("".join(_on_paper(one.after) for one in assignment.own))
    letters = [side_name(side)[0].upper() for side in SIDES]  # as on the printed chips
    sheet = render(
        "worksheet", key=assignment.label, letters=letters, questions=questions, closing=closing
    )
    return sheet.translate(_HOLLOW)


def _on_paper(readings: tuple[Reading, ...]) -> str:
    return "".join(html_of(reading, print_svg) for reading in readings)


def answer_key_html(assignment: Assignment) -> str:
    answers = []
    for item in assignment.items.values():
        solution = solution_of(item.exercise)
        board = _printed(item, solution.scene, _("The answer"))
        answers.append((item.title, pose(item.exercise), solution, board))
    return render("answer-key", key=assignment.label, answers=answers).translate(_HOLLOW)


def _printed(item: Item, scene: Scene, caption: str) -> Markup:
    is_bare = item.exercise.steps[0].goal in _NO_BOARD and not (scene.chips or scene.marks)
    return Markup("" if is_bare else print_svg(scene, caption))


def _right_answers(attempt: Attempt) -> str:
    goal = attempt.task.goal
    if not isinstance(goal, MoveGoal):
        return listing(map(goal.label, goal.right_answers))
    moves = [goal.label(move) for move in dict.fromkeys([goal.example, *goal.right_answers])]
    if len(moves) > 8:
        # Translators: It ends a list of moves: "7♥ on d6, 2♣ on a3 or 5 others".
        moves[7:] = [ngettext("{n} other", "{n} others", len(moves) - 7)]
    return listing(moves, "or")


def _board(scene: Scene, caption: str) -> Markup:
    return Markup(reusing_svg(scene, caption))
