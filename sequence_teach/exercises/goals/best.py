"""The one goal that is judged by the coach, and not proved."""

from fractions import Fraction
from functools import cached_property

from ...coach import advice
from ...coach.opinion import Opinion, opinion
from ...engine.notation import Move, read_move
from ...engine.state import State
from ...engine.view import View
from .moves import MoveGoal

TASK = "Find a move that the coach rates about as high as its own. This is judged, not proved."


class Best(MoveGoal):
    @cached_property
    def opinion(self) -> Opinion:
        return opinion(self.view)

    @cached_property
    def example(self) -> Move:
        return self.opinion.best

    def is_aside(self, move: Move) -> bool:
        return False

    def merit(self, move: Move, after: State) -> Fraction:
        return Fraction(self.opinion.chances[move])

    def is_right(self, answer: str) -> bool:
        return self.opinion.grade(read_move(answer)) == "good"

    def missed(self, move: Move, after: State) -> str:
        return advice.objection(self.opinion, move)

    def explain(self, answer: str, right: bool) -> str:
        say = advice.comparison if right else advice.objection
        return say(self.opinion, read_move(answer))

    def idea(self) -> str:
        return advice.idea(self.opinion)


class Released(Best):
    """Judged by the answers that were stored at its release, so that old marks never change."""

    def __init__(self, view: View, stored: tuple[str, ...]) -> None:
        super().__init__(view)
        self.stored = stored

    @cached_property
    def example(self) -> Move:
        return read_move(self.stored[0])

    @cached_property
    def coach_agrees(self) -> bool:
        """If today's coach doesn't, its words could contradict the verdict."""
        judged = self.opinion
        good = {str(move) for move in judged.chances if judged.grade(move) == "good"}
        return judged.best == self.example and good == set(self.stored)

    def is_right(self, answer: str) -> bool:
        return answer in self.stored

    def explain(self, answer: str, right: bool) -> str:
        if self.coach_agrees:
            return super().explain(answer, right)
        if right:
            return "When this was set, the coach rated that among the best moves."
        return "When this was set, the coach preferred another move."

    def idea(self) -> str:
        if self.coach_agrees:
            return super().idea()
        return "Look for the line that your chips and your cards bring nearest to five."
