"""The menus that set up a game."""

from collections.abc import Callable
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from ..bots import STRATEGIES
from ..bots.outlook import DRAW, usual_ending
from ..bots.sayings import SAYINGS
from ..drawing.svg import face_svg
from ..engine.position import Position
from ..engine.rules import PRESETS, Rules
from ..engine.table import SIDES_FOR, Table
from ..engine.words import counted
from ..progress.learner import Learner
from ..ui.controls import Button, Menu, menu
from ..ui.rule_menus import breakable_menu, length_menu
from ..ui.screen import Badge, Heading, LobbyScreen, Note
from ..wording.house_rules import DEAD_CARDS, PRESET_NAMES, how_to_win, jack_names
from .game import HUMAN, seat_names
from .real_table import REMEMBER_TO_DRAW
from .saved import SavedGame, next_rung, saved_games

HAND_CHOICES = 3, 4, 5, 6, 7, 8
_LISTED_GAMES = 30


class Aids(StrEnum):
    ON = auto()
    OFF = auto()  # as at a real table


class Lobby:
    players = 2
    sides = 0  # this and the length are 0 until they are chosen
    length = 0
    aids = Aids.ON
    problem = ""  # with the last thing that was tried
    _last_seated = 0

    def __init__(self, learner: Learner) -> None:
        self.preset = learner.preset
        self._seated: dict[int, str] = {}
        self.enter(learner)

    def enter(self, learner: Learner) -> None:
        """The choices are as they were left, but the learner may have earned a harder opponent."""
        self._rung = next_rung(saved_games(learner))

    def deal(self, seed: int | None) -> Position:
        sides = self.sides if self.sides in SIDES_FOR[self.players] else None
        return Position.deal(self.players, sides, self.rules(), seed)

    def seats(self) -> list[str]:
        usual = [HUMAN, *[self._rung] * (self.players - 1)]
        return [self._seated.get(seat, who) for seat, who in enumerate(usual)]

    def rules(self) -> Rules:
        return replace(PRESETS[self.preset], sequences_to_win=self.length or None)

    def rule_menus(self) -> list[Menu]:
        aids = {Aids.ON: "On", Aids.OFF: "Off: real table"}
        return [
            menu("rules", "Rules", PRESET_NAMES, self.preset, self._sets("preset")),
            menu("aids", "Help", aids, self.aids, self._sets("aids")),
        ]

    def screen(self, buttons: list[Button], other_menus: list[Menu]) -> LobbyScreen:
        start = self.deal(seed=0)
        counts = {n: "5 (house rule)" if n == 5 else str(n) for n in SIDES_FOR}
        sides = {n: str(n) for n in SIDES_FOR[start.players]}
        menus = (
            menu("players", "Players", counts, start.players, self._sets("players")),
            menu("sides", "Sides", sides, start.sides, self._sets("sides")),
            length_menu(start.rules, self._sets("length")),
            *self.rule_menus(),
            *other_menus,
            *(self._seat_menu(start, seat) for seat in range(start.players)),
        )
        return LobbyScreen(
            heading=Heading("Set up your table", badges=self._introduction(start)),
            note=self._note(start.state.table),
            buttons=tuple(buttons),
            menus=menus,
        )

    def _introduction(self, start: Position) -> tuple[Badge, ...]:
        """Of the opponent that was chosen last, or else the first. A phone has room for one."""
        computers = {seat: who for seat, who in enumerate(self.seats()) if who != HUMAN}
        if not computers:
            return ()
        seat = self._last_seated if self._last_seated in computers else min(computers)
        who, side = computers[seat], start.side_of(seat)
        return (Badge(side, f"{who.title()}: “{SAYINGS[who]}”", face=face_svg(who, side)),)

    def _note(self, table: Table) -> Note:
        if self.problem:
            return Note(self.problem, "wrong")
        if warning := _warning(table):  # a phone has no room for the smaller points as well
            return Note(f"{warning} {_summary(table)}", "hint")
        summary = f"{_summary(table)} {DEAD_CARDS[table.rules.dead_cards]}"
        return Note(summary if self.aids is Aids.ON else f"{summary} {REMEMBER_TO_DRAW}")

    def _sets(self, choice: str) -> Callable[[Any], None]:
        return partial(setattr, self, choice)

    def _seat_menu(self, start: Position, seat: int) -> Menu:
        def sit(who: str) -> None:
            self._seated[seat], self._last_seated = who, seat

        options = {HUMAN: "A person"} | {name: f"Computer: {name}" for name in STRATEGIES}
        label, who = seat_names(start)[seat], self.seats()[seat]
        return menu(f"seat {seat}", label, options, who, sit, side=start.side_of(seat))


class HouseLobby(Lobby):
    """Every switch by itself, in place of the presets."""

    cards = 0  # in each hand; 0 for the usual number
    breakable = False

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        self.wild, self.dead = PRESETS[self.preset].wild_jacks, PRESETS[self.preset].dead_cards

    def rules(self) -> Rules:
        rules = super().rules()
        return replace(
            rules,
            wild_jacks=self.wild,
            dead_cards=self.dead,
            hand_sizes=dict.fromkeys(SIDES_FOR, self.cards) if self.cards else rules.hand_sizes,
            breakable=self.breakable,
        )

    def rule_menus(self) -> list[Menu]:
        wild = {preset.wild_jacks: jack_names(preset, wild=True) for preset in PRESETS.values()}
        dead = {"swap-one": "Swap one", "swap-all": "Swap several", "lose-turn": "Lose the turn"}
        sizes = {size: str(size or "As usual") for size in (0, *HAND_CHOICES)}
        return [
            menu("wild", "Wild jacks", wild, self.wild, self._sets("wild")),
            menu("dead", "Dead cards", dead, self.dead, self._sets("dead")),
            menu("cards", "Cards each", sizes, self.cards, self._sets("cards")),
            breakable_menu(self.rules(), self._sets("breakable")),
        ]


def saved_games_menu(games: list[SavedGame], on_choose: Callable[[str], object]) -> Menu:
    """Of the latest games, by id."""
    options = {saved.id: _label(saved) for saved in reversed(games[-_LISTED_GAMES:])}
    return menu("saved", "Saved games", options, None, on_choose, prompt="Open one…")


def _warning(table: Table) -> str:
    ending = usual_ending(table)
    if ending == DRAW:
        return "Between good players, this game nearly always ends in a draw."
    return f"This game isn't fair: {ending} nearly always wins." if ending else ""


def _summary(table: Table) -> str:
    return (
        f"{counted(table.hand_size, 'card').capitalize()} each. {how_to_win(table)} "
        f"{jack_names(table.rules, wild=True)} are wild."
    )


def _label(saved: SavedGame) -> str:
    day = f"{saved.when}. " if saved.when else ""
    kind = "Another go at an ending" if saved.event.is_retake else f"{len(saved.seats)} players"
    return f"{day}{kind}. {saved.result_in_words or 'Unfinished.'}"
