"""The one goal that is judged by the coach, and not proved."""

from fractions import Fraction
from functools import cached_property

from ...engine.notation import Move, read_move
from ...engine.state import State
from ..coach import advice
from ..coach.opinion import Opinion, opinion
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
