"""Which languages are offered, and each one's messages."""

import io
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

from . import po_files

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"


class Catalogs:
    def languages(self) -> list[str]:
        files = filter(_is_readable, po_files.every_file())
        return sorted({file.stem for file in files if po_files.is_complete(file)} - {ENGLISH})

    def compiled(self, code: str) -> bytes:
        from babel.messages.mofile import write_mo

        write_mo(compiled := io.BytesIO(), catalog(code))
        return compiled.getvalue()

    def make_sure_of(self, code: str) -> None:
        """Raises if the language is out of reach, which only the site's can be."""


source = Catalogs()  # the static site has its own, which fetches what its build compiled


def _is_readable(file: Path) -> bool:
    return not po_files.why_unreadable(file)


@cache
def offered() -> tuple[str, ...]:
    return ENGLISH, *source.languages()


def remarks() -> list[str]:
    """For whoever starts the course: what can't be used of the .po files."""
    said = [f"{file} {fault}" for file in po_files.every_file() for fault in _faults(file)]
    folder = po_files.own_folder()
    if folder and not folder.is_dir():
        said.append(f"There is no folder {folder}.")
    elif folder and not any(folder.glob("*.po")):
        said.append(f"{folder} has no file with a name such as fr.po.")
    return said


def _faults(file: Path) -> list[str]:
    from babel.messages.pofile import PoFileError

    if why := po_files.why_unreadable(file):
        return [f"isn't used. {why}"]
    if file.stem not in offered():
        return ["isn't offered yet. Poedit lists the messages that are missing or need work."]
    if file.parent == po_files.FOLDER:  # the tests read these, and it would slow every command
        return []
    try:
        worded = [one for one in po_files.read(file, strictly=True) if one.id and one.string]
    except PoFileError as error:
        return [f"has a line that can't be read: {error.line!r}."]
    template, faults = po_files.read(po_files.TEMPLATE), []
    for message in worded:
        english = po_files.forms_of(message.id)[-1]
        if not template.get(message.id, message.context):
            faults.append(f"translates {english!r}, but the course has no such English message.")
        elif not po_files.has_its_blanks(message):
            blanks = " ".join(blank[0] for blank in po_files.BLANK.finditer(english)) or "none"
            faults.append(
                f"has the wrong blanks for {english!r}, so that one translation isn't used. "
                f"It needs: {blanks}"
            )
    return faults


@cache
def catalog(code: str) -> "Catalog":
    """A message with a slip in it is left out, so that ours or the English is shown."""
    from babel.messages import Catalog

    merged = Catalog(fuzzy=False)
    files = [file for file in po_files.every_file() if file.stem == code and _is_readable(file)]
    for index, read in enumerate(map(po_files.read, files)):
        if index == 0:  # for its rule of plurals
            merged.mime_headers = read.mime_headers
        for message in read:
            if message.id and po_files.is_usable(message):
                merged.delete(message.id, message.context)
                merged[message.id] = message
    merged.charset = "utf-8"
    return merged


@cache
def front_end_messages(code: str) -> dict[str, str]:
    if code == ENGLISH:
        return {}
    template, say = po_files.read(po_files.TEMPLATE), translations(code).gettext
    used = (one for one in template if any("frontend/" in file for file, _line in one.locations))
    return {str(message.id): say(str(message.id)) for message in used}


@cache
def translations(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    return GNUTranslations(io.BytesIO(source.compiled(code)))
