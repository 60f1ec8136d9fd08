"""What is the same on every board, which a host gives the browser once."""

from dataclasses import dataclass

from ..drawing.board_art import CELL, MARGIN, SIZE
from ..drawing.svg import chip_svg
from ..engine.board import SPACES, Space
from ..engine.table import SIDES, Side


@dataclass(frozen=True)
class Layout:
    spaces: tuple[Space, ...]  # row by row
    margin: float  # these two as shares of the board's width
    cell: float
    chips: dict[Side, str]  # pictures


def layout() -> Layout:
    return Layout(
        spaces=tuple(SPACES),
        margin=MARGIN / SIZE,
        cell=CELL / SIZE,
        chips={side: chip_svg(side) for side in SIDES},
    )
