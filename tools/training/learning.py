"""TD(λ): move each position's chance towards the chances that came after it."""

from itertools import pairwise

import numpy as np

from sequence_teach.bots.evaluator import Network, layers
from sequence_teach.bots.inputs import Array

from .self_play import Steps

HIDDEN = (64, 16)
LAMBDA = 0.4
BATCH = 512
DECAY = 0.12  # of the weights, in proportion to the rate
AVERAGING = 0.0003  # each update's share in the averaged network, which is the one that plays


def fresh_network(inputs: int, random: np.random.Generator) -> Network:
    network = []
    for before, after in pairwise((inputs, *HIDDEN, 1)):
        weights = random.normal(0, before**-0.5, (before, after))
        network += [weights.astype(np.float32), np.zeros(after, np.float32)]
    return network


def returns(steps: Steps, chances: Array) -> Array:
    """Each step's λ-return. Eight moves ahead, what is left weighs under a thousandth."""
    targets = chances
    for _ in range(8):
        ahead = ((1 - LAMBDA) * chances + LAMBDA * targets)[steps.following]
        targets = np.where(steps.following < 0, steps.results, ahead) + steps.amends
    return targets


def gradients(network: Network, rows: Array, targets: Array) -> Network:
    """The gradient of the mean cross-entropy, for each array of the network."""
    *values, chances = layers(network, rows)
    error = (chances - targets)[:, None] / len(rows)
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

    def study(self, rounds: list[Steps], rate: float, random: np.random.Generator) -> None:
        centred = [steps.rows.astype(np.float32) - self.centre for steps in rounds]
        targets = np.concatenate(
            [
                returns(steps, layers(self.average, rows)[-1])
                for steps, rows in zip(rounds, centred, strict=True)
            ]
        )
        rows = np.concatenate(centred)
        for batch in np.array_split(random.permutation(len(rows)), len(rows) // BATCH + 1):
            self._update(gradients(self.network, rows[batch], targets[batch]), rate)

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
