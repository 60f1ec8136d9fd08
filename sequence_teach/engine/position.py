"""A whole game at one moment, hidden cards and all."""

import secrets
from dataclasses import replace
from functools import lru_cache
from typing import Any

from .cards import DECK, Card, next_seed, shuffled
from .errors import SequenceError
from .face_up import FaceUp, english_status, text_board
from .fields import Parts, deal_from, read_fields, read_seed, write_fields
from .moves import legal_moves
from .notation import Move, read_move
from .rules import Rules, whole_number
from .state import State
from .table import Table, read_table
from .turn import advance
from .view import View


class Position(FaceUp):
    """A game at one moment, which never changes. Make one with `deal` or `setup`."""

    __slots__ = ("_draw_pile", "_hands", "_seed")

    def __init__(
        self,
        state: State,
        hands: tuple[tuple[Card, ...], ...],
        draw_pile: tuple[Card, ...],
        seed: int,
    ) -> None:
        if type(state) is not State:
            raise SequenceError("Make a position with Position.deal() or Position.setup().")
        self._state = state
        self._hands = hands
        self._draw_pile = draw_pile
        self._seed = seed

    @classmethod
    def deal(
        cls,
        players: int = 2,
        sides: int | None = None,
        rules: str | Rules | dict[str, Any] = "official",
        seed: int | None = None,
    ) -> "Position":
        """A new game. The same seed always deals the same cards; with none, each deal is fresh."""
        table = read_table(players, sides, rules)
        seed = secrets.randbelow(10**9) if seed is None else read_seed(seed)
        hands, draw_pile = deal_from(shuffled(DECK, seed), table.players, table.hand_size)
        return cls(_empty_board(table), hands, draw_pile, seed)

    @classmethod
    def setup(cls, /, **fields: object) -> "Position":
        """Any position that doesn't contradict itself, from the fields that `to_dict` writes."""
        return cls(*read_fields(fields))

    def to_dict(self) -> dict[str, Any]:
        return write_fields(self.parts())

    @property
    def hands(self) -> tuple[tuple[Card, ...], ...]:
        return self._hands

    @property
    def draw_pile(self) -> tuple[Card, ...]:
        """The cards still to be drawn, top first."""
        return self._draw_pile

    def view(self, seat: int | None = None) -> View:
        """The View of `seat`, which is by default the seat to move."""
        state, hands = self._state, self._hands
        seat = state.turn if seat is None else whole_number(seat, "seat", 0, len(hands) - 1)
        return View(state, seat, hands[seat], tuple(map(len, hands)))

    def legal_moves(self) -> tuple[Move, ...]:
        state = self._state
        return legal_moves(state, self._hands[state.turn])

    def play(self, move: Move | str) -> "Position":
        """The position after `move`, with the card already drawn."""
        if not isinstance(move, Move):
            move = read_move(move)
        seat, pile, seed = self._state.turn, self._draw_pile, self._seed
        hand = self._hands[seat]
        state = advance(self._state, hand, move)
        if move.card is None:
            return Position(state, self._hands, pile, seed)
        if not pile:
            seed = next_seed(seed)
            pile, state = shuffled(state.discards, seed), replace(state, discards=())
        cards, hands = [*hand, pile[0]], [*self._hands]
        cards.remove(move.card)
        hands[seat] = tuple(cards)
        return Position(state, tuple(hands), pile[1:], seed)

    def parts(self) -> Parts:
        """The arguments that made it, for this package's own use."""
        return Parts(self._state, self._hands, self._draw_pile, self._seed)

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Position) and self.parts() == other.parts()

    def __hash__(self) -> int:
        return hash(self.parts())

    def __str__(self) -> str:
        return text_board(self, self.turn, self._hands[self.turn])

    def __repr__(self) -> str:
        return f"<Position for {self.players} players: {english_status(self)}>"


@lru_cache(maxsize=256)
def _empty_board(table: Table) -> State:
    return read_fields({"players": table.players, "sides": table.sides, "rules": table.rules}).state
