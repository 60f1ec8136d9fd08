"""Telling what a file is from its content, and saying why some kinds can't be read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.errors import NotationError, SequenceError

_INSTEAD = "so no hand-in can be read from it. Use the hand-in's own file, or its text."
_UNPACK = "which can't be opened here. Unpack it, and add what is inside."
_SPREADSHEET = "It is a spreadsheet of a kind that can't be read. Save it as CSV or .xlsx."
_PICTURE = (
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi)"
)
_BY_START = {
    rb"%PDF-": f"It is not text but a PDF, {_INSTEAD}",
    _PICTURE: f"It is not text but a picture, {_INSTEAD}",
    rb".{4}ftyp|RIFF|\x1aE\xdf\xa3": f"It is not text but a video or a recording, {_INSTEAD}",
    rb"7z\xbc\xaf": f"It is a .7z archive, {_UNPACK}",
    rb"Rar!\x1a": f"It is a .rar archive, {_UNPACK}",
    rb"BZh[1-9]1AY": f"It is a .bz2 archive, {_UNPACK}",
    rb"\xfd7zXZ": f"It is an .xz archive, {_UNPACK}",
    rb"\xd0\xcf\x11\xe0": (
        "It is an Office file of an older kind (.doc, .xls or .msg), or has a password. "
        "Save it as .docx, .xlsx or .eml, with no password."
    ),
    rb'\{.{0,300}"doc_id"': "It is only a link to a Google file. Download that as .docx or .xlsx.",
    rb"\Z": "It is empty, so there is no hand-in in it. If it is a folder, zip it first.",
}
_BY_MEMBER = {
    "Index/Document.iwa": "It is a Pages or Numbers file. Export it as .docx or .xlsx.",
    "ppt/presentation.xml": f"It is a PowerPoint presentation, {_INSTEAD}",
    "xl/workbook.bin": _SPREADSHEET,
    "META-INF/manifest.xml": "It is an OpenDocument file. Save it as .docx or .xlsx.",
}
_BY_ENDING = {
    ".pages": "It is a Pages document. Export it as .docx.",
    ".odt": "It is an OpenDocument file. Save it as .docx.",
    ".numbers": _SPREADSHEET,
    ".ods": _SPREADSHEET,
    ".xlsx": _SPREADSHEET,
    ".docx": "It is a document of a kind that can't be read. Paste the hand-in as text.",
}


def is_zip(raw: bytes) -> bool:
    return raw.startswith((b"PK\3\4", b"PK\5\6", b"PK\7\x08"))


def is_gzip(raw: bytes) -> bool:
    return raw.startswith(b"\x1f\x8b")


def is_tar(raw: bytes) -> bool:
    return raw[257:263] in (b"ustar\0", b"ustar ") and b"\0" in raw[:257]


def why_unreadable(raw: bytes) -> str:
    """What is wrong with this kind of file, or nothing if it may be text."""
    causes = (cause for start, cause in _BY_START.items() if re.match(start, raw, re.DOTALL))
    return next(causes, "")


def why_unreadable_zip(name: str, members: list[str]) -> str:
    """Many programs' documents are zips, whose insides would mean nothing to a teacher."""
    causes = [cause for ending, cause in _BY_ENDING.items() if name.lower().endswith(ending)]
    causes += [cause for member, cause in _BY_MEMBER.items() if member in members]
    return next(iter(causes), "")


@contextmanager
def refusing(cause: str) -> Iterator[None]:
    """On a damaged file a library may raise anything at all, which must cost only that file."""
    try:
        yield
    except SequenceError:
        raise
    except Exception as error:
        raise NotationError(cause) from error
