"""The desk's tabs for the maths and computing notebooks. Each appears once it has something."""

from ...chances.situations import ONE_GAP
from ...ui.controls import Button, Control
from ...ui.page import render
from .. import exports
from ..pooling import Pool, league_of
from .desk_tabs import Tab


class DealsTab(Tab):
    title = "Deals"
    _shows_chance = False

    def is_wanted(self) -> bool:
        pool = Pool(self.teaching.report.pupils())
        return bool(pool.dealt or pool.guesses)

    def controls(self) -> list[Control]:
        return [Button("chance", on_press=self._show_chance)]

    def html(self) -> str:
        chance = float(ONE_GAP.chance) if self._shows_chance else None
        return render("desk-deals", pool=Pool(self.teaching.report.pupils()), chance=chance)

    def _show_chance(self) -> None:
        self._shows_chance = True


class LeagueTab(Tab):
    title = "League"

    def is_wanted(self) -> bool:
        return bool(league_of(self.teaching.report.pupils()))

    def controls(self) -> list[Control]:
        return [self.names_box()]

    def html(self) -> str:
        league = exports.league_html(self.named(self.teaching.report.pupils()))
        return render("desk-league", league=league, hidden=self.hides_names)
