"""The chance of winning after a move, from a small neural network that learned by self-play."""

from collections.abc import Sequence
from functools import cache
from pathlib import Path
from typing import TypeAlias

import numpy as np

from ..engine.rules import HAND_SIZES
from ..engine.table import Table
from .inputs import Choice, inputs
from .match import result
from .products import matmul
from .promise import Array

# Weights and biases of each layer in turn.
Network: TypeAlias = list[Array]

WEIGHTS = Path(__file__).parents[1] / "content" / "weights"


def network_name(table: Table) -> str:
    """The name of the network that plays at this table."""
    if table.sides == 3:
        return "three-sides"
    usual = table.to_win == (2, 2) and table.hand_size == HAND_SIZES[2] and table.players == 2
    plain = not table.rules.breakable and table.rules.dead_cards != "lose-turn"
    return "two-players" if usual and plain else "two-sides"


def read_network(path: Path) -> Network:
    with np.load(path, allow_pickle=False) as arrays:
        return [arrays[name] for name in arrays.files]


@cache
def trained(name: str) -> Network:
    return read_network(WEIGHTS / f"{name}.npz")


def layers(network: Network, rows: Array) -> list[Array]:
    """The inputs, each hidden layer, and last the chance of winning."""
    values = [rows]
    for weights, biases in zip(network[:-2:2], network[1:-2:2], strict=True):
        values.append(np.maximum(matmul(values[-1], weights) + biases, 0))
    odds = (matmul(values[-1], network[-2]) + network[-1])[:, 0]
    return [*values, 0.5 + 0.5 * np.tanh(odds / 2)]


def evaluate(network: Network, choices: Sequence[Choice]) -> tuple[Array, Array]:
    """A row of inputs and the mover's chance for every move of every view, in order."""
    rows, states = inputs(choices)
    # Only a finished game is certain, so nothing ties with a winning move.
    found = layers(network, rows)[-1].clip(0.0001, 0.9999)
    for index, state in enumerate(states):
        if state.is_over:
            found[index] = result(state, state.table.side_of[state.turn - 1])
    return rows, found


def chances(choices: Sequence[Choice]) -> list[list[float]]:
    """For each view, at one table, the mover's chance after each of its moves, before the draw."""
    network = trained(network_name(choices[0][0].state.table))
    found = iter(evaluate(network, choices)[1].tolist())
    return [[next(found) for _ in moves] for _, moves in choices]
