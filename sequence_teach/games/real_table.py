"""A game without the aids: find the space, spot your dead cards, and remember to draw.

The engine always draws. So a card that a person has not drawn is kept out of their sight and out
of their hand here, and the game's record stays an ordinary one.
"""

from collections.abc import Iterable, Sequence

from ..engine.cards import Card
from ..engine.notation import PASS
from ..engine.position import Position
from ..engine.view import View
from ..language import N_

TIME_TO_DRAW = 5.0  # seconds that the computer leaves you, at least
REMEMBER_TO_DRAW = N_("After you play, tap Draw before the next player goes.")


def without_forgotten(
    positions: Sequence[Position], seat: int, forgot: Iterable[int]
) -> tuple[Card, ...]:
    """A seat's hand in the last position, less the cards that it didn't draw after these moves."""
    cards = [*reversed(positions[-1].hands[seat])]
    for index in forgot:
        card = positions[index + 1].hands[seat][-1]
        if positions[index].turn == seat and card in cards:
            cards.remove(card)
    return tuple(reversed(cards))


class Draws:
    """Which draws were not made, by the index of the move before each."""

    def __init__(self, positions: list[Position]) -> None:
        self.positions = positions  # the game's own list, which grows
        self.forgot: list[int] = []  # too late now
        self.undrawn: int | None = None  # can still be made

    def hand(self, seat: int) -> tuple[Card, ...]:
        missing = self.forgot if self.undrawn is None else [*self.forgot, self.undrawn]
        return without_forgotten(self.positions, seat, missing)

    def view(self) -> View:
        """For the seat to move, with the cards that it really holds."""
        whole = self.positions[-1].view()
        short = View(whole.state, whole.seat, self.hand(whole.seat), whole.hand_sizes)
        if short.legal_moves() == (PASS,) != whole.legal_moves():
            # The engine would refuse the pass, so the missing cards come back.
            self.forgot = [i for i in self.forgot if self.positions[i].turn != whole.seat]
            return whole
        return short

    def note_move(self, humans: list[int]) -> int | None:
        """Call this after each move. Returns the seat, if any, for which it is now too late."""
        before, after = self.positions[-2:]
        if after.turn == before.turn:
            return None
        missed, must_draw = self.undrawn, before.turn in humans and (after.last_move or PASS).space
        self.undrawn = len(self.positions) - 2 if must_draw else None
        if missed is None:
            return None
        self.forgot.append(missed)
        return self.positions[missed].turn

    @property
    def owed_to(self) -> int | None:
        """The seat that can still draw."""
        return None if self.undrawn is None else self.positions[self.undrawn].turn

    def pick_up(self, forgot: Iterable[int], undrawn: bool) -> None:
        """As they were in a saved game, which has just been replayed."""
        moves = range(len(self.positions) - 1)
        self.forgot = [index for index in forgot if index in moves]
        turn_enders = [n for n in moves if self.positions[n].turn != self.positions[n + 1].turn]
        self.undrawn = turn_enders[-1] if undrawn and turn_enders else None

    def rewind(self, index: int) -> None:
        self.undrawn, self.forgot = None, [lost for lost in self.forgot if lost < index]
