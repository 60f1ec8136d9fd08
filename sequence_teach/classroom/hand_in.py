"""A pupil's tries at one assignment, as a line of text that survives files, forms and email."""

import base64
import json
import re
import zlib
from collections.abc import Iterable, Iterator
from contextlib import suppress
from typing import Any, NamedTuple

from ..coding.saved_code import code_for
from ..engine.errors import NotationError
from ..engine.words import is_legible
from ..language import N_, _
from ..progress.clock import moment_of
from ..progress.events import Skipped, Tried
from ..progress.learner import Learner
from ..progress.progress import tidy_name
from ..progress.saved_work import text_file_name
from .assignment import Assignment
from .pupils_code import Code, checked_code, code_of
from .standings import Standings, checked_standings, standings_of

FORMAT = 3
LARGEST = 500_000  # bytes, once unpacked
# Translators: In a class report, in place of a nickname that can't be read.
NO_NAME = N_("No name")
_LONGEST_WORD = 80
# Capitals and digits only, so that neither a change of case nor a line break does harm.
_PACKED = re.compile(r"SEQ([0-9]{1,4})\[((?:(?!SEQ[0-9]{1,4}\[)[A-Z2-7])*+)(\]?)", re.IGNORECASE)
_END_ALONE = re.compile(r"(?<![A-Za-z2-7[])([A-Za-z2-7]{30,}+)\]")
# What mail and editors put into a long line: breaks, quoting, soft hyphens and other unseen marks.
_NOISE = re.compile(
    r"[\s>\0\xad\u034f\u061c\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff]+"
    r"|=(?=\r?\n)"
)


class DamagedError(NotationError):
    """A hand-in that can't be read, with the letters that there are of it."""

    def __init__(self, cause: str, letters: str, unpacked: int = 0) -> None:
        super().__init__(cause)
        self.letters = letters.upper()
        self.unpacked = unpacked  # bytes that came out before it went wrong


class Try(NamedTuple):
    time: str
    id: str
    exercise: str
    answers: tuple[str, ...]
    helped: bool


class HandIn(NamedTuple):
    """It holds no marks: the report judges the answers. Its assignment may be none."""

    learner: str
    name: str
    assignment: str
    time: str  # of the last thing in it
    tries: tuple[Try, ...]
    standings: Standings = ()
    code: tuple[Code, ...] = ()


def solved_in(learner: Learner, assignment: Assignment) -> set[str]:
    events = learner.work.get(assignment.key, ())
    return {e.exercise for e in events if isinstance(e, Tried) and e.solved} & {*assignment.order}


def hand_in_of(learner: Learner, key: str) -> HandIn:
    return hand_ins_of(learner, [key])[0]


def hand_ins_of(learner: Learner, keys: Iterable[str]) -> list[HandIn]:
    """One for each of those assignments."""
    time = moment_of(learner.latest_order).isoformat(timespec="milliseconds")
    tries = {key: tuple(dict.fromkeys(map(try_of, counted_work(learner, key)))) for key in keys}
    own = standings_of(learner)
    code = {key: tuple(map(code_of, code_for(learner, key).values())) for key in tries}
    return [
        HandIn(learner.id, learner.name, key, time, tries[key], own, code[key]) for key in tries
    ]


def counted_work(learner: Learner, key: str) -> list[Tried | Skipped]:
    """What was done before each exercise was solved, and then the solves.

    A miss on one server and a solve on another may have met only afterwards. No clock can be
    trusted to say which came first, but the miss knows that it was made with the exercise unsolved.
    """
    before: list[Tried | Skipped] = []
    solves: list[Tried | Skipped] = []
    solved = set()
    for event in learner.work.get(key, ()):
        if isinstance(event, Skipped):
            before.append(event)
        elif event.counts or event.exercise not in solved:
            (solves if event.solved else before).append(event)
            if event.solved:
                solved.add(event.exercise)
    return before + solves


def try_of(event: Tried | Skipped) -> Try:
    """A skip is a try with no answer."""
    if isinstance(event, Skipped):
        return Try(event.time, event.id[:8], event.exercise, (), False)
    answers = tuple(map(str, event.answers))
    return Try(event.time, event.id[:8], event.exercise, answers, event.hints > 0)


def write_hand_in(hand_in: HandIn) -> str:
    """One with no code is in format 2, so that a teacher with an earlier release can read it.

    Like its file's name, it is the same in every language, since the teacher's may be another.
    """
    version, fields = (FORMAT, hand_in) if hand_in.code else (2, hand_in[:-1])
    return f"Sequence hand-in for {hand_in.assignment}: SEQ{version}[{_letters_of(fields)}]"


def spellings_of(hand_in: HandIn) -> list[str]:
    """Its letters in each format that it may have come in. Format 1 has no standings."""
    if hand_in.code:
        return [_letters_of(hand_in)]
    return [_letters_of(hand_in[:-1]), *([] if hand_in.standings else [_letters_of(hand_in[:-2])])]


def _letters_of(fields: tuple[object, ...]) -> str:
    packed = zlib.compress(json.dumps(fields, separators=(",", ":")).encode(), 9)
    return base64.b32encode(packed).decode().rstrip("=")


def file_name(hand_in: HandIn) -> str:
    """The id keeps apart two pupils with one name."""
    return text_file_name(f"hand in {hand_in.name} {hand_in.learner[:4]}")


def hand_ins_in(text: str) -> Iterator[HandIn | DamagedError]:
    """Each that the text holds, or what is wrong with it."""
    text = _NOISE.sub("", text)
    done, unfinished = 0, False
    for found in _PACKED.finditer(text):
        yield from _lost_starts(text[done : found.start()], unfinished)
        try:
            yield _unpacked(*found.groups())
        except DamagedError as error:
            yield error.with_traceback(None)
        done, unfinished = found.end(), not found[3]
    yield from _lost_starts(text[done:], unfinished)


def _lost_starts(text: str, after_unfinished: bool) -> Iterator[DamagedError]:
    """The ends of hand-ins. The first after an unfinished one is only the rest of that."""
    ends = _END_ALONE.findall(text) if "]" in text else []
    ends = [letters for letters in ends if len(re.findall("[2-7]", letters[-40:])) > 1]  # not prose
    for letters in ends[1:] if after_unfinished else ends:
        yield DamagedError(_("The hand-in has lost its start. Ask for it again."), letters)


def _unpacked(version: str, letters: str, end: str) -> HandIn:
    if not 1 <= int(version) <= FORMAT:
        raise DamagedError(_("It is from a newer sequence-teach. Upgrade to read it."), letters)
    if not end:
        raise DamagedError(_("The hand-in is cut short or damaged. Ask for it again."), letters)
    cause, unpacker, unpacked = (
        _("The hand-in is damaged. Ask for it again."),
        zlib.decompressobj(),
        b"",
    )
    with suppress(ValueError, TypeError, RecursionError, zlib.error):
        raw = base64.b32decode(letters + "=" * (-len(letters) % 8), casefold=True)
        unpacked = unpacker.decompress(raw, LARGEST)
        if unpacker.unconsumed_tail:
            cause = _("The hand-in is too large: the limit is {n} kB.", n=LARGEST // 1000)
        elif unpacker.eof:
            return checked(json.loads(unpacked))
    raise DamagedError(cause, letters, len(unpacked))


def checked(values: Any) -> HandIn:
    """Raises ValueError or TypeError unless the values have a hand-in's shape."""
    learner, name, assignment, time, rows, *more = values
    standings, code = checked_standings(*more[:1]), checked_code(*more[1:])
    tries = tuple(Try(when, n, one, tuple(said), bool(hint)) for when, n, one, said, hint in rows)
    words = [learner, name, assignment, time]
    for one in tries:
        words += one.time, one.id, one.exercise, *one.answers
    check_words(words)
    name = tidy_name(name) if is_legible(name) else NO_NAME
    return HandIn(learner, name, assignment, time, tries, standings, code)


def check_words(words: list[Any]) -> None:
    """Raises ValueError unless a report can hold each of them."""
    if not all(isinstance(word, str) and len(word) <= _LONGEST_WORD for word in words):
        raise ValueError
    "".join(words).encode()  # a lone surrogate could not be written
