"""The loop that plays a game between bots, and seeded matches with their scores."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, Protocol

from ..engine.notation import Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.state import State
from ..engine.view import View


class Chooser(Protocol):
    def choose(self, view: View) -> Move: ...


Entrant = Callable[[int], Chooser]  # makes a player for one game, from a seed


def play_game(
    position: Position,
    by_side: Sequence[Chooser],
    play: Callable[[Position, Move], Position] = Position.play,
) -> Iterator[Position]:
    """Every position of a game, from the first to the last, with one player for each side.

    `play` makes each move. The lab replaces it to try an order of turns that no Rules allow.
    """
    yield position
    while not position.is_over:
        position = play(position, by_side[position.state.side].choose(position.view()))
        yield position


def play_out(start: Position, by_side: Sequence[Chooser]) -> Position:
    """The last position of the game."""
    *_, end = play_game(start, by_side)
    return end


def recorded(start: Position, by_side: Sequence[Chooser]) -> GameRecord:
    """The same game as `play_out`, with its moves kept."""
    _, *later = play_game(start, by_side)
    return GameRecord(start, [position.last_move for position in later if position.last_move])


def result(state: State, side: int) -> float:
    """A side's result in a finished game: 1 for a win, 0 for a loss, or its share of a draw."""
    return 1 / state.table.sides if state.winner is None else float(state.winner == side)


@dataclass
class Score:
    """A match's running score. Games on one deal aren't independent, so it also counts deals."""

    games: int = 0
    won: int = 0
    drawn: int = 0
    deals: int = 0
    total: float = 0  # of each deal's mean result
    squares: float = 0

    def add(self, results: Sequence[float]) -> None:
        """Add the results of the games on one deal."""
        mean = sum(results) / len(results)
        self.games += len(results)
        self.won += results.count(1)
        self.drawn += sum(0 < one < 1 for one in results)
        self.deals += 1
        self.total += mean
        self.squares += mean * mean

    @property
    def share(self) -> float:
        return self.total / self.deals

    @property
    def interval(self) -> tuple[float, float]:
        """The 95% interval of the share.

        Its width counts one more deal won and one lost, so that a short streak isn't certain.
        """
        deals = self.deals + 2
        variance = (self.squares + 1) / deals - ((self.total + 1) / deals) ** 2
        margin = 1.96 * (variance / self.deals) ** 0.5
        return max(self.share - margin, 0), min(self.share + margin, 1)


def seated(start: Position, side: int, ours: Entrant, theirs: Entrant, seed: int) -> list[Chooser]:
    """A player for each side, with ours on `side`."""
    return [(ours if each == side else theirs)(3 * seed + each) for each in range(start.sides)]


def one_game(start: Position, side: int, ours: Entrant, theirs: Entrant, seed: int) -> float:
    return result(play_out(start, seated(start, side, ours, theirs, seed)).state, side)


def paired(seed: int, ours: Entrant, theirs: Entrant, **table: Any) -> list[float]:
    """Our results on one deal, played once from every side."""
    start = Position.deal(seed=seed, **table)
    return [one_game(start, side, ours, theirs, seed) for side in range(start.sides)]
