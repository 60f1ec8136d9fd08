"""The principle that a learner misses most, over several games."""

from collections import Counter
from collections.abc import Sequence
from statistics import fmean
from typing import Literal, NamedTuple

from ..coach.principles import Principle

RECENT, FEWEST_FOR_A_TREND = 10, 4  # games
_A_CHANGE = 1.5  # times as often

Trend = Literal["fading", "growing", "steady", "too soon"]


class Habit(NamedTuple):
    principle: Principle
    games: int  # in which it was missed
    out_of: int
    trend: Trend


def commonest_habit(games: Sequence[dict[Principle, int]]) -> Habit | None:
    """The one that most often cost most, given each game's slips with the oldest game first."""
    recent = games[-RECENT:]
    costliest = Counter(next(iter(slips)) for slips in reversed(recent) if slips)
    if not costliest:
        return None
    ((principle, _),) = costliest.most_common(1)
    counts = [slips.get(principle, 0) for slips in recent]
    return Habit(principle, sum(map(bool, counts)), len(counts), _trend(counts))


def _trend(counts: list[int]) -> Trend:
    if len(counts) < FEWEST_FOR_A_TREND:
        return "too soon"
    half = len(counts) // 2
    earlier, lately = fmean(counts[:half]), fmean(counts[half:])
    if lately * _A_CHANGE <= earlier:
        return "fading"
    return "growing" if earlier * _A_CHANGE <= lately else "steady"
