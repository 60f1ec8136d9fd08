"""Reading the .po files: ours, and any in the folder that SEQUENCE_TEACH_CATALOGS names."""

import io
import os
import re
from contextlib import redirect_stdout
from pathlib import Path
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from babel.messages import Catalog, Message

FOLDER = Path(__file__).parent
TEMPLATE = FOLDER / "messages.pot"
OWN_FOLDER = "SEQUENCE_TEACH_CATALOGS"
BLANK = re.compile(r"\{(\w+)\}")
COUNT = {"n", "spelled"}  # the blanks of a plural, either of which will do

# Babel would take the first and last letters of such a line for its quotes.
_UNQUOTED = re.compile(
    r'^(?=msgid|msgstr|msgctxt|")(?!(msg\w+(\[\d\])? +)?".*"[ \t]*$).*', re.MULTILINE
)
_UNFINISHED = re.compile(r'^#,.*\bfuzzy\b.*\n(?!msgid ""\nmsgstr)|^msgstr\S* ""$(?!\n")', re.M)


def ours() -> list[Path]:
    return sorted(FOLDER.glob("*.po"))


def every_file() -> list[Path]:
    """A teacher's come last, so that their words win."""
    folder = own_folder()
    return ours() + (sorted(folder.glob("*.po")) if folder else [])


def own_folder() -> Path | None:
    folder = os.environ.get(OWN_FOLDER)
    return Path(folder).expanduser().resolve() if folder else None


def _text_of(file: Path) -> str:
    """In the encoding that its header names."""
    raw = file.read_bytes().replace(b"\r\n", b"\n")
    named = re.search(rb"charset=([\w-]+)", raw)
    return raw.decode(named[1].decode() if named else "utf-8").removeprefix("\ufeff")


def why_unreadable(file: Path) -> str:
    from babel.localedata import exists

    if not exists(file.stem):
        return "Its name is not a language's code, such as it.po or pt_BR.po."
    try:
        text = _text_of(file)
    except (UnicodeDecodeError, LookupError):
        return "It isn't saved in the encoding that its header names, which is usually UTF-8."
    if line := _UNQUOTED.search(text):
        return f"This line needs a straight quote at each end of its words: {line[0]}"
    return ""


def is_complete(file: Path) -> bool:
    """By a glance at its text, since parsing every language would hold up the home page."""
    text, template = _text_of(file), _text_of(TEMPLATE)
    return text.count("\nmsgid ") >= template.count("\nmsgid ") and not _UNFINISHED.search(text)


def read(file: Path, strictly: bool = False) -> "Catalog":
    """Unless it is strict, it passes over a line that makes no sense."""
    from babel.messages.pofile import read_po

    with redirect_stdout(io.StringIO()):  # Babel prints its warnings, which a learner would see
        return read_po(io.StringIO(_text_of(file)), ignore_obsolete=True, abort_invalid=strictly)


def forms_of(text: str | tuple[str, ...] | list[str]) -> tuple[str, ...]:
    return (text,) if isinstance(text, str) else tuple(text)


def has_its_blanks(message: "Message") -> bool:
    originals = forms_of(message.id)
    first, *others = (set(BLANK.findall(form)) for form in forms_of(message.string or ""))
    one, many = (set(BLANK.findall(originals[index])) for index in (0, -1))
    if len(originals) == 1:
        return first == one
    is_counted = not many & COUNT or all(form & COUNT for form in others)
    has_the_rest = all(form - COUNT == many - COUNT for form in others)
    return is_counted and has_the_rest and one - COUNT <= first <= one | many | COUNT


def is_usable(message: "Message") -> bool:
    return all(forms_of(message.string or "")) and not message.fuzzy and has_its_blanks(message)
