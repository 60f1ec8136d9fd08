"""A hand-in is the file that a pupil is most likely to have, so it can bring their work back."""

from collections.abc import Iterable, Iterator
from dataclasses import replace

from ..engine.errors import NotationError
from ..language import _
from ..progress.clock import moment_of, order_at
from ..progress.events import Event, Joined, Named, Skipped, Tried, WroteCode
from ..progress.progress import Progress
from .activities import go_at
from .assignment import Assignment, current, from_code
from .hand_in import HandIn, Try
from .marking import Marker
from .pupils_code import Code


def events_of(hand_in: HandIn, progress: Progress, opened: Iterable[Assignment]) -> list[Event]:
    """Its name, assignment, tries and code as saved progress, less what is here already.

    If its assignment is a file, that has to be the learner's current one, or one of `opened`.
    """
    if not (key := hand_in.assignment):
        raise NotationError(_("It has saved progress inside it. Take that out, and choose it."))
    files = {each.key: each for each in (current(progress.me), *opened) if each}
    assignment = files.get(key) if key.startswith("file-") else from_code(key)
    if assignment is None:
        raise NotationError(
            _("It is a hand-in. Open your teacher's file first, and then restore it.")
        )
    time, who = hand_in.time, hand_in.learner
    known = progress.history.by_id.get(who)
    here = {event.id[:8] for event in known.work.get(key, ())} if known else set()
    events: list[Event] = [
        Named(hand_in.name, id=f"{who} {time}"),
        Joined(key, assignment.code, assignment.file, id=f"{who} {key} {time}"),
    ]
    events = [replace(event, time=time, order=order_at(time)) for event in events]
    orders = _orders(hand_in.tries)
    for name in assignment.order:
        tries = [one for one in hand_in.tries if one.exercise == name]
        item = assignment.items.get(name)
        work = _work(Marker(item.exercise), tries, key) if item else _goes(tries, key)
        events += [replace(one, order=orders[one.id]) for one in work if one.id not in here]
    saved = {(one.check, one.order) for one in known.code} if known else set()
    events += [_written(one, key, who) for one in hand_in.code if one[:2] not in saved]
    return [replace(event, learner=who) for event in events]


def _written(code: Code, key: str, who: str) -> WroteCode:
    time = moment_of(code.order).isoformat(timespec="milliseconds")
    event = WroteCode(code.check, code.source, code.passed, key)
    return replace(event, id=f"{who} {code.check} {code.order}", time=time, order=code.order)


def _orders(tries: tuple[Try, ...]) -> dict[str, int]:
    """By id. The tries keep the hand-in's order, whatever their times say."""
    orders, order = {}, 0
    for one in tries:
        orders[one.id] = order = max(order_at(one.time), order + 1)
    return orders


def _goes(tries: list[Try], key: str) -> Iterator[Event]:
    """One activity's goes, as events."""
    for one in tries:
        event = (
            go_at(one.exercise, key, *one.answers) if one.answers else Skipped(one.exercise, key)
        )
        yield replace(event, id=one.id, time=one.time)


def _work(marker: Marker, tries: list[Try], key: str) -> Iterator[Event]:
    """One exercise's tries, as events."""
    misses = 0
    for one in marker.counted(tries):
        marked = marker.mark([one])
        event: Event = Skipped(one.exercise, key)
        if one.answers or one.helped:
            event = Tried(
                exercise=one.exercise,
                answers=list(one.answers),
                solved=marked.result in ("first try", "solved later"),
                misses=misses,
                hints=int(one.helped),
                shown=False,
                assignment=key,
                counts=True,
            )
        misses += bool(marked.mistakes)
        yield replace(event, id=one.id, time=one.time)
