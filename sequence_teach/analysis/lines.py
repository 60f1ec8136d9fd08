"""The lines that a side can still make, and the spaces that would finish them."""

from collections.abc import Iterable
from functools import lru_cache

from ..engine.board import BIT, LINE_MASK, LINE_ORDER, LINES, Line, Space, mask_of, spaces_in
from ..engine.fives import fits
from ..engine.state import State
from ..engine.tally import NO_CHIPS, SIZE, for_lines

IMPOSSIBLE = 8

_CAPPED = bytes(min(count, IMPOSSIBLE) for count in range(256))
_NAMES, _MASKS = tuple(LINE_MASK), tuple(LINE_MASK.values())


@lru_cache(maxsize=4096)
def ruled_out(locked: tuple[Line, ...]) -> tuple[Line, ...]:
    """The lines that share too much with one of these sequences to be another."""
    return tuple(line for line in LINES if not fits(line, locked))


@lru_cache(maxsize=4096)
def _ruled_out_tally(locked: tuple[Line, ...]) -> int:
    return for_lines(ruled_out(locked), IMPOSSIBLE)


def chip_counts(state: State, side: int) -> bytes:
    """The side's chips in each of LINES, a corner included.

    IMPOSSIBLE marks a line that holds another side's chip, or overlaps a sequence too much.
    """
    tally = state.tallies[side] | _ruled_out_tally(state.sequences[side])
    for other, theirs in enumerate(state.tallies):
        if other != side:
            tally += (theirs - NO_CHIPS) * IMPOSSIBLE
    return tally.to_bytes(SIZE, "little")[: len(LINES)].translate(_CAPPED)


def possible_fives(state: State, side: int, lines: Iterable[Line] = LINES) -> dict[Line, int]:
    """The lines that could still become a sequence, with the chips in each."""
    counts = chip_counts(state, side)
    return {line: count for line in lines if (count := counts[LINE_ORDER[line]]) != IMPOSSIBLE}


def spaces_of_fours(counts: bytes) -> int:
    """The mask of every line in `chip_counts` that lacks just one chip."""
    return spaces_of_lines(counts, 4)


def spaces_of_lines(counts: bytes, chips: int) -> int:
    mask, index = 0, -1
    while (index := counts.find(chips, index + 1)) >= 0:
        mask |= _MASKS[index]
    return mask


def finishing_spaces(state: State, side: int) -> dict[Space, int]:
    """The open spaces where a chip would complete sequences, with how many."""
    gaps = spaces_in(spaces_of_fours(chip_counts(state, side)) & state.open_spaces)
    return {space: len(state.ways_to_lock(side, space)[0]) for space in gaps}


def lines_with(counts: bytes, chips: int) -> list[Line]:
    lines, index = [], -1
    while (index := counts.find(chips, index + 1)) >= 0:
        lines.append(_NAMES[index])
    return lines


def fours(state: State, side: int) -> list[Line]:
    """The possible fives that lack just one chip."""
    return lines_with(chip_counts(state, side), 4)


def fork_spaces(state: State, side: int) -> dict[Space, list[Space]]:
    """A dict from each space that makes a fork to the new spaces where the side could finish."""
    threes = lines_with(chip_counts(state, side), 3)
    gaps = [spaces_in(LINE_MASK[line] & state.open_spaces) for line in threes]
    finishing = finishing_spaces(state, side)
    made: dict[Space, set[Space]] = {}
    for one, other in gaps:
        if one not in finishing and other not in finishing:
            made.setdefault(one, set()).add(other)
            made.setdefault(other, set()).add(one)
    return {space: spaces_in(mask_of(ends)) for space, ends in made.items() if len(ends) > 1}


def passed_over(state: State) -> int:
    """The mask of the gaps where the last player could have made a longer line than it did.

    Only lines of three or four count. It probably held no card for these spaces.
    """
    space = state.last_move.space if state.last_move else None
    if space is None:
        return 0
    side = state.table.side_of[state.turn - 1]
    counts, bit = chip_counts(state, side), BIT[space]
    if bit & state.locked(side):
        return 0
    long = [(LINE_MASK[line], chips) for chips in (3, 4) for line in lines_with(counts, chips)]
    made_four = state.is_covered(space) and any(mask & bit for mask, chips in long if chips == 4)
    gaps = 0
    for mask, chips in long:
        if not mask & bit and (chips == 4 or not made_four):
            gaps |= mask
    return gaps & state.open_spaces


def opponents(state: State) -> list[int]:
    """The other sides, in the order that they play after the side to move."""
    sides, mover = state.table.sides, state.side
    return [(mover + step) % sides for step in range(1, sides)]
