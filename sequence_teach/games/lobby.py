"""The faces and menus that set up a game."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from enum import StrEnum, auto
from functools import partial
from typing import Any

from ..bots import STRATEGIES
from ..bots.outlook import DRAW, usual_ending
from ..bots.sayings import LEVELS, SAYINGS, STYLES
from ..drawing.svg import face_svg
from ..engine.position import Position
from ..engine.rules import PRESETS, Rules
from ..engine.table import SIDES_FOR, Side, Table, side_name
from ..exercises.chapters import CHAPTERS, FRIENDS
from ..language import N_, Labels, _, capitalised, listing, ngettext
from ..progress.learner import Learner
from ..ui.controls import Button, Menu, menu
from ..ui.rule_menus import house_menus, length_menu
from ..ui.screen import Face, Heading, Link, LobbyScreen, Note
from ..wording.house_rules import DEAD_CARDS, PRESET_NAMES, how_to_win, jack_names, table_name
from .game import HUMAN, seat_names
from .opponents import opponent_name
from .saved import SavedGame, next_rung, saved_games

_LISTED_GAMES = 30


class Aids(StrEnum):
    ON = auto()
    OFF = auto()  # as at a real table


_AIDS_HELP = Labels(
    {
        Aids.ON: N_("A card lights up its spaces, and we draw for you."),
        Aids.OFF: N_("Nothing lights up, and there are no hints. Remember to draw!"),
    }
)


class Lobby:
    players = 2
    sides = 0  # this and the length are 0 until they are chosen
    length = 0
    aids = Aids.ON
    problem = ""  # with the last thing that was tried. It is translated when it is shown
    _opponent = ""  # until one is chosen, the learner's rung of the ladder

    def __init__(self, learner: Learner) -> None:
        self.preset = learner.preset
        self._seated: dict[int, str] = {}
        self.enter(learner)

    def enter(self, learner: Learner) -> None:
        """The choices are as they were left, but the learner may have earned a harder opponent."""
        self._rung = next_rung(saved_games(learner))

    def set_as_for(self, game: SavedGame) -> None:
        """The same players, length and help as that game had. Raises if it is damaged."""
        start = game.record().positions[0]
        self.players, self.sides = start.players, start.sides
        self.length = start.rules.sequences_to_win or 0
        self.aids = Aids.ON if game.event.aids else Aids.OFF
        self._seated = dict(enumerate(game.seats))
        self._opponent = next((who for who in game.seats if who != HUMAN), "")

    def deal(self, seed: int | None) -> Position:
        sides = self.sides if self.sides in SIDES_FOR[self.players] else None
        return Position.deal(self.players, sides, self.rules(), seed)

    def seats(self) -> list[str]:
        usual = [HUMAN, *[self._opponent or self._rung] * (self.players - 1)]
        return [self._seated.get(seat, who) for seat, who in enumerate(usual)]

    def choose_opponent(self, name: str) -> None:
        """It takes every computer's seat or, if there is none, every seat but the first."""
        if not self._computers():
            self._seated = {}
        self._opponent = name
        self._seated = {seat: HUMAN if who == HUMAN else name for seat, who in self._seated.items()}

    def rules(self) -> Rules:
        return replace(PRESETS[self.preset], sequences_to_win=self.length or None)

    def screen(self, buttons: list[Button], pace: Menu, saved: list[Menu]) -> LobbyScreen:
        start = self.deal(seed=0)
        table = start.state.table
        presets = f"{wild_jacks(table)} {DEAD_CARDS[table.rules.dead_cards]}"
        # Translators: help is switched on, or off as at a real table.
        aids = {Aids.ON: _("On"), Aids.OFF: _("Off: real table")}
        menus = (
            *self._table_menus(start, help=_teams(table)),
            *(self._seat_menu(start, seat) for seat in range(start.players)),
            menu(
                "rules", _("Rules"), PRESET_NAMES, self.preset, self._sets("preset"), help=presets
            ),
            replace(length_menu(start.rules, self._sets("length")), help=how_to_win(table)),
            menu(
                "aids", _("Help"), aids, self.aids, self._sets("aids"), help=_AIDS_HELP[self.aids]
            ),
            *([pace] if self._computers() else []),
            *saved,
        )
        teams = table_name(table.players, table.sides) if table.players > 2 else ""
        return LobbyScreen(
            heading=Heading(_("Who will you play?"), teams),
            note=self._trouble(table),
            buttons=tuple(buttons),
            menus=menus,
            faces=tuple(map(self._face, STRATEGIES)),
            saying=self._saying(),
            fold=_("Players, rules and saved games") if saved else _("Players, rules and more"),
            elsewhere=Link(
                _("At a real table? Ask the coach"),
                f"{CHAPTERS['reference'].link}#Settle-a-dispute",
            ),
            onward=with_friends(),
        )

    def _computers(self) -> list[str]:
        """Those that have a seat, weakest first."""
        return [name for name in STRATEGIES if name in self.seats()]

    def _face(self, name: str) -> Face:
        choose, is_chosen = partial(self.choose_opponent, name), self._computers() == [name]
        button = Button(f"opponent {name}", opponent_name(name), choose, primary=is_chosen)
        return Face(button, face_svg(name, Side.GREEN), LEVELS[name])

    def _saying(self) -> str:
        match self._computers():
            case []:
                return _("Only people are playing. To play the computer instead, tap a face.")
            case [name]:
                # Translators: the quotation marks round what a computer opponent says.
                saying = _("“{words}”", words=SAYINGS[name])
                return f"{saying} {STYLES[name]}"
            case names:
                # Translators: {names} is two or more computer opponents: "Casual and Steady".
                return _(
                    "{names} are playing. Tap a face to give it all their seats.",
                    names=listing(map(opponent_name, names)),
                )

    def _trouble(self, table: Table) -> Note:
        if self.problem:
            return Note(_(self.problem), "wrong")
        warning = table_warning(table)
        return Note(warning, "hint") if warning else Note()

    def _sets(self, choice: str) -> Callable[[Any], None]:
        return partial(setattr, self, choice)

    def _table_menus(self, start: Position, help: str = "") -> list[Menu]:
        """How many play and, if there is a choice, on how many sides."""
        counts = player_counts(SIDES_FOR)
        sides = {n: str(n) for n in SIDES_FOR[start.players]}
        menus = [
            menu("players", _("Players"), counts, start.players, self._sets("players"), help=help)
        ]
        if len(sides) > 1:
            menus.append(menu("sides", _("Sides"), sides, start.sides, self._sets("sides")))
        return menus

    def _seat_menu(self, start: Position, seat: int) -> Menu:
        def sit(who: str) -> None:
            self._seated[seat] = who

        options = {HUMAN: _("A person")} | {name: opponent_name(name) for name in STRATEGIES}
        label, side, seats = seat_names(start)[seat], start.side_of(seat), self.seats()
        help = _seat_help(seats, seat)
        return menu(f"seat {seat}", label, options, seats[seat], sit, side=side, help=help)


class HouseLobby(Lobby):
    """Every switch by itself, in place of the presets."""

    def __init__(self, learner: Learner) -> None:
        super().__init__(learner)
        self._rules = PRESETS[self.preset]

    def rules(self) -> Rules:
        return self._rules

    def screen(self, buttons: list[Button], pace: Menu, saved: list[Menu]) -> LobbyScreen:
        """It shares a phone with a lesson's words, so one menu stands for all the seats."""
        start = self.deal(seed=0)
        table = start.state.table
        note, switches = self._trouble(table), house_menus(self._rules, self._sets("_rules"))
        return LobbyScreen(
            heading=Heading(),
            note=note if note.text else Note(summary(table)),
            buttons=tuple(buttons),
            menus=(*switches, *self._table_menus(start), self._rivals_menu(), *saved),
        )

    def _rivals_menu(self) -> Menu:
        options = {name: opponent_name(name) for name in STRATEGIES} | {HUMAN: _("Friends")}
        # Translators: the label of a menu of opponents.
        return menu("against", _("Against"), options, self.seats()[1], self._sets("_opponent"))


def with_friends() -> Link:
    return Link(FRIENDS.title, FRIENDS.link)


def player_counts(counts: Iterable[int]) -> dict[int, str]:
    # Translators: in a menu of how many people play.
    return {n: _("5 (house rule)") if n == 5 else str(n) for n in counts}


def saved_games_menu(games: list[SavedGame], on_choose: Callable[[str], object]) -> Menu:
    """Of the latest games, by id."""
    options = {saved.id: _label(saved) for saved in reversed(games[-_LISTED_GAMES:])}
    # Translators: "one" is a saved game.
    return menu("saved", _("Saved games"), options, None, on_choose, prompt=_("Open one…"))


def _seat_help(seats: list[str], seat: int) -> str:
    """Said once, under the seat that it most concerns."""
    people = [number for number, who in enumerate(seats) if who == HUMAN]
    if people[1:2] == [seat]:
        return _("Pass the device round. Cards are hidden between turns.")
    if len(people) == 1 and seat == (0 if people[0] else 1):
        return _("Choose “A person” for a friend on this device.")
    return ""


def _teams(table: Table) -> str:
    if table.players == table.sides:
        return _("Four or more play in teams.")
    return _("Partners share a colour. Seven or eleven? Let two share a seat.")


def table_warning(table: Table) -> str:
    ending = usual_ending(table)
    if ending == DRAW:
        return _("Between good players, this game nearly always ends in a draw.")
    if not ending:
        return ""
    return _("This game isn't fair: {side} nearly always wins.", side=side_name(Side(ending)))


def wild_jacks(table: Table) -> str:
    # Translators: {cards} is two jacks, such as "J♦ and J♣".
    return _("{cards} are wild.", cards=jack_names(table.rules, wild=True))


def summary(table: Table) -> str:
    # Translators: how many cards each player holds.
    cards = ngettext("One card each.", "{spelled} cards each.", table.hand_size)
    return f"{capitalised(cards)} {how_to_win(table)}"


def _label(saved: SavedGame) -> str:
    day = f"{saved.when}. " if saved.when else ""
    if saved.event.is_retake:
        kind = _("Another go at an ending.")
    else:
        kind = ngettext("{n} player.", "{n} players.", len(saved.seats))
    # Translators: said of a saved game.
    result = saved.result_in_words or _("Unfinished.")
    return f"{day}{kind} {result}"
