"""A side's tally: one big integer that counts its chips in every line at once.

Each line of five has a byte, in the order of LINES, so placing a chip is a single addition.
After them comes a byte for each run of six, which tells when a move may have a choice of fives.
"""

from collections.abc import Iterable
from functools import lru_cache
from itertools import combinations, compress

from .board import CORNERS, LINES, LINES_THROUGH, SPACES, Line, Space, mask_of, spaces_in

_SIXES = [
    (*one, other[-1]) for one, other in combinations(LINES.values(), 2) if one[1:] == other[:-1]
]
SIZE = len(LINES) + len(_SIXES)


def for_lines(lines: Iterable[Line], value: int) -> int:
    """A tally that holds `value` for each of these lines, and nothing else."""
    chosen = set(lines)
    return int.from_bytes(bytes(value * (line in chosen) for line in LINES), "little")


def _for_sixes(values: Iterable[int]) -> int:
    return int.from_bytes(bytes(len(LINES)) + bytes(values), "little")


# A six starts at 1, its ends add 2 and its other spaces 1. So it reaches 8 only with both ends
# and three of the four between them, and a chip in that gap would make two overlapping fives.
def _weight(space: Space, six: tuple[Space, ...]) -> int:
    return (space in six) + (space in (six[0], six[-1]))


CHIP = {
    space: for_lines(LINES_THROUGH[space], 1) + _for_sixes(_weight(space, six) for six in _SIXES)
    for space in SPACES
}
NO_CHIPS = sum(CHIP[corner] for corner in CORNERS) + _for_sixes(1 for _ in _SIXES)

# And these with a tally: is there a four through this space? Is there nearly a six?
FOUR_THROUGH = {space: for_lines(LINES_THROUGH[space], 4) for space in SPACES}
NEARLY_SIX = _for_sixes(8 for _ in _SIXES)


@lru_cache(maxsize=1024)
def inside_sixes(nearly_six: int) -> int:
    """The mask of the middle spaces of each six flagged in `tally & NEARLY_SIX`."""
    flags = nearly_six.to_bytes(SIZE, "little")[len(LINES) :]
    return mask_of(space for six in compress(_SIXES, flags) for space in six[1:-1])


def tally_of(chips: int) -> int:
    return NO_CHIPS + sum(CHIP[space] for space in spaces_in(chips))
