"""The board in black and white, for a photocopier: sides differ by fill and by letter."""

from itertools import pairwise

from ..engine.board import CARD_AT, COLUMNS, LINES, SPACES, XY, Line, Space
from ..engine.cards import rank_of, suit_of
from ..engine.table import Side, side_name
from . import art
from .board_art import TICK, loop_round
from .scene import Mark, Scene
from .shapes import Path, Shape, Text, circle, rounded, star

CELL, MARGIN = 64, 30
SIZE = MARGIN + 10 * CELL + 4

_BLACK, _WHITE, _GREY, _BAR = "#000", "#fff", "#bbb", "#555"
_RED = "#d0101f"
_CHIPS = {Side.BLUE: (_BLACK, _WHITE), Side.GREEN: (_WHITE, _BLACK), Side.RED: (_GREY, _BLACK)}
_SQUARE = f"M0 0h{CELL}v{CELL}h-{CELL}Z"
_FRAME = rounded(2, 2, CELL - 4, CELL - 4, 8)


def board_shapes(scene: Scene) -> list[Shape]:
    shapes: list[Shape] = []
    for index, column in enumerate(COLUMNS):
        middle = MARGIN + CELL * index + CELL / 2
        shapes += (
            Text(column, _BLACK, middle, 22, 24, True),
            Text(str(index + 1), _BLACK, 14, middle + 8, 22, True),
        )
    shapes += (Path(_SQUARE, "#777", *_origin(space), width=1.2) for space in SPACES)
    for line, mark in scene.lines.items():
        shapes += _loop(line, mark)
    shapes += (_bar(LINES[line][0], LINES[line][-1]) for line in scene.sequences)
    shapes += (_step(start, end) for start, end in pairwise(scene.trail))
    columns = [LINES[line] for line in scene.sequences if _is_column(LINES[line])]
    barred = {space for spaces in columns for space in spaces[1:]}
    for space in SPACES:
        side = scene.chips.get(space)
        shapes += _name(space, raised=bool(side) or space == scene.last, parted=space in barred)
        shapes += _chip(space, side) if side else []
    for space, mark in scene.marks.items():
        shapes += _frame(space, mark)
    if scene.last:
        x, y = _origin(scene.last)
        shapes.append(Path(circle(24), _BLACK, x + 32, y + 42, 0.9, width=2))
    return shapes


def _origin(space: Space) -> tuple[int, int]:
    return MARGIN + XY[space][0] * CELL, MARGIN + XY[space][1] * CELL


def _is_column(spaces: tuple[Space, ...]) -> bool:
    return XY[spaces[0]][0] == XY[spaces[-1]][0]


def _bar(start: Space, end: Space) -> Path:
    (x, y), (end_x, end_y) = _origin(start), _origin(end)
    return Path(f"M0 0L{end_x - x} {end_y - y}", _BAR, x + 32, y + 42, width=11)


def _loop(line: Line, mark: Mark) -> list[Shape]:
    """Grey, and under the cards' names, since a slanted one crosses them."""
    x, y = _origin(LINES[line][0])
    outline, x, y = loop_round(line, CELL // 2), x + CELL // 2, y + CELL // 2
    return _stroke(outline, x, y, mark, "#666")


def _frame(space: Space, mark: Mark) -> list[Shape]:
    x, y = _origin(space)
    if mark is not Mark.RIGHT:
        return _stroke(_FRAME, x, y, mark, _BLACK)
    x, y = x + 53, y + 53
    return [
        Path(circle(14), _WHITE, x, y),
        Path(circle(12), _BLACK, x, y),
        Path(TICK, _WHITE, x, y, 1.5, width=2.6),
    ]


def _stroke(outline: str, x: int, y: int, mark: Mark, ink: str) -> list[Shape]:
    """A threat's is double as well as red, so that it survives a photocopier."""
    if mark is Mark.THREAT:
        return [Path(outline, _RED, x, y, width=8), Path(outline, _WHITE, x, y, width=2.6)]
    return [Path(outline, ink, x, y, width=5)]


def _step(start: Space, end: Space) -> Path:
    """A short line across the border between two spaces, clear of both their cards."""
    (x, y), (end_x, end_y) = _origin(start), _origin(end)
    dx, dy = (end_x - x) // 16, (end_y - y) // 16
    middle = (x + end_x + CELL) / 2, (y + end_y + CELL) / 2
    return Path(f"M{-dx} {-dy}L{dx} {dy}", _BLACK, *middle, width=5)


def _name(space: Space, raised: bool, parted: bool) -> list[Shape]:
    """The card, which is `raised` to make room for a chip, and `parted` to let a bar through."""
    x, y = _origin(space)
    if space not in CARD_AT:
        return [Path(star(5, 24, 10), _BLACK, x + 32, y + 35)]
    card = CARD_AT[space]
    rank = rank_of(card)
    size, baseline = (20, y + 20) if raised else (27, y + 41)
    width = size * (1.05 if rank == "10" else 0.7)
    rank_x = x + 32 - 0.425 * size
    suit_x = rank_x + width / 2 + 0.45 * size
    if parted:
        rank_x, suit_x = x + 24 - width / 2, x + 49
    suit = art.suit(card, suit_x, baseline - 0.36 * size, 0.8 * size, _BLACK)
    if suit_of(card) in "HD":  # hollow, as red can't be told from black
        suit = suit._replace(width=11)
    # A slanted bar clips the name's corner, so the name stands on white.
    plates = [
        Path(rounded(-wide / 2, -17, wide, 19, 3), _WHITE, middle, baseline)
        for middle, wide in ((rank_x, width + 3), (suit_x, 19))
    ]
    return [*(plates if raised else ()), Text(rank, _BLACK, rank_x, baseline, size, True), suit]


def _chip(space: Space, side: Side) -> list[Shape]:
    (x, y), (fill, ink) = _origin(space), _CHIPS[side]
    return [
        Path(circle(19), _BLACK, x + 32, y + 42),
        Path(circle(15.5), fill, x + 32, y + 42),
        Text(side_name(side)[0].upper(), ink, x + 32, y + 50, 22, True),
    ]
