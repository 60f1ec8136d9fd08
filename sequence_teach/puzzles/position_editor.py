"""Put down any position, and be told what counts, and what is locked, dead or legal."""

from collections.abc import Iterator
from contextlib import contextmanager, nullcontext
from dataclasses import replace
from typing import Any

from ..drawing.scene import Mark
from ..engine import refusals
from ..engine.board import CORNER_MASK, CORNERS, LINES, Space, mask_of
from ..engine.cards import CARDS, JACKS, Card, pretty, spoken
from ..engine.errors import SequenceError
from ..engine.fives import relocked
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.table import SIDES, SIDES_FOR
from ..engine.view import View
from ..engine.words import counted, listing
from ..progress.store import Progress
from ..ui.picker import Picker
from ..ui.rule_menus import breakable_menu, length_menu
from ..ui.screen import Badge, Button, Menu, Note, Screen, Session, Tab, menu
from ..wording.house_rules import PRESET_NAMES, table_name
from ..wording.ruling import ruling

_LARGEST_HAND = 8


class Editor(Session):
    name = "editor"
    advice = (
        "Click spaces to put down chips, in the order they were played. Click a chip to lift it."
    )

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self.chosen: dict[str, str] = {}
        self.position = Position.setup(hands=["", ""], discards="")
        self.earlier: list[tuple[Position, dict[str, str]]] = []
        self.brush = 0  # the side whose chips a click puts down
        self.picker = Picker(self.position.view())
        self.ways: dict[str, dict[str, Any]] = {}  # the changes that each "Lock" button would make
        self.marks: dict[Space, Mark] = {}
        self._change()

    def refresh(self) -> None:
        if self.position.rules != self._table()["rules"]:
            self._change()

    def tick(self) -> None:
        """Nothing here happens by itself."""

    def pick(self, place: int) -> None:
        self.picker.pick(place)
        self.marks, card = {}, self.picker.card
        self.note = Note(
            f"Click a space to ask if {pretty(card)} may go there." if card else self.advice
        )

    def click(self, space: Space) -> None:
        with self._undoable():
            self._click(space)

    def press(self, action: str) -> None:
        with nullcontext() if action == "undo" else self._undoable():
            self._press(action)

    @contextmanager
    def _undoable(self) -> Iterator[None]:
        before = self.position, self.chosen
        yield
        if self.position != before[0]:
            self.earlier.append(before)

    def _click(self, space: Space) -> None:
        if card := self.picker.card:
            allowed, reason = ruling(self.picker.view, Move(card, space))
            self.note = Note(reason, "right" if allowed else "wrong")
            self.marks = {space: Mark.RIGHT if allowed else Mark.WRONG}
        elif space in CORNERS:
            self.note = Note(refusals.on_corner(space), "wrong")
        elif space in self.position.chips:
            self._lift(space)
        else:
            self._put(space)

    def _press(self, action: str) -> None:
        name, _, value = action.partition("=")
        hand = list(self.position.view().hand)
        if action in self.ways:
            self._change(**self.ways[action])
        elif action == "undo" and self.earlier:
            self.position, self.chosen = self.earlier.pop()
            self._change()
        elif action == "clear":
            self.chosen = self.chosen | {"gone": ""}
            self._change(blue="", green="", red="", sequences="", hand=[])
        elif action == "drop" and self.picker.place is not None:
            del hand[self.picker.place]
            self._change(hand=hand)
        elif action in [f"brush={side}" for side in range(self.position.sides)]:
            self.brush = int(value)
            self._change()
        elif not any(each.offers(action) for each in self.menus()) or not value:
            return
        elif name != "card":
            self.choose(name, value)
        elif len(hand) == _LARGEST_HAND:
            self.note = Note(f"The editor holds up to {_LARGEST_HAND} cards.", "wrong")
        else:
            self._change(hand=[*hand, value])

    def choose(self, name: str, value: str) -> None:
        before, self.chosen = self.chosen, self.chosen | {name: value}
        if not self._change():
            self.chosen = before

    def discards(self, position: Position) -> list[Card]:
        """Which cards have gone makes no difference to a ruling."""
        return []

    def screen(self) -> Screen:
        view, scene = self.picker.view, self.picker.scene()
        choices = [
            Button(f"brush={side}", SIDES[side].title(), side == self.brush, side=SIDES[side])
            for side in range(view.sides)
        ]
        choices.append(
            Button("drop", "Drop card") if self.picker.card else Button("clear", "Clear")
        )
        choices.append(Button("undo", "Undo", enabled=bool(self.earlier)))
        return Screen(
            kind="editor",
            scene=replace(scene, marks={**scene.marks, **self.marks}),
            title="",
            task="",
            note=self.note,
            buttons=(),
            choices=tuple(Button(way, way) for way in self.ways) or tuple(choices),
            picked=() if self.picker.place is None else (self.picker.place,),
            hand_label=f"{view.side.title()}'s hand. Pick a card to ask about it.",
            menus=self.menus(),
            tabs=(Tab("The verdict", (*_about_the_board(view), *_about_the_hand(view))),),
        )

    def _put(self, space: Space) -> None:
        fields, side = self.position.to_dict(), SIDES[self.brush]
        ways: dict[str, dict[str, Any]] = {
            f"Lock {listing(way)}": {
                str(side): f"{fields[side]} {space}",
                "sequences": " ".join((fields["sequences"], *way)),
            }
            for way in self.position.state.ways_to_lock(self.brush, space)
        }
        if len(ways) == 1:
            self._change(**ways.popitem()[1])
        else:
            self.ways, self.marks = ways, {space: Mark.NOTED}
            self.note = Note("That makes more than five in a line. Which five were locked?", "hint")

    def _lift(self, space: Space) -> None:
        position, side = self.position, self.position.chips[space]
        left = [
            other for other, owner in position.chips.items() if owner == side and other != space
        ]
        lines = {
            line: owner for line, owner in position.sequences.items() if space not in LINES[line]
        }
        own = relocked(mask_of(left) | CORNER_MASK, [line for line in lines if lines[line] == side])
        self._change(**{str(side): left, "sequences": [*{*lines, *own}]})

    def _table(self) -> dict[str, Any]:
        players, sides = map(int, self.chosen.get("table", "2 2").split())
        rules = replace(
            PRESETS[self.chosen.get("rules", self.progress.me.preset)],
            sequences_to_win=int(self.chosen.get("length", 0)) or None,
            breakable=self.chosen.get("breakable") == "yes",
        )
        return {"players": players, "sides": sides, "rules": rules}

    def _change(self, hand: list[str] | None = None, **changes: Any) -> bool:
        """Make the changes, unless the engine says that the position would be impossible."""
        old, table = self.position.to_dict(), self._table()
        kept = {name: old[name] for name in ("blue", "green", "red", "sequences")}
        seats = Position.setup(**table)
        mover = self.chosen.get("mover", "blue")
        turn = next((seat for seat in range(seats.players) if seats.side_of(seat) == mover), 0)
        hands: list[object] = [""] * seats.players
        hands[turn] = self.position.view().hand if hand is None else hand
        try:
            if table["players"] == 5 and old["red"]:  # the engine would quietly make them blue
                raise SequenceError("The game for five has two colours. Lift the red chips first.")
            fields = table | kept | changes | {"hands": hands, "turn": turn}
            bare = Position.setup(**fields, discards="")
            self.position = Position.setup(**fields, discards=self.discards(bare))
        except SequenceError as error:
            self.note = Note(str(error), "wrong")
            return False
        self.brush = min(self.brush, self.position.sides - 1)
        self.picker, self.note = Picker(self.position.view()), Note(self.advice)
        self.ways, self.marks = {}, {}
        return True

    def menus(self) -> tuple[Menu, ...]:
        position, chosen = self.position, self.chosen
        tables = {f"{n} {s}": table_name(n, s) for n, counts in SIDES_FOR.items() for s in counts}
        movers = {side: side.title() for side in SIDES[: position.sides]}
        cards = {"": "Choose…"} | {card: spoken(card).capitalize() for card in CARDS}
        return (
            menu("rules", "Rules", PRESET_NAMES, chosen.get("rules", self.progress.me.preset)),
            menu("table", "Table", tables, f"{position.players} {position.sides}"),
            length_menu(position.rules),
            breakable_menu(position.rules),
            menu("mover", "Who holds the cards", movers, position.view().side),
            menu("card", "Add a card", cards, ""),
        )


def _about_the_board(view: View) -> list[Badge]:
    state, rows = view.state, []
    for index, lines in enumerate(state.sequences):
        side = SIDES[index]
        fate = "which a jack may break" if view.rules.breakable else "locked"
        which = f" ({listing(lines)}, {fate})" if lines else ""
        result = "has won" if view.winner == side else f"needs {state.needs(index)} more"
        rows.append(
            Badge(
                side, f"{side.title()} has {counted(len(lines), 'sequence')}{which} and {result}."
            )
        )
    return rows


def _about_the_hand(view: View) -> list[str]:
    if view.is_over:
        return ["The game is over, so no move is legal."]
    rows, moves = [], view.legal_moves()
    for card in dict.fromkeys(view.hand):
        spaces = list(
            dict.fromkeys(move.space for move in moves if move.card == card and move.space)
        )
        name = pretty(card)
        if view.state.is_dead(card):
            rows.append(ruling(view, Move(card))[1])
        elif card not in JACKS:
            rows.append(f"{name} can go on {listing(spaces, 'or')}.")
        elif card in view.state.table.wild_jacks:
            rows.append(f"{name} is wild: it can go on {counted(len(spaces), 'open space')}.")
        else:
            rows.append(f"{name} can remove {listing(spaces, 'or') or 'nothing, and is not dead'}.")
    return rows
