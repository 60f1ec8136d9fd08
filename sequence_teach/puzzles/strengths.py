"""The page of a learner's progress at puzzles: rating, streaks, Rush, and each principle."""

from functools import partial
from typing import NamedTuple

from ..coach.principles import Principle
from ..exercises.chapters import CHAPTERS
from ..ui.controls import Button
from ..ui.page import Page, render
from . import bank
from .practice import LAST_TAB
from .rating import first_tries, history, streaks
from .sources import THEME
from .standing import standings

ENOUGH_TO_JUDGE = 2  # of a principle's need, before it is called the one to work on
CHARTED = 100  # the latest puzzles
_GRID = 50  # rating points. The chart's top and bottom are multiples of it


class Chart(NamedTuple):
    ratings: list[int]
    levels: tuple[int, int, int]  # at the top, the middle and the bottom
    points: list[tuple[float, float]]  # across and down, in hundredths


def chart_of(ratings: list[int]) -> Chart:
    bottom, top = (min(ratings) - 1) // _GRID * _GRID, (max(ratings) // _GRID + 1) * _GRID
    points = [
        (round(100 * n / (len(ratings) - 1), 1), round(100 * (top - rating) / (top - bottom), 1))
        for n, rating in enumerate(ratings)
    ]
    return Chart(ratings, (top, (top + bottom) // 2, bottom), points)


class Strengths(Page):
    def controls(self) -> list[Button]:
        return [
            Button(f"practise {one}", on_press=partial(self._practise, one))
            for one in bank.principles()
        ]

    def html(self) -> str:
        me = self.progress.me
        tries = first_tries(me)
        every = standings(me, tries)
        met = {principle: one for principle, one in every.items() if one.tried or one.slips}
        ratings, runs = history(tries), streaks(tries)
        return render(
            "strengths",
            rating=ratings[-1],
            chart=chart_of(ratings[-CHARTED - 1 :]) if tries else None,
            tried=len(tries),
            right=sum(one.clean for one in tries),
            streak=runs[-1],
            best_streak=max(runs),
            rush=me.best_rush.get(True, 0),
            untimed_rush=me.best_rush.get(False, 0),
            met=met,
            untried=[one for one in Principle if one not in met],
            has_a_weakest=any(one.need >= ENOUGH_TO_JUDGE for one in met.values()),
            with_puzzles=bank.principles(),
            chapters=CHAPTERS,
        )

    def _practise(self, principle: Principle) -> None:
        self.progress.set(LAST_TAB, "theme")
        self.progress.set(THEME, principle.value)
