"""`expert` against itself, from many deals of the hidden cards: what a move is really worth."""

from collections.abc import Sequence
from statistics import mean, stdev

import numpy as np

from sequence_teach import Move, Position, View
from sequence_teach.analysis.deals import dealt
from sequence_teach.bots.evaluator import network_name, trained
from sequence_teach.bots.promise import Array
from sequence_teach.engine.state import MOST_TURNS

from .fast.games import NONE, Played, played

HORIZON = 12  # turns, after which a short playout is scored by the evaluator


def play_all(starts: Sequence[Position], turns: int = MOST_TURNS) -> Played:
    """The positions must all be at the same table."""
    return played(trained(network_name(starts[0].state.table)), starts, turns)


def results(ends: Array, side: int | Array) -> Array:
    won: Array = ends["winner"] == side
    return np.where(ends["winner"] == NONE, 1 / ends["sides"], won)


def outcomes(view: View, move: Move, seeds: range, turns: int = MOST_TURNS) -> list[float]:
    """For each deal of the hidden cards: the result after `move`, or the chance after `turns`."""
    ends, steps, _ = play_all([dealt(view, 2 * seed).play(move) for seed in seeds], turns)
    ours = steps[steps["side"] == view.state.side]
    last_chance = dict(zip(ours["game"].tolist(), ours["chance"].tolist(), strict=True))
    found = enumerate(results(ends, view.state.side).tolist())
    return [result if ends["is_over"][game] else last_chance[game] for game, result in found]


def difference(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean of paired differences, and its standard error."""
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    return mean(gains), stdev(gains) / len(gains) ** 0.5
