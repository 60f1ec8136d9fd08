"""The page that shows how many lines of five pass through each space."""

from markupsafe import Markup

from ..drawing.svg import heat_svg
from ..engine.board import LINES, LINES_THROUGH, SPACES
from ..language import _
from ..ui.page import Page, render


class HeatMap(Page):
    def html(self) -> str:
        counts = {space: len(LINES_THROUGH[space]) for space in SPACES}
        rows = ", ".join(str(counts[f"{column}5"]) for column in "abcdefghij")
        # Translators: {counts} is ten numbers, one for each space of the row.
        caption = _(
            "How many lines of five pass through each space. Along row 5: {counts}.", counts=rows
        )
        picture = Markup(heat_svg(counts, caption))
        return render("heat-map", picture=picture, counts=counts, lines=len(LINES))
