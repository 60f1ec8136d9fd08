"""The printed board: its spaces, the card on each, and the lines of five.

A space is its name ("d6") and a line is its two ends ("c5-g5"). A set of spaces is a mask: an
integer with one bit for each space, in reading order.
"""

from collections.abc import Iterable
from typing import TypeAlias

from .cards import CARDS, RANKS, Card

Space: TypeAlias = str
Line: TypeAlias = str

COLUMNS = "abcdefghij"
SPACES = tuple(f"{column}{row}" for row in range(1, 11) for column in COLUMNS)
CORNERS = ("a1", "j1", "a10", "j10")
BIT = {space: 1 << index for index, space in enumerate(SPACES)}
XY = {space: (index % 10, index // 10) for index, space in enumerate(SPACES)}


def mask_of(spaces: Iterable[Space]) -> int:
    return sum(BIT[space] for space in set(spaces))


def spaces_in(mask: int) -> list[Space]:
    spaces = []
    while mask:
        lowest = mask & -mask
        spaces.append(SPACES[lowest.bit_length() - 1])
        mask ^= lowest
    return spaces


def _spiral() -> tuple[Space, ...]:
    rows = [SPACES[start : start + 10] for start in range(0, 100, 10)]
    path: list[Space] = []
    while rows:
        path += rows[0]
        rows = list(zip(*rows[1:], strict=True))[::-1]
    return tuple(space for space in path if space not in CORNERS)


def _lines() -> dict[Line, tuple[Space, ...]]:
    lines = {}
    for x, y in XY.values():
        for dx, dy in (1, 0), (-1, 1), (0, 1), (1, 1):
            if 0 <= x + 4 * dx < 10 and y + 4 * dy < 10:
                five = tuple(SPACES[x + i * dx + 10 * (y + i * dy)] for i in range(5))
                lines[f"{five[0]}-{five[-1]}"] = five
    return lines


_UP = [rank for rank in RANKS if rank != "J"]
_RUNS = ("S", _UP), ("D", _UP), ("C", _UP[::-1]), ("H", _UP[::-1])

SPIRAL = _spiral()
CARD_AT: dict[Space, Card] = dict(
    zip(SPIRAL, 2 * [rank + suit for suit, ranks in _RUNS for rank in ranks], strict=True)
)
SPACES_OF = {card: tuple(s for s in SPACES if CARD_AT.get(s) == card) for card in CARDS}
CARD_MASK = {card: mask_of(spaces) for card, spaces in SPACES_OF.items()}
CORNER_MASK = mask_of(CORNERS)
PLAYABLE_MASK = mask_of(SPIRAL)

LINES = _lines()  # in reading order
LINE_MASK = {line: mask_of(spaces) for line, spaces in LINES.items()}
LINES_THROUGH = {space: tuple(line for line in LINES if space in LINES[line]) for space in SPACES}
MASKS_THROUGH = {space: tuple(LINE_MASK[line] for line in LINES_THROUGH[space]) for space in SPACES}
LINE_ORDER = {line: index for index, line in enumerate(LINES)}
# From one space of a line to the next, across and down.
LINE_STEP = {
    line: (XY[five[1]][0] - XY[five[0]][0], XY[five[1]][1] - XY[five[0]][1])
    for line, five in LINES.items()
}
