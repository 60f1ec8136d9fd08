"""The lesson's two positions, and every figure about them."""

from fractions import Fraction
from functools import cached_property
from itertools import accumulate
from operator import mul

from ..analysis.odds import Threat, chance_to_hold, threat
from ..drawing.scene import Mark, Scene, scene_of
from ..engine.board import CARD_AT, Space
from ..engine.cards import JACKS, Card
from ..engine.position import Position
from ..engine.view import View

_GREEN = 1  # its seat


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
    def cards(self) -> list[Card]:
        """On the gaps."""
        return [CARD_AT[gap] for gap in self._threat.spaces]

    @property
    def jacks(self) -> int:
        return sum(out in JACKS for out in self.outs)

    @property
    def unseen(self) -> int:
        return len(self.view.unseen)

    @property
    def hand_size(self) -> int:
        return self.view.hand_sizes[_GREEN]

    @property
    def scene(self) -> Scene:
        return scene_of(self.view, self.view.hand).pointing_at(self._threat.spaces, Mark.THREAT)

    def misses(self) -> list[tuple[int, int, Fraction]]:
        """For each card in turn: the misses, the cards left, and the chance of no out so far."""
        left = range(self.unseen, self.unseen - self.hand_size, -1)
        steps = [(cards - len(self.outs), cards) for cards in left]
        so_far = accumulate((Fraction(*step) for step in steps), mul)
        return [(*step, chance) for step, chance in zip(steps, so_far, strict=True)]

    def chance_with(self, cards: int) -> Fraction:
        return chance_to_hold(len(self.outs), self.unseen, cards)


ONE_GAP = Situation(
    "f2", "j8", green="h3 h4 h6 h7", hands=["2S 5C 8H QS 3D KC 6H"], discards="7D 8D JD QD"
)
TWO_GAPS = Situation(
    "b2",
    "i6",
    green="d4 e4 f4 g4",
    blue="d3 e5 f5",
    hands=["JC 2S 9C KH 7D QS 10S"],
    discards="5C 3D 4C 5H 3C 4H 2C",
)
