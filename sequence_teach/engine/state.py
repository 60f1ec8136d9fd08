"""Everything that lies face up: the part of a game that every seat can see."""

from dataclasses import dataclass

from .board import BIT, CARD_MASK, CORNER_MASK, LINE_MASK, PLAYABLE_MASK, Line, Space
from .cards import Card
from .fives import ways_to_lock
from .notation import Move
from .table import Table

MOST_TURNS = 500


# Never changed once made, but not `frozen`: that would double the cost of a move.
@dataclass(slots=True, unsafe_hash=True)
class State:
    """The face-up part of a game. Tuples are indexed by side, and sets of spaces are masks."""

    table: Table
    chips: tuple[int, ...]
    sequences: tuple[tuple[Line, ...], ...]
    discards: tuple[Card, ...]
    turn: int
    swapped: int
    passes: int
    turns_played: int
    last_move: Move | None
    # The rest follows from the above, and is carried along for speed.
    covered: int
    tallies: tuple[int, ...]
    winner: int | None
    is_over: bool

    @property
    def side(self) -> int:
        """The side to move."""
        return self.table.side_of[self.turn]

    @property
    def open_spaces(self) -> int:
        return PLAYABLE_MASK & ~self.covered

    @property
    def is_full(self) -> bool:
        return self.covered == PLAYABLE_MASK

    def is_open(self, space: Space) -> bool:
        """Whether a chip could go there. A corner is never open."""
        return bool(BIT[space] & self.open_spaces)

    def is_covered(self, space: Space) -> bool:
        return bool(BIT[space] & self.covered)

    def is_locked(self, space: Space) -> bool:
        """Whether the space has a chip that is part of a sequence."""
        return self.is_covered(space) and bool(BIT[space] & self.locked(self.owner(space)))

    def is_removable(self, space: Space) -> bool:
        """Whether a one-eyed jack of the side to move could take a chip from there."""
        return bool(BIT[space] & self.removable())

    def is_removal(self, move: Move) -> bool:
        """Whether the move, made in this state, takes a chip off the board."""
        return move.space is not None and self.is_covered(move.space)

    def is_placement(self, move: Move) -> bool:
        """Whether the move, made in this state, puts a chip on the board."""
        return move.space is not None and not self.is_covered(move.space)

    def is_free_swap(self, move: Move) -> bool:
        """Whether the move swaps a dead card and leaves the turn still to be played."""
        is_swap = move.card is not None and move.space is None
        return is_swap and self.table.rules.dead_cards != "lose-turn"

    def owner(self, covered_space: Space) -> int:
        """The side whose chip is on the space."""
        return next(side for side, own in enumerate(self.chips) if own & BIT[covered_space])

    def locked(self, side: int) -> int:
        """The mask of the chips in the side's sequences."""
        mask = 0
        for line in self.sequences[side]:
            mask |= LINE_MASK[line]
        return mask & ~CORNER_MASK

    def removable(self) -> int:
        """The mask of the chips that a one-eyed jack of the side to move could take."""
        mask = self.covered & ~self.chips[self.side]
        if not self.table.rules.breakable:
            for side in range(self.table.sides):
                mask &= ~self.locked(side)
        return mask

    def is_dead(self, card: Card) -> bool:
        """Whether both of the card's spaces are covered. A jack is never dead."""
        return CARD_MASK[card] != 0 and not CARD_MASK[card] & ~self.covered

    def needs(self, side: int) -> int:
        """How many more sequences the side needs to win."""
        return self.table.to_win[side] - len(self.sequences[side])

    def ways_to_lock(self, side: int, space: Space) -> list[tuple[Line, ...]]:
        return ways_to_lock(self.chips[side] | CORNER_MASK, self.sequences[side], space)
