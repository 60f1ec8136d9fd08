"""Which fives count as sequences.

`own` is the mask of a side's chips together with the corners; `locked` is its sequences so far.
"""

from collections.abc import Iterable
from functools import cache
from itertools import combinations

from .board import BIT, LINE_MASK, LINE_ORDER, LINES, MASKS_THROUGH, Line, Space

Way = tuple[Line, ...]  # sequences that one chip locks together

_LINE_OF = {mask: line for line, mask in LINE_MASK.items()}


@cache
def _clashes(line: Line) -> frozenset[Line]:
    """The lines that share more than one space with `line`, which two sequences may not."""
    mask = LINE_MASK[line]
    return frozenset(other for other in LINES if (LINE_MASK[other] & mask).bit_count() > 1)


def fits(line: Line, locked: Iterable[Line]) -> bool:
    """Whether `line` shares at most one space with each locked line."""
    return _clashes(line).isdisjoint(locked)


def lockable(own: int, locked: Iterable[Line], lines: Iterable[Line] = LINES) -> list[Line]:
    """The full lines that could be locked beside the sequences there are."""
    return [line for line in lines if not LINE_MASK[line] & ~own and fits(line, locked)]


def ways_to_lock(own: int, locked: tuple[Line, ...], space: Space) -> list[Way]:
    """Each largest set of sequences that a chip on `space` makes; [()] if it makes none."""
    own |= BIT[space]
    fives = [_LINE_OF[mask] for mask in MASKS_THROUGH[space] if mask & own == mask]
    if locked:
        fives = [line for line in fives if fits(line, locked)]
    if len(fives) < 2:
        return [tuple(fives)]
    ways: list[Way] = []
    for count in range(1, len(fives) + 1):
        larger = [
            way
            for way in combinations(fives, count)
            if all(fits(line, way[:index]) for index, line in enumerate(way))
        ]
        if not larger:
            break
        ways = larger
    return ways


def relocked(own: int, standing: list[Line]) -> tuple[Line, ...]:
    """A side's sequences after one is broken: those still standing, and any five that now fits."""
    locked = list(standing)
    for line in lockable(own, standing):
        if fits(line, locked):
            locked.append(line)
    return in_order(locked)


def in_order(lines: Iterable[Line]) -> tuple[Line, ...]:
    """The lines in reading order."""
    return tuple(sorted(lines, key=LINE_ORDER.__getitem__))
