"""Read text files as people save them, up to a limit of size."""

from os import PathLike
from pathlib import Path

from .arguments import wrong_argument
from .errors import NotationError

# Tried in order, after the encoding of any byte-order mark. Latin-1 accepts any bytes, so the
# library never guesses: on a short file a guess is often wrong, and turns Muñoz into Muńoz.
_ENCODINGS = ("utf-8", "windows-1252", "latin-1")


def read_text(path: str | PathLike[str], most: int, what: str) -> str:
    return decoded(read_bytes(path, most, what))


def read_bytes(path: str | PathLike[str], most: int, what: str) -> bytes:
    if not isinstance(path, str | PathLike) or "\0" in str(path):
        raise wrong_argument("path", f"the name of {what}", path)
    try:
        with Path(path).open("rb") as file:
            raw = file.read(most + 1)
    except OSError as error:
        renamed = isinstance(error, FileNotFoundError) and Path(f"{path}.txt").is_file()
        advice = f" Did you mean {path}.txt?" if renamed else ""  # as Notepad is apt to name it
        raise NotationError(f"Can't open {path}: {error.strerror}.{advice}") from None
    check_size(len(raw), most, what)
    return raw


def decoded(raw: bytes) -> str:
    """The text of a file, in any encoding that Notepad offers."""
    # These are slow to import, and only opening a file needs them.
    import logging

    from bs4 import UnicodeDammit

    # It logs a warning for an empty file, which would be printed on a learner's page.
    logging.getLogger("bs4.dammit").setLevel(logging.ERROR)
    return UnicodeDammit(raw, user_encodings=_ENCODINGS).unicode_markup or ""


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise NotationError(f"This is too large to be {what}: the limit is {most // 10**6} MB.")
