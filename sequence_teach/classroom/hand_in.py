"""A pupil's tries at one assignment, as a line of text that survives files, forms and email."""

import base64
import json
import re
import unicodedata
import zlib
from collections.abc import Iterator
from typing import Any, NamedTuple

from ..engine.errors import NotationError, SequenceError
from ..teaching.progress.learner import Learner
from ..teaching.progress.log import Event
from ..teaching.progress.store import tidy_name
from .assignment import Assignment

FORMAT = 1
LARGEST = 500_000  # bytes, once unpacked
_MOST_ANSWERS, _LONGEST_WORD = 20, 80
# Capitals and digits only, so that neither a change of case nor a line break does harm.
_PACKED = re.compile(r"SEQ([0-9]{1,4})\[([A-Z2-7\s>]*)(\]?)", re.IGNORECASE)


class Try(NamedTuple):
    time: str
    id: str
    exercise: str
    answers: tuple[str, ...]
    helped: bool


class HandIn(NamedTuple):
    """It holds no score: the report judges the answers."""

    learner: str
    name: str
    assignment: str
    time: str  # of the last thing in it
    tries: tuple[Try, ...]


def solved_in(learner: Learner, assignment: Assignment) -> set[str]:
    events = learner.work.get(assignment.key, ())
    return {event["exercise"] for event in events if event.get("solved")} & {*assignment.items}


def hand_in_of(learner: Learner, key: str) -> HandIn:
    tries = sorted({*map(_try_of, learner.work.get(key, ()))})
    time = max(event["time"] for event in learner.events.values())
    return HandIn(learner.id, learner.name, key, time, tuple(tries))


def _try_of(event: Event) -> Try:
    """A skip is a try with no answer."""
    tried = event["type"] == "attempt"
    answers = tuple(map(str, event["answers"])) if tried else ()
    return Try(
        event["time"], event["id"][:8], event["exercise"], answers, tried and event["hints"] > 0
    )


def write_hand_in(hand_in: HandIn) -> str:
    packed = zlib.compress(json.dumps(hand_in, separators=(",", ":")).encode(), 9)
    letters = base64.b32encode(packed).decode().rstrip("=")
    return f"Sequence hand-in for {hand_in.assignment}: SEQ{FORMAT}[{letters}]"


def file_name(hand_in: HandIn) -> str:
    """The id keeps apart two pupils with one name."""
    words = f"hand in {hand_in.name} {hand_in.learner[:4]}"
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in words)
    return "-".join("".join(letters).split()) + ".txt"


def hand_ins_in(text: str) -> Iterator[HandIn | SequenceError]:
    """Each that the text holds, or what is wrong with it."""
    for found in _PACKED.finditer(text):
        try:
            yield _unpacked(*found.groups())
        except SequenceError as error:
            yield error


def _unpacked(version: str, letters: str, end: str) -> HandIn:
    if int(version) != FORMAT:
        raise NotationError("It is from a newer sequence-teach. Upgrade to read it.")
    if not end:
        raise NotationError("The hand-in is cut short or damaged. Ask for it again.")
    letters = re.sub(r"[\s>]", "", letters)
    try:
        unpacker = zlib.decompressobj()
        raw = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        unpacked = unpacker.decompress(raw, LARGEST)
        if unpacker.unconsumed_tail:
            raise NotationError(f"The hand-in is too large: the limit is {LARGEST // 1000} kB.")
        if not unpacker.eof:
            raise ValueError
        return checked(json.loads(unpacked))
    except NotationError:
        raise
    except (ValueError, TypeError, RecursionError, zlib.error):
        raise NotationError("The hand-in is damaged. Ask for it again.") from None


def checked(values: Any) -> HandIn:
    """Raises ValueError or TypeError unless the values have a hand-in's shape."""
    learner, name, assignment, time, rows = values
    tries = tuple(Try(when, n, one, tuple(said), bool(hint)) for when, n, one, said, hint in rows)
    words = [learner, name, assignment, time]
    for one in tries:
        words += one.time, one.id, one.exercise, *one.answers
    short = all(isinstance(word, str) and len(word) <= _LONGEST_WORD for word in words)
    if not short or any(len(one.answers) > _MOST_ANSWERS for one in tries):
        raise ValueError
    "".join(words).encode()  # a lone surrogate could not be written to the report
    return HandIn(learner, tidy_name(name or "No name"), assignment, time, tries)
