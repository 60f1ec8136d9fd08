"""The `play` notebook's session: choose a table, then play at it."""

from dataclasses import replace

from ..bots import STRATEGIES
from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.cards import JACKS, pretty
from ..engine.fields import read_seed
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.table import SIDES_FOR
from ..engine.words import counted, listing
from .game import HUMAN, Game, seat_names
from .screen import Button, Menu, Note, Screen, Session

PACES = {"slow": 2.5, "normal": 1.3, "fast": 0.3}

_RULE_NAMES = {
    "official": "Official",
    "red-wild": "Red jacks wild",
    "black-wild": "Black jacks wild",
}
_DEAD_CARDS = {
    "swap-one": "You may swap one dead card a turn.",
    "swap-all": "You may swap several dead cards a turn.",
    "lose-turn": "Swapping a dead card takes your turn.",
}


class Lobby(Session):
    def __init__(self, seed: int | None = None) -> None:
        """With a `seed`, the deals and the computer's choices are the same every time."""
        self.seed = None if seed is None else read_seed(seed)
        self.game: Game | None = None
        self.at_table = False
        self.chosen = {"players": "2", "rules": "official", "pace": "normal", "seat 0": HUMAN}

    def click(self, space: Space) -> None:
        if self.game and self.at_table:
            self.game.click(space)

    def pick(self, place: int) -> None:
        if self.game and self.at_table:
            self.game.pick(place)

    def tick(self) -> None:
        if self.game and self.at_table:
            self.game.tick()

    def press(self, action: str) -> None:
        name, _, value = action.partition("=")
        if action == "deal":
            self._deal()
        elif action in ("new", "back"):
            self.at_table = action == "back"
            if self.game:
                self.game.pace = PACES[self.chosen["pace"]]
        elif self.game and self.at_table:
            self.game.press(action)
        elif any(menu.name == name and value in dict(menu.options) for menu in self._menus()):
            self.chosen[name] = value

    def screen(self) -> Screen:
        if self.game and self.at_table:
            screen = self.game.screen()
            new = Button("new", "New game", primary=self.game.position.is_over)
            return replace(screen, buttons=(*screen.buttons, new))
        buttons = [Button("deal", "Deal the cards", primary=True)]
        if self.game and not self.game.position.is_over:
            buttons.insert(0, Button("back", "Back to my game"))
        summary = Note(_summary(self._start(seed=0)))
        return Screen(
            Scene(), "Set up your table", "", summary, tuple(buttons), menus=self._menus()
        )

    def _deal(self) -> None:
        start = self._start(self.seed)
        seats = [self._who(seat) for seat in range(start.players)]
        self.game, self.at_table = Game(start, seats, PACES[self.chosen["pace"]], self.seed), True
        if self.seed is not None:
            self.seed += 1

    def _who(self, seat: int) -> str:
        return self.chosen.get(f"seat {seat}", "beginner")

    def _start(self, seed: int | None) -> Position:
        players, sides = int(self.chosen["players"]), int(self.chosen.get("sides", 0))
        length = self.chosen.get("length", "usual")
        rules = replace(
            PRESETS[self.chosen["rules"]],
            sequences_to_win=None if length == "usual" else int(length),
        )
        return Position.deal(players, sides if sides in SIDES_FOR[players] else None, rules, seed)

    def _menus(self) -> tuple[Menu, ...]:
        start, chosen = self._start(seed=0), self.chosen
        counts = {str(count): f"{count}{' (house rule)' * (count == 5)}" for count in SIDES_FOR}
        sides = {str(count): str(count) for count in SIDES_FOR[start.players]}
        lengths = {"usual": "As usual"} | {str(count): str(count) for count in range(1, 5)}
        who = {HUMAN: "A person"} | {name: f"Computer: {name}" for name in STRATEGIES}
        paces = {name: name.title() for name in PACES}

        def menu(name: str, label: str, options: dict[str, str], value: str) -> Menu:
            return Menu(name, label, tuple(options.items()), value)

        return (
            menu("players", "Players", counts, chosen["players"]),
            menu("sides", "Sides", sides, str(start.sides)),
            menu("rules", "Rules", _RULE_NAMES, chosen["rules"]),
            menu("length", "Sequences to win", lengths, chosen.get("length", "usual")),
            menu("pace", "Computer's pace", paces, chosen["pace"]),
            *(
                Menu(f"seat {seat}", name, tuple(who.items()), self._who(seat), start.side_of(seat))
                for seat, name in enumerate(seat_names(start))
            ),
        )


def _summary(start: Position) -> str:
    table = start.state.table
    goal = f"The first side to make {counted(table.to_win[0], 'sequence')} wins."
    if len(set(table.to_win)) > 1:
        blue, green = (counted(target, "sequence") for target in table.to_win)
        goal = f"Green needs {green}; blue needs {blue}."
    wild = listing(pretty(jack) for jack in JACKS if jack in table.wild_jacks)
    cards = counted(table.hand_size, "card").capitalize()
    return f"{cards} each. {goal} {wild} are wild. {_DEAD_CARDS[table.rules.dead_cards]}"
