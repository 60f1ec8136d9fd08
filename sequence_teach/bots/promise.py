"""The evaluator's smooth inputs: how promising a side's lines are, and where they cross.

Counts of lines can't tell a good quiet move from a fair one. A line's *promise* is a rough chance
that it will be finished, and a space's *heat* is the promise of all the lines through it.
"""

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ..engine.board import CARD_AT, LINE_ORDER, LINE_STEP, LINES, SPACES, SPACES_OF, XY, Line
from .products import matmul

Array: TypeAlias = NDArray[Any]


def padded(groups: list[list[Line]]) -> Array:
    """Lines by index, a group to a column. Repeats fill a short group: only its best counts."""
    longest = max(map(len, groups))
    return np.array([np.resize([LINE_ORDER[line] for line in g], longest) for g in groups]).T


def _tracks() -> list[list[Line]]:
    """The lines along each row, column and diagonal."""
    tracks: dict[tuple[int, int, int], list[Line]] = {}
    for line, spaces in LINES.items():
        (x, y), (dx, dy) = XY[spaces[0]], LINE_STEP[line]
        tracks.setdefault((dx, dy, x * dy - y * dx), []).append(line)
    return list(tracks.values())


TRACKS = padded(_tracks())
TWINS = np.array([[SPACES.index(s) for s in SPACES_OF[c]] for c in sorted({*CARD_AT.values()})]).T
_SPACES_ON = np.array([[space in five for space in SPACES] for five in LINES.values()], np.float32)


def promise_inputs(promise: Array, held: Array, outs: Array) -> Array:
    """A row for each move. The arguments have a column for each move.

    `promise` is by line. `held` is 1 for an open space whose card the mover holds, and `outs` is
    an open space's copies unseen.
    """
    heat = matmul(promise.T, _SPACES_ON).T
    tracks = np.sort(promise.take(TRACKS, 0).max(0).T)
    in_hand = np.sort((heat * held).take(TWINS, 0).max(0).T)  # a card fills only one of its spaces
    to_draw = (heat * outs).take(TWINS, 0).max(0)
    sums = (
        promise.sum(0),
        tracks.sum(1),
        in_hand.sum(1),
        to_draw.sum(0) / 4,
        (to_draw * to_draw).sum(0) / 4,
        (in_hand * in_hand).sum(1),
        (heat * heat).sum(0) / 4,
    )
    rows = np.column_stack([*sums, tracks[:, -4:], in_hand[:, -3:]])
    rows *= 16  # to be of a size with the counts
    return rows
