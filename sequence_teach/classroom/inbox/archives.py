"""Zip, tar and gzip, opened in memory. Nothing is ever written to disk."""

import gzip
import io
import tarfile
import zipfile
from functools import partial
from itertools import islice
from typing import NamedTuple

from ...engine.errors import NotationError
from ...engine.files import encoding_of
from ...engine.words import printable
from ...language import _
from .folders import File, Folder, folder_of
from .formats import refusing
from .limits import LARGEST_DOCUMENT, LARGEST_UNPACKED, MOST_FILES, Allowance, too_large, too_many

_LARGEST_GZIP = LARGEST_UNPACKED // 2  # its size shows only as it is read, so leave some for others
_UTF8_NAME = 0x800  # a zip member's flag


class Zip(NamedTuple):
    archive: zipfile.ZipFile
    encoding: str | None  # of the names that aren't plain letters and don't state theirs

    def note(self, name: str) -> str:
        if self.encoding in (None, "utf-8"):
            return ""
        return _(
            "The names in {file} aren't saved as UTF-8, so they were read as {encoding}. "
            "If any letters look wrong, unzip it and add what is inside.",
            file=name,
            encoding=self.encoding,
        )


def open_zip(raw: bytes) -> Zip:
    """A Mac writes names in UTF-8 without saying so, and Windows uses a code page from DOS."""
    with refusing(_("The zip is damaged.")):
        members = filter(_is_unmarked, zipfile.ZipFile(io.BytesIO(raw)).infolist())
        names = "\n".join(printable(member.orig_filename) for member in members)
        encoding = encoding_of(names.encode("cp437"), with_dos=True) if names else None
        return Zip(zipfile.ZipFile(io.BytesIO(raw), metadata_encoding=encoding), encoding)


def _is_unmarked(member: zipfile.ZipInfo) -> bool:
    return not (member.flag_bits & _UTF8_NAME or member.orig_filename.isascii())


def zip_folder(archive: zipfile.ZipFile, allowance: Allowance) -> Folder:
    def file(member: zipfile.ZipInfo) -> File:
        return File("", member.file_size, partial(_unzipped, archive, member, allowance))

    return folder_of(
        [
            (member.filename, None if member.filename.endswith(("/", "\\")) else file(member))
            for member in archive.infolist()
        ]
    )


def unpacked_copy(archive: zipfile.ZipFile, allowance: Allowance) -> io.BytesIO:
    """A document's zip with nothing compressed, since its own library would heed no limit."""
    members = {member.filename: member for member in archive.infolist()}
    if len(members) > MOST_FILES:
        raise too_many()
    if sum(member.file_size for member in members.values()) > LARGEST_DOCUMENT:
        raise too_large(LARGEST_DOCUMENT)
    copy = io.BytesIO()
    with refusing(_("It is damaged.")), zipfile.ZipFile(copy, "w") as plain:
        for name, member in members.items():
            plain.writestr(name, _unzipped(archive, member, allowance))
    return copy


def _unzipped(archive: zipfile.ZipFile, member: zipfile.ZipInfo, allowance: Allowance) -> bytes:
    if member.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED):
        raise NotationError(_("It is zipped in an unusual way. Unzip it first."))
    allowance.take_bytes(member.file_size)
    with refusing(_("It is damaged, or locked with a password.")), archive.open(member) as file:
        return file.read(member.file_size + 1)


def tar_folder(raw: bytes) -> Folder:
    def file(member: tarfile.TarInfo) -> File:
        return File("", member.size, partial(_cut_out, raw, member))

    with (
        refusing(_("The tar file is damaged.")),
        tarfile.open(None, "r:", io.BytesIO(raw)) as archive,
    ):
        members = [*islice(archive, MOST_FILES + 1)]
    if len(members) > MOST_FILES:
        raise too_many()
    return folder_of(
        [
            (member.name, None if member.isdir() else file(member))
            for member in members
            if member.isdir() or member.isfile()
        ]
    )


def _cut_out(raw: bytes, member: tarfile.TarInfo) -> bytes:
    """Only the bytes that are there: tarfile would fill out a sparse file to any size."""
    return raw[member.offset_data : member.offset_data + member.size]


def gunzipped(raw: bytes, allowance: Allowance) -> bytes:
    with refusing(_("The gzip file is damaged.")), gzip.open(io.BytesIO(raw)) as file:
        content = file.read(min(_LARGEST_GZIP, allowance.size) + 1)
    overrun = len(content) > allowance.size
    allowance.take_bytes(min(len(content), allowance.size))  # the work is done, refused or not
    if overrun or len(content) > _LARGEST_GZIP:
        raise too_large(LARGEST_UNPACKED if overrun else _LARGEST_GZIP)
    return content
