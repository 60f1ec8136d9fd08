"""The one goal that is judged by the coach, and not proved."""

from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ...coach.advice import advise
from ...coach.opinion import Opinion, opinion
from ...coach.principles import Principle
from ...coach.reasoning import reason_for
from ...coach.reasons import Reason
from ...coach.words.voice import Telling
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...language import N_, _
from .base import require
from .moves import MoveGoal

YOUR_MOVE = N_("What would you play?")
TASK = N_("What would you play? The coach will say if it agrees.")


class Best(MoveGoal):
    """Find a move that the coach rates about as high as its own."""

    @cached_property
    def opinion(self) -> Opinion:
        return opinion(self.view)

    @cached_property
    def example(self) -> Move:
        return self.opinion.best

    @property
    def principle(self) -> Principle:
        return self.reason(self.example).principle

    def reason(self, move: Move) -> Reason:
        """Why a right move is right."""
        return reason_for(
            self.view, move, self.opinion.good_moves, told=(), is_best=move == self.example
        )

    def check(self) -> None:
        require(not self.view.is_over, _("It needs a game that is not over."))

    def candidates(self) -> tuple[Move, ...]:
        """A free swap may be the only good move, though the task goes on after it."""
        return self.view.legal_moves()

    def merit(self, move: Move, after: State) -> Fraction:
        return Fraction(self.opinion.top - self.opinion.loss(move))

    def is_right(self, answer: Move) -> bool:
        return self.opinion.grade(answer) == "good"

    def missed(self, move: Move, after: State) -> Said:
        return self.explain(move, right=False)

    def explain(self, move: Move, right: bool) -> Said:
        if right and not self.speaks_to_mover:
            return self.reason(move).told(Telling.PLAYED)
        return advise(self.view, move).said

    def idea(self) -> str:
        return self.hints()[0].text

    def hints(self) -> tuple[Said, Said]:
        idea = self.reason(self.example).told(Telling.IDEA)
        return idea, replace(idea, text=self.card_hint())


@dataclass
class Released(Best):
    """Judged by the answers that were stored with it, so that old marks never change."""

    stored: tuple[Move, ...]  # the one to show comes first
    tempting: Move | None = None  # the wrong move that the answer is explained against
    sets_swaps_aside = False

    def check(self) -> None:
        are_legal = set(self.stored) <= set(self.candidates())
        require(are_legal, _("It needs answers that are legal moves."))

    @cached_property
    def example(self) -> Move:
        return self.stored[0]

    def is_right(self, answer: Move) -> bool:
        return answer in self.stored

    def is_fair(self, move: Move) -> bool:
        return super().is_fair(move) or self.opinion.grade(move) == "good"

    def explain(self, move: Move, right: bool) -> Said:
        """With no percentages, since today's coach may not be the one that set it."""
        if not right:
            reason = reason_for(self.view, self.example, self.stored, move, told=())
            return Said(named=[move.space] if move.space else []) + reason.told(Telling.MISSED)
        good = Said(_("Good move!") if self.speaks_to_mover else "")
        return good + self.reason(move).told(Telling.PLAYED)

    def reason(self, move: Move) -> Reason:
        return reason_for(
            self.view, move, self.stored, self.tempting, told=(), is_best=move == self.example
        )
