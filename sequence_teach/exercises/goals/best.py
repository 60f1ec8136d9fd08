"""The one goal that is judged by the coach, and not proved."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ...coach.advice import advise
from ...coach.effect import Effect
from ...coach.faults import fault_in
from ...coach.opinion import Opinion, opinion
from ...coach.praise import idea_for, praise_for
from ...coach.principles import Principle
from ...coach.reasons import main_topic, reason_for
from ...coach.threats import drawn
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from .base import require
from .moves import MoveGoal

YOUR_MOVE = "What would you play?"
TASK = f"{YOUR_MOVE} The coach will say if it agrees."


class Best(MoveGoal):
    """Find a move that the coach rates about as high as its own."""

    sets_swaps_aside = False

    @cached_property
    def opinion(self) -> Opinion:
        return opinion(self.view)

    @cached_property
    def example(self) -> Move:
        return self.opinion.best

    @property
    def principle(self) -> Principle:
        return advise(self.view, self.example).principle

    def check(self) -> None:
        require(not self.view.is_over, "a game that is not over")

    def merit(self, move: Move, after: State) -> Fraction:
        return Fraction(self.opinion.top - self.opinion.loss(move))

    def is_right(self, answer: Move) -> bool:
        return self.opinion.grade(answer) == "good"

    def missed(self, move: Move, after: State) -> Said:
        return self.explain(move, right=False)

    def explain(self, move: Move, right: bool) -> Said:
        if right and not self.speaks_to_mover:
            return praise_for(Effect(self.view, move))
        return advise(self.view, move).said

    def idea(self) -> str:
        return self.hints()[0].text

    def hints(self) -> tuple[Said, Said]:
        idea = idea_for(Effect(self.view, self.example))
        return idea, replace(idea, text=self.card_hint())


@dataclass
class Released(Best):
    """Judged by the answers that were stored with it, so that old marks never change."""

    stored: tuple[Move, ...]  # the one to show comes first
    tempting: Move | None = None  # the wrong move that the answer is explained against

    def check(self) -> None:
        require(set(self.stored) <= set(self.candidates()), "answers that are legal moves")

    @cached_property
    def example(self) -> Move:
        return self.stored[0]

    def is_right(self, answer: Move) -> bool:
        return answer in self.stored

    def is_fair(self, move: Move) -> bool:
        return super().is_fair(move) or self.opinion.grade(move) == "good"

    def explain(self, move: Move, right: bool) -> Said:
        """With no percentages, since today's coach may not be the one that set it."""
        played, answer = Effect(self.view, move), Effect(self.view, self.example)
        if not right:
            return fault_in(played, answer)
        good = Said("Good move!" if self.speaks_to_mover else "")
        if self.tempting:
            return good + praise_for(played, Effect(self.view, self.tempting))
        return good + reason_for(played, main_topic(played)).does + drawn(self.view)
