"""Games of a network against itself, kept as what TD(λ) learns from."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from random import Random

import numpy as np

from sequence_teach import Move, Position, View
from sequence_teach.bots.evaluator import Network
from sequence_teach.bots.expert import shortlist
from sequence_teach.bots.inputs import Array, Choice
from sequence_teach.bots.match import result

from ..batches import play_together

EXPLORING = 0.03  # the share of moves made at random, so that poor moves get a true value too


@dataclass
class Steps:
    """A row for each move made. A seat's moves in one game form a chain."""

    rows: Array
    following: Array  # the same seat's next move, or -1
    results: Array  # how the game ended for that seat, if it has no next move
    amends: Array  # what random moves cost the seat before its next move, to be given back


@dataclass
class _Log:
    """The fields of Steps, as lists that all the games add to."""

    rows: list[Array] = field(default_factory=list)
    following: list[int] = field(default_factory=list)
    results: list[float] = field(default_factory=list)
    amends: list[float] = field(default_factory=list)

    def add(self, row: Array, previous: int | None) -> int:
        """Add a step that follows the same seat's `previous` one, and return its number."""
        step = len(self.rows)
        if previous is not None:
            self.following[previous] = step
        self.rows.append(row.astype(np.float16))
        self.following.append(-1)
        self.results.append(0)
        self.amends.append(0)
        return step


@dataclass
class _Game:
    position: Position
    log: _Log
    random: Random
    latest: dict[int, int] = field(default_factory=dict)  # each seat's last step

    @property
    def is_finished(self) -> bool:
        return self.position.is_over

    def choice(self) -> Choice:
        """Free swaps are made first, since there is nothing to learn from them."""
        moves = shortlist(view := self.position.view())
        while view.state.is_free_swap(moves[0]):
            self.position = self.position.play(moves[0])
            moves = shortlist(view := self.position.view())
        return view, moves

    def play(self, view: View, moves: Sequence[Move], chances: list[float], rows: Array) -> None:
        best, side_of = max(chances), view.state.table.side_of
        exploring = self.random.random() < EXPLORING and best < 1
        pick = int(self.random.random() * len(moves)) if exploring else chances.index(best)
        if cost := best - chances[pick]:
            for seat, step in self.latest.items():
                ours = side_of[seat] == view.state.side
                self.log.amends[step] += cost if ours else -cost / (view.sides - 1)
        self.position = self.position.play(moves[pick])
        if self.position.is_over:
            for seat, step in self.latest.items():
                self.log.results[step] = result(self.position.state, side_of[seat])
        else:
            self.latest[view.seat] = self.log.add(rows[pick], self.latest.get(view.seat))


def self_play(network: Network, deals: Iterable[Position], random: Random) -> Steps:
    log = _Log()
    play_together(network, (_Game(deal, log, random) for deal in deals))
    return Steps(
        np.stack(log.rows),
        np.array(log.following),
        np.array(log.results, np.float32),
        np.array(log.amends, np.float32),
    )
