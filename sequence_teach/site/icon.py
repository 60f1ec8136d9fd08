"""The site's icon: a chip on a card, on the felt."""

import io

from PIL import Image, ImageDraw

from ..drawing.art import FELT, LOOKS, PAPER, RED_INK, WHITE
from ..engine.table import Side

_UNIT = 12  # pixels; it is drawn 100 units across and then shrunk, to smooth its edges


def icon(size: int) -> bytes:
    """A PNG. The art stays in the middle four fifths, which is all that a round mask shows."""
    card = Image.new("RGB", (100 * _UNIT, 100 * _UNIT), FELT)
    draw = ImageDraw.Draw(card)
    draw.rounded_rectangle(_pixels(22, 21, 61, 74), 5 * _UNIT, PAPER)
    draw.polygon(_pixels(39, 28, 49, 42, 39, 56, 29, 42), RED_INK)
    picture = card.rotate(10, Image.Resampling.BICUBIC, fillcolor=FELT)
    draw, look = ImageDraw.Draw(picture), LOOKS[Side.BLUE]
    draw.ellipse(_round(62, 62.5, 21), look.shade)
    draw.ellipse(_round(62, 61, 20), look.colour)
    for start in range(-10, 350, 60):
        draw.arc(_round(62, 61, 18.5), start, start + 20, WHITE, 3 * _UNIT)
    draw.ellipse(_round(62, 61, 7), WHITE)
    picture.resize((size, size), Image.Resampling.LANCZOS).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def _pixels(*units: float) -> list[float]:
    return [one * _UNIT for one in units]


def _round(x: float, y: float, radius: float) -> list[float]:
    return _pixels(x - radius, y - radius, x + radius, y + radius)
