"""What a class has found together: its pooled deals, and its league of bots. Both are on trust."""

from collections.abc import Iterable
from itertools import accumulate
from statistics import median
from typing import NamedTuple

from ..chances.deals import MOST_DEALS
from ..coding.league import LEAGUE_GAMES
from .report import Row


class Pool:
    def __init__(self, pupils: Iterable[Row]) -> None:
        standings = [pupil.standings for pupil in pupils]
        deals = (own["deals"] for own in standings if "deals" in own)
        self.each = [(n, hits) for n, hits in deals if hits <= n and 0 < n <= MOST_DEALS]
        self.guesses = [min(own["guess"][0], 100) for own in standings if "guess" in own]
        self.dealt, self.hits = sum(n for n, _ in self.each), sum(hits for _, hits in self.each)

    @property
    def middle_guess(self) -> float:
        return median(self.guesses)

    @property
    def points(self) -> list[tuple[int, float]]:
        """The share so far, as each pupil's hands are added."""
        totals = accumulate(self.each, lambda a, b: (a[0] + b[0], a[1] + b[1]))
        return [(dealt, hits / dealt) for dealt, hits in totals]


class Placing(NamedTuple):
    place: int
    name: str
    won: int


def league_of(pupils: Iterable[Row]) -> list[Placing]:
    """Equal scores share a place."""
    results = ((pupil.name, *pupil.standings.get("league", (0, 0))) for pupil in pupils)
    scores = [(name, won) for name, won, games in results if won <= games == LEAGUE_GAMES]
    return [
        Placing(1 + sum(other > won for _, other in scores), name, won)
        for name, won in sorted(scores, key=lambda score: -score[1])
    ]
