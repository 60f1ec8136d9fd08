"""A board too small for its cards to be read: only the grid, the corners and the chips."""

from collections.abc import Iterable

from ..engine.board import CARD_AT, LINES, SPACES, XY, Space
from . import art
from .scene import Scene
from .shapes import Path, Shape, rounded

_CELL, _MARGIN = 10, 6
SIZE = 10 * _CELL + 2 * _MARGIN


def thumbnail_shapes(scene: Scene) -> list[Shape]:
    rules = range(_MARGIN + _CELL, SIZE - _MARGIN, _CELL)
    bands = "".join(f"M{_middle(LINES[s][0])}L{_middle(LINES[s][-1])}" for s in scene.sequences)
    shapes = [
        Path(rounded(0, 0, SIZE, SIZE, 12), art.FELT),
        Path(rounded(_MARGIN, _MARGIN, 10 * _CELL, 10 * _CELL, 5), art.PAPER),
        Path(
            "".join(f"M{n} {_MARGIN}v100M{_MARGIN} {n}h100" for n in rules), art.PAPER_EDGE, width=1
        ),
        Path(bands, art.GOLD, width=_CELL + 2),
        _dots((space for space in SPACES if space not in CARD_AT), art.GOLD),
        *(
            _dots((space for space in scene.chips if scene.chips[space] == side), look.colour)
            for side, look in art.LOOKS.items()
        ),
    ]
    return [shape for shape in shapes if shape.outline]


def _middle(space: Space) -> str:
    return " ".join(str(_MARGIN + _CELL * place + _CELL // 2) for place in XY[space])


def _dots(spaces: Iterable[Space], colour: str) -> Path:
    """A stroke of next to no length, with round ends, is the shortest way to write a dot."""
    return Path("".join(f"M{_middle(space)}h.1" for space in spaces), colour, width=_CELL - 1)
