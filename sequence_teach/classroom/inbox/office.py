"""Word's and Excel's files. Excel's library is slow to load, so it waits until it is needed."""

import warnings
from contextlib import suppress
from typing import IO, Any
from xml.etree.ElementTree import Element, fromstring
from xml.parsers import expat
from zipfile import ZipFile

from ...language import _
from .formats import refusing
from .forms import Rows, is_filled, is_form
from .limits import DEEPEST_XML, LARGEST_DOCUMENT, Allowance, too_large

_ROW = 20  # bytes that a row counts as, since a sheet can claim any number that it doesn't hold
DOCUMENT_PARTS = "word/document.xml", "word/document2.xml"  # Word for the web writes the second


def read_workbook(file: IO[bytes], allowance: Allowance) -> dict[str, Rows]:
    """Each sheet's rows, by its title."""
    import openpyxl

    damaged = _("The spreadsheet is damaged. Save it as CSV, and add that.")
    with refusing(damaged), warnings.catch_warnings(action="ignore"):  # about styles
        archive = ZipFile(file)
        for part in archive.namelist():
            if not part.startswith("xl/media/"):  # pictures are never read
                _check_xml(archive.read(part))
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, keep_links=False)
        return {sheet.title: _rows_of(sheet, allowance) for sheet in book.worksheets}


def _check_xml(part: bytes) -> None:
    """Office writes no entities, which can unfold to any size, nor a tree that stops Pyodide."""
    depth = 0

    def start(*_tag: object) -> None:
        nonlocal depth
        if (depth := depth + 1) > DEEPEST_XML:
            raise ValueError("It is nested too deeply.")

    def end(_tag: str) -> None:
        nonlocal depth
        depth -= 1

    def entity(*_declared: object) -> None:
        raise ValueError("It declares an entity.")

    parser = expat.ParserCreate()
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.EntityDeclHandler = entity
    with suppress(expat.ExpatError):  # not every part is XML
        parser.Parse(part, True)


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
    with refusing(_("The document is damaged. If a hand-in is in it, paste that as text.")):
        body, forms = _body_of(ZipFile(file)), []
        word = body.tag.removesuffix("body")  # the namespace, of which Word has two
        rest = []
        for block in body:
            rows = _table_rows(block, word) if block.tag == f"{word}tbl" else {}
            if rows and is_form(rows, least_hand_ins=2):  # with one, it is a pupil's own worksheet
                forms.append(rows)
            else:
                rest.append(_words(block, word))
        return "".join(rest), forms


def _body_of(archive: ZipFile) -> Element:
    part = next(name for name in DOCUMENT_PARTS if name in archive.namelist())
    _check_xml(xml := archive.read(part))
    [body] = fromstring(xml).findall("{*}body")
    return body


def _table_rows(table: Element, word: str) -> Rows:
    cells = (
        [_words(cell, word) for cell in row.findall(f"{word}tc")]
        for row in table.findall(f"{word}tr")
    )
    return {number: row for number, row in enumerate(cells, 1) if is_filled(row)}


def _words(element: Element, word: str) -> str:
    """With its nested tables, text boxes and suggested edits."""
    text, breaks = f"{word}t", (f"{word}p", f"{word}br")
    return "".join(
        (piece.text or "") if piece.tag == text else "\n"
        for piece in element.iter()
        if piece.tag == text or piece.tag in breaks
    )
