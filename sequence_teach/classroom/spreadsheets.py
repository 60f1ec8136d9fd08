"""The report as a table, in CSV and in Excel's own format."""

import csv
import io
import re

from .report import Sheet

Table = list[list[str | int]]

_NOT_IN_XML = "[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]"


def report_csv(sheets: list[Sheet]) -> str:
    """The report as CSV, with a byte-order mark so that Excel reads it as UTF-8."""
    headings, *rows = _table(sheets)
    names = headings.index("Assignment")  # the columns before this one hold what pupils typed
    out = io.StringIO()
    writer = csv.writer(out)
    writer.writerow(map(_as_text, headings))
    writer.writerows([*map(_as_text, row[:names]), *row[names:]] for row in rows)
    return "\ufeff" + out.getvalue()


def _as_text(value: str | int) -> str:
    """The value, escaped so that a spreadsheet can't take it for a formula, number or date."""
    # Where Excel splits at semicolons instead, what follows one starts a cell of its own.
    text = re.sub(r";(?=\s*[=+\-@\"])", ";'", str(value))
    return f"'{text}" if re.match(r"[\s=+\-@\d\uff1d\uff0b\uff0d\uff20]", text) else text


def report_xlsx(sheets: list[Sheet]) -> bytes:
    """The report as an Excel workbook, which unlike CSV opens in columns in any country."""
    from openpyxl import Workbook  # slow to import, and no learner's page needs it
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    table, book, out = _table(sheets), Workbook(), io.BytesIO()
    names, page = table[0].index("Assignment"), book.worksheets[0]
    page.title = "Class report"
    for row, values in enumerate(table, 1):
        for column, value in enumerate(values, 1):
            if isinstance(value, int):
                page.cell(row, column, value)
            elif value:
                cell = page.cell(row, column, re.sub(_NOT_IN_XML, "\ufffd", value))
                cell.data_type = "s"  # or openpyxl would take =1+1 for a formula
                if column <= names:
                    cell.number_format = "@"  # so that it stays text when it is edited
    for column, heading in enumerate(page[1], 1):
        heading.font, heading.alignment = Font(bold=True), Alignment(wrap_text=True, vertical="top")
        page.column_dimensions[get_column_letter(column)].width = 26 if column <= names else 14
    page.freeze_panes = f"{get_column_letter(names + 1)}2"
    book.save(out)
    return out.getvalue()


def _table(sheets: list[Sheet]) -> Table:
    """The headings, and a row for each pupil. The Name column is there only if it has a name."""
    exercises = {}
    for sheet in sheets:
        key = sheet.assignment.key
        for column in sheet.columns:
            title = f"No. {column.number}: {column.item.title}"
            exercises[key, column.number] = f"{title} ({key})" if len(sheets) > 1 else title
    named = any(sheet.has_real_names for sheet in sheets)
    who = ["Pupil", "Name"] if named else ["Pupil"]
    totals = "Exercises", "Solved", "Right at the first try"
    table: Table = [[*who, "Assignment", *totals, *exercises.values()]]
    for sheet in sheets:
        key = sheet.assignment.key
        for row in sheet.rows:
            results = {(key, number): mark.result for number, mark in enumerate(row.marks, 1)}
            who = [row.name, row.real_name] if named else [row.name]
            counts = len(results), row.count("first try", "solved later"), row.count("first try")
            table.append([*who, key, *counts, *(results.get(one, "") for one in exercises)])
    return table
