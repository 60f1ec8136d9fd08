"""The desk's tabs for the maths and computing notebooks. Each appears once it has something."""

from ...chances.situations import ONE_GAP
from ...language import _
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from .. import exports
from ..pooling import Pool, league_of
from ..report import Row
from .desk_tabs import Tab


class DealsTab(Tab):
    name = "Deals"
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
    name = "League"

    def is_wanted(self) -> bool:
        return bool(league_of(self.teaching.report.pupils()))

    def controls(self) -> list[Control]:
        return [self.names_box()]

    def html(self) -> str:
        league = exports.league_html(self.named(self.teaching.report.pupils()))
        return render("desk-league", league=league, hidden=self.hides_names)


class CodeTab(Tab):
    name = "Code"
    _chosen = ""  # a row's id

    def is_wanted(self) -> bool:
        return any(one.code for row in self.teaching.report.pupils() for one in row.hand_ins)

    def controls(self) -> list[Control]:
        return [self._pupil_menu(), self.names_box()] if self.is_wanted() else []

    def html(self) -> str:
        if not self.is_wanted():  # the only pupil with any has been removed
            return ""
        return render(
            "desk-code", row=self._row(), menu=self._pupil_menu(), hidden=self.hides_names
        )

    def _coders(self) -> dict[str, Row]:
        return {row.id: row for row in self.named(self.teaching.report.pupils()) if row.code}

    def _row(self) -> Row:
        """The first pupil shown stays on show, whoever else's code arrives."""
        coders = self._coders()
        if self._chosen not in coders:
            self._chosen = next(iter(coders))
        return coders[self._chosen]

    def _pupil_menu(self) -> Menu:
        names = {who: row.name for who, row in self._coders().items()}
        # Translators: "code" is a pupil's program.
        return menu("coder", _("Whose code?"), names, self._row().id, self._choose)

    def _choose(self, who: str) -> None:
        self._chosen = who
