"""Two pictures: the lines through each space, and the learner's strengths by theme."""

from collections import Counter

from markupsafe import Markup

from ...drawing.svg import heat_svg
from ...engine.board import LINES, LINES_THROUGH, SPACES
from ..puzzles.rating import first_tries, rating
from ..puzzles.themes import THEMES
from .base import Page, render

ENOUGH_TO_JUDGE = 3  # tries at a theme, before it can be called the weakest


class HeatMap(Page):
    def html(self) -> str:
        counts = {space: len(LINES_THROUGH[space]) for space in SPACES}
        rows = ", ".join(str(counts[f"{column}5"]) for column in "abcdefghij")
        caption = f"How many lines of five pass through each space. Along row 5: {rows}."
        picture = Markup(heat_svg(counts, caption))
        return render("heat-map", picture=picture, counts=counts, lines=len(LINES))


class Strengths(Page):
    def html(self) -> str:
        tries = first_tries(self.progress.me)
        tried = Counter(theme for one in tries for theme in one.puzzle.themes)
        right = Counter(theme for one in tries if one.clean for theme in one.puzzle.themes)
        share = {theme: right[theme] / tried[theme] for theme in tried}
        weak = [theme for theme in tried if tried[theme] >= ENOUGH_TO_JUDGE and share[theme] < 1]
        order = sorted(THEMES, key=lambda theme: (-share.get(theme, -1), -tried[theme]))
        return render(
            "strengths",
            rating=rating(tries),
            tried=len(tries),
            right=sum(one.clean for one in tries),
            themes=[(theme, right[theme], tried[theme]) for theme in order],
            weakest=min(weak, key=share.__getitem__, default=None),
        )
