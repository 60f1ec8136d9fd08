"""The one goal that is judged by the coach, and not proved."""

from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ...coach import advice
from ...coach.opinion import Opinion, opinion
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from .base import require
from .moves import MoveGoal

TASK = "What would you play? The coach will say if it agrees."


class Best(MoveGoal):
    """Find a move that the coach rates about as high as its own."""

    sets_swaps_aside = False

    @cached_property
    def opinion(self) -> Opinion:
        return opinion(self.view)

    @cached_property
    def example(self) -> Move:
        return self.opinion.best

    def check(self) -> None:
        require(not self.view.is_over, "a game that is not over")

    def merit(self, move: Move, after: State) -> Fraction:
        return Fraction(self.opinion.chances[move])

    def is_right(self, answer: Move) -> bool:
        return self.opinion.grade(answer) == "good"

    def missed(self, move: Move, after: State) -> Said:
        return Said(advice.objection(self.opinion, move))

    def explain(self, move: Move, right: bool) -> Said:
        say = advice.comparison if right else advice.objection
        return Said(say(self.opinion, move))

    def idea(self) -> str:
        return advice.idea(self.opinion)


@dataclass
class Released(Best):
    """Judged by the answers that were stored at its release, so that old marks never change."""

    stored: tuple[Move, ...]  # the one to show comes first

    def check(self) -> None:
        require(set(self.stored) <= set(self.candidates()), "answers that are legal moves")

    @cached_property
    def example(self) -> Move:
        return self.stored[0]

    @cached_property
    def coach_agrees(self) -> bool:
        """If today's coach doesn't, its words could contradict the verdict."""
        judged = self.opinion
        good = {move for move in judged.chances if judged.grade(move) == "good"}
        return judged.best == self.example and good == set(self.stored)

    def is_right(self, answer: Move) -> bool:
        return answer in self.stored

    def explain(self, move: Move, right: bool) -> Said:
        if self.coach_agrees:
            return super().explain(move, right)
        if right:
            return Said("When this was set, the coach rated that among the best moves.")
        return Said("When this was set, the coach preferred another move.")

    def idea(self) -> str:
        if self.coach_agrees:
            return super().idea()
        return "Look for the line that your chips and your cards bring nearest to five."
