"""The page that shows the learner's strengths by theme."""

from collections import Counter

from ..ui.page import Page, render
from .rating import first_tries, rating
from .themes import BLURBS

ENOUGH_TO_JUDGE = 3  # tries at a theme, before it can be called the weakest


class Strengths(Page):
    def html(self) -> str:
        tries = first_tries(self.progress.me)
        tried = Counter(theme for one in tries for theme in one.puzzle.themes)
        right = Counter(theme for one in tries if one.clean for theme in one.puzzle.themes)
        share = {theme: right[theme] / tried[theme] for theme in tried}
        weak = [theme for theme in tried if tried[theme] >= ENOUGH_TO_JUDGE and share[theme] < 1]
        order = sorted(BLURBS, key=lambda theme: (-share.get(theme, -1), -tried[theme]))
        return render(
            "strengths",
            rating=rating(tries),
            tried=len(tries),
            right=sum(one.clean for one in tries),
            themes=[(theme, right[theme], tried[theme]) for theme in order],
            weakest=min(weak, key=share.__getitem__, default=None),
        )
