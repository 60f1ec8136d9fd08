"""A side's tally: one big integer that counts its chips in every line at once.

Each line of five has a byte, in the order of LINES, so placing a chip is a single addition.
After them comes a byte for each run of six, which tells when a move may have a choice of fives.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, compress

from .board import (
    CORNERS,
    LINE_ORDER,
    LINES,
    LINES_THROUGH,
    SPACES,
    Line,
    Space,
    mask_of,
    spaces_in,
)

_SIXES = [
    (*one, other[-1]) for one, other in combinations(LINES.values(), 2) if one[1:] == other[:-1]
]
SIZE = len(LINES) + len(_SIXES)


def for_lines(lines: Iterable[Line], value: int) -> int:
    """A tally that holds `value` for each of these lines, and nothing else."""
    return sum(value << 8 * LINE_ORDER[line] for line in lines)


# A six starts at 1, its ends add 2 and its other spaces 1. So it reaches 8 only with both ends
# and three of the four between them, and a chip in that gap would make two overlapping fives.
_SIX_UNITS = [1 << 8 * byte for byte in range(len(LINES), SIZE)]


def _chips() -> dict[Space, int]:
    chips = {space: for_lines(LINES_THROUGH[space], 1) for space in SPACES}
    for six, unit in zip(_SIXES, _SIX_UNITS, strict=True):
        for space in six[0], *six, six[-1]:
            chips[space] += unit
    return chips


CHIP = _chips()  # what a chip on each space adds
NO_CHIPS = sum(CHIP[corner] for corner in CORNERS) + sum(_SIX_UNITS)

# Masks for a tally: is there a four through this space? Is there nearly a six?
FOUR_THROUGH = {space: for_lines(LINES_THROUGH[space], 4) for space in SPACES}
NEARLY_SIX = 8 * sum(_SIX_UNITS)


@lru_cache(maxsize=1024)
def inside_sixes(nearly_six: int) -> int:
    """The mask of the middle spaces of each six flagged in `tally & NEARLY_SIX`."""
    flags = nearly_six.to_bytes(SIZE, "little")[len(LINES) :]
    return mask_of(space for six in compress(_SIXES, flags) for space in six[1:-1])


def tally_of(chips: int) -> int:
    return NO_CHIPS + sum(CHIP[space] for space in spaces_in(chips))
