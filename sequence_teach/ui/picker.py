"""What clicks on cards and spaces mean while someone is choosing a move."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from ..drawing.scene import Mark, Scene, scene_of
from ..engine import refusals
from ..engine.board import CARD_AT, LINES, SPACES_OF, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.errors import IllegalMoveError
from ..engine.notation import PASS, Move
from ..engine.said import Said
from ..engine.view import View
from ..language import _, ngettext, pgettext
from ..wording.jacks import what_a_jack_does
from .controls import Button


class Picker:
    """`click` and `choose` return a legal Move once there is one, or raise IllegalMoveError.

    Without `aids`, nothing lights up and cards have no labels. With `swap_any`, Swap is offered
    for every card, so that the button gives nothing away.
    """

    def __init__(self, view: View, aids: bool = True, swap_any: bool = False) -> None:
        self.view = view
        self.aids = aids
        self.swap_any = swap_any
        self.place: int | None = None
        self.ways: list[Move] = []  # the moves left to choose from, when several fives could lock

    @property
    def card(self) -> Card | None:
        return None if self.place is None else self.view.hand[self.place]

    def pick(self, place: int) -> None:
        if 0 <= place < len(self.view.hand):
            self.place, self.ways = None if place == self.place else place, []

    def click(self, space: Space) -> Move | None:
        if self.ways:
            if space not in self._deciding_spaces():
                raise IllegalMoveError(
                    _("First choose your five: tap a lit chip that you want in it.")
                )
            return self._narrow([way for way in self.ways if space in _locked_by(way)])
        card = self._card_for(space)
        ways = [
            move for move in self.view.legal_moves() if (move.card, move.space) == (card, space)
        ]
        if not ways:
            self.view.after(Move(card, space))  # raises, with the reason
        self.place = self.view.hand.index(card) if card != self.card else self.place
        return self._narrow(ways[:1] if self.view.after(ways[0]).winner else ways)

    def choose(self, move: Move | None) -> Move | None:
        """A press on one of the `choices`. None takes back a chip whose five is undecided."""
        if move is None:
            self.ways = []
        else:
            self.view.after(move)
        return move

    def choices(self, choose: Callable[[Move | None], object]) -> tuple[Button, ...]:
        """Buttons for what a click on the board can't say. Each passes its move to `choose`."""

        def button(move: Move, label: str, primary: bool = False) -> Button:
            return Button(f"move {move}", label, partial(choose, move), primary)

        if self.ways:
            return (Button("cancel", _("Take it back"), partial(choose, None)),)
        if (moves := self.view.legal_moves()) == (PASS,):
            return (button(PASS, pgettext("a move", "Pass"), primary=True),)
        if self.card and (self.swap_any or Move(self.card) in moves):
            # Translators: a button that swaps a dead card.
            return (button(Move(self.card), _("Swap {card}", card=pretty(self.card)), self.aids),)
        return ()

    def scene(self) -> Scene:
        scene = scene_of(self.view, self.view.hand, self.aids)
        if self.ways and (space := self.ways[0].space):
            chips = {**scene.chips, space: self.view.side}
            lit = dict.fromkeys(self._deciding_spaces(), Mark.LIT)
            return replace(scene, chips=chips, last=space, marks=lit)
        return replace(scene, marks=dict.fromkeys(self._targets() if self.aids else (), Mark.LIT))

    def targets(self) -> tuple[tuple[Space, ...], ...]:
        """What each card in the hand would light, so that the browser needn't wait to be told."""
        if self.ways or not self.aids:
            return ()
        return tuple(tuple(self._targets_of(card)) for card in self.view.hand)

    def prompt(self) -> Said:
        """What to do next, or nothing if no card is picked."""
        card, state = self.card, self.view.state
        if self.ways:
            return Said(_("That's more than five! Choose your five: tap a lit chip to lock it in."))
        if card is None:
            return Said()
        name, lit = pretty(card), self._targets()
        if not self.aids:
            may_swap = self.swap_any or Move(card) in self.view.legal_moves()
            swap = _("If you think it's dead, press Swap.") if may_swap else ""
            return Said(_("You picked the {card}. Now tap a space.", card=name)) + swap
        if state.is_dead(card):
            dead = _("Your {card} is dead: both its spaces are covered.", card=name)
            return Said(dead, SPACES_OF[card]) + self._swapping()
        if card not in JACKS:
            # Translators: the plural is always two spaces.
            where = ngettext(
                "Your {card} can go on the lit space.",
                "Your {card} can go on either lit space.",
                max(len(lit), 1),
                card=name,
            )
            return Said(where, lit)
        if card in state.table.wild_jacks:
            use = _("Tap any open space.") if lit else _("But no space is open.")
            return Said(what_a_jack_does(self.view.rules, card)) + use
        # Translators: these follow a sentence about a jack that takes off a chip.
        use = _("Tap a lit one.") if lit else _("There's none that it can take now.")
        return Said(what_a_jack_does(self.view.rules, card)) + use

    def _swapping(self) -> str:
        state = self.view.state
        if state.swapped >= state.table.swaps_a_turn:
            return _("You have no swap left this turn.")
        if state.table.rules.dead_cards == "lose-turn":
            return _("Swapping it takes your whole turn.")
        return _("You can swap it for a new card, and still play.")

    def _targets(self) -> list[Space]:
        return self._targets_of(self.card) if self.card else []

    def _targets_of(self, card: Card) -> list[Space]:
        moves = self.view.legal_moves()
        return list(dict.fromkeys(move.space for move in moves if move.space and move.card == card))

    def _card_for(self, space: Space) -> Card:
        """The card that a click on `space` means. A jack is never spent without being picked."""
        state, hand, shown = self.view.state, self.view.hand, CARD_AT.get(space)
        covered = state.is_covered(space)
        if shown is None:
            raise refusals.on_corner(space)
        if self.card and (self.card in JACKS or shown not in hand or covered):
            return self.card
        jacks = [card for card in hand if card in JACKS and self._allows(card, space)]
        if shown in hand and not (covered and jacks):
            return shown
        refusal = refusals.covered(state, space) if covered else refusals.no_card_for(space)
        if not jacks:
            raise refusal
        advice = _("To use your {card} there, pick it first.", card=pretty(jacks[0]))
        raise IllegalMoveError(f"{refusal} {advice}", refusal.aloud + advice)

    def _allows(self, card: Card, space: Space) -> bool:
        return any((move.card, move.space) == (card, space) for move in self.view.legal_moves())

    def _narrow(self, ways: list[Move]) -> Move | None:
        self.ways = ways if len(ways) > 1 else []
        return None if self.ways else ways[0]

    def _deciding_spaces(self) -> set[Space]:
        """The spaces that some of the ways lock and others don't."""
        locked = [_locked_by(way) for way in self.ways]
        return set.union(*locked) - set.intersection(*locked)


def _locked_by(move: Move) -> set[Space]:
    return {space for line in move.lines for space in LINES[line]}
