"""A hand-in is the file that a pupil is most likely to have, so it can bring their work back."""

from dataclasses import replace

from ..engine.errors import NotationError
from ..progress.clock import order_at
from ..progress.events import Event, Joined, Named, Skipped, Tried
from ..progress.progress import Progress
from .assignment import current, from_code
from .hand_in import HandIn
from .marking import Marker


def events_of(hand_in: HandIn, progress: Progress) -> list[Event]:
    """Its name, assignment and tries as saved progress, less the tries that are here already."""
    key = hand_in.assignment
    assignment = current(progress.me) if key.startswith("file-") else from_code(key)
    if assignment is None or assignment.key != key:
        raise NotationError("It is a hand-in. Open your teacher's file first, and then restore it.")
    time, who = hand_in.time, hand_in.learner
    known = progress.history.by_id.get(who)
    here = {event.id[:8] for event in known.work.get(key, ())} if known else set()
    markers = {name: Marker(item.exercise) for name, item in assignment.items.items()}
    events: list[Event] = [
        Named(hand_in.name, id=f"{who} {time}"),
        Joined(key, assignment.code, assignment.file, id=f"{who} {key} {time}"),
    ]
    events = [replace(event, learner=who, time=time, order=order_at(time)) for event in events]
    missed, solved = set(), set()
    orders: dict[str, int] = {}  # of each exercise's latest try
    for one in hand_in.tries:
        if one.exercise not in markers:
            continue
        marked = markers[one.exercise].mark([one])
        event: Event = Skipped(one.exercise, key)
        if one.answers or one.helped:
            event = Tried(
                exercise=one.exercise,
                answers=list(one.answers),
                solved=marked.result in ("first try", "solved later"),
                misses=int(one.exercise in missed),
                hints=int(one.helped),
                shown=False,
                assignment=key,
                counts=one.exercise not in solved,
            )
            if event.solved:
                solved.add(one.exercise)
        if marked.mistakes:
            missed.add(one.exercise)
        order = orders[one.exercise] = max(order_at(one.time), orders.get(one.exercise, 0) + 1)
        if one.id not in here:
            events.append(replace(event, id=one.id, learner=who, time=one.time, order=order))
    return events
