"""A card in the hand. A jack shows a face with one eye or two, and what it does."""

from ..engine.cards import rank_of
from ..language import N_, _
from . import art
from .scene import HandCard
from .shapes import Path, Shape, Text, circle, fitted, rounded

WIDTH, HEIGHT = 72, 104

_SKIN, _HAIR = "#ffd9b0", "#9a5b22"
_LABELS = {
    # Translators: one short word on a jack that goes on any space. About 8 letters fit.
    "wild": (N_("WILD"), "#6d28d9"),
    # Translators: one short word on a jack that takes a chip off. About 8 letters fit.
    "remove": (N_("REMOVE"), "#b4400a"),
    # Translators: one short word on a dead card. About 8 letters fit.
    "dead": (N_("DEAD"), "#4b5563"),
}
_LABEL = "M1 82H71V95a8 8 0 0 1-8 8H9a8 8 0 0 1-8-8Z"
_CROWN = "M-18-11L-20-27L-9-20L0-30L9-20L20-27L18-11Z"
_FRONT = "M-16-12H16V3C16 14 8 21 0 21C-8 21-16 14-16 3Z"
_PROFILE = "M-14-12H14V6C14 15 7 21-3 21C-10 21-14 18-14 13V9L-22 6L-14-4Z"


def card_shapes(held: HandCard) -> list[Shape]:
    card, dead = held.card, held.role == "dead"
    outline = rounded(1, 1, WIDTH - 2, HEIGHT - 2, 8)
    shapes: list[Shape] = [Path(outline, "#dcdcd8" if dead else art.PAPER)]
    if held.role in ("wild", "remove"):
        crown = _LABELS[held.role][1] if held.labelled else art.ink(card)
        shapes += [
            *jack_shapes(held.role == "wild", crown, 36, 53),
            Text("J", art.ink(card), 7, 22, 21),
            art.suit(card, 58, 14, 17),
        ]
    else:
        shapes += [
            Text(rank_of(card), art.ink(card), 8, 31, 30),
            art.suit(card, 38, 57 if dead else 66, 36 if dead else 46),
        ]
    if held.role in _LABELS and held.labelled:
        label, colour = _LABELS[held.role]
        shapes += [
            Path(_LABEL, colour),
            fitted(_(label), art.WHITE, WIDTH / 2, 97.5, 14, WIDTH - 8),
        ]
    return [*shapes, Path(outline, "#8f8875", width=1.2)]


def jack_shapes(two_eyes: bool, crown: str, x: float, y: float) -> list[Shape]:
    def part(outline: str, paint: str, width: float = 0) -> Path:
        return Path(outline, paint, x, y, width=width)

    def eye(across: float, glance: float) -> list[Shape]:
        return [
            part(circle(5.4, across, -2), art.WHITE),
            part(circle(5.4, across, -2), art.INK, 1.2),
            part(circle(2.8, across + glance, -2), art.INK),
        ]

    head = _FRONT if two_eyes else _PROFILE
    shapes: list[Shape] = [part("M-24 29C-22 20-12 17 0 17C12 17 22 20 24 29Z", art.GOLD)]
    if two_eyes:
        shapes.append(part("M-18-12H18C20 0 25 8 21 14H-21C-25 8-20 0-18-12Z", _HAIR))
    shapes += [part(head, _SKIN), part(head, _HAIR, 1.2)]
    if two_eyes:
        shapes += [*eye(-7.5, 0), *eye(7.5, 0), part("M-6 11Q0 16.5 6 11M0 3V7", _HAIR, 1.6)]
    else:
        shapes += [
            part("M5-12H18C19 0 26 8 21 15C14 18 6 12 7 2Z", _HAIR),
            *eye(-5.5, -1.4),
            part("M-14 13Q-9 15-5 12", _HAIR, 1.6),
        ]
    return [*shapes, part(_CROWN, crown), part("M-17-12H17", art.GOLD, 3)]
