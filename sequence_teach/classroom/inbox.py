"""Whatever a teacher drops in: hand-ins, zips, a form's CSV, saved progress, assignment files."""

import csv
import io
import re
import zipfile
import zlib
from collections.abc import Iterator
from pathlib import Path, PurePosixPath
from typing import NamedTuple

from ..engine.errors import NotationError, SequenceError
from ..engine.files import check_size, decoded, read_bytes
from ..teaching.progress.store import Progress
from .assignment import Assignment, from_file
from .hand_in import HandIn, checked, hand_in_of, hand_ins_in

LARGEST_FILE = 8_000_000  # Jupyter's messages stop at 10 MB
MOST_IN_ZIP, LARGEST_UNZIPPED = 5000, 50_000_000
REPORT_NAME = "class-report"


class Skipped(NamedTuple):
    source: str
    cause: str


Found = tuple[str, HandIn | Assignment] | Skipped


def files_in(folder: Path) -> list[Path]:
    found = [folder] if folder.is_file() else sorted(folder.rglob("*"))
    return [path for path in found if path.is_file() and _matters(path.name)]


def open_file(path: Path, name: str) -> Iterator[Found]:
    try:
        yield from unpack(name, read_bytes(path, LARGEST_FILE, "a hand-in"))
    except SequenceError as error:
        yield Skipped(name, str(error))


def unpack(name: str, raw: bytes, zipped: bool = False) -> Iterator[Found]:
    """Each thing in the file with where it was, and each part that had to be skipped."""
    try:
        check_size(len(raw), LARGEST_FILE, "a hand-in")
        if not raw.startswith(b"PK"):
            yield from _in_text(name, decoded(raw))
        elif name.lower().endswith((".xlsx", ".ods", ".numbers")):
            raise NotationError("It is a spreadsheet. Save it as CSV, and add that.")
        elif name.lower().endswith((".docx", ".odt", ".pptx")):
            raise NotationError("It is a document. If a hand-in is in it, paste that as text.")
        elif zipped:
            raise NotationError("It is a zip inside a zip. Take it out, and add it by itself.")
        else:
            yield from _in_zip(name, raw)
    except SequenceError as error:
        yield Skipped(name, str(error))


def _matters(name: str) -> bool:
    """Not what a computer leaves in folders, nor a report from last time."""
    ours = (f"{REPORT_NAME}.html", f"{REPORT_NAME}.csv", "thumbs.db", "desktop.ini")
    return not name.startswith(".") and name.lower() not in ours


def _in_zip(name: str, raw: bytes) -> Iterator[Found]:
    broken = zipfile.BadZipFile, zlib.error, EOFError, OSError, RuntimeError, ValueError
    try:
        archive = zipfile.ZipFile(io.BytesIO(raw))
    except broken:
        raise NotationError("The zip is damaged.") from None
    members = [
        one for one in archive.infolist()
        if not one.is_dir() and _matters(PurePosixPath(one.filename).name)
    ]  # fmt: skip
    if not 0 < len(members) <= MOST_IN_ZIP:
        raise NotationError(f"The zip has {len(members):,} files, not 1 to {MOST_IN_ZIP:,}.")
    left = LARGEST_UNZIPPED
    for member in members:
        where = f"{name}/{member.filename}"
        try:
            check_size(member.file_size, LARGEST_FILE, "a hand-in")
            if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
                raise NotationError("It is zipped in an unusual way. Unzip it first.")
            if (left := left - member.file_size) < 0:
                raise NotationError(f"The zip is over {LARGEST_UNZIPPED // 10**6} MB unzipped.")
            with archive.open(member) as file:
                content = file.read(LARGEST_FILE + 1)
        except NotationError as error:
            yield Skipped(where, str(error))
        except broken:
            yield Skipped(where, "It is damaged, or locked with a password.")
        else:
            yield from unpack(where, content, zipped=True)


def _in_text(name: str, text: str) -> Iterator[Found]:
    if re.search(r"(?im)^\s*\[\[\s*puzzle\s*\]\]", text):
        yield name, from_file(text)
    elif re.match(r'\s*\{\s*"format"', text):
        yield from _in_progress(name, text)
    elif not re.search(r"(?i)SEQ[0-9]+\[", text):
        raise NotationError("There is no hand-in in it.")
    else:
        for where, part in _rows(name, text) if name.lower().endswith(".csv") else [(name, text)]:
            found = list(hand_ins_in(part))
            for number, one in enumerate(found or [NotationError("There is no hand-in in it.")], 1):
                place = f"{where}, hand-in {number}" if len(found) > 1 else where
                yield (place, one) if isinstance(one, HandIn) else Skipped(place, str(one))


def _rows(name: str, text: str) -> list[tuple[str, str]]:
    """So that a teacher can be told which row to look at. The heading has no hand-in."""
    delimiter = max(",;\t", key=text[:5000].count)
    try:
        rows = [" ".join(row) for row in csv.reader(io.StringIO(text, None), delimiter=delimiter)]
    except csv.Error:
        return [(name, text)]
    numbered = [(f"{name}, row {n}", row) for n, row in enumerate(rows, 1) if row.strip()]
    return numbered if "SEQ" in numbered[0][1].upper() and "[" in numbered[0][1] else numbered[1:]


def _in_progress(name: str, text: str) -> Iterator[Found]:
    """A pupil whose server died before they could hand in can still save this."""
    progress = Progress()
    progress.restore(text)
    work = [(one, key) for one in progress.learners.values() for key in one.assignments]
    if not work:
        raise NotationError("It is saved progress, with no assignment in it.")
    for learner, key in work:
        try:
            yield name, checked(hand_in_of(learner, key))
        except (ValueError, TypeError):
            yield Skipped(name, "The saved progress is damaged.")
