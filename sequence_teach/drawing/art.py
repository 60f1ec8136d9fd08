"""The artwork shared by the board and the hand: colours, suits and chips."""

from typing import NamedTuple

from ..engine.cards import Card, suit_of
from ..engine.table import Side
from .shapes import Path, Shape, circle, dashed_ring, rounded

FELT, FELT_EDGE, FELT_DEEP = "#14503f", "#0c3329", "#0e3d31"
PAPER, PAPER_EDGE, WHITE = "#fffcf4", "#cfc6ae", "#ffffff"
INK, RED_INK = "#1d2733", "#c4202b"
GOLD, GOLD_DEEP, CREAM = "#ffcd42", "#8a5d00", "#f1e6c4"

# Each fits a box of 100 about the origin.
_SUITS = {
    "H": "M0 46C-14 28-48 6-48-20C-48-37-36-46-24-46C-12-46-3-39 0-28C3-39 12-46 24-46"
    "C36-46 48-37 48-20C48 6 14 28 0 46Z",
    "D": "M0-50Q17-22 40 0Q17 22 0 50Q-17 22-40 0Q-17-22 0-50Z",
    "S": "M0-50C14-30 45-13 45 11C45 25 36 32 25 32C16 32 9 28 5 22C6 35 10 43 18 49H-18"
    "C-10 43-6 35-5 22C-9 28-16 32-25 32C-36 32-45 25-45 11C-45-13-14-30 0-50Z",
    "C": circle(21, 0, -28) + circle(21, -28, 11) + circle(21, 28, 11)
    + "M-11-13H11L20-6L8 16H4C5 32 9 42 18 49H-18C-9 42-5 32-4 16H-8L-20-6Z",
}  # fmt: skip


class Look(NamedTuple):
    colour: str
    shade: str
    tint: str  # of the card under the chip
    symbol: str  # tells the sides apart without colour


LOOKS = {
    Side.BLUE: Look("#1f66d6", "#123e87", "#aecbfa", circle(7)),
    Side.GREEN: Look("#1b9a4b", "#0d5a2a", "#aee3b6", "M0-9.5L8.8 6H-8.8Z"),
    Side.RED: Look("#dc372d", "#871a14", "#ffc2b8", rounded(-6.5, -6.5, 13, 13, 1.5)),
}


def ink(card: Card) -> str:
    return RED_INK if suit_of(card) in "HD" else INK


def suit(card: Card, x: float, y: float, size: float, colour: str | None = None) -> Path:
    return Path(_SUITS[suit_of(card)], colour or ink(card), x, y, size / 100)


def chip(side: Side, x: float, y: float, locked: bool = False) -> list[Shape]:
    """A chip 40 across. A locked one has a gold rim in place of its white edge marks."""
    look = LOOKS[side]
    rim = (
        Path(circle(17.5), GOLD, x, y, width=4)
        if locked
        else Path(dashed_ring(16.2, 6, 0.25), "#ffffffd0", x, y, width=2.6)
    )
    return [
        Path(circle(20), GOLD_DEEP if locked else look.shade, x, y + 1),
        Path(circle(19), look.colour, x, y),
        rim,
        Path(look.symbol, WHITE, x, y),
    ]


def ghost(side: Side, x: float, y: float) -> list[Shape]:
    """A chip that isn't there yet: pale, with a broken edge."""
    look = LOOKS[side]
    return [
        Path(circle(18), look.colour + "38", x, y),
        Path(dashed_ring(18, 10, 0.55), look.colour, x, y, width=2.6),
        Path(look.symbol, look.colour + "90", x, y),
    ]
