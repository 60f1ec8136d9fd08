"""A match's games. Each is kept as two bytes a move, and replayed only when it is asked for."""

from array import array
from collections.abc import Iterable, Iterator, Sequence
from typing import overload

from ..engine.arguments import is_whole, wrong_argument
from ..engine.errors import SequenceError
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.record import GameRecord


class MatchRecord(GameRecord):
    """A game of a match. `seat` is the first seat of the match's `player`."""

    opens_at = 0  # the number of a move that a review should show first

    def __init__(
        self, start: Position, moves: Iterable[Move], seat: int, player: str, rival: str
    ) -> None:
        super().__init__(start, moves)
        self.seat, self.player, self.rival = seat, player, rival


class NoSuchGameError(SequenceError, IndexError):
    pass


class MatchLog:
    """The moves of every game, since a bot may not make the same ones twice."""

    def __init__(self, player: str, rival: str, table: Position, first_seed: int) -> None:
        """Deals are numbered from `first_seed`, at the table of that position."""
        self._names, self._table, self._first_seed = (player, rival), table, first_seed
        self._numbers: dict[Move, int] = {}  # of each different move, in the order first seen
        self._moves = array("H")
        self._starts = array("I", [0])  # where each game begins among the moves
        self._lost = array("I")

    def __len__(self) -> int:
        return len(self._starts) - 1

    def next_game(self) -> tuple[Position, int, int]:
        """Its first position, the player's side and its seed."""
        return self._opening(len(self))

    def add(self, positions: Sequence[Position]) -> None:
        """Keep the next game."""
        if positions[-1].state.winner not in (None, len(self) % self._table.sides):
            self._lost.append(len(self))
        moves = (position.last_move for position in positions[1:] if position.last_move)
        self._moves.extend(self._numbers.setdefault(move, len(self._numbers)) for move in moves)
        self._starts.append(len(self._moves))

    def every_game(self) -> "Records":
        return Records(self, range(len(self)))

    def losses(self) -> "Records":
        return Records(self, self._lost)

    def replay(self, game: int) -> MatchRecord:
        start, side, _ = self._opening(game)
        known, numbers = [*self._numbers], self._moves[self._starts[game] : self._starts[game + 1]]
        seat = start.state.table.side_of.index(side)
        return MatchRecord(start, [known[number] for number in numbers], seat, *self._names)

    def _opening(self, game: int) -> tuple[Position, int, int]:
        """Each deal is played once from every side."""
        table = self._table
        deal, side = divmod(game, table.sides)
        seed = self._first_seed + deal
        return Position.deal(table.players, table.sides, table.rules, seed), side, seed


class Records(Sequence[MatchRecord]):
    """Some of a match's games, which can be used like a list."""

    def __init__(self, log: MatchLog, games: Sequence[int]) -> None:
        self._log, self._games = log, games

    def __len__(self) -> int:
        return len(self._games)

    def __iter__(self) -> Iterator[MatchRecord]:
        return map(self._log.replay, self._games)

    @overload
    def __getitem__(self, index: int) -> MatchRecord: ...

    @overload
    def __getitem__(self, index: slice) -> "Records": ...

    def __getitem__(self, index: int | slice) -> "MatchRecord | Records":
        if isinstance(index, slice):
            return Records(self._log, self._games[index])
        if not is_whole(index):
            raise wrong_argument("A game's number", "a whole number, such as 0", index)
        game = int(index)
        if not self:
            raise NoSuchGameError("There are no games in this list.")
        if not -len(self) <= game < len(self):
            raise NoSuchGameError(
                f"There is no game {game} in this list. They go from 0 to {len(self) - 1}."
            )
        return self._log.replay(self._games[game])

    def __repr__(self) -> str:
        return f"<Game records: {len(self):,}>"
