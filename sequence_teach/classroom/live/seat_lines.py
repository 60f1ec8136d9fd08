"""A seat's lines: which events a pupil sends, and what the teacher believes of them."""

from bisect import insort
from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from hashlib import blake2b
from sys import intern
from typing import NamedTuple

from ...coding.saved_code import size_of
from ...engine.words import is_legible
from ...progress.clock import moment_of
from ...progress.events import Event, Joined, Named, Reached, Skipped, Tried, WroteCode
from ...progress.learner import Learner
from ...progress.lines import event_in, text_of
from ...progress.progress import tidy_name
from ..hand_in import NO_NAME, HandIn, Try, check_words, counted_work, try_of
from ..pupils_code import Code, checked_code, code_of
from ..standings import MOST_STANDINGS, checked_standings, standings_of
from .plan import is_today

MOST_ANSWERS = 4000  # in all of a seat's tries, since each takes ten times its size in memory
# Bytes of a seat. It keeps every version that it is sent, and has to have room for the tries too.
ROOM_FOR_CODE, ROOM_FOR_FAILING_CODE = 70_000, 35_000


def events_to_send(pupil: Learner, keys: Collection[str]) -> Iterator[Event]:
    """Their name, their work and code for those assignments, and their standings."""
    if named := pupil.events.get(Named("").slot):
        yield named
    for key, joined in pupil.assignments.items():
        if key in keys:
            yield replace(joined, code="", file="")
            yield from counted_work(pupil, key)
    yield from _code_to_send(pupil, keys)
    for name, first, second in standings_of(pupil):
        yield Reached(name, first, second, id=f"{name} {first} {second}")


def _code_to_send(pupil: Learner, keys: Collection[str]) -> Iterator[WroteCode]:
    """The latest for each check. Once its room is used up, a version goes without its source."""
    versions = [one for one in pupil.code if one.assignment in keys]
    latest = {(one.assignment, one.check): one for one in versions}
    used = 0
    for one in versions:
        is_latest = one is latest[one.assignment, one.check]
        if is_latest or is_today(one.order):  # an earlier one may have been sent in its time
            size = size_of(one.source)
            fits = used + size <= (ROOM_FOR_CODE if one.passed else ROOM_FOR_FAILING_CODE)
            used += size * fits
            if is_latest:
                yield one if fits else replace(one, source="")


def first_line(name: str) -> str:
    """The name that was given at the door, which any that the pupil sends replaces."""
    return text_of(Named(name, order=1))


class _Placed(NamedTuple):
    """A try, which sorts as `counted_work` would have it."""

    is_solve: bool
    order: int
    made: Try


def _digest(line: str) -> bytes:
    """In the browser `hash` has only 32 bits, so now and then it would take two tries for one."""
    return blake2b(line.encode(errors="replace"), digest_size=8).digest()


class SeatWork:
    """The sum of a seat's lines, whoever they claim to be from. Each is read only once."""

    def __init__(self) -> None:
        self._had: set[bytes] = set()  # the lines' digests
        self._named = -1, NO_NAME  # with its order
        self._tries: dict[str, list[_Placed]] = {}  # by assignment
        self._code: dict[str, dict[tuple[str, bool], Code]] = {}  # by assignment
        self._standings: dict[str, tuple[int, int]] = {}
        self._answers = self._latest_order = 0

    def lacks(self, line: str) -> bool:
        return _digest(line) not in self._had

    def add(self, lines: Iterable[str]) -> None:
        """A line that no hand-in could hold is passed over."""
        for line in filter(self.lacks, lines):
            self._had.add(_digest(line))
            with suppress(ValueError, RecursionError):
                if (event := event_in(line)) and self._take(event):
                    self._latest_order = max(self._latest_order, event.order)

    def hand_ins(self, seat: str, keys: Iterable[str]) -> list[HandIn]:
        """One for each of those assignments that the pupil has opened, or else one for none."""
        time = moment_of(self._latest_order).isoformat(timespec="milliseconds")
        standings = tuple((name, *numbers) for name, numbers in sorted(self._standings.items()))
        opened = (key for key in keys if key in self._tries)
        work = {key: tuple([one.made for one in self._tries[key]]) for key in opened}
        return [
            HandIn(seat, self._named[1], key, time, tries, standings, self._code_for(key))
            for key, tries in (work or {"": ()}).items()
        ]

    def _code_for(self, key: str) -> tuple[Code, ...]:
        return tuple(self._code.get(key, {}).values())

    def _take(self, event: Event) -> bool:
        match event:
            case Named() if is_legible(event.name):
                self._named = max(self._named, (event.order, tidy_name(event.name)))
            case Joined():
                self._tries.setdefault(event.key, [])
            case Tried() | Skipped():
                self._take_try(event)
            case WroteCode():
                self._take_code(event)
            case Reached():
                self._take_standing(event)
            case _:
                return False
        return True

    def _take_try(self, event: Tried | Skipped) -> None:
        made = try_of(event)
        check_words([made.time, made.exercise, *made.answers])
        if self._answers + len(made.answers) <= MOST_ANSWERS:
            self._answers += len(made.answers)
            is_solve = isinstance(event, Tried) and event.solved
            placed = _Placed(is_solve, event.order, made._replace(exercise=intern(made.exercise)))
            insort(self._tries.setdefault(event.assignment, []), placed)

    def _take_code(self, event: WroteCode) -> None:
        """For each check it keeps the latest with a source, and the latest without."""
        for code in checked_code([code_of(event)]):
            kept, kind = self._code.setdefault(event.assignment, {}), (code.check, not code.source)
            kept[kind] = max(code, kept.get(kind, code))

    def _take_standing(self, event: Reached) -> None:
        name, numbers = event.name, (event.first, event.second)
        checked_standings([(name, *numbers)])
        if name in self._standings or len(self._standings) < MOST_STANDINGS:
            self._standings[name] = max(numbers, self._standings.get(name, numbers))
