"""The .po files: which languages are complete, and each one's messages."""

import io
import os
import re
from functools import cache
from gettext import GNUTranslations, NullTranslations
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog

ENGLISH = "en"
FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "messages.pot"

_UNFINISHED = re.compile(r'^#,.*\bfuzzy\b.*\n(?!msgid ""\nmsgstr)|^msgstr\S* ""$(?!\n")', re.M)


class Catalogs:
    """Ours, and any in the folder that SEQUENCE_TEACH_CATALOGS names, which take their place."""

    def languages(self) -> list[str]:
        return [code for code, file in po_files().items() if _is_complete(file)]

    def compiled(self, code: str) -> bytes:
        from babel.messages.mofile import write_mo

        write_mo(compiled := io.BytesIO(), catalog(code))
        return compiled.getvalue()

    def make_sure_of(self, code: str) -> None:
        """Raises if the language is out of reach, which only the site's can be."""


source = Catalogs()  # the static site has its own, which fetches what its build compiled


def po_files() -> dict[str, Path]:
    folders = FOLDER, Path(os.environ.get("SEQUENCE_TEACH_CATALOGS") or FOLDER).expanduser()
    from babel.localedata import exists

    files = (file for folder in folders for file in sorted(folder.glob("*.po")))
    return {file.stem: file for file in files if exists(file.stem)}


def _is_complete(file: Path) -> bool:
    """By a glance at its text, since parsing every language would hold up each page."""
    text, template = (one.read_text("utf-8", "replace") for one in (file, TEMPLATE))
    return text.count("\nmsgid ") >= template.count("\nmsgid ") and not _UNFINISHED.search(text)


def why_not_offered(code: str) -> str:
    if code in po_files():
        return f"{po_files()[code]} has messages that are missing, or marked as needing work."
    return f"The course has no language called {code!r}."


@cache
def offered() -> tuple[str, ...]:
    return ENGLISH, *source.languages()


@cache
def catalog(code: str) -> "Catalog":
    from babel.messages import Catalog
    from babel.messages.pofile import read_po

    if code == ENGLISH:
        return Catalog()
    with po_files()[code].open("rb") as file:
        return read_po(file, ignore_obsolete=True)


def front_end_messages(code: str) -> dict[str, str]:
    found = () if code == ENGLISH else catalog(code)  # English is spared the import
    return {
        str(message.id): str(message.string)
        for message in found
        if any(file.startswith("frontend/") for file, _line in message.locations)
    }


@cache
def translations(code: str) -> NullTranslations:
    if code == ENGLISH:
        return NullTranslations()
    return GNUTranslations(io.BytesIO(source.compiled(code)))
