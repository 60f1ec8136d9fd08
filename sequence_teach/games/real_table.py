"""A game without the aids: find the space, spot your dead cards, and remember to draw.

The engine always draws. So a card that a person has not drawn is kept out of their sight and out
of their hand here, and the game's record stays an ordinary one.
"""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from ..engine.board import Space
from ..engine.cards import Card
from ..engine.notation import PASS, Move
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import counted
from ..ui.screen import Button, Note, Screen
from .game import Game

TIME_TO_DRAW = 5.0  # seconds that the computer leaves you, at least
REMEMBER_TO_DRAW = "After each move, press Draw a card before the next player has moved."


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


class RealTable(Game):
    aids = False

    def __init__(
        self, start: Position, seats: Sequence[str], pace: float, seed: int | None = None
    ) -> None:
        self.undrawn: int | None = None  # the move whose draw can still be made
        super().__init__(start, seats, pace, seed)
        self.note = Note(REMEMBER_TO_DRAW, "hint")

    def hand(self, seat: int) -> tuple[Card, ...]:
        missing = self.forgot if self.undrawn is None else [*self.forgot, self.undrawn]
        return without_forgotten(self.positions, seat, missing)

    def replay(self, moves: Iterable[Move], forgot: Iterable[int] = ()) -> None:
        for move in moves:
            super().play(move)
        self.forgot = [index for index in forgot if index in range(len(self.log))]
        self._begin_turn()

    def click(self, space: Space) -> None:
        if self.choosing and self.picker.card is None:
            self.note = Note("Pick a card first, as you would at a real table.")
        else:
            super().click(space)

    def press(self, action: str) -> None:
        if action != "draw":
            super().press(action)
        elif self.undrawn is None:
            self.note = Note("There is no card for you to draw now.")
        else:
            self.undrawn, self.note = None, Note("You drew a card.")

    def play(self, move: Move) -> None:
        index, seat, missed = len(self.log), self.position.turn, None
        if self.position.play(move).turn != seat:
            missed = self.undrawn
            self.undrawn = index if seat in self.humans and move.space else None
        if missed is not None:
            self.forgot = [*self.forgot, missed]
        super().play(move)
        if missed is not None and not self.position.is_over:
            loser = self.positions[missed].turn
            left = counted(len(self.hand(loser)), "card")
            said = f"{self.note.text} {self.names[loser]} forgot to draw, which leaves {left}."
            self.note = Note(said, "wrong")

    def screen(self) -> Screen:
        screen = super().screen()
        if self.position.is_over:
            return screen
        pause = screen.pause
        if pause and self.undrawn is not None:
            pause = max(pause, TIME_TO_DRAW)
        # Always there, like the pile on the table, so that it is no reminder.
        return replace(
            screen, buttons=(Button("draw", "Draw a card"), *screen.buttons), pause=pause
        )

    def _view(self) -> View:
        whole = self.position.view()
        short = View(whole.state, whole.seat, self.hand(whole.seat), whole.hand_sizes)
        if short.legal_moves() == (PASS,) != whole.legal_moves():
            # The engine would refuse the pass, so the missing cards come back.
            self.forgot = [i for i in self.forgot if self.positions[i].turn != whole.seat]
            return whole
        return short

    def _rewind(self, index: int) -> None:
        super()._rewind(index)
        self.undrawn, self.forgot = None, [lost for lost in self.forgot if lost < index]
