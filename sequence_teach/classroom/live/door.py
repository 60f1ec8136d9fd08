"""The limits on what pupils may send, and each way in which they can be refused."""

import json
import re
from contextlib import suppress
from enum import Enum

from .messages import Letter

DOOR = "sequence-class"  # its place on the teacher's server
MOST_PUPILS = 120
LARGEST_MESSAGE = 16_000  # bytes
LARGEST_SEAT, MOST_LINES = 165_000, 600  # one pupil's lines, in bytes and in number
MOST_LISTENERS = 6  # of one pupil's pages at once
PUPILS_PACE = 2, 30  # messages a second, and in a burst
STRANGERS_PACE = 20, 200  # the same, for all who have yet to join
LINES_PACE = 4, 80  # the same, for one pupil's new lines

_KEY = re.compile(r"[0-9a-f]{32}")
_LONGEST_WORD = 60  # a vote, a name or an id
_LONGEST_MOVE = 200


class Refusal(Enum):
    """Each has its HTTP status. A pupil's page has its own words for each name."""

    DAMAGED = 400
    CLOSED = 403
    NO_CLASS = 404
    FULL = 409
    REMOVED = 410
    TOO_LARGE = 413
    NO_NAME = 422
    ENDED = 423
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
        kinds = type(letter.lines), type(letter.worked), type(letter.name)
        # JSON would pass other characters on at six times their length.
        text = "".join([*words, letter.move, *letter.lines])
        is_plain = text.isascii() and text.isprintable()
        does_both = letter.lines and letter.seen is not None  # its lines would wait in memory
        if kinds == (list, int, str) and is_plain and not does_both and _KEY.fullmatch(letter.key):
            letter.name.encode()  # half a character could not be saved
            longest = max(map(len, (letter.name, *words)))
            if longest > _LONGEST_WORD or letter.move[_LONGEST_MOVE:] or letter.lines[MOST_LINES:]:
                raise RefusedError(Refusal.TOO_LARGE)
            return letter
    raise RefusedError(Refusal.DAMAGED)


class Allowance:
    """It grows at a steady rate, up to a burst."""

    def __init__(self, rate: int, burst: int) -> None:
        self._rate, self._burst = rate, burst
        self._left, self._when = float(burst), 0.0

    def available(self, now: float) -> int:
        self._left = min(self._burst, self._left + (now - self._when) * self._rate)
        self._when = now
        return int(self._left)

    def spend(self, now: float, amount: int = 1) -> None:
        if self.available(now) < amount:
            raise RefusedError(Refusal.TOO_FAST)
        self._left -= amount
