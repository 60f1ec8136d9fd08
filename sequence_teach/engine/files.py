"""Read text files as people save them, up to a limit of size."""

import codecs
from os import PathLike
from pathlib import Path

from .errors import NotationError


def read_text(path: str | PathLike[str], most: int, what: str) -> str:
    return decoded(read_bytes(path, most, what))


def read_bytes(path: str | PathLike[str], most: int, what: str) -> bytes:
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
    """From any encoding that Notepad offers."""
    if raw.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return raw.decode("utf-16", errors="replace")
    try:
        return raw.decode("utf-8-sig")
    except UnicodeDecodeError:
        return raw.decode("cp1252", errors="replace")


def check_size(size: int, most: int, what: str) -> None:
    if size > most:
        raise NotationError(f"This is too large to be {what}: the limit is {most // 10**6} MB.")
