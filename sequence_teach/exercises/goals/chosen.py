"""The goal whose right moves are simply those that its writer lists."""

from dataclasses import dataclass
from functools import cached_property

from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...language import _
from .base import require
from .moves import MoveGoal


@dataclass
class Chosen(MoveGoal):
    """It gives no reason, since only the writer knows it. That is what a moral is for."""

    chosen: tuple[Move, ...] = ()  # the one to show comes first

    def check(self) -> None:
        is_legal = {*self.chosen} <= {*self.view.legal_moves()}
        require(self.chosen and is_legal, _("It needs answers that are legal moves."))

    def is_aside(self, move: Move) -> bool:
        return super().is_aside(move) and move not in self.chosen

    def merit(self, move: Move, after: State) -> int:
        return move in self.chosen

    @cached_property
    def example(self) -> Move:
        return self.chosen[0]

    def missed(self, move: Move, after: State) -> Said:
        return Said(_("That isn't the move we're after."))

    def idea(self) -> str:
        return self.card_hint()
