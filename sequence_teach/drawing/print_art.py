"""The board in black and white, for a photocopier: sides differ by fill and by letter."""

from itertools import pairwise

from ..engine.board import CARD_AT, COLUMNS, LINES, SPACES, XY, Space
from ..engine.cards import rank_of, suit_of
from ..engine.table import Side
from . import art
from .scene import Scene
from .shapes import Path, Shape, Text, circle, rounded, star

CELL, MARGIN = 64, 30
SIZE = MARGIN + 10 * CELL + 4

_BLACK, _WHITE, _GREY = "#000", "#fff", "#bbb"
_CHIPS = {Side.BLUE: (_BLACK, _WHITE), Side.GREEN: (_WHITE, _BLACK), Side.RED: (_GREY, _BLACK)}
_SQUARE = f"M0 0h{CELL}v{CELL}h-{CELL}Z"


def board_shapes(scene: Scene) -> list[Shape]:
    shapes: list[Shape] = []
    for index, column in enumerate(COLUMNS):
        middle = MARGIN + CELL * index + CELL / 2
        shapes += (
            Text(column, _BLACK, middle, 22, 24, True),
            Text(str(index + 1), _BLACK, 14, middle + 8, 22, True),
        )
    shapes += (Path(_SQUARE, "#777", *_origin(space), width=1.2) for space in SPACES)
    shapes += (_stroke(LINES[line][0], LINES[line][-1], 11) for line in scene.sequences)
    shapes += (_stroke(start, end, 2) for start, end in pairwise(scene.trail))
    for space in SPACES:
        shapes += _space(space, scene.chips.get(space))
    frame = rounded(2, 2, CELL - 4, CELL - 4, 8)
    shapes += (Path(frame, _BLACK, *_origin(space), width=5) for space in scene.marks)
    if scene.last:
        x, y = _origin(scene.last)
        shapes.append(Path(circle(24), _BLACK, x + 32, y + 42, 0.9, width=2))
    return shapes


def _origin(space: Space) -> tuple[int, int]:
    return MARGIN + XY[space][0] * CELL, MARGIN + XY[space][1] * CELL


def _stroke(start: Space, end: Space, width: int) -> Path:
    (x, y), (end_x, end_y) = _origin(start), _origin(end)
    return Path(f"M0 0L{end_x - x} {end_y - y}", "#555", x + 32, y + 42, width=width)


def _space(space: Space, side: Side | None) -> list[Shape]:
    x, y = _origin(space)
    if space not in CARD_AT:
        return [Path(star(5, 24, 10), _BLACK, x + 32, y + 35)]
    card = CARD_AT[space]
    rank = rank_of(card)
    size, baseline = (20, y + 20) if side else (27, y + 41)  # a chip pushes the card to the top
    width = size * (1.05 if rank == "10" else 0.7)
    left = x + 32 - (width + 0.85 * size) / 2
    suit = art.suit(card, left + width + 0.45 * size, baseline - 0.36 * size, 0.8 * size, _BLACK)
    if suit_of(card) in "HD":  # hollow, as red can't be told from black
        suit = suit._replace(width=11)
    shapes: list[Shape] = [Text(rank, _BLACK, left + width / 2, baseline, size, True), suit]
    if side:
        fill, ink = _CHIPS[side]
        shapes += [
            Path(circle(19), _BLACK, x + 32, y + 42),
            Path(circle(15.5), fill, x + 32, y + 42),
            Text(side[0].upper(), ink, x + 32, y + 50, 22, True),
        ]
    return shapes
