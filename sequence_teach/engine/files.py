"""Text files as people save them, and the little TOML that we write."""

import codecs
import json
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


def toml_value(value: object) -> str:
    if isinstance(value, dict):
        return "{ " + ", ".join(f"{key} = {toml_value(item)}" for key, item in value.items()) + " }"
    # JSON's escapes are TOML's too, except that it writes an emoji as two and leaves DEL bare.
    return json.dumps(value, ensure_ascii=False).replace("\x7f", "\\u007f")
