"""Pages about a table: its seats, its rules, and the card to put beside the board."""

from functools import partial
from typing import Any

from markupsafe import Markup

from ..drawing.scene import hand_cards, scene_of
from ..drawing.svg import detail_svg, seating_svg
from ..engine.cards import JACKS, pretty
from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.table import SIDES_FOR, Table, read_table, side_name
from ..language import _, listing
from ..progress.learner import Learner
from ..progress.settings import Setting
from ..ui.controls import Button, Menu
from ..ui.page import Page, render
from ..wording.house_rules import DEAD_CARDS, PRESET_NAMES, TALK, how_to_win, jack_names
from ..wording.jacks import goes_by_eyes

_GROUP_SIZES = range(2, 13)
PEOPLE = Setting("people", int, 2, lambda people: people in _GROUP_SIZES)
SIDE_COUNT = Setting("sides", int, 2)


def table_of(learner: Learner) -> Table:
    """The table that they have chosen on any of these pages."""
    people, sides = learner.setting(PEOPLE), learner.setting(SIDE_COUNT)
    players = people - (people not in SIDES_FOR)  # two of them share a seat
    return read_table(players, sides if sides in SIDES_FOR[players] else None, learner.preset)


class MyRules(Page):
    def controls(self) -> tuple[Menu, ...]:
        return (self.rules_menu(),)

    def html(self) -> str:
        jacks = hand_cards(Position.setup(rules=self.rules).state, JACKS)
        ordered = sorted(jacks, key=lambda held: held.role != "wild")
        dead = DEAD_CARDS[self.rules.dead_cards]
        return render("my-rules", menus=self.controls(), jacks=ordered, dead=dead)


class TablePage(Page):
    """A page that follows how many people the learner says are playing."""

    @property
    def people(self) -> int:
        return self.progress.me.setting(PEOPLE)

    @property
    def table(self) -> Table:
        return table_of(self.progress.me)

    def controls(self) -> tuple[Menu, ...]:
        table = self.table
        return (
            self.setting_menu(PEOPLE, _("How many of you?"), {n: str(n) for n in _GROUP_SIZES}),
            self.setting_menu(
                SIDE_COUNT, _("Sides"), {n: str(n) for n in SIDES_FOR[table.players]}, table.sides
            ),
            self.rules_menu(),
        )

    def facts(self) -> dict[str, Any]:
        table, preset = self.table, self.progress.me.preset
        try:
            read_table(self.people)
            remark = (
                _("Five players is a house rule, not in the leaflet.") if self.people == 5 else ""
            )
        except SequenceError as error:
            remark = str(error)
        sides = [*map(side_name, range(table.sides))]
        teams = [f"{name} ({table.side_of.count(side)})" for side, name in enumerate(sides)]
        return {
            "menus": self.controls(),
            "people": self.people,
            "preset": PRESET_NAMES[preset],
            "remark": remark,
            "in_teams": table.players > table.sides,
            "sides": listing(teams if table.players > table.sides else sides),
            "side_count": table.sides,
            "dealer": table.players,
            "hand_size": table.hand_size,
            "to_win": how_to_win(table),
            "may_share": max(table.to_win) > 1,
            "wild": jack_names(self.rules, wild=True),
            "removing": jack_names(self.rules, wild=False),
            "jacks": hand_cards(Position.setup(rules=self.rules).state, JACKS),
            "by_eyes": goes_by_eyes(self.rules),
            "dead": DEAD_CARDS[self.rules.dead_cards],
            "talk": TALK[preset],
            "seating": Markup(seating_svg(table)),
        }


class Seating(TablePage):
    def html(self) -> str:
        return render("seating", **self.facts())


class RulesCard(TablePage):
    """The card and the speech, all on one page."""

    def html(self) -> str:
        return render("tonight", **self.facts())

    def download(self, key: str = "") -> tuple[str, str]:
        page = render("offline", **self.facts(), answers=[], script=True)
        return f"sequence-rules-card-{self.people}-players.html", page


class FoldedCard(RulesCard):
    def html(self) -> str:
        return render("folded-card", **self.facts())


class Speech(TablePage):
    def html(self) -> str:
        return render("read-aloud", **self.facts())


class Presets(Page):
    """One position, and what each preset makes of it. A phone has room for one at a time."""

    _chosen = "official"

    def controls(self) -> list[Button]:
        return [Button(f"see {one}", on_press=partial(self._choose, one)) for one in PRESETS]

    def html(self) -> str:
        columns = {preset: self._column(preset) for preset in PRESETS}
        return render("presets", columns=columns, chosen=self._chosen)

    def _choose(self, preset: str) -> None:
        self._chosen = preset

    def _column(self, preset: str) -> dict[str, Any]:
        view = Position.setup(
            rules=preset, blue="c5 d5 e5 g5", green="d6 e6 i5 f4 g4 e2", hands=["JH JC 7H 2C"]
        ).view()
        scene, moves = scene_of(view, view.hand), view.legal_moves()
        scoring = [pretty(m.card or "") for m in moves if view.after(m).sequences]
        after_swap = view.after("swap 7H")
        swaps = _("That is your whole turn.")
        if after_swap.turn == view.turn:
            again = "swap 2C" in map(str, after_swap.legal_moves())
            swaps = (
                _("You may swap 2♣ too, and then play.")
                if again
                else _("Then you play; 2♣ must wait.")
            )
        sizes = listing(view.rules.hand_sizes[n] for n in (9, 10, 12))
        return {
            "name": PRESET_NAMES[preset],
            "picture": Markup(detail_svg(scene, "c4", "g6", _("Blue needs f5 for a sequence"))),
            "hand": scene.hand,
            "rows": {
                # Translators: {cards} is such as "J♥ or J♣".
                _("Making the sequence"): _(
                    "Play {cards} in the gap.", cards=listing(scoring, "or")
                ),
                _("Swapping the dead 7♥"): swaps,
                # Translators: 9, 10 and 12 are numbers of players.
                _("Cards each for 9, 10, 12"): f"{sizes}.",
                _("Partners talking"): TALK[preset],
            },
        }
