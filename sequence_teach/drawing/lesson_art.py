"""A small picture for each notebook of the course, put together from a few shared parts.

Every part is drawn round (0, 0), and so is every picture, which is SIZE across.
"""

from typing import NamedTuple

from ..engine.cards import Card, rank_of
from ..engine.table import Side
from . import art, card_art
from .art import CREAM, FELT_DEEP, GOLD, GOLD_DEEP, INK, PAPER, RED_INK, WHITE
from .shapes import Path, Shape, Text, circle, dashed_ring, rounded, star

SIZE = 120


class Put(NamedTuple):
    """One of PARTS, scaled, turned clockwise by some degrees, and moved to (x, y)."""

    part: str
    x: float = 0
    y: float = 0
    scale: float = 1
    turn: float = 0


Drawing = list[Shape | Put]

_ORANGE, _VIOLET, _GREY = "#f2700c", "#6d28d9", "#4b5563"
_CARD = rounded(-35, -51, 70, 102, 8)
_SPACE = rounded(-23, -23, 46, 46, 6)
_TICK = "M-9 1L-3 7L9-7"


def _card(card: Card) -> Drawing:
    return [
        Put("card"),
        Text(rank_of(card), art.ink(card), -28, -21, 30),
        art.suit(card, 2, 14, 46),
    ]


def _jack(card: Card, two_eyes: bool) -> Drawing:
    """It has no label, which couldn't be read at this size."""
    face = card_art.jack_shapes(two_eyes, art.ink(card), 0, 20)
    return [Put("card"), *face, Text("J", art.ink(card), -26, -22, 30), art.suit(card, 17, -32, 22)]


def _line(part: str, x: int, y: int, across: int, down: int, count: int, scale: float) -> Drawing:
    return [Put(part, x + step * across, y + step * down, scale) for step in range(count)]


def _ground(colour: str) -> Drawing:
    return [Path(rounded(-60, -60, SIZE, SIZE, 24), colour)]


PARTS: dict[str, Drawing] = {
    "rules": _ground("#17624b"),
    "strategy": _ground("#27325f"),
    "extra": _ground("#5b2f6b"),
    "blue": [*art.chip(Side.BLUE, 0, 0)],
    "green": [*art.chip(Side.GREEN, 0, 0)],
    "red": [*art.chip(Side.RED, 0, 0)],
    "locked": [*art.chip(Side.BLUE, 0, 0, locked=True)],
    "corner": [Path(circle(20), GOLD), Path(star(5, 16, 7), FELT_DEEP)],
    "space": [Path(_SPACE, PAPER)],
    "lit": [Path(_SPACE, "#ffe98a"), Path(_SPACE, _ORANGE, width=5)],
    "wanted": [Put("lit"), Path(dashed_ring(14, 6, 0.5), art.LOOKS[Side.BLUE].colour, width=4)],
    "blue space": [Put("space"), Put("blue")],
    "green space": [Put("space"), Put("green")],
    "card": [Path(_CARD, PAPER), Path(_CARD, "#8f8875", width=2)],
    "back": [
        Put("card"),
        Path(rounded(-28, -44, 56, 88, 4), RED_INK),
        Path(star(4, 22, 9), CREAM),
    ],
    "heart": _card("7H"),
    "spade": _card("9S"),
    "two eyes": _jack("JD", two_eyes=True),
    "one eye": _jack("JS", two_eyes=False),
    "asked": [Put("card"), Text("?", _VIOLET, 0, 26, 76, True)],
    "tick": [Path(circle(20), GOLD), Path(_TICK, INK, width=6)],
    "arrow": [Path("M-13 3Q0-6 13 2M8-7L13 2L3 5", GOLD, width=4.5)],
    "sparkle": [Path(star(4, 10, 3), GOLD)],
}


def _band(outline: str) -> Path:
    """The gold that joins the chips of a sequence."""
    return Path(outline, GOLD, width=8)


# By topic. The first part of each is its ground.
PICTURES: dict[str, Drawing] = {
    "start": [
        Put("rules"),
        *_line("blue space", -42, 24, 21, 0, 4, 0.42),
        Put("lit", 42, 24, 0.42),
        Put("blue", 6, -22, 1.05),
        Put("arrow", 40, -8, 0.9, 70),
        Put("sparkle", -30, -30),
    ],
    "board": [
        Put("rules"),
        Put("heart", -23, 0, 0.68, -8),
        Put("lit", 31, -22, 0.78),
        art.suit("7H", 31, -22, 21),
        Put("lit", 31, 22, 0.78),
        Put("blue", 31, 22, 0.72),
    ],
    "turn": [
        Put("rules"),
        Put("heart", 0, -28, 0.44),
        Put("blue", 32, 26, 0.88),
        Put("back", -32, 26, 0.44),
        Put("arrow", 35, -16, 1, 60),
        Put("arrow", 1, 43, 0.85, 180),
        Put("arrow", -35, -18, 1, -60),
    ],
    "sequences": [
        Put("rules"),
        _band("M-38-38L38 38"),
        Put("corner", -38, -38, 0.7),
        *_line("locked", -19, -19, 19, 19, 4, 0.64),
        Put("sparkle", 30, -28, 1.3),
        Put("sparkle", -30, 30),
    ],
    "jacks": [Put("rules"), Put("two eyes", -23, 0, 0.7, -8), Put("one eye", 24, 2, 0.7, 8)],
    "dead-cards": [
        Put("rules"),
        Put("spade", -23, 0, 0.68, -8),
        Path("M-36-4L-5 22M-9-8L-32 26", "#e11d2e", width=6),
        Put("green space", 31, -22, 0.8),
        Put("blue space", 31, 22, 0.8),
    ],
    "winning": [
        Put("rules"),
        _band("M-42 0H42M0-42V42"),
        *_line("locked", -42, 0, 21, 0, 5, 0.5),
        *_line("locked", 0, -42, 0, 21, 5, 0.5),
        Put("locked", 0, 0, 0.72),
        Put("sparkle", 31, -31, 1.2),
        Put("sparkle", -31, 31, 0.9),
    ],
    "setting-up": [
        Put("rules"),
        Path(circle(40), "#c98f52"),
        Put("back", 0, 0, 0.42, 12),
        *_line("blue", 0, -40, 0, 80, 2, 0.7),
        *_line("green", -40, 0, 80, 0, 2, 0.7),
    ],
    "first-game": [
        Put("rules"),
        Put("spade", -24, -6, 0.56, -18),
        Put("heart", 0, -12, 0.56),
        Put("two eyes", 24, -6, 0.56, 18),
        Put("blue", -15, 35, 0.8),
        Put("green", 15, 35, 0.8),
    ],
    "house-rules": [
        Put("rules"),
        Path("M-36-8L0-40L36-8V46H-36Z", CREAM),
        Path("M-45-4L0-44L45-4", _ORANGE, width=10),
        Put("two eyes", 0, 13, 0.56),
    ],
    "test": [Put("rules"), Put("asked", -6, -3, 0.8, -8), Put("tick", 29, 30)],
    "centre": [
        Put("strategy"),
        Path("M-44 0H44M0-44V44M-38-38L38 38M38-38L-38 38", "#ffa23e", width=5),
        *_line("corner", -39, -39, 78, 0, 2, 0.55),
        *_line("corner", -39, 39, 78, 0, 2, 0.55),
        Put("blue space", 0, 0, 0.95),
    ],
    "blocking": [
        Put("strategy"),
        *_line("green", -42, 42, 16, -16, 4, 0.55),
        Path(star(8, 31, 22), GOLD, 24, -24),
        Put("blue", 24, -24),
    ],
    "forks": [
        Put("strategy"),
        Path("M-32-30L0 36L32-30", CREAM, width=4),
        *_line("blue", -10, 16, -9, -19, 2, 0.5),
        *_line("blue", 10, 16, 9, -19, 2, 0.5),
        *_line("wanted", -32, -32, 64, 0, 2, 0.66),
        Put("blue", 0, 38, 0.7),
    ],
    "timing": [
        Put("strategy"),
        Put("two eyes", -14, -5, 0.76, -8),
        Path(circle(24), GOLD, 27, 27),
        Path(circle(18), WHITE, 27, 27),
        Path("M27 15V27L36 32", INK, width=4),
    ],
    "counting": [
        Put("strategy"),
        *_line("back", -28, -18, 17, 0, 3, 0.52),
        Put("heart", 28, -18, 0.52),
        Path("M-21 22V46M-7 22V46M7 22V46M21 22V46M-31 42L31 26", GOLD, width=5),
    ],
    "teams": [
        Put("strategy"),
        _band("M-28-22H28"),
        *_line("blue", -29, -22, 58, 0, 2, 1.05),
        Put("green", -21, 31, 0.8),
        Put("red", 21, 31, 0.8),
    ],
    "quiet": [
        Put("strategy"),
        Path(circle(31), "#aecbfa90", width=4),
        Path(circle(46), "#aecbfa48", width=4),
        Put("blue", 0, 0, 0.95),
        Put("sparkle", 33, -33, 1.3),
    ],
    "family": [
        Put("strategy"),
        Path("M-28-30H-43Q-43 0-20 2M28-30H43Q43 0 20 2M0 10V38", "#e8a200", width=8),
        Path("M-30-42H30V-14a30 30 0 0 1-60 0Z", GOLD),
        Path("M-20 40H20", GOLD, width=11),
        Put("blue", 0, -16, 0.88),
    ],
    "tonight": [
        Put("strategy"),
        Path("M-18-48a25 25 0 1 0 22 34a21 21 0 0 1-22-34Z", GOLD),
        Put("sparkle", 32, -36),
        Put("spade", 4, 22, 0.5, -10),
        Put("heart", 29, 20, 0.5, 12),
        Put("blue", -33, 33, 0.75),
    ],
    "play": [Put("extra"), Put("green", 20, 18, 1.45), Put("blue", -20, -18, 1.45)],
    "friends": [
        Put("extra"),
        Path(rounded(-47, -42, 42, 72, 8), CREAM),
        Path(rounded(5, -30, 42, 72, 8), CREAM),
        Put("blue", -26, -6, 0.75),
        Put("green", 26, 6, 0.75),
    ],
    "puzzles": [Put("extra"), Put("asked", -8, -2, 0.8, -8), Put("blue", 29, 30)],
    "reference": [
        Put("extra"),
        Path("M0-26Q-20-38-46-32V32Q-20 26 0 38Q20 26 46 32V-32Q20-38 0-26Z", PAPER),
        Path("M0-24V34M12-12H35M12 2H35M12 16H28", GOLD_DEEP, width=3),
        Put("blue", -23, 0, 0.75),
    ],
    "review": [
        Put("extra"),
        Path("M-42 32L-20 0L2 18L30-26", GOLD, width=7),
        Put("green", 2, 20, 0.65),
        Put("blue", 30, -26, 0.9),
    ],
    "lab": [
        Put("extra"),
        Path("M-12-44H12V-16L40 34Q44 46 30 46H-30Q-44 46-40 34L-12-16Z", "#d6ecff"),
        Put("green", 14, 27, 0.65),
        Put("red", -14, 27, 0.65),
        Put("blue", 0, 3, 0.65),
    ],
    "writing": [
        Put("extra"),
        Put("asked", -16, 0, 0.76, -8),
        Path("M10 42L9 22L24 28Z", "#e8b77f"),
        Path("M10 42L9.5 34L15.5 36.5Z", INK),
        Path("M9 22L31-32L46-26L24 28Z", GOLD),
        Path("M31-32L35-42L50-36L46-26Z", "#e5688a"),
    ],
    "chances": [
        Put("extra"),
        Put("back", -18, -2, 0.68, -12),
        Put("card", 16, 2, 0.72, 8),
        Text("%", _VIOLET, 16, 18, 46, True),
    ],
    "program": [
        Put("extra"),
        Path("M-30-20L-48 0L-30 20M30-20L48 0L30 20", GOLD, width=8),
        Put("blue", 0, 0, 1.1),
    ],
    "bot": [
        Put("extra"),
        Path("M0-44V-20M-47 0V18M47 0V18", GOLD, width=8),
        Path(rounded(-41, -26, 82, 68, 16), CREAM),
        *_line("blue", -18, 0, 36, 0, 2, 0.7),
        Path("M-14 27H14", _GREY, width=6),
    ],
    "assignment": [
        Put("extra"),
        Put("card", -5, -2, 0.85),
        Path("M-22-26H12M-22-8H12M-22 10H2", _GREY, width=5),
        Put("tick", 27, 30),
    ],
}
