"""The board of a Scene as pieces, back to front. Equal pieces are the same object."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from math import hypot

from ..engine.board import CARD_AT, COLUMNS, CORNERS, LINES, SPACES, XY, Line, Space
from ..engine.cards import rank_of
from ..engine.table import Side
from ..language import _
from . import art
from .scene import Mark, Scene
from .shapes import Path, Shape, Text, circle, dashed_ring, fitted, rounded, star, width_of

CELL, MARGIN = 64, 26
SIZE = MARGIN + 10 * CELL + 10

_CHIP_X, _CHIP_Y = 32, 39  # below the rank and suit, so that a chip never hides its card
_CARD = rounded(2, 2, 60, 59, 6)
_FRAME = rounded(2.5, 2.5, 59, 59, 6)
_PADLOCK = rounded(-4.5, -1.5, 9, 7.5, 1.5), "M-2.6-1.5V-3.4a2.6 2.6 0 0 1 5.2 0V-1.5"
TICK, _CROSS = "M-4.5 0.3L-1.2 3.6L4.6-3.4", "M-3.8-3.8L3.8 3.8M3.8-3.8L-3.8 3.8"
_ORANGE = "#f2700c"
_HEAT = "#fffcf4", "#fff0c2", "#ffdf8e", "#ffc55e", "#ffa23e", "#f77f2e", "#cf3f17", "#9c1c12"

# The card's tint and the frame's colour.
_MARKS = {
    Mark.LIT: ("#ffe98a", "#ffb300"),
    Mark.NOTED: ("#ecdcff", "#a560ff"),
    Mark.ANSWER: ("#ffe98a", _ORANGE),
    Mark.RIGHT: ("#d9f7c9", "#62d84e"),
    Mark.WRONG: ("#ffdcdc", "#ff4d4d"),
    Mark.THREAT: ("#ffdcdc", "#e11d2e"),
    Mark.VOTE: ("#d6ecff", "#0b84ff"),
}
# So that these can be told apart without colour.
_SIGNS = {
    Mark.RIGHT: (TICK, "#15803d"),
    Mark.WRONG: (_CROSS, "#c81e1e"),
    Mark.THREAT: ("M0-5V0.8M0 5V5.1", "#c81e1e"),
    Mark.VOTE: ("M0 0.1V0", "#0b84ff"),
}


@dataclass(frozen=True, eq=False)
class Piece:
    """Shapes that stay inside one box, so that a painter can redraw just what changed."""

    left: int
    top: int
    right: int
    bottom: int
    shapes: tuple[Shape, ...]

    def overlaps(self, other: "Piece") -> bool:
        return (
            self.left < other.right
            and other.left < self.right
            and self.top < other.bottom
            and other.top < self.bottom
        )


def pieces(scene: Scene) -> list[Piece]:
    chips, marks, locked, ghosts = scene.chips, scene.marks, scene.locked, scene.ghosts
    return [
        *_felt(),
        *(_card(space, chips.get(space), marks.get(space)) for space in SPACES),
        *(_band(line) for line in scene.sequences),
        *(_outline(line, mark) for line, mark in scene.lines.items()),  # under the cards' names
        *(
            _face(s, chips.get(s), s in locked, s == scene.last, marks.get(s), ghosts.get(s))
            for s in SPACES
        ),
        *corner_labels(),
        *(_sign(space, mark) for space, mark in marks.items() if mark in _SIGNS),
        *(_arrow(start, end) for start, end in pairwise(scene.trail)),
        *(_count(space, count, space in chips) for space, count in scene.counts.items()),
        *(_votes(space, count) for space, count in scene.votes.items()),
    ]


def corner_labels() -> list[Piece]:
    """The only pieces that depend on the language."""
    # Translators: one short word on each of the board's free corners. About 6 letters fit.
    word = _("FREE")
    return [_corner_label(space, word) for space in SPACES if space in CORNERS]


@cache
def _corner_label(space: Space, word: str) -> Piece:
    x, y = _origin(space)
    text = fitted(word, art.CREAM, x + 32, y + 16, 13, 52)
    half = round(width_of(word, text.size) / 2)
    plate = Path(rounded(32 - half, 5, 2 * half, 13, 4), art.FELT_DEEP, x, y)
    return _piece((space,), [plate, text])


def area(first: Space, last: Space) -> Piece:
    """An empty piece whose box covers the rectangle between two spaces."""
    return _piece((first, last), [])


def _origin(space: Space) -> tuple[int, int]:
    column, row = XY[space]
    return MARGIN + column * CELL, MARGIN + row * CELL


def _piece(spaces: tuple[Space, ...], shapes: list[Shape]) -> Piece:
    xs, ys = zip(*map(_origin, spaces), strict=True)
    return Piece(min(xs), min(ys), max(xs) + CELL, max(ys) + CELL, tuple(shapes))


@cache
def _felt() -> tuple[Piece, ...]:
    cloth = (
        Path(rounded(0, 0, SIZE, SIZE, 16), art.FELT_EDGE),
        Path(rounded(2, 2, SIZE - 4, SIZE - 4, 14), art.FELT),
    )
    middles = [MARGIN + CELL * index + CELL / 2 for index in range(10)]
    letters = (
        Text(name, art.CREAM, x, 20, 18, True) for name, x in zip(COLUMNS, middles, strict=True)
    )
    numbers = (Text(str(row), art.CREAM, 14.5, y + 6, 17, True) for row, y in enumerate(middles, 1))
    return (
        Piece(0, 0, SIZE, SIZE, cloth),
        Piece(0, 0, SIZE, MARGIN, tuple(letters)),
        Piece(0, 0, MARGIN, SIZE, tuple(numbers)),
    )


@cache
def _card(space: Space, side: Side | None, mark: Mark | None) -> Piece:
    x, y = _origin(space)
    if space not in CARD_AT:
        return _piece(
            (space,), [Path(_CARD, art.FELT_DEEP, x, y), Path(_CARD, "#b8932f", x, y, width=1.5)]
        )
    paper = _MARKS[mark][0] if mark else art.LOOKS[side].tint if side else art.PAPER
    return _piece((space,), [Path(_CARD, art.PAPER_EDGE, x, y + 1.5), Path(_CARD, paper, x, y)])


@cache
def _band(line: Line) -> Piece:
    (x, y), (end_x, end_y) = _origin(LINES[line][0]), _origin(LINES[line][-1])
    outline, x, y = f"M0 0L{end_x - x} {end_y - y}", x + _CHIP_X, y + _CHIP_Y
    edge, fill = (
        Path(outline, art.GOLD_DEEP, x, y, width=13),
        Path(outline, art.GOLD, x, y, width=10),
    )
    return _piece(LINES[line], [edge, fill])


def loop_round(line: Line, radius: float) -> str:
    """The outline of a loop round five spaces, from the middle of the first."""
    (x, y), (end_x, end_y) = _origin(LINES[line][0]), _origin(LINES[line][-1])
    dx, dy = end_x - x, end_y - y
    out_x, out_y = (round(radius * part / hypot(dx, dy), 1) for part in (dy, -dx))
    turn = f"a{radius} {radius} 0 0 1"
    return (
        f"M{out_x} {out_y}l{dx} {dy}{turn} {-2 * out_x} {-2 * out_y}"
        f"l{-dx} {-dy}{turn} {2 * out_x} {2 * out_y}"
    )


@cache
def _outline(line: Line, mark: Mark) -> Piece:
    """A loop round five spaces, which hides none of them."""
    (x, y), loop = _origin(LINES[line][0]), loop_round(line, CELL / 2 - 4)
    x, y = x + CELL // 2, y + CELL // 2
    edge, ink = Path(loop, art.WHITE, x, y, width=7.5), Path(loop, _MARKS[mark][1], x, y, width=4.5)
    return _piece(LINES[line], [edge, ink])


@cache
def _face(
    space: Space, side: Side | None, locked: bool, last: bool, mark: Mark | None, ghost: Side | None
) -> Piece:
    x, y = _origin(space)
    shapes = _printing(space, x, y, small=bool(side or last or ghost))
    if ghost:
        shapes += art.ghost(ghost, x + _CHIP_X, y + _CHIP_Y)
    if side:
        shapes += art.chip(side, x + _CHIP_X, y + _CHIP_Y, locked)
    if locked:
        body, shackle = _PADLOCK
        shapes += [
            Path(circle(8.5), art.INK, x + 52, y + 52),
            Path(body, art.GOLD, x + 52, y + 51.5, 0.95),
            Path(shackle, art.GOLD, x + 52, y + 51.5, 0.95, width=1.7),
        ]
    if last and not side and not ghost:
        shapes += [
            Path(dashed_ring(17, 10, 0.45), "#5c6673", x + _CHIP_X, y + _CHIP_Y, width=2.5),
            Path(_CROSS, _ORANGE, x + _CHIP_X, y + _CHIP_Y, 2, width=2),
        ]
    if mark or last:
        shapes.append(Path(_FRAME, _MARKS[mark][1] if mark else _ORANGE, x, y, width=4.5))
    return _piece((space,), shapes)


@cache
def _sign(space: Space, mark: Mark) -> Piece:
    (x, y), (sign, colour) = _origin(space), _SIGNS[mark]
    shapes: list[Shape] = [
        Path(circle(11), art.WHITE, x + 12, y + 52),
        Path(circle(9.5), colour, x + 12, y + 52),
        Path(sign, art.WHITE, x + 12, y + 52, width=2.6),
    ]
    return _piece((space,), shapes)


def _printing(space: Space, x: int, y: int, small: bool) -> list[Shape]:
    """The rank and suit printed on a space. If `small`, they leave room below for a chip."""
    if space not in CARD_AT:
        return [
            Path(circle(20), art.GOLD_DEEP, x + _CHIP_X, y + _CHIP_Y),
            Path(circle(18.5), art.GOLD, x + _CHIP_X, y + _CHIP_Y),
            Path(star(5, 15, 6.4), art.FELT_DEEP, x + _CHIP_X, y + _CHIP_Y + 0.5),
        ]
    card = CARD_AT[space]
    if small:
        return [
            Text(rank_of(card), art.ink(card), x + 6, y + 20, 18),
            art.suit(card, x + 50.5, y + 14, 15),
        ]
    # Paler than a card in the hand, so that the chips stand out from 96 faces.
    pale = art.ink(card) + "c4"
    return [
        Text(rank_of(card), art.ink(card), x + 7, y + 25, 23),
        art.suit(card, x + 42, y + 43, 23, pale),
    ]


@cache
def _count(space: Space, count: int, covered: bool) -> Piece:
    x, y = _origin(space)
    x, y = x + 49, y + (49 if covered else 15)  # clear of the card's rank and suit
    shapes: list[Shape] = [
        Path(circle(14), art.WHITE, x, y),
        Path(circle(12.5), "#7a2fe0", x, y),
        Text(str(count), art.WHITE, x, y + 5.5, 16, True),
    ]
    return _piece((space,), shapes)


@cache
def _votes(space: Space, count: int) -> Piece:
    """Large enough to read from the back of a room, and below the card's rank and suit."""
    x, y = _origin(space)
    shapes: list[Shape] = [
        Path(rounded(6, 24, 52, 36, 10), art.WHITE, x, y),
        Path(rounded(8, 26, 48, 32, 8), "#7a2fe0", x, y),
        Text(str(count), art.WHITE, x + 32, y + 52, 27, True),
    ]
    return _piece((space,), shapes)


def heat_map(counts: Mapping[Space, int]) -> list[Shape]:
    """The felt with a number on each space, in a colour that deepens as the numbers rise."""
    shapes = [shape for piece in _felt() for shape in piece.shapes]
    least, most = min(counts.values()), max(counts.values())
    for space, count in counts.items():
        (x, y), share = _origin(space), (count - least) / (most - least)
        shade = round(share * (len(_HEAT) - 1))
        ink = art.WHITE if shade >= len(_HEAT) - 2 else art.INK
        shapes += [
            Path(_CARD, _HEAT[shade], x, y),
            Text(str(count), ink, x + 32, y + 42, 30, True),
        ]
    return shapes


@cache
def _arrow(start: Space, end: Space) -> Piece:
    (x, y), (end_x, end_y) = _origin(start), _origin(end)
    dx, dy = (end_x - x) // CELL, (end_y - y) // CELL
    length = (dx * dx + dy * dy) ** 0.5
    ux, uy = 4 * dx / length, 4 * dy / length
    corners = (-ux / 2 - uy, ux - uy / 2), (ux / 2, uy / 2), (uy - ux / 2, -ux - uy / 2)
    head = "M" + "L".join(f"{across:.1f} {down:.1f}" for across, down in corners)
    middle = (x + end_x + CELL) / 2, (y + end_y + CELL) / 2
    shapes: list[Shape] = [
        Path(circle(8), "#7a2fe0", *middle),
        Path(head, art.WHITE, *middle, width=2.4),
    ]
    return _piece((start, end), shapes)
