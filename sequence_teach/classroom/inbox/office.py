"""Word's and Excel's files. Their libraries are slow to load, so each waits until it is needed."""

import warnings
from typing import IO, Any

from .formats import refusing
from .forms import Rows, is_filled, is_form
from .limits import LARGEST_DOCUMENT, Allowance, too_large

_ROW = 20  # bytes that a row counts as, since a sheet can claim any number that it doesn't hold


def read_workbook(file: IO[bytes], allowance: Allowance) -> dict[str, Rows]:
    """Each sheet's rows, by its title."""
    import openpyxl

    damaged = "The spreadsheet is damaged. Save it as CSV, and add that."
    with refusing(damaged), warnings.catch_warnings(action="ignore"):  # about styles
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        return {sheet.title: _rows_of(sheet, allowance) for sheet in book.worksheets}


def _rows_of(sheet: Any, allowance: Allowance) -> Rows:
    rows, size = {}, 0
    sheet.reset_dimensions()  # the size that a sheet states is often wrong
    for number, values in enumerate(sheet.iter_rows(values_only=True), 1):
        cost = _ROW + len(values)
        if any(values):
            row = ["" if value is None else str(value) for value in values]
            cost += sum(map(len, row))  # any number of cells can share one long text
            if is_filled(row):
                rows[number] = row
        allowance.take_bytes(cost)
        if (size := size + cost) > LARGEST_DOCUMENT:
            raise too_large(LARGEST_DOCUMENT)
    return rows


def read_document(file: IO[bytes]) -> tuple[str, list[Rows]]:
    """Its text, and apart from that each table that is like a form's answers."""
    import docx

    with refusing("The document is damaged. If a hand-in is in it, paste that as text."):
        body, forms = docx.Document(file).element.body, []
        for table in body.xpath("w:tbl"):
            cells = ([_words(cell) for cell in row.tc_lst] for row in table.tr_lst)
            rows = {number: row for number, row in enumerate(cells, 1) if is_filled(row)}
            if is_form(rows, least_hand_ins=2):  # with one, it is a pupil's own worksheet
                forms.append(rows)
                body.remove(table)
        return _words(body), forms


def _words(element: Any) -> str:
    """Unlike a paragraph's `text`, this has nested tables, text boxes and suggested edits."""
    from docx.oxml.ns import qn

    pieces = element.iter(qn("w:p"), qn("w:br"), qn("w:t"))
    return "".join((piece.text or "") if piece.tag == qn("w:t") else "\n" for piece in pieces)
