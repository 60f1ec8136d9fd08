"""Play many games side by side, so that one call of the evaluator serves them all."""

from collections.abc import Iterable, Sequence
from itertools import islice
from typing import Protocol

from sequence_teach import Move, View
from sequence_teach.bots.evaluator import Network, evaluate
from sequence_teach.bots.inputs import Array, Choice

AT_ONCE = 24  # games


class Game(Protocol):
    @property
    def is_finished(self) -> bool: ...

    def choice(self) -> Choice:
        """The view of the seat to move, and the moves to evaluate."""

    def play(self, view: View, moves: Sequence[Move], chances: list[float], rows: Array) -> None:
        """Make one of the moves, given the chance and the row of inputs for each."""


def play_together(network: Network, games: Iterable[Game]) -> None:
    """Play every game until it is finished. A waiting game starts as soon as there is room."""
    waiting = (game for game in games if not game.is_finished)
    playing: list[Game] = []
    while playing := playing + list(islice(waiting, AT_ONCE - len(playing))):
        choices = [game.choice() for game in playing]
        rows, chances = evaluate(network, choices)
        start = 0
        for game, (view, moves) in zip(playing, choices, strict=True):
            end = start + len(moves)
            game.play(view, moves, chances[start:end].tolist(), rows[start:end])
            start = end
        playing = [game for game in playing if not game.is_finished]
