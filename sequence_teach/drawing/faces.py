"""The five opponents' faces. Each is drawn round (0, 0), inside a ring of its side's colour."""

from ..engine.table import Side
from .art import GOLD, INK, LOOKS, WHITE
from .shapes import Path, circle

SIZE = 64

_ORANGE, _SLATE = "#f2700c", "#39424e"


def _oval(across: float, down: float, x: float, y: float) -> str:
    arc = f"a{across:g} {down:g} 0 1 1"
    return f"M{x - across:g} {y:g}{arc} {2 * across:g} 0{arc} {-2 * across:g} 0Z"


def _both(r: float, x: float, y: float) -> str:
    """A circle on each side of the face."""
    return circle(r, -x, y) + circle(r, x, y)


_PIGLET = [
    Path("M-19-4Q-23-14-17-20Q-8-20-4-14ZM19-4Q23-14 17-20Q8-20 4-14Z", "#e5688a"),
    Path(_oval(21, 19, 0, 2), "#ffb3c3"),
    Path(_both(5.5, 8.5, -4.5), WHITE),
    Path(circle(3.2, -7, -6) + circle(3.2, 10, -6), INK),  # not looking at the board
    Path(_oval(8.5, 5.8, 0, 7), "#e5688a"),
    Path(_both(1.7, 3.2, 7), "#7d2440"),
    Path("M-6 15.5Q0 19.5 6 15.5", "#7d2440", width=1.8),
]

_CHICK = [
    Path("M0-15Q-2-20-6-21M0-15Q0-20 1-23M0-15Q3-19 7-20", "#e8a200", width=3),
    Path(_oval(20.5, 19, 0, 3), GOLD),
    Path(_both(3.8, 13, 8), "#ff9d6b"),
    Path(_both(3.9, 8.5, -1), INK),
    Path(circle(1.3, -7.4, -2.4) + circle(1.3, 9.6, -2.4), WHITE),
    Path("M-6 6Q0 0 6 6L0 13Z", _ORANGE),
]

_CAT = [
    Path("M-20 0L-18-21L-3-13ZM20 0L18-21L3-13Z", "#d9701a"),
    Path(_oval(21.5, 17.5, 0, 3.5), "#ffa23e"),
    Path("M0-13V-8M-5.5-12.5L-4.5-8.5M5.5-12.5L4.5-8.5", "#b4540a", width=2.2),
    Path(_oval(10.5, 7.5, 0, 12), "#fff3df"),
    Path("M-14.5-1Q-9.5 4.5-4.5-1M14.5-1Q9.5 4.5 4.5-1", INK, width=2.8),  # dozing
    Path("M-3 6.5H3L0 10.5Z", "#d1476b"),
    Path("M-6 12.5Q-3 16 0 11Q3 16 6 12.5", INK, width=1.5),
    Path("M-13 8L-22 7M-13 12L-20 14M13 8L22 7M13 12L20 14", INK, width=1.2),
]

_PANDA = [
    Path(_both(7, 14, -13), _SLATE),
    Path(_oval(21, 18.5, 0, 3), WHITE),
    Path(_oval(6, 7, -9, 1) + _oval(6, 7, 9, 1), _SLATE),
    Path(_both(3, 8.3, 0), WHITE),
    Path(_both(1.8, 8, 0.2), INK),
    Path(_oval(3.8, 2.6, 0, 9.5), INK),
    Path("M-5 14.5Q0 18 5 14.5", INK, width=1.8),
]

_OWL = [
    Path("M-19-20Q-10-14 0-16Q10-14 19-20Q21-8 21 2A21 20 0 0 1-21 2Q-21-8-19-20Z", "#7a4fb5"),
    Path(_both(8.6, 9.3, -1), WHITE),
    Path(_both(8.6, 9.3, -1), GOLD, width=2.4),  # spectacles
    Path(_both(4.2, 8.6, -0.6), INK),
    Path(circle(1.3, -7.3, -2.1) + circle(1.3, 9.9, -2.1), WHITE),
    Path("M-4 7Q0 3.5 4 7L0 15Z", _ORANGE),
]

FACES = {"random": _PIGLET, "beginner": _CHICK, "casual": _CAT, "steady": _PANDA, "expert": _OWL}


def face_shapes(opponent: str, side: Side) -> list[Path]:
    """With the symbol of the side's chips in a corner, for those who can't tell the colours."""
    look, middle, corner = LOOKS[side], SIZE / 2, SIZE - 11
    return [
        Path(circle(32), look.colour, middle, middle),
        Path(circle(26), look.tint, middle, middle),
        *(shape._replace(x=middle, y=middle) for shape in FACES[opponent]),
        Path(circle(11), look.colour, corner, corner),
        Path(look.symbol, WHITE, corner, corner, scale=0.7),
    ]
