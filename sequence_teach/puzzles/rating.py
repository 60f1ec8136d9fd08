"""What a learner's tries at the bank add up to: a rating, strengths, and misses to repeat."""

from datetime import datetime, timedelta
from typing import NamedTuple

from ..progress import clock
from ..progress.events import Tried
from ..progress.learner import Learner, in_order, is_clean
from .bank import by_id
from .puzzle import Puzzle

FIRST_RATING = 800
# A miss comes back after the first gap. Each clean repeat moves it on to the next, until it ends.
GAPS = (timedelta(minutes=10), *(timedelta(days=days) for days in (1, 3, 7, 21)))


class FirstTry(NamedTuple):
    puzzle: Puzzle
    clean: bool  # right at once, with no help
    change: int


def rating_of(puzzle: Puzzle) -> int:
    return 300 + 300 * puzzle.difficulty


def first_tries(learner: Learner) -> list[FirstTry]:
    """Oldest first, each with what it did to the rating, by Elo's rule."""
    bank, rating = by_id(), FIRST_RATING
    firsts = [tries[0] for name, tries in learner.tries.items() if name in bank]
    results: list[FirstTry] = []
    for first in sorted(firsts, key=in_order):
        puzzle, clean = bank[first.exercise], is_clean(first)
        expected = 1 / (1 + 10 ** ((rating_of(puzzle) - rating) / 400))
        weight = max(40, 200 - 8 * len(results))  # large at first, to find the level quickly
        results.append(FirstTry(puzzle, clean, round(weight * (clean - expected))))
        rating += results[-1].change
    return results


def rating(tries: list[FirstTry]) -> int:
    return FIRST_RATING + sum(one.change for one in tries)


def repeats(learner: Learner) -> dict[str, datetime]:
    """When each missed puzzle is next due, soonest first."""
    tried = [name for name in learner.tries if name in by_id() and not by_id()[name].replaced_by]
    due = {name: _due(learner.tries[name]) for name in tried}
    waiting = [(when, name) for name, when in due.items() if when]
    return {name: when for when, name in sorted(waiting)}


def is_due(miss: Tried) -> bool:
    return _time(miss) + GAPS[0] <= clock.now()


def _due(tries: list[Tried]) -> datetime | None:
    due, passed = None, 0
    for tried in tries:
        if not is_clean(tried):
            due, passed = _time(tried) + GAPS[0], 0
        elif due and _time(tried) >= due:  # solving it again at once shows nothing
            passed += 1
            due = _time(tried) + GAPS[passed] if passed < len(GAPS) else None
    return due


def _time(tried: Tried) -> datetime:
    """A time that is still to come is from a wrong clock, and is taken as long ago."""
    time = clock.moment_of(clock.order_at(tried.time))
    return time if time <= clock.now() else clock.moment_of(0)
