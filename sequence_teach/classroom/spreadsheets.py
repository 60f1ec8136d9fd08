"""The report as a table, in CSV and in Excel's own format."""

import csv
import io
import re
from typing import TYPE_CHECKING

from ..language import N_, Labels, _, pgettext
from .game_results import Standing, ranked
from .marking import Result
from .own_lessons import OwnLessons
from .pupils_code import CHECKS
from .report import Report, Row, Sheet

if TYPE_CHECKING:
    from openpyxl.worksheet.worksheet import Worksheet

Table = list[list[str | int]]

_WIDTHS = {1: 20, 2: 44}  # of Pupil and From
_CODE_WIDTHS = {1: 20, 2: 16, 4: 100}
_NAMES = 2  # Pupil and From, which hold what pupils typed
_GAME_HEADINGS = (
    # Translators: These head a spreadsheet's columns. This is a pupil's rank in the class's games.
    N_("Games: place"),
    N_("Games: points"),
    N_("Games: played"),
    N_("Games: won"),
    N_("Games: drawn"),
    N_("Games: lost"),
    # Translators: How many games the computer finished in the pupil's place.
    N_("Games: replaced"),
)
_RESULTS = Labels[Result](
    {
        # Translators: A pupil's result in a spreadsheet: right at the first try.
        "first try": N_("first try"),
        # Translators: A pupil's result at an exercise: solved after a miss or a hint.
        "solved later": N_("solved later"),
        # Translators: A pupil's result at an exercise: tried, and not solved.
        "wrong": N_("wrong"),
        # Translators: A pupil's result at an exercise: took a hint, and didn't finish.
        "hint only": N_("hint only"),
        # Translators: A pupil's result at an exercise.
        "skipped": N_("skipped"),
        # Translators: A pupil's result at an exercise.
        "not done": N_("not done"),
    }
)
_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def report_csv(report: Report) -> str:
    """The report as CSV, with a byte-order mark so that Excel reads it as UTF-8."""
    headings, *rows = _table(report, with_code=True)
    code = len(headings) - len(_checks_in(report))  # the columns from here hold what pupils typed
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_as_text, headings))
    for row in rows:
        writer.writerow(
            [*map(_as_text, row[:_NAMES]), *row[_NAMES:code], *map(_as_text, row[code:])]
        )
    return "\ufeff" + out.getvalue()


def _as_text(value: str | int) -> str:
    """The value, escaped so that a spreadsheet can't take it for a formula, number or date."""
    # Where Excel splits at semicolons instead, what follows one or a line's end starts a cell.
    text = re.sub(r"[;\r\n](?=[^\S\r\n]*[=+\-@\"])", r"\g<0>'", str(value))
    return f"'{text}" if re.match(r"[\s=+\-@\d\uff1d\uff0b\uff0d\uff20]", text) else text


def report_xlsx(report: Report) -> bytes:
    """The report as an Excel workbook, which unlike CSV opens in columns in any country."""
    from openpyxl import Workbook  # slow to import, and no learner's page needs it
    from openpyxl.styles import Alignment, Font

    table, book, out = _table(report), Workbook(), io.BytesIO()
    book.worksheets[0].title = _sheet_name(_("Class report"))
    _fill(book.worksheets[0], table, _NAMES, _WIDTHS)
    code: Table = [[row.name, *one] for row in report.pupils() for one in row.code]
    if code:
        source = pgettext("a pupil's Python", "Code")
        check = pgettext("the name of a function or bot that is checked", "Check")
        page = book.create_sheet(_sheet_name(source))
        _fill(page, [[_("Pupil"), check, _("Result"), source], *code], 1, _CODE_WIDTHS)
        for cells in page.iter_rows(min_row=2):
            for cell in cells:
                cell.number_format, cell.alignment = "@", Alignment(wrap_text=True, vertical="top")
            cells[-1].font = Font(name="Consolas")
    book.save(out)
    return out.getvalue()


def _sheet_name(title: str) -> str:
    """Excel refuses some characters, and a name of more than 31."""
    return re.sub(r"[\\/*?:[\]]", " ", title)[:31]


def _fill(page: "Worksheet", table: Table, names: int, widths: dict[int, int]) -> None:
    """The first `names` columns say whose each row is, and stay in view."""
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, int):
                page.cell(row, column, value)
            elif value:
                cell = page.cell(row, column, re.sub(_NOT_IN_XML, "\ufffd", value))
                cell.data_type = "s"  # or openpyxl would take =1+1 for a formula
                if column <= names:
                    cell.number_format = "@"  # so that it stays text when it is edited
                    cell.alignment = Alignment(wrap_text=True)
    for column, heading in enumerate(page[1], 1):
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        page.column_dimensions[get_column_letter(column)].width = widths.get(column, 14)
    page.freeze_panes = f"{get_column_letter(names + 1)}2"


def _table(report: Report, with_code: bool = False) -> Table:
    """The headings, and a row for each pupil."""
    sheets, own = report.sheets(), OwnLessons(report.pupils())
    assigned = {row.id for sheet in sheets for row in sheet.rows}
    rows: list[tuple[Row, Sheet | None]] = [(row, sheet) for sheet in sheets for row in sheet.rows]
    lessons = {row.id: [str(one or "") for one in found] for row, found in own.rows}
    games = {one.id: _game_cells(one) for one in ranked(report.games, report.pupils())}
    checks = _checks_in(report) if with_code else []
    others = {*lessons, *games, *(row.id for row in report.pupils() if row.code)} - assigned
    rows += [(row, None) for row in report.pupils() if row.id in others]
    game_headings = [*map(_, _GAME_HEADINGS)] if games else []

    headings = [
        _("Pupil"),
        pgettext("where a hand-in came from", "From"),
        _("Assignment"),
        _("Exercises"),
        pgettext("how many exercises", "Solved"),
        _("Right at the first try"),
    ]
    for sheet in sheets:
        ending = f" ({sheet.assignment.key})" if len(sheets) > 1 else ""
        headings += (title + ending for title in _titles(sheet))
    headings += game_headings
    # Translators: Heads how far each pupil has got in that lesson, outside any assignment.
    headings += (_("On their own: {title}", title=one.title) for one in own.chapters)
    # Translators: Heads each pupil's Python for a function or bot, such as "is_dead".
    headings += (_("Code: {name}", name=check) for check in checks)
    table: Table = [[*headings]]
    for row, theirs in rows:
        cells: list[str | int] = [row.name, " | ".join(row.origins)]
        counts = len(row.marks), row.count("first try", "solved later"), row.count("first try")
        cells += [theirs.assignment.key, *counts] if theirs else ["", "", "", ""]
        for sheet in sheets:
            cells += _results(row, sheet) if sheet is theirs else [""] * _width(sheet)
        cells += games.get(row.id, [""] * len(game_headings))
        sources = {one.check: one.source for one in row.code}
        table.append([*cells, *lessons.get(row.id, ()), *(sources.get(one, "") for one in checks)])
    return table


def _checks_in(report: Report) -> list[str]:
    """Those that anyone has code for."""
    found = {one.check for row in report.pupils() for one in row.code}
    return [check for check in CHECKS if check in found]


def _game_cells(one: Standing) -> list[int]:
    return [one.place, one.points, one.played, one.won, one.drawn, one.lost, one.left]


def _titles(sheet: Sheet) -> list[str]:
    exercises = [_("No. {n}: {title}", n=one.number, title=one.item.title) for one in sheet.columns]
    return exercises + [
        _("{label}: {value}", label=one.title, value=one.chapter.title)
        for one in sheet.assignment.activities
    ]


def _results(row: Row, sheet: Sheet) -> list[str]:
    return [
        *(_RESULTS[mark.result] for mark in row.marks),
        *map(row.score, sheet.assignment.activities),
    ]


def _width(sheet: Sheet) -> int:
    return len(sheet.assignment.order)
