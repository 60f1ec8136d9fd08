"""What a Position and a View have in common: everything that lies face up."""

from ..language import ENGLISH, _, capitalised, speaking
from .arguments import is_whole, wrong_argument
from .board import CARD_AT, COLUMNS, SPACES, Line, Space, spaces_in
from .cards import Card
from .notation import Move
from .rules import Rules
from .state import State
from .table import SIDES, Side, side_name


class FaceUp:
    __slots__ = ("_state",)
    _state: State

    @property
    def state(self) -> State:
        """The bitboards, for this package's own use. Their layout may change."""
        return self._state

    @property
    def players(self) -> int:
        return self._state.table.players

    @property
    def sides(self) -> int:
        return self._state.table.sides

    @property
    def rules(self) -> Rules:
        return self._state.table.rules

    @property
    def turn(self) -> int:
        """The seat to move."""
        return self._state.turn

    @property
    def is_over(self) -> bool:
        return self._state.is_over

    @property
    def winner(self) -> Side | None:
        winner = self._state.winner
        return None if winner is None else SIDES[winner]

    @property
    def last_move(self) -> Move | None:
        return self._state.last_move

    @property
    def discards(self) -> tuple[Card, ...]:
        """The discarded cards, oldest first. They are reshuffled when the draw pile runs out."""
        return self._state.discards

    @property
    def chips(self) -> dict[Space, Side]:
        """A dict from each covered space to the side whose chip is on it."""
        chips = self._state.chips
        return {space: SIDES[side] for side, own in enumerate(chips) for space in spaces_in(own)}

    @property
    def sequences(self) -> dict[Line, Side]:
        """A dict from each sequence's line to the side that made it."""
        sequences = self._state.sequences
        return {line: SIDES[side] for side, lines in enumerate(sequences) for line in lines}

    def side_of(self, seat: int) -> Side:
        side_of = self._state.table.side_of
        if is_whole(seat) and -len(side_of) <= int(seat) < len(side_of):
            return SIDES[side_of[seat]]  # -1 is the last seat, so that `turn - 1` always works
        raise wrong_argument("seat", f"a whole number from 0 to {len(side_of) - 1}", seat)


def text_board(seen: FaceUp, seat: int, hand: tuple[Card, ...]) -> str:
    """The board in plain text: b, g or r after a card is a chip, in capitals when locked."""
    chips, state = seen.chips, seen.state

    def cell(space: Space) -> str:
        chip = chips[space][0] if space in chips else " "
        return f"{CARD_AT.get(space, '**'):>4}{chip.upper() if state.is_locked(space) else chip}"

    rows = ["  " + "".join(f"{column:>4} " for column in COLUMNS)]
    for row in range(10):
        rows.append(f"{row + 1:>2}" + "".join(map(cell, SPACES[row * 10 : row * 10 + 10])))
    rows += [f"Sequence: {side} {line}" for line, side in seen.sequences.items()]
    rows.append(f"{english_status(seen)} Seat {seat} holds {' '.join(hand) or 'no cards'}.")
    return "\n".join(row.rstrip() for row in rows)


def status(seen: FaceUp) -> str:
    """A short sentence that gives the result, or the side to move."""
    if seen.winner:
        return _("{side} has won.", side=capitalised(side_name(seen.winner)))
    if seen.is_over:
        # Translators: the game has ended with no winner.
        return _("A draw.")
    return _("{side} to move.", side=capitalised(side_name(seen.side_of(seen.turn))))


def english_status(seen: FaceUp) -> str:
    """For a repr or a stored record, which is the same in any language."""
    with speaking(ENGLISH):
        return status(seen)
