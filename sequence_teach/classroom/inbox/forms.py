"""A form's answers: a row for each pupil, with a hand-in in one of its cells."""

import csv
import io
import re
from collections import Counter
from contextlib import suppress
from itertools import islice

from ...language import ngettext, pgettext
from .found import Found, NoHandIn, Problem, all_blank
from .limits import MOST_ROWS, Place
from .origins import BETWEEN, captioned
from .reader import read_text

Rows = dict[int, list[str]]  # by the number that a spreadsheet shows

_TOP = 20  # rows in which to look for the headings
_SAMPLE = 200  # rows from which to tell the delimiter
_SHORT_CELL, _MOST_CELLS = 80, 12
_HAND_IN = re.compile(r"SEQ\d+\[[^]]*(\]?)", re.IGNORECASE)


def csv_rows(name: str, text: str) -> Rows | None:
    """Its rows, if it is named as a table or is shaped like a form's answers."""
    samples = {delimiter: _split(text, delimiter, _SAMPLE) for delimiter in "\t;,"}
    # On a tie the rarer mark wins: a name or a date in every row may well have a comma.
    delimiter = max(samples, key=lambda mark: _rows_alike(samples[mark]))
    if name.lower().endswith((".csv", ".tsv")) or is_form(samples[delimiter]):
        return _split(text, delimiter, MOST_ROWS + 1) or None
    return None


def _split(text: str, delimiter: str, most: int) -> Rows:
    with suppress(csv.Error):
        rows = enumerate(csv.reader(io.StringIO(text, None), delimiter=delimiter), 1)
        return dict(islice(((number, row) for number, row in rows if is_filled(row)), most))
    return {}


def is_filled(row: list[str]) -> bool:
    return any(map(str.strip, row))


def _rows_alike(rows: Rows) -> int:
    """The most rows that have the same number of cells, and more than one."""
    return max(Counter(len(row) for row in rows.values() if len(row) > 1).values(), default=0)


def is_form(rows: Rows, least_hand_ins: int = 1) -> bool:
    """Whether it has columns, with hand-ins in them. In prose, a hand-in can run over lines."""
    whole = [
        len(row) > 1 and bool(hand_in[1])
        for row in rows.values()
        if (hand_in := _HAND_IN.search(" ".join(row)))
    ]
    has_columns = _rows_alike(rows) > max(1, len(rows) / 2)
    return has_columns and sum(whole) >= max(least_hand_ins, len(whole) / 2)


def read_form(place: Place, rows: Rows) -> list[Found]:
    """The work in each row, and each row below the headings that has none."""
    found = _read_rows(place, dict(islice(rows.items(), MOST_ROWS)))
    if len(rows) > MOST_ROWS:
        cause = ngettext(
            "It is over the limit of {n} row. Split it into smaller files.",
            "It is over the limit of {n} rows. Split it into smaller files.",
            MOST_ROWS,
        )
        return [Problem(place.source, cause), *found]
    return found


def _read_rows(place: Place, rows: Rows) -> list[Found]:
    read = {
        # Translators: Where in a table, as in "answers.csv, row 3".
        number: read_text(place.part(pgettext("of a table", "row {n}", n=number)), " ".join(row))
        for number, row in rows.items()
    }
    if all(map(all_blank, read.values())):
        return [NoHandIn(place.source)]
    first_work = next(number for number, found in read.items() if not all_blank(found))
    above_work = [number for number in islice(rows, _TOP) if number < first_work]
    # The headings may be under a title, which fills fewer cells.
    headings = max(above_work, key=lambda number: sum(map(bool, rows[number])), default=0)
    return [
        result
        for number, found in read.items()
        if number > headings
        for result in captioned(_short_cells(rows[number]), found)
    ]


def _short_cells(row: list[str]) -> str:
    """Plain words come first, so that times, numbers and addresses don't bury them."""
    cells = dict.fromkeys(cell.strip() for cell in row)
    short = [cell for cell in cells if 0 < len(cell) <= _SHORT_CELL and not _HAND_IN.search(cell)]
    short.sort(key=lambda cell: bool(re.search(r"[\d@]", cell)))
    return BETWEEN.join(short[:_MOST_CELLS])
