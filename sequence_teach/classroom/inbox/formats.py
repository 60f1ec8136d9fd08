"""Telling what a file is from its content, and saying why some kinds can't be read."""

import re
from collections.abc import Iterator
from contextlib import contextmanager

from ...engine.errors import NotationError, SequenceError
from ...language import N_, _

_SPREADSHEET = N_("It is a spreadsheet of a kind that can't be read. Save it as CSV or .xlsx.")
_PICTURE = (
    rb"\xff\xd8\xff|\x89PNG|GIF8[79]a|II\*\0|MM\0\*|BM.{4}\0{4}|RIFF.{4}WEBP|.{4}ftyp(hei|mif|avi)"
)
_BY_START = {
    rb"%PDF-": N_(
        "It is not text but a PDF, so no hand-in can be read from it. "
        "Use the hand-in's own file, or its text."
    ),
    _PICTURE: N_(
        "It is not text but a picture, so no hand-in can be read from it. "
        "Use the hand-in's own file, or its text."
    ),
    rb".{4}ftyp|RIFF|\x1aE\xdf\xa3": N_(
        "It is not text but a video or a recording, so no hand-in can be read from it. "
        "Use the hand-in's own file, or its text."
    ),
    rb"7z\xbc\xaf": N_(
        "It is a .7z archive, which can't be opened here. Unpack it, and add what is inside."
    ),
    rb"Rar!\x1a": N_(
        "It is a .rar archive, which can't be opened here. Unpack it, and add what is inside."
    ),
    rb"BZh[1-9]1AY": N_(
        "It is a .bz2 archive, which can't be opened here. Unpack it, and add what is inside."
    ),
    rb"\xfd7zXZ": N_(
        "It is an .xz archive, which can't be opened here. Unpack it, and add what is inside."
    ),
    rb"\xd0\xcf\x11\xe0": N_(
        "It is an Office file of an older kind (.doc, .xls or .msg), or has a password. "
        "Save it as .docx, .xlsx or .eml, with no password."
    ),
    rb'\{.{0,300}"doc_id"': N_(
        "It is only a link to a Google file. Download that as .docx or .xlsx."
    ),
    rb"\Z": N_("It is empty, so there is no hand-in in it. If it is a folder, zip it first."),
}
_BY_MEMBER = {
    "Index/Document.iwa": N_("It is a Pages or Numbers file. Export it as .docx or .xlsx."),
    "ppt/presentation.xml": N_(
        "It is a PowerPoint presentation, so no hand-in can be read from it. "
        "Use the hand-in's own file, or its text."
    ),
    "xl/workbook.bin": _SPREADSHEET,
    "META-INF/manifest.xml": N_("It is an OpenDocument file. Save it as .docx or .xlsx."),
}
_BY_ENDING = {
    ".pages": N_("It is a Pages document. Export it as .docx."),
    ".odt": N_("It is an OpenDocument file. Save it as .docx."),
    ".numbers": _SPREADSHEET,
    ".ods": _SPREADSHEET,
    ".xlsx": _SPREADSHEET,
    ".docx": N_("It is a document of a kind that can't be read. Paste the hand-in as text."),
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
    return _(next(causes, ""))


def why_unreadable_zip(name: str, members: list[str]) -> str:
    """Many programs' documents are zips, whose insides would mean nothing to a teacher."""
    causes = [cause for ending, cause in _BY_ENDING.items() if name.lower().endswith(ending)]
    causes += [cause for member, cause in _BY_MEMBER.items() if member in members]
    return _(next(iter(causes), ""))


@contextmanager
def refusing(cause: str) -> Iterator[None]:
    """On a damaged file a library may raise anything at all, which must cost only that file."""
    try:
        yield
    except SequenceError:
        raise
    except Exception as error:
        raise NotationError(cause) from error
