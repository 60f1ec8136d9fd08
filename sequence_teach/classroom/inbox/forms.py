"""A form's answers: a row for each pupil, perhaps with their name."""

import csv
import io
import re
from collections import defaultdict
from contextlib import suppress
from itertools import islice, takewhile

from .found import Clue, Found, NoHandIn, Origin, Problem, all_blank
from .limits import MOST_ROWS, Place
from .names import add_clue, tidy
from .reader import read_text

Rows = dict[int, list[str]]  # by the number that a spreadsheet shows

_TOP = 20  # rows in which to look for the headings
_ASKING = (
    r"(\d+ )?(please )?(what is |whats |enter |type |write )?(your |the )?((pupil|student)s? )?"
)
_HEADINGS = {
    "first": r"(first|given|fore) ?names?|vorname|prénom|voornaam|imię",
    "last": r"(last|family|sur) ?name|nachname|nom de famille|apellidos?|achternaam|nazwisko",
    "whole": (
        r"(full |real |display |respondent |first (name )?(and )?last )?name"
        r"|name (and )?(surname|class)|pupil|student"
        r"|nom( complet| et prénom)?|nombre( completo| y apellidos?)?|naam|nome"
        r"|namn|navn|vollständiger name|vor und nachname|schüler(in)?|élève|imię i nazwisko"
    ),
}


def csv_rows(name: str, text: str) -> Rows | None:
    """Its rows, if it is named as a table or has headings like a form's."""
    top = text.lstrip(" ,;\t\r\n")[:20_000]
    delimiters = sorted(",;\t", key=top.count, reverse=True)
    with_names = next((one for one in delimiters if has_names(_split(top, one))), "")
    if with_names or name.lower().endswith((".csv", ".tsv")):
        return _split(text, with_names or delimiters[0]) or None
    return None


def _split(text: str, delimiter: str) -> Rows:
    with suppress(csv.Error):
        rows = csv.reader(io.StringIO(text, None), delimiter=delimiter)
        return {number: row for number, row in enumerate(rows, 1) if is_filled(row)}
    return {}


def is_filled(row: list[str]) -> bool:
    return any(map(str.strip, row))


def has_names(rows: Rows) -> bool:
    """Whether a heading above the first hand-in asks for a name."""
    top = takewhile(lambda row: "SEQ1[" not in "".join(row).upper(), islice(rows.values(), _TOP))
    return any(map(_name_columns, top))


def read_form(place: Place, rows: Rows) -> list[Found]:
    """The work in each row, and each row below the headings that has none."""
    found = _read_rows(place, dict(islice(rows.items(), MOST_ROWS)))
    if len(rows) > MOST_ROWS:
        cause = f"It is over the limit of {MOST_ROWS:,} rows. Split it into smaller files."
        return [Problem(place.source, cause), *found]
    return found


def _read_rows(place: Place, rows: Rows) -> list[Found]:
    read = {
        number: read_text(place.part(f"row {number}"), " ".join(row))
        for number, row in rows.items()
    }
    if all(map(all_blank, read.values())):
        return [NoHandIn(place.source)]
    first_work = next(number for number, found in read.items() if not all_blank(found))
    headings = _heading_row({number: rows[number] for number in read if number < first_work})
    columns = _name_columns(rows.get(headings, []))
    found = []
    for number, in_row in read.items():
        if number > headings:
            if name := _name_in(rows[number], columns):
                add_clue(in_row, Clue(Origin.FORM, name))
            found += in_row
    return found


def _heading_row(above_work: Rows) -> int:
    """The number of the row that has the headings, which may be under a title. 0 for none."""

    def likeness(number: int) -> tuple[bool, bool]:
        row = above_work[number]
        return bool(_name_columns(row)), sum(map(bool, row)) > 1

    return max(islice(above_work, _TOP), key=likeness, default=0)


def _name_columns(row: list[str]) -> dict[str, list[int]]:
    """The columns headed as a first name, a last name or a whole one."""
    columns = defaultdict(list)
    if sum(map(bool, row)) > 1:
        for index, cell in enumerate(row[:200]):
            # Microsoft Forms numbers a repeated heading: Name2.
            heading = re.sub(r"\(.*\)|['\u2019]|\d+$", "", cell[:80].casefold())
            heading = " ".join(re.findall(r"[^\W_]+", heading))
            for kind, pattern in _HEADINGS.items():
                if re.fullmatch(f"{_ASKING}({pattern})", heading):
                    columns[kind].append(index)
    return columns


def _name_in(row: list[str], columns: dict[str, list[int]]) -> str:
    def answer(kind: str) -> str:
        names = (tidy(row[index]) for index in columns.get(kind, ()) if index < len(row))
        return next((name for name in names if name and name.casefold() != "anonymous"), "")

    first, last, whole = answer("first"), answer("last"), answer("whole")
    if first and last:
        return f"{first} {last}"
    # Beside "Vorname" or "Surname", "Name" is the other half.
    return whole if (first or last) in whole else f"{first} {whole} {last}".strip()
