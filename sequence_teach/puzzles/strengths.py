"""The page of a learner's progress at puzzles: rating, streaks, Rush, and strengths by theme."""

from collections import Counter
from functools import partial
from typing import NamedTuple

from ..ui.controls import Button
from ..ui.page import Page, render
from .practice import LAST_TAB
from .rating import first_tries, history, streaks
from .sources import THEME
from .themes import BLURBS

ENOUGH_TO_JUDGE = 3  # tries at a theme, before it can be called the weakest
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
        return [Button(f"theme {name}", on_press=partial(self._practise, name)) for name in BLURBS]

    def html(self) -> str:
        me = self.progress.me
        tries = first_tries(me)
        tried = Counter(theme for one in tries for theme in one.puzzle.themes)
        right = Counter(theme for one in tries if one.clean for theme in one.puzzle.themes)
        share = {theme: right[theme] / tried[theme] for theme in tried}
        weak = [theme for theme in tried if tried[theme] >= ENOUGH_TO_JUDGE and share[theme] < 1]
        order = sorted(tried, key=lambda theme: (-share[theme], -tried[theme]))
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
            themes=[(theme, right[theme], tried[theme]) for theme in order],
            untried={theme: blurb for theme, blurb in BLURBS.items() if theme not in tried},
            weakest=min(weak, key=share.__getitem__, default=None),
        )

    def _practise(self, theme: str) -> None:
        self.progress.set(LAST_TAB, "theme")
        self.progress.set(THEME, theme)
