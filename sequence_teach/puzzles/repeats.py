"""What comes back to be tried again: missed puzzles, and mistakes from the learner's own games."""

from collections.abc import Iterator
from datetime import datetime, timedelta

from ..progress import clock
from ..progress.events import Event, Tried
from ..progress.learner import Learner, is_clean
from . import mistakes
from .bank import by_id
from .puzzle import Puzzle
from .skips import skipped

# A miss comes back after the first gap. Each clean repeat moves it on to the next, until it ends.
GAPS = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))


def repeats(learner: Learner) -> dict[str, datetime]:
    """When each is next due, by its id, soonest first.

    A game's mistake is due at once. One that is skipped waits as long as a new miss does.
    """
    tried = [name for name in learner.tries if name in by_id() and not by_id()[name].replaced_by]
    due = {name: _due(learner.tries[name]) for name in tried}
    for name, game in mistakes.to_repeat(learner).items():
        due[name] = _due(learner.tries.get(name, []), _time(game.event))
    put_off = {name: time + GAPS[0] for name, time in skipped(learner).items()}
    waiting = [(max(when, put_off.get(name, when)), name) for name, when in due.items() if when]
    return {name: when for when, name in sorted(waiting)}


def puzzles_to_repeat(learner: Learner, early: bool = False) -> Iterator[Puzzle]:
    """Those that are due or, with `early`, all of them."""
    for name, when in repeats(learner).items():
        is_wanted = early or when <= clock.now()
        if is_wanted and (puzzle := by_id().get(name) or mistakes.named(learner, name)):
            yield puzzle


def is_due(miss: Tried) -> bool:
    return _time(miss) + GAPS[0] <= clock.now()


def _due(tries: list[Tried], due: datetime | None = None) -> datetime | None:
    passed = 0
    for tried in tries:
        if not is_clean(tried):
            due, passed = _time(tried) + GAPS[0], 0
        elif due and _time(tried) >= due:  # solving it again at once shows nothing
            passed += 1
            due = _time(tried) + GAPS[passed] if passed < len(GAPS) else None
    return due


def _time(event: Event) -> datetime:
    """A time that is still to come is from a wrong clock, and is taken as long ago."""
    time = clock.moment_of(clock.order_at(event.time))
    return time if time <= clock.now() else clock.moment_of(0)
