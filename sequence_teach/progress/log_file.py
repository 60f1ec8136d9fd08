"""The progress file: one JSON object a line, only ever added to, by any number of processes."""

import codecs
import json
import os
import re
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import BinaryIO

from ..engine.errors import NotationError
from .events import Event, line_of, read_event
from .storage import StorageError, Take

FORMAT = 1
_HEADER = {"format": FORMAT}
_BATCH = 500  # lines parsed in one call, which is several times faster than one by one


class LogFile:
    """Storage in a folder on disk."""

    def __init__(self, folder: Path) -> None:
        self.path = folder / "progress.jsonl"
        self.name = str(self.path)
        self._start_again()

    def _start_again(self) -> None:
        self._offset = self._lines = 0
        self._damaged: list[int] = []
        self._torn = False

    @property
    def damaged(self) -> list[int]:
        return [*self._damaged, self._lines + 1] if self._torn else self._damaged

    def catch_up(self, take: Take) -> None:
        with self._explaining_trouble():
            try:
                with self.path.open("rb") as file:
                    self._read(file, take)
            except (FileNotFoundError, NotADirectoryError):
                self._start_again()

    @contextmanager
    def writing(self, take: Take) -> Iterator[list[Event]]:
        from filelock import FileLock  # slow to import, and a page opens without writing

        self.catch_up(take)  # so that not even a lock file is put beside a newer version's log
        with self._explaining_trouble():
            self.path.parent.mkdir(parents=True, exist_ok=True)
            with FileLock(f"{self.path}.lock", timeout=5), self.path.open("a+b") as file:
                self._read(file, take)
                events: list[Event] = []
                yield events
                size = file.seek(0, os.SEEK_END)
                if size > self._offset:  # a writer that died mid-line must not spoil the next
                    file.write(b"\n")
                file.write((_lines(map(line_of, events)) if size else log_text(events)).encode())

    @contextmanager
    def _explaining_trouble(self) -> Iterator[None]:
        try:
            yield
        except OSError as error:
            cause = error.strerror or "another program is holding it"
            raise StorageError(
                f"Progress is not being saved to {self.path}: {cause}. You can carry on."
            ) from None

    def _read(self, file: BinaryIO, take: Take) -> None:
        def is_sound(value: object) -> bool:
            if event := read_event(value):
                take(event)
            return bool(event) or value == _HEADER

        file.seek(0)
        if _is_newer(_parse(file.readline(10_000))):
            raise StorageError(
                f"Progress is not being saved: {self.path} is from a newer sequence-teach, "
                "so it is left untouched. Upgrade to use it."
            )
        if file.seek(0, os.SEEK_END) < self._offset:  # replaced by a shorter file
            self._start_again()
        file.seek(self._offset)
        new = file.read()
        *lines, unfinished = new.split(b"\n")
        for start in range(0, len(lines), _BATCH):
            batch = lines[start : start + _BATCH]
            values = _parse(b"[%b]" % b",".join(batch))
            if not isinstance(values, list) or len(values) != len(batch):
                values = [_parse(line) for line in batch]
            for index, value in enumerate(values):
                if not is_sound(value) and batch[index].strip():
                    self._damaged.append(self._lines + start + index + 1)
        self._lines += len(lines)
        self._offset += len(new) - len(unfinished)
        # Another process may be in the middle of this line, so it is read again next time.
        self._torn = bool(unfinished.strip()) and not is_sound(_parse(unfinished))


def log_text(events: Iterable[Event]) -> str:
    """A whole log, as it would be in a file."""
    return _lines([_HEADER, *map(line_of, events)])


def read_log(text: str) -> tuple[list[Event], int]:
    """The events of a log that comes as text, and the number of its lines that are damaged."""
    lines = [line.encode(errors="replace") for line in re.split(r"[\r\n]+", text) if line.strip()]
    values = [None if _unwritable(line) else _parse(line) for line in lines]
    if values and _is_newer(values[0]):
        raise NotationError("It is from a newer sequence-teach. Upgrade to open it.")
    found = [read_event(value) for value in values if value != _HEADER]
    events = [event for event in found if event]
    if not events:
        raise NotationError("It is not a file of saved progress, or there is none in it.")
    return events, len(found) - len(events)


def _lines(values: Iterable[object]) -> str:
    return "".join(json.dumps(value, separators=(",", ":")) + "\n" for value in values)


def _unwritable(line: bytes) -> bool:
    """JSON can spell half a character, which no page could then show."""
    return bool(re.search("[\ud800-\udfff]", json.dumps(_parse(line), ensure_ascii=False)))


def _is_newer(first_line: object) -> bool:
    version = first_line.get("format") if isinstance(first_line, dict) else None
    return isinstance(version, int) and version > FORMAT


def _parse(line: bytes) -> object:
    try:
        return json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
    except (ValueError, RecursionError):
        return None
