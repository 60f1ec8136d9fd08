"""Events as lines of JSON, in a log on disk or in a file that someone has saved."""

import codecs
import io
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from typing import Any

from ..engine.errors import NotationError
from ..language import _, number
from .events import Event, Played, line_of, read_event

FORMAT = 2
LARGEST_LOG = 60_000_000  # bytes of a file to restore: two years of play in format 1
MOST_DAMAGED = 1000  # lines of a file to restore
BATCH = 100_000  # bytes parsed in one call, which is several times faster than line by line
_CHANGES = "learner", "pace", "forgot", "undrawn"  # what may differ from one move to the next
_REPEATED = 20  # letters of the moves before, so that one damaged line doesn't cost the rest
_SHORTEST = len('{"format":1}')
_HALF_A_CHARACTER = re.compile(rb"\\u[dD][89a-fA-F]")


class Lines:
    """One log's lines. A game's move is written as what it changed, so they are read in turn."""

    def __init__(self) -> None:
        self._games: dict[str, dict[str, Any]] = {}  # the last save read from each sitting

    def read(self, lines: list[bytes]) -> Iterator[Event | int]:
        """Each event, or the index of a line that is damaged."""
        values = parse(b"[%b]" % b",".join(lines))
        if not isinstance(values, list) or len(values) != len(lines):
            values = [parse(line) if len(line) >= _SHORTEST else None for line in lines]
        for index, value in enumerate(values):
            if not isinstance(value, dict):
                if lines[index].strip():
                    yield index
            elif event := self._event_in(value):
                yield event
            elif format_of(value) is None:
                yield index

    def write(self, events: Iterable[Event]) -> bytes:
        """The lines to add after those that have been read."""
        return b"".join(as_line(self._as_move(event) or line_of(event)) for event in events)

    def _event_in(self, line: dict[str, Any]) -> Event | None:
        try:
            event = read_event(line := self._as_game(line) if line.get("type") == "move" else line)
        except (KeyError, TypeError):
            return None
        if isinstance(event, Played) and event.sitting:
            if event.result:
                self._games.pop(event.sitting, None)
            else:
                self._games[event.sitting] = line
        return event

    def _as_move(self, event: Event) -> dict[str, Any] | None:
        """A finished game is written whole, so that no damaged move can spoil it."""
        if not isinstance(event, Played) or event.result or event.sitting not in self._games:
            return None
        before, line = self._games[event.sitting], line_of(event) | {"undrawn": event.undrawn}
        keep = max(0, min(len(before["moves"]), len(event.moves)) - _REPEATED)
        kept = event.moves[:keep]
        if not before["moves"].startswith(kept):
            return None
        return (
            {"type": "move", "keep": keep, "check": _checksum(kept), "moves": event.moves[keep:]}
            | {name: line[name] for name in ("id", "time", "order", "sitting") if name in line}
            | {name: line[name] for name in _CHANGES if line[name] != before.get(name, False)}
        )

    def _as_game(self, move: dict[str, Any]) -> dict[str, Any]:
        before = self._games[move["sitting"]]
        kept = before["moves"][: move["keep"]]
        if _checksum(kept) != move["check"]:
            raise KeyError("check")
        return before | {"order": 0} | move | {"type": Played.kind, "moves": kept + move["moves"]}


def _checksum(moves: str) -> int:
    return zlib.crc32(moves.encode())


def as_line(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode() + b"\n"


def parse(line: bytes) -> object:
    """None if it is not JSON, or spells half a character, which no page could then show."""
    try:
        value = json.loads(line.removeprefix(codecs.BOM_UTF8).decode())
        if _HALF_A_CHARACTER.search(line):
            json.dumps(value, ensure_ascii=False).encode()
    except (ValueError, RecursionError):
        return None
    return value


def text_of(event: Event) -> str:
    """A line that stands alone, for a store that keeps it unread: a browser, or a live class."""
    return as_line(line_of(event)).decode().rstrip()


def event_in(text: str) -> Event | None:
    """The event in such a line, or None if the line is damaged."""
    return read_event(parse(text.encode(errors="replace")))


def format_of(header: object) -> int | None:
    version = header.get("format") if isinstance(header, dict) else None
    return version if isinstance(version, int) else None


def is_newer(first_line: bytes) -> bool:
    return (format_of(parse(first_line)) or 0) > FORMAT


def looks_like_log(text: str) -> bool:
    return bool(re.match(r'\s*\{\s*"(format|type|id)"', text))


def read_log(text: str) -> tuple[list[Event], int]:
    """The events of a log that comes as text, and the number of its lines that are damaged."""
    file = io.BytesIO(text.lstrip().replace("\r", "\n").encode(errors="replace"))
    if is_newer(file.readline(BATCH)):
        # Translators: "It" is a file, here and in the messages on saved progress that follow.
        raise NotationError(_("It is from a newer sequence-teach. Upgrade to open it."))
    file.seek(0)
    reader, events, damaged = Lines(), [], 0
    while (batch := file.readlines(BATCH)) and damaged <= MOST_DAMAGED:
        for found in reader.read([line for line in batch if line != b"\n"]):
            if isinstance(found, Event):
                events.append(found)
            else:
                damaged += 1
    if not events:
        raise NotationError(_("It is not a file of saved progress, or there is none in it."))
    if damaged > MOST_DAMAGED:
        raise NotationError(_("More than {n} of its lines are damaged.", n=number(MOST_DAMAGED)))
    return events, damaged
