"""A seat's lines: which events a pupil sends, and what the teacher believes of them."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import replace

from ...progress.events import Event, Joined, Named, Reached, Skipped, Tried
from ...progress.learner import Learner
from ...progress.lines import event_in, text_of
from ..hand_in import HandIn, checked, counted_work, hand_ins_of
from ..standings import MOST_STANDINGS, furthest, standings_of

MOST_ASSIGNMENTS = 16  # of one seat, so that it can't crowd the others out of the report
_SENT = Named, Joined, Tried, Skipped, Reached
_UNSOUND = ValueError, TypeError, RecursionError


def events_to_send(pupil: Learner, keys: Collection[str]) -> Iterator[Event]:
    """Their name, their work at those assignments, and their standings."""
    if named := pupil.events.get(Named("").slot):
        yield named
    for key, joined in pupil.assignments.items():
        if key in keys:
            yield replace(joined, code="", file="")
            yield from counted_work(pupil, key)
    for name, first, second in standings_of(pupil):
        yield Reached(name, first, second, id=f"{name} {first} {second}")


def pupil_from(lines: Iterable[str]) -> Learner:
    """The sum of a seat's lines, whoever they claim to be from. No `History` has this learner."""
    pupil = Learner("")
    for event in _events_in(lines):
        pupil.apply(event)
    return pupil


def new_lines(kept: Iterable[str], sent: Iterable[str]) -> list[str]:
    """The sent lines that are sound, and add something to the kept ones."""
    pupil = pupil_from(kept)
    return [text_of(one) for one in _events_in(sent) if _is_sound(one) and pupil.apply(one)]


def hand_ins_from(lines: Iterable[str], seat: str) -> Iterator[HandIn]:
    """The seat's work in the form that the report takes."""
    for hand_in in _unchecked_hand_ins(pupil_from(lines)):
        with suppress(*_UNSOUND):
            yield checked(hand_in._replace(learner=seat))


def _events_in(lines: Iterable[str]) -> Iterator[Event]:
    return (event for event in map(event_in, lines) if isinstance(event, _SENT))


def _is_sound(event: Event) -> bool:
    """Whether a hand-in can hold it. One that can't would cost the pupil their whole row."""
    alone = Learner("")
    alone.apply(event)
    try:
        return all(map(checked, _unchecked_hand_ins(alone)))
    except _UNSOUND:
        return False


def _unchecked_hand_ins(pupil: Learner) -> list[HandIn]:
    keys = [*dict.fromkeys([*pupil.assignments, *pupil.work])][-MOST_ASSIGNMENTS:]
    reached = (one for one in pupil.events.values() if isinstance(one, Reached))
    best = furthest(((one.name, one.first, one.second),) for one in reached)
    standings = tuple((name, *numbers) for name, numbers in best.items())
    return hand_ins_of(pupil, keys or [""], standings[:MOST_STANDINGS])
