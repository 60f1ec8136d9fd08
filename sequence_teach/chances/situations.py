"""A position of the lesson, and every figure about it."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul
from typing import NamedTuple

from ..analysis.odds import Threat, chance_to_hold, threat
from ..drawing.scene import Mark, Scene, scene_of
from ..engine.board import CARD_AT, Space
from ..engine.cards import JACKS, Card
from ..engine.position import Position
from ..engine.view import View

_GREEN = 1  # its seat


class Level(NamedTuple):
    """One card of green's hand, when every card before it has missed."""

    card: int  # from 1
    misses: int
    left: int  # the cards that it could be
    so_far: Fraction  # the chance that it misses, and so did all before it

    @property
    def miss(self) -> Fraction:
        return Fraction(self.misses, self.left)

    @property
    def before(self) -> Fraction:
        return self.so_far / self.miss


class Situation:
    """Green is one chip short of a sequence, as blue sees it."""

    def __init__(self, corner: Space, far_corner: Space, **fields: object) -> None:
        self.frame = corner, far_corner  # the part of the board to show
        self._fields = fields

    @cached_property
    def view(self) -> View:
        return Position.setup(**self._fields, turn=_GREEN).view(0)

    @cached_property
    def _threat(self) -> Threat:
        return threat(self.view, _GREEN)

    @property
    def outs(self) -> tuple[Card, ...]:
        return self._threat.outs

    @property
    def chance(self) -> Fraction:
        return self._threat.chance

    @property
    def gaps(self) -> list[Space]:
        return list(self._threat.spaces)

    @property
    def cards(self) -> list[Card]:
        """On the gaps."""
        return [CARD_AT[gap] for gap in self.gaps]

    @property
    def jacks(self) -> int:
        return sum(out in JACKS for out in self.outs)

    @property
    def plain_outs(self) -> int:
        return len(self.outs) - self.jacks

    @property
    def unseen(self) -> int:
        return len(self.view.unseen)

    @property
    def hand_size(self) -> int:
        return self.view.hand_sizes[_GREEN]

    @property
    def scene(self) -> Scene:
        return scene_of(self.view, self.view.hand).pointing_at(self.gaps, Mark.THREAT)

    def levels(self, with_jacks: bool = True) -> list[Level]:
        outs = len(self.outs) if with_jacks else self.plain_outs
        left = range(self.unseen, self.unseen - self.hand_size, -1)
        so_far = accumulate((Fraction(cards - outs, cards) for cards in left), mul)
        return [
            Level(card, cards - outs, cards, chance)
            for card, (cards, chance) in enumerate(zip(left, so_far, strict=True), 1)
        ]

    def chance_with(self, cards: int) -> Fraction:
        return chance_to_hold(len(self.outs), self.unseen, cards)


ONE_GAP = Situation(
    "f2", "j8", green="h3 h4 h6 h7", hands=["2S 5C 8H QS 3D KC 6H"], discards="7D 8D JD QD"
)
# Earlier releases gave this to everybody as practice, and those who began it still have it.
TWO_GAPS = Situation(
    "b3",
    "i5",
    green="d4 e4 f4 g4",
    blue="d3 e5 f5",
    hands=["JC 2S 9C KH 7D QS 10S"],
    discards="5C 3D 4C 5H 3C 4H 2C",
)
