"""Opening a file by what is in it, and then whatever is inside that."""

from dataclasses import replace
from typing import IO
from zipfile import ZipFile

from ...engine.errors import NotationError, SequenceError
from ...engine.files import check_size, decoded
from ...language import _, ngettext
from . import archives, formats, mail, office
from .folders import File, Folder
from .forms import csv_rows, read_form
from .found import Blank, Found, NoHandIn, Problem, Work, all_blank, pupils_among, with_note
from .limits import A_HAND_IN, LARGEST_FILE, MOST_PROBLEMS, Allowance, LimitError, Place
from .origins import captioned, under, without_shared_path
from .reader import is_course_file, read_text, with_overlooked, without_bad_copies
from .receipts import Opened, has_work, mark_owner, without_blanks, without_receipts


def open_top(entry: File | Folder) -> list[Found]:
    """A file or a folder that the teacher has chosen."""
    if isinstance(entry, File):
        found = _open_named(Place(""), entry)
    else:  # its own name is in no message
        found = without_shared_path(_open(Place(""), entry))
        for one in found:
            one.source = one.source or entry.name or "."
    problems = [one for one in found if isinstance(one, Problem)]
    if len(problems) <= MOST_PROBLEMS:
        return found
    more = ngettext(
        "{n} more part of it was skipped.",
        "{n} more parts of it were skipped.",
        len(problems) - MOST_PROBLEMS,
    )
    work = [one for one in found if isinstance(one, Work)]
    return [*work, *problems[:MOST_PROBLEMS], Problem(entry.name, more)]


def _open_named(parent: Place, entry: File | Folder) -> list[Found]:
    found = under(entry.name, _open(parent.at(entry.name), entry))
    mark_owner(found, parent.source, entry.name)
    return without_shared_path(found) if isinstance(entry, File) else found


def _open(place: Place, entry: File | Folder) -> list[Found]:
    """Whatever goes wrong costs only this file or folder."""
    try:
        if isinstance(entry, Folder):
            return _in_folder(place.in_folder(), entry)
        if not place.containers:  # each file on disk has the limits that a dropped one has
            place = replace(place, allowance=Allowance())
        check_size(entry.size, LARGEST_FILE, A_HAND_IN)
        return _in_file(place, entry.name, entry.read())
    except SequenceError as error:
        return [Problem(place.source, str(error))]


def _in_folder(place: Place, folder: Folder) -> list[Found]:
    entries = folder.entries()
    place.allowance.take_files(len(entries))
    # Hand-ins are small, so going by size reads them before anything can use up the limits.
    entries.sort(key=lambda entry: entry.size if isinstance(entry, File) else 0)
    opened = [(entry, _open_named(place, entry)) for entry in entries]
    pupils = [len(pupils_among(found)) for entry, found in opened if isinstance(entry, Folder)]
    folder_each = len(pupils) > 1 and max(pupils) == 1
    named = []
    for entry, found in sorted(opened, key=lambda pair: pair[0].name):
        is_one_pupils = folder_each and isinstance(entry, Folder) and pupils_among(found)
        named.append(Opened(entry.name, without_blanks(found) if is_one_pupils else found))
    return without_receipts(place.source, folder.name, named)


def _in_file(place: Place, name: str, raw: bytes) -> list[Found]:
    if formats.is_zip(raw):
        inside, opened = place.in_container(), archives.open_zip(raw)
        return with_note(_in_zip(inside, name, opened.archive), opened.note(place.source))
    if formats.is_tar(raw):
        return _in_folder(place.in_container(), archives.tar_folder(raw))
    if formats.is_gzip(raw):
        content = archives.gunzipped(raw, place.allowance)
        if formats.is_tar(content):
            return _in_file(place, name, content)
        check_size(len(content), LARGEST_FILE, A_HAND_IN)
        return _in_file(place.in_container(), name.removesuffix(".gz"), content)
    file = decoded(raw)
    # An email's own text has no name, and is no file that anyone could save again.
    note = file.note(place.source) if name and not mail.is_mail(raw) else ""
    return with_note(_in_text(place, name, raw, file.text), note)


def _in_text(place: Place, name: str, raw: bytes, text: str) -> list[Found]:
    if cause := formats.why_unreadable(raw):  # though some keep their text as it was typed
        return with_overlooked([], place, text) or [Blank(place.source, cause)]
    if mail.is_mail(raw):
        found = _in_mailbox(place, mail.messages_in(raw))
    elif not is_course_file(text) and (rows := csv_rows(name, text)):
        found = read_form(place, rows)
    else:
        return read_text(place, text)
    complete = with_overlooked(found, place, text)
    return without_blanks(complete) if all_blank(found) and has_work(complete) else complete


def _in_zip(place: Place, name: str, archive: ZipFile) -> list[Found]:
    members = archive.namelist()
    if "xl/workbook.xml" in members:
        read = _in_workbook
    elif {*office.DOCUMENT_PARTS} & {*members}:
        read = _in_document
    elif cause := formats.why_unreadable_zip(name, members):
        return [Blank(place.source, cause)]
    else:
        return _in_folder(place, archives.zip_folder(archive, place.allowance))
    try:
        parts = read(place, archives.unpacked_copy(archive, place.allowance))
    except LimitError:
        raise
    except NotationError as error:  # it counts like any other file that can't be read
        return [Blank(place.source, str(error))]
    return [one for part in parts if not all_blank(part) for one in part] or [
        NoHandIn(place.source)
    ]


def _in_workbook(place: Place, file: IO[bytes]) -> list[list[Found]]:
    sheets = office.read_workbook(file, place.allowance)
    return [
        # Translators: Where in a spreadsheet, as in "marks.xlsx, sheet Year 7, row 3".
        read_form(place.part(_("sheet {title}", title=title)) if len(sheets) > 1 else place, rows)
        for title, rows in sheets.items()
    ]


def _in_document(place: Place, file: IO[bytes]) -> list[list[Found]]:
    text, tables = office.read_document(file)
    # Translators: Where in a Word document, as in "answers.docx, table 2, row 3".
    forms = [read_form(place.part(_("table {n}", n=n)), rows) for n, rows in enumerate(tables, 1)]
    return [read_text(place, text), *forms]


def _in_mailbox(place: Place, messages: list[bytes]) -> list[Found]:
    place.allowance.take_files(len(messages) - 1)
    found: list[Found] = []
    for number, message in enumerate(messages, 1):
        # Translators: Which email in a mailbox, as in "inbox.mbox, message 3".
        here = place.part(_("message {n}", n=number)) if len(messages) > 1 else place
        try:
            found += _in_mail(here.in_container(), mail.read_mail(message))
        except SequenceError as error:
            found.append(Problem(here.source, str(error)))
    return found


def _in_mail(place: Place, message: mail.Mail) -> list[Found]:
    place.allowance.take_files(len(message.enclosed) + sum(bool(p.name) for p in message.parts))
    found: list[Found] = []
    for name, content, decoration in message.parts:
        file = File(name, len(content), content.__bytes__)
        inside = _open_named(place, file) if name else _open(place, file)
        found += inside if name and not decoration else without_blanks(inside)
    for number, enclosed in enumerate(message.enclosed, 1):
        # Translators: Where in an email, as in "work.eml, attached email 2".
        here = place.part(_("attached email {n}", n=number))
        found += _in_mail(here.in_container(), enclosed)
    return captioned(message.sender, without_bad_copies(found) or [NoHandIn(place.source)])
