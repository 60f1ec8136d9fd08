"""A learner's rating, from their first tries at the bank."""

from itertools import accumulate
from typing import NamedTuple

from ..progress.learner import Learner, in_order, is_clean
from .bank import by_id
from .puzzle import Puzzle

FIRST_RATING = 800
LEVEL_RATINGS = 500, 750, 1000, 1400, 1800


class FirstTry(NamedTuple):
    puzzle: Puzzle
    clean: bool  # right at once, with no help
    change: int


def rating_of(puzzle: Puzzle) -> int:
    return LEVEL_RATINGS[puzzle.rated_level - 1]


def first_tries(learner: Learner) -> list[FirstTry]:
    """Oldest first, each with what it did to the rating, by Elo's rule."""
    bank, rating = by_id(), FIRST_RATING
    firsts = [tries[0] for name, tries in learner.tries.items() if name in bank]
    results: list[FirstTry] = []
    for first in sorted(firsts, key=in_order):
        puzzle, clean = bank[first.exercise], is_clean(first)
        expected = 1 / (1 + 10 ** ((rating_of(puzzle) - rating) / 400))
        weight = max(40, 140 - 5 * len(results))  # large at first, to find the level quickly
        results.append(FirstTry(puzzle, clean, round(weight * (clean - expected))))
        rating += results[-1].change
    return results


def rating(tries: list[FirstTry]) -> int:
    return FIRST_RATING + sum(one.change for one in tries)


def history(tries: list[FirstTry]) -> list[int]:
    """The first rating, and then the rating after each try."""
    return [*accumulate((one.change for one in tries), initial=FIRST_RATING)]


def streaks(tries: list[FirstTry]) -> list[int]:
    """How many in a row had been right at once: none at first, and then after each try."""
    return [*accumulate(tries, lambda run, one: run + 1 if one.clean else 0, initial=0)]
