"""The limits on what pupils may send, and each way in which they can be refused."""

import json
import re
from contextlib import suppress
from enum import Enum

from .messages import Letter

DOOR = "sequence-class"  # its place on the teacher's server
MOST_PUPILS = 120
LARGEST_MESSAGE = 64_000  # bytes
LARGEST_SEAT, MOST_LINES = 400_000, 2000  # one pupil's lines, in bytes and in number
MOST_LISTENERS = 6  # of one pupil's pages at once
PUPILS_PACE = 5, 30  # messages a second, and in a burst
STRANGERS_PACE = 20, 200  # the same, for all who have yet to join

_KEY = re.compile(r"[0-9a-f]{32}")
_LONGEST_WORD = 60  # a vote, or an id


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


def read_letter(body: bytes) -> Letter:
    if len(body) > LARGEST_MESSAGE:
        raise RefusedError(Refusal.TOO_LARGE)
    with suppress(ValueError, TypeError, RecursionError):
        letter = Letter(**json.loads(body))
        words = letter.learner, letter.question, letter.vote, letter.seen or ""
        is_typed = isinstance(letter.lines, list) and isinstance(letter.worked, int)
        # JSON would pass other characters on at six times their length.
        text = "".join([*words, *letter.lines])
        if is_typed and text.isascii() and text.isprintable() and _KEY.fullmatch(letter.key):
            if max(map(len, words)) > _LONGEST_WORD:
                raise RefusedError(Refusal.TOO_LARGE)
            return letter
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
