"""Choose a table, then play at it."""

from dataclasses import replace

from ..bots import STRATEGIES
from ..drawing.scene import Scene
from ..engine.position import Position
from ..engine.rules import PRESETS, Rules
from ..engine.table import SIDES_FOR
from ..engine.words import counted
from ..ui.rule_menus import breakable_menu, length_menu
from ..ui.screen import Button, Menu, Note, Screen, menu
from ..wording.house_rules import DEAD_CARDS, PRESET_NAMES, how_to_win, jack_names
from .game import HUMAN, Game, seat_names
from .real_table import REMEMBER_TO_DRAW
from .saved import SavedGame, next_rung, saved_games
from .session import PACES, Host

_LISTED_GAMES = 30


class Lobby(Host):
    left_game: Game | None = None  # the one that "New game" was pressed on

    def new_game(self) -> None:
        self.left_game, self.game = self.game, None
        self._rung = next_rung(saved_games(self.progress.me))

    def _resume(self) -> None:
        self.chosen: dict[str, str] = {}
        self.problem = ""
        super()._resume()

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        self.problem = ""
        if self.game:
            super().press(action)
        elif action == "deal":
            start = self._start(self.take_seed())
            seats = [self._who(seat) for seat in range(start.players)]
            self.deal(start, seats, aids=self.chosen.get("aids") != "off")
            self._save()
        elif action == "back" and self.left_game:
            self.game, self.left_game.pace = self.left_game, PACES[self.pace]
        elif not any(each.offers(action) for each in self._menus()):
            return
        elif name == "pace":
            self.pace = value
        elif name != "saved":
            self.chosen[name] = value
        elif value and not self.reopen(self.progress.me.games[value]):
            self.problem = "That saved game is damaged, and can't be opened."
        else:
            self.offer_for_review()

    def screen(self) -> Screen:
        if self.game:
            return self.game_screen(self.game)
        buttons = [Button("deal", "Deal the cards", primary=True)]
        if self.left_game and not self.left_game.position.is_over:
            buttons.insert(0, Button("back", "Back to my game"))
        note = Note(self.problem, "wrong") if self.problem else Note(_summary(self._start(seed=0)))
        if self.chosen.get("aids") == "off" and not self.problem:
            note = Note(f"{note.text} {REMEMBER_TO_DRAW}")
        return Screen(
            "menus", Scene(), "Set up your table", "", note, tuple(buttons), menus=self._menus()
        )

    def rules(self) -> Rules:
        length = int(self.chosen.get("length", 0))
        return replace(PRESETS[self._preset()], sequences_to_win=length or None)

    def rule_menus(self) -> list[Menu]:
        aids = {"on": "Shown", "off": "None: real table"}
        return [
            menu("rules", "Rules", PRESET_NAMES, self._preset()),
            menu("aids", "Aids", aids, self.chosen.get("aids", "on")),
        ]

    def _preset(self) -> str:
        return self.chosen.get("rules", self.progress.me.preset)

    def _who(self, seat: int) -> str:
        return self.chosen.get(f"seat {seat}", self._rung if seat else HUMAN)

    def _start(self, seed: int | None) -> Position:
        players, sides = int(self.chosen.get("players", 2)), int(self.chosen.get("sides", 0))
        return Position.deal(
            players, sides if sides in SIDES_FOR[players] else None, self.rules(), seed
        )

    def _menus(self) -> tuple[Menu, ...]:
        start = self._start(seed=0)
        counts = {count: f"{count}{' (house rule)' * (count == 5)}" for count in SIDES_FOR}
        who = {HUMAN: "A person"} | {name: f"Computer: {name}" for name in STRATEGIES}
        games = saved_games(self.progress.me)
        saved = {"": "Open one…"} | {g.id: _label(g) for g in games[: -_LISTED_GAMES - 1 : -1]}
        return (
            menu("players", "Players", counts, start.players),
            menu("sides", "Sides", {n: str(n) for n in SIDES_FOR[start.players]}, start.sides),
            length_menu(start.rules),
            *self.rule_menus(),
            menu("pace", "Computer's pace", {name: name.title() for name in PACES}, self.pace),
            *[menu("saved", "Saved games", saved, "")] * bool(games),
            *(
                replace(menu(f"seat {seat}", name, who, self._who(seat)), side=start.side_of(seat))
                for seat, name in enumerate(seat_names(start))
            ),
        )


class HouseLobby(Lobby):
    """Every switch by itself, in place of the presets."""

    def rules(self) -> Rules:
        rules, size = super().rules(), int(self.chosen.get("cards", 0))
        return replace(
            rules,
            wild_jacks=self.chosen.get("wild", rules.wild_jacks),
            dead_cards=self.chosen.get("dead", rules.dead_cards),
            hand_sizes=dict.fromkeys(SIDES_FOR, size) if size else rules.hand_sizes,
            breakable=self.chosen.get("breakable") == "yes",
        )

    def rule_menus(self) -> list[Menu]:
        rules = self.rules()
        wild = {preset.wild_jacks: jack_names(preset, wild=True) for preset in PRESETS.values()}
        dead = {"swap-one": "Swap one", "swap-all": "Swap several", "lose-turn": "Lose the turn"}
        sizes = {size: str(size or "As usual") for size in (0, 3, 4, 5, 6, 7, 8)}
        return [
            menu("wild", "Wild jacks", wild, rules.wild_jacks),
            menu("dead", "Dead cards", dead, rules.dead_cards),
            menu("cards", "Cards each", sizes, self.chosen.get("cards", 0)),
            breakable_menu(rules),
        ]


def _summary(start: Position) -> str:
    table = start.state.table
    return (
        f"{counted(table.hand_size, 'card').capitalize()} each. {how_to_win(table)} "
        f"{jack_names(table.rules, wild=True)} are wild. {DEAD_CARDS[table.rules.dead_cards]}"
    )


def _label(saved: SavedGame) -> str:
    day = f"{saved.when}. " if saved.when else ""
    return f"{day}{len(saved.seats)} players. {saved.result or 'Unfinished.'}"
