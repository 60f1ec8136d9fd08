"""The progress file: one JSON object a line, only ever added to, by any number of processes."""

import codecs
import json
import os
import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any, BinaryIO

Event = dict[str, Any]

FORMAT = 1
_HEADER = {"format": FORMAT}
_BATCH = 500  # lines parsed in one call, which is several times faster than one by one


class NewerFormatError(Exception):
    pass


class Log:
    def __init__(self, path: Path, take: Callable[[Any], bool]) -> None:
        """`take` is given each line's value, perhaps twice, and says if it made sense."""
        self.path = path
        self._take = take
        self._start_again()

    def _start_again(self) -> None:
        self._offset = self._lines = 0
        self._damaged: list[int] = []
        self._torn = False

    @property
    def damaged(self) -> list[int]:
        """The numbers of the lines that could not be read."""
        return [*self._damaged, *[self._lines + 1] * self._torn]

    def catch_up(self) -> None:
        """Read whatever has been added since last time."""
        try:
            with self.path.open("rb") as file:
                self._read(file)
        except (FileNotFoundError, NotADirectoryError):
            self._start_again()

    @contextmanager
    def writing(self) -> Iterator[list[Event]]:
        """Catch up, and add the events that the block leaves in the list, all under one lock."""
        from filelock import FileLock  # slow to import, and a page opens without writing

        self.catch_up()  # so that not even a lock file is put beside a newer version's log
        self.path.parent.mkdir(parents=True, exist_ok=True)
        with FileLock(f"{self.path}.lock", timeout=5), self.path.open("a+b") as file:
            self._read(file)
            events: list[Event] = []
            yield events
            size = file.seek(0, os.SEEK_END)
            lines = [json.dumps(e, separators=(",", ":")) for e in [_HEADER] * (not size) + events]
            # A writer that died mid-line must not take the next line with it.
            fresh_line = "\n" * (size > self._offset)
            file.write((fresh_line + "".join(f"{line}\n" for line in lines)).encode())

    def _read(self, file: BinaryIO) -> None:
        file.seek(0)
        _check_format(_parse(file.readline(10_000)))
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
                if not self._take(value) and value != _HEADER and batch[index].strip():
                    self._damaged.append(self._lines + start + index + 1)
        self._lines += len(lines)
        self._offset += len(new) - len(unfinished)
        # Another process may be in the middle of this line, so it is read again next time.
        last = _parse(unfinished)
        self._torn = bool(unfinished.strip()) and last != _HEADER and not self._take(last)


def values_in(text: str) -> list[object]:
    """Each line of a log that comes as text, after its header. None stands for a damaged one."""
    lines = [line.encode(errors="replace") for line in re.split(r"[\r\n]+", text) if line.strip()]
    values = [None if _unwritable(line) else _parse(line) for line in lines]
    _check_format(values[0] if values else None)
    return [value for value in values if value != _HEADER]


def _unwritable(line: bytes) -> bool:
    """JSON can spell half a character, which no page could then show."""
    return bool(re.search("[\ud800-\udfff]", json.dumps(_parse(line), ensure_ascii=False)))


def _check_format(first: object) -> None:
    version = first.get("format") if isinstance(first, dict) else None
    if isinstance(version, int) and version > FORMAT:
        raise NewerFormatError


def _parse(line: bytes) -> object:
    try:
        return json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
    except (ValueError, RecursionError):
        return None
