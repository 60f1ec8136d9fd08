"""The progress file, which any number of processes add to, and now and then one compacts."""

import os
import secrets
import shutil
from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..language import N_
from .events import Event
from .lines import BATCH, FORMAT, Lines, as_line, format_of, is_newer, parse
from .old_copies import erase_from_copies, new_copy_name
from .storage import StorageError, Take


class LogFile:
    """Storage in a folder on disk."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.jsonl"
        self.name = str(self.path)
        self._start_again(b"")

    def _start_again(self, header: bytes) -> None:
        self._header, self._reader = header, Lines()
        self._offset = self.length = 0
        self._damaged: list[int] = []
        self._torn = False

    @property
    def damaged(self) -> list[int]:
        return [*self._damaged, self.length + 1] if self._torn else self._damaged

    @property
    def is_old(self) -> bool:
        return bool(self._header) and format_of(parse(self._header)) != FORMAT

    def catch_up(self, take: Take) -> None:
        with self._explaining_trouble():
            try:
                with self.path.open("rb") as file:
                    self._read(file, take)
            except (FileNotFoundError, NotADirectoryError):
                self._start_again(b"")

    @contextmanager
    def locked(self, take: Take) -> Iterator[None]:
        from filelock import FileLock  # slow to import, and a page opens without writing

        self.catch_up(take)  # so that not even a lock file is put beside a newer version's log
        with self._explaining_trouble():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=5):
                self.catch_up(take)
                yield

    def append(self, events: Iterable[Event]) -> None:
        with self.path.open("ab") as file:
            if file.tell() == 0:
                file.write(_new_header())
            elif file.tell() > self._offset:  # a writer that died mid-line must not spoil the next
                file.write(b"\n")
            file.write(self._reader.write(events))

    def rewrite(self, events: Iterable[Event], erasing: Collection[str] = ()) -> None:
        draft, header, count = self.path.with_suffix(".new"), _new_header(), 1
        writer, copy = Lines(), new_copy_name(self.path)
        try:
            with draft.open("wb") as file:
                file.write(header)
                for event in events:
                    file.write(writer.write([event]))
                    count += 1
                file.flush()
                os.fsync(file.fileno())
            shutil.copymode(self.path, draft)
            if self.is_old or self.damaged:  # someone may yet want what we can't carry over
                shutil.copy(self.path, copy)
            if erasing:  # before the log, whose lines are what would prompt another try
                erase_from_copies(self.path, erasing)
            size = draft.stat().st_size
            draft.replace(self.path)
        except OSError:
            draft.unlink(missing_ok=True)
            copy.unlink(missing_ok=True)
            raise
        self._start_again(header)
        self._offset, self.length = size, count

    @contextmanager
    def _explaining_trouble(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            # Translators: it fills {cause} in "Progress is not being saved to {file}: {cause}."
            cause = error.strerror or N_("another program is holding it")
            # Translators: {cause} is mostly the computer's own words, such as "Permission denied".
            message = N_("Progress is not being saved to {file}: {cause}. You can carry on.")
            raise StorageError(message, cause, self.name) from None

    def _read(self, file: BinaryIO, take: Take) -> None:
        header = file.readline(BATCH)
        if is_newer(header):
            raise StorageError(
                N_(
                    "Progress is not being saved: {file} is from a newer sequence-teach, "
                    "so it is left untouched. Upgrade to use it."
                ),
                # Translators: it fills {cause} in "…still on the disk, in {file}: {cause}."
                N_("it is from a newer sequence-teach"),
                self.name,
            )
        if header != self._header or file.seek(0, os.SEEK_END) < self._offset:  # another file
            self._start_again(header)
        file.seek(self._offset)
        unfinished = b""
        while not unfinished and (batch := file.readlines(BATCH)):
            unfinished = b"" if batch[-1].endswith(b"\n") else batch.pop()
            self._damaged += [self.length + index + 1 for index in self._take_all(batch, take)]
            self.length += len(batch)
            self._offset += sum(map(len, batch))
        # Another process may be in the middle of this line, so it is read again next time.
        self._torn = bool(self._take_all([unfinished], take))

    def _take_all(self, lines: list[bytes], take: Take) -> list[int]:
        """Returns the indexes of those that are damaged."""
        damaged = []
        for found in self._reader.read(lines):
            if isinstance(found, Event):
                take(found)
            else:
                damaged.append(found)
        return damaged


def _new_header() -> bytes:
    """Its `file` is how other processes tell that the log has been rewritten."""
    return as_line({"format": FORMAT, "file": secrets.token_hex(4)})
