"""Put down any position, and be told what counts, and what is locked, dead or legal."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from functools import partial
from typing import Any

from ..drawing.scene import Mark, Scene
from ..engine import refusals
from ..engine.board import CORNER_MASK, CORNERS, LINES, Line, Space, mask_of
from ..engine.cards import CARDS, Card, pretty, spoken
from ..engine.errors import SequenceError
from ..engine.fives import relocked
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.rules import PRESETS, read_rules
from ..engine.table import SIDES, SIDES_FOR, side_name
from ..engine.view import View
from ..exercises.hand_notes import cards_seen
from ..language import _, capitalised, listing, ngettext, pgettext
from ..progress.progress import Progress
from ..ui.controls import Button, Menu, menu
from ..ui.picker import Picker
from ..ui.rule_menus import breakable_menu, length_menu
from ..ui.screen import Badge, EditorScreen, Hand, Note, Screen, Tab
from ..ui.session import Session
from ..wording.house_rules import PRESET_NAMES, table_name
from ..wording.moves import line_name
from ..wording.ruling import ruling
from . import verdict
from .draft import (
    Draft,
    Words,
    as_saved,
    cards_gone,
    choices_for,
    draft_setting,
    opened,
    trail_of,
    trail_setting,
)

_LARGEST_HAND = 8


class PositionEditor(Session):
    note: Note  # on the last thing that was done. While it is empty, `brief` takes its place

    def __init__(self, progress: Progress, name: str = "editor") -> None:
        super().__init__(name, progress)
        self.draft_setting, self.trail_setting = draft_setting(name), trail_setting(name)
        self.earlier: list[Draft] = []
        self.brush = 0  # the side whose chips a tap puts down
        self.locks: list[Button] = []  # one for each five, when a chip makes more than five
        self.marks: dict[Space, Mark] = {}
        self._openings = 0
        self._resume()

    @property
    def stage(self) -> object:
        return self._openings

    def refresh(self) -> None:
        if self.learner_changed:
            self._resume()
        elif self.progress.me.setting(self.draft_setting) != self._saved:
            self.earlier.append(self.draft())
            self._open_draft()
            self.note = Note(_("This was changed in another tab. Undo brings yours back."), "hint")
        elif self.position.rules != self._table()["rules"]:
            self._change()

    def press(self, action: str) -> None:
        with self.saving_draft():
            super().press(action)

    def draft(self) -> Draft:
        return Draft(self.position, self.chosen)

    def take_up(self, draft: Draft) -> None:
        self.position, self.chosen = draft.position, draft.chosen
        self.picker = Picker(self.position.view())
        self._change()

    def _resume(self) -> None:
        self.earlier = [*map(opened, self.progress.me.setting(self.trail_setting))]
        self._open_draft()

    def _open_draft(self) -> None:
        self.remember_learner()
        self._saved = self.progress.me.setting(self.draft_setting)
        self._openings += 1
        self.take_up(opened(self._saved))

    @contextmanager
    def saving_draft(self) -> Iterator[None]:
        before = as_saved(self.draft())
        yield
        if (after := as_saved(self.draft())) != before:
            self.save(self.draft_setting.set_to(after))
            self._saved = after
            if (trail := trail_of(self.earlier)) != self.progress.me.setting(self.trail_setting):
                self.save(self.trail_setting.set_to(trail))

    def pick(self, place: int) -> None:
        self.picker.pick(place)
        self.marks, card = {}, self.picker.card
        self.note = Note()
        if card:
            self.note = Note(
                _(
                    "Tap a space to ask if {card} may go there. "
                    "Tap the card again to go back to chips.",
                    card=pretty(card),
                )
            )

    def put_card_down(self) -> None:
        self._change()

    def click(self, space: Space) -> None:
        with self.saving_draft(), self.undoable():
            self._click(space)

    @contextmanager
    def undoable(self) -> Iterator[None]:
        before = self.draft()
        yield
        if self.position != before.position:
            self.earlier.append(replace(before, words=None))

    def replace_draft(self, draft: Draft) -> None:
        """Sweep the board, in a way that can be undone even after a reload."""
        self.earlier.append(self.draft())
        self.take_up(draft)

    def open(self, position: Position) -> None:
        """Whatever was on the board can be had back with Undo."""
        with self.saving_draft():
            was_empty = not self._has_anything
            before = as_saved(self.draft())
            self.replace_draft(Draft(position, choices_for(position)))
            if was_empty or as_saved(self.draft()) == before:
                self.earlier.pop()

    def _click(self, space: Space) -> None:
        if card := self.picker.card:
            allowed, reason = ruling(self.picker.view, Move(card, space))
            self.note = Note.of(reason, "right" if allowed else "wrong")
            self.marks = {space: Mark.RIGHT if allowed else Mark.WRONG}
        elif space in CORNERS:
            self.note = Note.of(refusals.on_corner(space).aloud, "wrong")
        elif space in self.position.chips:
            self._lift(space)
        else:
            self._put(space)

    def choose(self, **choices: Any) -> None:
        with self.undoable():
            self._take_choices(**choices)

    def choose_table(self, table: tuple[int, int]) -> None:
        self.choose(table=table)

    def _take_choices(self, **choices: Any) -> bool:
        """Change those `Choices`, unless the position would then be impossible."""
        before, self.chosen = self.chosen, replace(self.chosen, **choices)
        if not (changed := self._change()):
            self.chosen = before
        return changed

    def _edit(self, **changes: Any) -> None:
        with self.undoable():
            self._change(**changes)

    def undo(self) -> None:
        self.take_up(self.earlier.pop())

    @property
    def _has_anything(self) -> bool:
        words = self.draft().words or Words()
        has_words = words.title or words.text or any(words.more.values())
        return bool(self.position.chips or self.picker.view.hand or self.chosen.gone or has_words)

    def _clear(self) -> None:
        self.replace_draft(Draft(self.position, replace(self.chosen, gone=(), by_jacks=())))
        self._change(blue="", green="", red="", sequences="", hand=[])

    def use_brush(self, side: int) -> None:
        self.brush = side
        self._change()

    def _add_card(self, card: Card) -> None:
        hand = self.position.view().hand
        if len(hand) == _LARGEST_HAND:
            full = ngettext(
                "The editor holds up to {n} card.",
                "The editor holds up to {n} cards.",
                _LARGEST_HAND,
            )
            self.note = Note(full, "wrong")
        else:
            self._edit(hand=[*hand, card])

    def _drop_card(self) -> None:
        hand = self.position.view().hand
        self._edit(hand=[card for place, card in enumerate(hand) if place != self.picker.place])

    def _mark_as_gone(self, card: Card) -> None:
        if card in self.position.view().unseen:
            self.choose(gone=(*self.chosen.gone, card))
        else:
            seen = _("Both copies of {card} have been seen already.", card=pretty(card))
            self.note = Note(seen, "wrong")

    def screen(self) -> Screen:
        return EditorScreen(
            scene=self.scene(),
            note=self.note if self.note.text else self.brief(),
            hand=self.hand(),
            choices=self.choices(),
            menus=(self.add_card_menu(), self.turn_menu()),
            buttons=self.tools(),
            tabs=self.tabs(),
        )

    def tabs(self) -> tuple[Tab, ...]:
        breakable = breakable_menu(self.position.rules, lambda new: self.choose(breakable=new))
        return (
            Tab(_("The verdict"), self.verdict()),
            Tab(_("Table"), menus=(*self.table_menus(), breakable)),
        )

    def brief(self) -> Note:
        """The verdict in a few words, or what to do to get one."""
        view = self.picker.view
        if not view.chips and not view.hand:
            return Note(_("Tap spaces to copy your board, sequences first. Tap a chip to lift it."))
        return Note(verdict.in_brief(view), "rule")

    def scene(self) -> Scene:
        scene = self.picker.scene()
        return replace(scene, marks={**scene.marks, **self.marks}).showing(self.note.pointing)

    def hand(self) -> Hand:
        label = _("{side}'s hand", side=capitalised(side_name(self.picker.view.side)))
        return Hand(label, picked=() if self.picker.place is None else (self.picker.place,))

    def choices(self) -> tuple[Button, ...]:
        return tuple(self.locks or self._brushes())

    def verdict(self) -> tuple[Badge | str, ...]:
        return verdict.in_full(self.picker.view)

    def _brushes(self) -> Iterator[Button]:
        for index, side in enumerate(SIDES[: self.position.sides]):
            use = partial(self.use_brush, index)
            label = capitalised(side_name(side))
            yield Button(f"brush {side}", label, use, index == self.brush, side=side)

    def tools(self) -> tuple[Button, ...]:
        undo = Button("undo", _("Undo"), self.undo, enabled=bool(self.earlier))
        if self.picker.card:
            # Translators: a button, to take the picked card out of the hand in the editor.
            return undo, Button("drop", _("Drop card"), self._drop_card)
        return undo, Button(
            "clear", pgettext("empty the board", "Clear"), self._clear, enabled=self._has_anything
        )

    def _put(self, space: Space) -> None:
        fields, side = self.position.to_dict(), SIDES[self.brush]

        def locking(lines: tuple[Line, ...]) -> dict[str, Any]:
            sequences = " ".join((fields["sequences"], *lines))
            return {str(side): f"{fields[side]} {space}", "sequences": sequences}

        ways = self.position.state.ways_to_lock(self.brush, space)
        if len(ways) == 1:
            self._change(**locking(ways[0]))
            return
        self.locks = [
            Button(
                f"lock {' '.join(way)}",
                # Translators: a button. {lines} is one or more such as "7♥ to 2♠".
                _("Lock {lines}", lines=listing(map(line_name, way))),
                partial(self._edit, **locking(way)),
            )
            for way in ways
        ]
        self.marks = {space: Mark.NOTED}
        self.note = Note(_("That makes more than five in a line. Which five were locked?"), "hint")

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

    @property
    def _preset(self) -> str:
        return self.chosen.preset or self.progress.me.preset

    def _table(self) -> dict[str, Any]:
        chosen = self.chosen
        players, sides = chosen.table
        rules = replace(
            read_rules(chosen.switches) if chosen.switches else PRESETS[self._preset],
            sequences_to_win=chosen.length or None,
            breakable=chosen.breakable,
        )
        return {"players": players, "sides": sides, "rules": rules}

    def _change(self, hand: list[str] | None = None, **changes: Any) -> bool:
        """Make the changes, unless the engine says that the position would be impossible."""
        old, table = self.position.to_dict(), self._table()
        kept = {name: old[name] for name in ("blue", "green", "red", "sequences")}
        seats = Position.setup(**table)
        mover = self.chosen.mover
        turn = next((seat for seat in range(seats.players) if seats.side_of(seat) == mover), 0)
        hands: list[object] = [""] * seats.players
        hands[turn] = self.position.view().hand if hand is None else hand
        try:
            fields = table | kept | changes | {"hands": hands, "turn": turn}
            if table["sides"] == 2 and fields["red"]:  # with five, the engine would make them blue
                raise SequenceError(_("A game with two sides has no red chips. Lift them first."))
            bare = Position.setup(**fields, discards="")
            self.position = Position.setup(**fields, discards=cards_gone(bare, self.chosen))
        except SequenceError as error:
            self.note = Note(str(error), "wrong")
            return False
        self.brush = min(self.brush, self.position.sides - 1)
        self.picker, self.note = Picker(self.position.view()), Note()
        self.locks, self.marks = [], {}
        return True

    def turn_menu(self) -> Menu:
        turns = {
            side: _("{side}'s turn", side=capitalised(side_name(side)))
            for side in SIDES[: self.position.sides]
        }
        mover = self.position.view().side
        return menu("mover", _("Whose turn"), turns, mover, lambda new: self.choose(mover=new))

    def table_menus(self) -> tuple[Menu, ...]:
        position, choose = self.position, self.choose
        tables = {(n, s): table_name(n, s) for n, counts in SIDES_FOR.items() for s in counts}
        # Translators: in the menu of rules, for a position that came with rules of its own.
        given = _("As the position has them") if self.chosen.switches else ""
        return (
            menu(
                "rules",
                _("Rules"),
                PRESET_NAMES,
                None if given else self._preset,
                lambda new: choose(preset=new, switches=None),
                prompt=given,
            ),
            menu(
                "table", _("Table"), tables, (position.players, position.sides), self.choose_table
            ),
            length_menu(position.rules, lambda new: choose(length=new)),
        )

    def add_card_menu(self) -> Menu:
        return menu(
            "card", _("Add a card"), _card_names(), None, self._add_card, prompt=_("Add a card…")
        )

    def cards_seen_tab(self, view: View, help: str) -> Tab:
        label, mark = _("Mark a card as gone"), self._mark_as_gone
        gone = menu("gone", label, _card_names(), None, mark, prompt=_("Choose…"), help=help)
        return replace(cards_seen(view), menus=(gone,))


def _card_names() -> dict[Card, str]:
    return {card: capitalised(spoken(card)) for card in CARDS}
