"""What a learner's tries at the bank add up to: a rating, strengths, and misses to repeat."""

from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from ..progress.learner import Learner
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
    firsts = [(_in_order(tries)[0], name) for name, tries in learner.tries.items() if name in bank]
    results: list[FirstTry] = []
    for (_, clean), name in sorted(firsts, key=lambda first: first[0][0]):
        expected = 1 / (1 + 10 ** ((rating_of(bank[name]) - rating) / 400))
        weight = max(40, 200 - 8 * len(results))  # large at first, to find the level quickly
        results.append(FirstTry(bank[name], clean, round(weight * (clean - expected))))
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


def _due(tries: list[tuple[str, bool]]) -> datetime | None:
    due, passed = None, 0
    for text, clean in _in_order(tries):
        time = _time(text)
        if not clean:
            due, passed = time + GAPS[0], 0
        elif due and time >= due:  # solving it again at once shows nothing
            passed += 1
            due = time + GAPS[passed] if passed < len(GAPS) else None
    return due


def _in_order(tries: list[tuple[str, bool]]) -> list[tuple[str, bool]]:
    """Two logs that were joined are not in order."""
    return sorted(tries, key=lambda one: one[0])


def _time(text: str) -> datetime:
    try:
        return datetime.fromisoformat(text).replace(tzinfo=UTC)
    except ValueError:
        return datetime.fromtimestamp(0, UTC)
