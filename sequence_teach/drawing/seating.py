"""A round table seen from above, with a chip and a number for each seat. The dealer's is gold."""

from math import cos, pi, sin

from ..engine.table import SIDES, Table
from ..language import _
from . import art
from .shapes import Path, Shape, Text, circle, fitted

SIZE = 360
_ROOM = 164  # inside the ring of numbers


def seating_shapes(table: Table) -> list[Shape]:
    middle = SIZE / 2
    shapes: list[Shape] = [
        Path(circle(176), art.FELT_EDGE, middle, middle),
        Path(circle(172), art.FELT, middle, middle),
        # Translators: on a picture of a table, above "then clockwise". About 20 letters fit.
        fitted(_("Seat 1 starts"), art.CREAM, middle, middle - 6, 16, _ROOM),
        # Translators: on a picture of a table, below "Seat 1 starts". About 20 letters fit.
        fitted(_("then clockwise"), art.CREAM, middle, middle + 16, 16, _ROOM),
    ]
    for seat, side in enumerate(table.side_of):
        across, down = sin(2 * pi * seat / table.players), -cos(2 * pi * seat / table.players)
        x, y = round(middle + 140 * across, 1), round(middle + 140 * down, 1)
        shapes += art.chip(SIDES[side], x, y)
        x, y = round(middle + 100 * across, 1), round(middle + 100 * down, 1)
        dealer = seat == table.players - 1
        shapes += [
            Path(circle(13), art.GOLD if dealer else art.PAPER, x, y),
            Text(str(seat + 1), art.INK, x, y + 5.5, 15, True),
        ]
    return shapes
