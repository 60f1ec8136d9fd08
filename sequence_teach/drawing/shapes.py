"""The two shapes that every painter knows, and helpers that write outlines.

Round things are outlines too, so no painter is ever handed a radius: one negative radius
would stop every ipycanvas of the kernel.
"""

from math import cos, pi, sin
from typing import NamedTuple

FONT = '"Segoe UI", Roboto, "Helvetica Neue", Arial, sans-serif'


class Path(NamedTuple):
    """An SVG outline, scaled and moved to (x, y). It is filled, or stroked if given a `width`."""

    outline: str
    colour: str
    x: float = 0
    y: float = 0
    scale: float = 1
    width: float = 0


class Text(NamedTuple):
    """Bold text with its baseline at y."""

    text: str
    colour: str
    x: float
    y: float
    size: float
    centred: bool = False


Shape = Path | Text


def width_of(text: str, size: float) -> float:
    """Roughly, since the font is the reader's own."""
    return size * sum(0.72 if letter.isupper() else 0.58 for letter in text)


def fitted(text: str, colour: str, x: float, y: float, size: float, room: float) -> Text:
    """Centred words, in smaller type if their language needs more than `room` across."""
    size = min(size, round(room / width_of(text, 1), 1))
    return Text(text, colour, x, y, size, True)


def circle(r: float, x: float = 0, y: float = 0) -> str:
    return f"M{x - r:g} {y:g}a{r:g} {r:g} 0 1 1 {2 * r:g} 0a{r:g} {r:g} 0 1 1 {-2 * r:g} 0Z"


def rounded(x: float, y: float, width: float, height: float, r: float) -> str:
    arc, across, down = f"a{r:g} {r:g} 0 0 1", width - 2 * r, height - 2 * r
    return (
        f"M{x + r:g} {y:g}h{across:g}{arc} {r:g} {r:g}v{down:g}{arc} {-r:g} {r:g}"
        f"h{-across:g}{arc} {-r:g} {-r:g}v{-down:g}{arc} {r:g} {-r:g}Z"
    )


def _around(turns: float, r: float) -> str:
    return f"{r * sin(2 * pi * turns):.1f} {-r * cos(2 * pi * turns):.1f}"


def star(points: int, outer: float, inner: float) -> str:
    corners = (_around(i / points / 2, inner if i % 2 else outer) for i in range(2 * points))
    return f"M{'L'.join(corners)}Z"


def dashed_ring(r: float, dashes: int, share: float) -> str:
    """Arcs to stroke, which together cover `share` of a circle."""
    return "".join(
        f"M{_around((i - share / 2) / dashes, r)}"
        f"A{r} {r} 0 0 1 {_around((i + share / 2) / dashes, r)}"
        for i in range(dashes)
    )
