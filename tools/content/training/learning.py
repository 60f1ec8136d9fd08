"""Learn from self-play: how good each position is, and what one move gains over another.

TD(λ) moves a position's chance towards the chances that came after it. That alone leaves the gap
between two quiet moves half noise. So each toss between two moves also counts as a small
experiment: if things then went better than expected, the move played gains on the other.
"""

from itertools import pairwise
from typing import NamedTuple

import numpy as np

from sequence_teach.bots.evaluator import Network, layers
from sequence_teach.bots.promise import Array

from ..fast.games import NONE, Played

HIDDEN = (160, 32)  # for a new network
LAMBDA, LAMBDA_OF_TOSSES = 0.3, 0.6  # a toss looks further ahead, past the network's own errors
WEIGHT_OF_TOSSES = 1
BATCH = 1024
DECAY = 0.6  # of the weights, in proportion to the rate
AVERAGING = 0.0002  # each update's share in the averaged network, which is the one that plays


def fresh_network(inputs: int, random: np.random.Generator) -> Network:
    network = []
    for before, after in pairwise((inputs, *HIDDEN, 1)):
        weights = random.normal(0, before**-0.5, (before, after))
        network += [weights.astype(np.float32), np.zeros(after, np.float32)]
    return network


def returns(steps: Array, chances: Array, trace: float) -> Array:
    """Each step's λ-return, with `trace` for λ. What lies twelve moves ahead weighs little."""
    following, results, amends = (steps[name].copy() for name in ("following", "result", "amend"))
    targets = chances
    for _ in range(12):
        ahead = ((1 - trace) * chances + trace * targets)[following]
        targets = np.where(following == NONE, results, ahead) + amends
    return targets


class Examples(NamedTuple):
    rows: Array  # of the move played, and of the one that lost the toss
    surprises: Array
    targets: Array
    far_targets: Array


def gradients(network: Network, batch: Examples) -> Network:
    """For each array of the network: the gradient of the mean cross-entropy, plus the tosses'."""
    *values, chances = layers(network, batch.rows.reshape(2 * len(batch.rows), -1))
    played = chances[::2]
    toss = WEIGHT_OF_TOSSES * batch.surprises * (played - batch.far_targets)
    error = np.column_stack([played - batch.targets + toss, -toss]).reshape(-1, 1) / len(played)
    found: Network = []
    for depth in reversed(range(len(values))):
        found = [values[depth].T @ error, error.sum(0), *found]
        if depth:
            error = error @ network[2 * depth].T * (values[depth] > 0)
    return found


class Student:
    """A network, with the state of its Adam optimiser.

    It learns on inputs less their `centre`, which is folded into the biases of what it returns.
    """

    def __init__(self, network: Network, centre: Array) -> None:
        self.centre = centre
        self.network = [array.copy() for array in network]
        self.network[1] += centre @ network[0]
        self.average = [array.copy() for array in self.network]
        self.means = [np.zeros_like(array) for array in network]
        self.squares = [np.zeros_like(array) for array in network]
        self.updates = 0

    def player(self) -> Network:
        weights, biases, *rest = self.average
        return [weights, biases - self.centre @ weights, *rest]

    def study(self, games: Played, rate: float, random: np.random.Generator) -> None:
        steps, rows = games.steps, games.rows.astype(np.float32) - self.centre
        chances = layers(self.average, rows[:, 0])[-1]
        near, far = (returns(steps, chances, trace) for trace in (LAMBDA, LAMBDA_OF_TOSSES))
        for part in np.array_split(random.permutation(len(steps)), len(steps) // BATCH + 1):
            batch = Examples(rows[part], steps["surprise"][part], near[part], far[part])
            self._update(gradients(self.network, batch), rate)

    def _update(self, slopes: Network, rate: float) -> None:
        self.updates += 1
        step = rate * (1 - 0.999**self.updates) ** 0.5 / (1 - 0.9**self.updates)
        share = max(AVERAGING, 10 / (self.updates + 10))
        for array, slope, mean, square, average in zip(
            self.network, slopes, self.means, self.squares, self.average, strict=True
        ):
            # The tiny constants keep unused weights from sinking to subnormals, which are slow.
            mean += 0.1 * (slope + 1e-20 - mean)
            square += 0.001 * (slope * slope + 1e-14 - square)
            array -= step * mean / np.sqrt(square) + rate * DECAY * array
            average += share * (array - average)
