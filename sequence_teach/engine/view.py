"""What one seat can know. Bots, hints and judges get a View, so none of them can cheat."""

from .cards import CARDS, Card, deck_without, pretty
from .errors import IllegalMoveError, SequenceError
from .face_up import FaceUp, english_status, text_board
from .moves import legal_moves
from .notation import Move, read_move
from .state import State
from .table import Side
from .turn import advance, replaced


class View(FaceUp):
    """What one seat can see, from `position.view()`. Hidden cards never make two views differ."""

    __slots__ = ("_hand", "_hand_sizes", "_seat", "_unseen")

    def __init__(
        self, state: State, seat: int, hand: tuple[Card, ...], hand_sizes: tuple[int, ...]
    ) -> None:
        if type(state) is not State:
            raise SequenceError("Get a view from a position, with position.view().")
        self._state = state
        self._seat = seat
        self._hand = hand
        self._hand_sizes = hand_sizes
        # Counted on first use, and shared with the views after this seat's own moves.
        self._unseen: list[tuple[Card, ...]] = []

    @property
    def seat(self) -> int:
        """The seat that this view belongs to."""
        return self._seat

    @property
    def side(self) -> Side:
        return self.side_of(self._seat)

    @property
    def hand(self) -> tuple[Card, ...]:
        return self._hand

    @property
    def hand_sizes(self) -> tuple[int, ...]:
        """How many cards each seat holds."""
        return self._hand_sizes

    @property
    def unseen(self) -> tuple[Card, ...]:
        """The 104 cards less this hand and the discards, in suit order."""
        if not self._unseen:
            self._unseen.append(deck_without(self._hand + self.discards))
        return self._unseen[0]

    def legal_moves(self) -> tuple[Move, ...]:
        """This seat's moves. On another seat's turn: every move that an unseen card allows."""
        return legal_moves(self._state, self._cards_to_move())

    def after(self, move: Move | str) -> "View":
        """The same seat's view after `move`, with nothing drawn.

        On another seat's turn, the move uses up an unseen card.
        """
        if not isinstance(move, Move):
            move = read_move(move)
        turn, card = self.turn, move.card
        cards, hand, sizes = self._cards_to_move(), self._hand, self._hand_sizes
        if turn != self._seat and card in CARDS and card not in cards and not self.is_over:
            raise IllegalMoveError(f"It is seat {turn}'s turn, and it can't hold {pretty(card)}.")
        state, unseen = advance(self._state, cards, move), self._unseen
        if card is not None:
            sizes = replaced(sizes, turn, sizes[turn] - 1)
            if turn == self._seat:
                hand = _without(hand, card)
            else:
                unseen = [_without(cards, card)]
        after = View(state, self._seat, hand, sizes)
        after._unseen = unseen
        return after

    def _cards_to_move(self) -> tuple[Card, ...]:
        turn = self._state.turn
        if turn == self._seat:
            return self._hand
        return self.unseen if self._hand_sizes[turn] else ()

    def _key(self) -> tuple[object, ...]:
        return self._state, self._seat, self._hand, self._hand_sizes

    def __eq__(self, other: object) -> bool:
        return isinstance(other, View) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self._key())

    def __str__(self) -> str:
        return text_board(self, self._seat, self._hand)

    def __repr__(self) -> str:
        return f"<View from seat {self._seat}: {english_status(self)}>"


def _without(cards: tuple[Card, ...], card: Card) -> tuple[Card, ...]:
    index = cards.index(card)
    return cards[:index] + cards[index + 1 :]
