"""The limits on what pupils may send, and each way in which they can be refused."""

import json
import re
from contextlib import suppress
from enum import Enum
from typing import Any, NamedTuple

DOOR = "sequence-class"  # its place on the teacher's server
MOST_PUPILS = 120
LARGEST_MESSAGE = 64_000  # bytes
LARGEST_ROW = 150_000  # bytes of one pupil's hand-ins, unpacked
MOST_HAND_INS = 16  # in a row, or in a message
MOST_LISTENERS = 6  # of one pupil's pages at once
PUPILS_PACE = 5, 30  # messages a second, and in a burst
STRANGERS_PACE = 20, 200  # the same, for all who have yet to join

_KEY = re.compile(r"[0-9a-f]{32}")
_LONGEST_VOTE = 60


class Refusal(Enum):
    """Each has its HTTP status. A pupil's page has its own words for each name."""

    DAMAGED = 400
    CLOSED = 403
    NO_CLASS = 404
    FULL = 409
    REMOVED = 410
    TOO_LARGE = 413
    TOO_FAST = 429


class RefusedError(Exception):
    def __init__(self, refusal: Refusal) -> None:
        super().__init__(refusal)
        self.refusal = refusal


class Message(NamedTuple):
    key: str  # the pupil's own secret
    work: list[str]  # hand-ins
    question: str
    vote: str
    seen: str | None  # asks for the notice, once it is no longer this version


def read_message(body: bytes) -> Message:
    if len(body) > LARGEST_MESSAGE:
        raise RefusedError(Refusal.TOO_LARGE)
    with suppress(ValueError, TypeError, RecursionError):
        blank: dict[str, Any] = {"work": [], "question": "", "vote": "", "seen": None}
        key, work, question, vote, seen = message = Message(**blank | json.loads(body))
        words = key, *work, question, vote, seen or ""
        if all(isinstance(word, str) for word in words) and _KEY.fullmatch(key):
            if len(work) > MOST_HAND_INS or len(vote) > _LONGEST_VOTE:
                raise RefusedError(Refusal.TOO_LARGE)
            return message
    raise RefusedError(Refusal.DAMAGED)


class Allowance:
    """It grows at a steady rate, up to a burst, and each message spends one."""

    def __init__(self, rate: int, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._when = float(burst), 0.0

    def spend(self, now: float) -> None:
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when = now
        if self._left < 1:
            raise RefusedError(Refusal.TOO_FAST)
        self._left -= 1
