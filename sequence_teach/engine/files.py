"""Read text files as people save them, up to a limit of size."""

import warnings
from collections.abc import Iterator
from contextlib import contextmanager
from os import PathLike
from pathlib import Path
from typing import NamedTuple

from ..language import _
from .arguments import wrong_argument
from .errors import NotationError, SequenceError


class Decoded(NamedTuple):
    text: str
    code_page: str  # nothing for ASCII or Unicode, which can't be misread

    def note(self, name: str) -> str:
        """What to tell whoever brought the file, since a short one can fit several code pages."""
        if not self.code_page:
            return ""
        # Translators: {encoding} is such as "Windows-1252". Use those programs' own menu names.
        return _(
            "{file} isn't saved as UTF-8, so it was read as {encoding}. If any letters look "
            "wrong, save it again with Save As, and choose UTF-8 in Notepad or CSV UTF-8 in Excel.",
            file=name,
            encoding=self.code_page,
        )


def read_text(path: str | PathLike[str], most: int, what: str) -> str:
    """For the public calls that take a path: a code page is a warning at their caller's line."""
    file = decoded(read_bytes(path, most, what))
    if file.code_page:
        warnings.warn(file.note(str(path)), UnicodeWarning, stacklevel=3)
    return file.text


def read_bytes(path: str | PathLike[str], most: int, what: str) -> bytes:
    if not isinstance(path, str | PathLike) or "\0" in str(path):
        raise wrong_argument("path", f"the name of {what}", path)
    try:
        with Path(path).open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        # Translators: {cause} is the computer's own message, such as "Permission denied".
        said = [_("Can't open {file}: {cause}.", file=path, cause=error.strerror)]
        renamed = f"{path}.txt"  # as Notepad is apt to name it
        if isinstance(error, FileNotFoundError) and Path(renamed).is_file():
            said.append(_("Did you mean {file}?", file=renamed))
        raise NotationError(" ".join(said)) from None
    check_size(len(raw), most, what)
    return raw


def decoded(raw: bytes) -> Decoded:
    encoding = encoding_of(raw)
    text = raw.decode(encoding, errors="replace")
    return Decoded(text, "" if text.isascii() or encoding.lower().startswith("utf") else encoding)


def encoding_of(raw: bytes, *, with_dos: bool = False) -> str:
    """The likeliest encoding. Binary data has none, and UTF-8 keeps any plain text that it has."""
    from chardet import EncodingEra, detect  # slow to import, and only opening a file needs it

    era = EncodingEra.MODERN_WEB | EncodingEra.DOS if with_dos else EncodingEra.MODERN_WEB
    # All of it, since the first accent may come late.
    found = detect(raw, encoding_era=era, prefer_superset=True, max_bytes=len(raw) + 1)
    return found["encoding"] or "utf-8"


@contextmanager
def naming_file(name: str) -> Iterator[None]:
    """Whatever is refused in here is said to be a fault of that file."""
    try:
        yield
    except SequenceError as error:
        raise SequenceError(_("Can't use {file}.", file=name) + f" {error}") from None


def check_size(size: int, most: int, what: str) -> None:
    """`what` is the kind of file, marked with `N_`."""
    if size > most:
        raise NotationError(
            # Translators: {kind} is such as "a game record" or "a lesson or puzzle file".
            _("This is too large to be {kind}: the limit is {n} MB.", kind=_(what), n=most // 10**6)
        )
