"""A position and a goal."""

from collections.abc import Mapping
from functools import cached_property
from typing import Any

from ..analysis.solver import objection
from ..coach.principles import Principle
from ..engine.errors import SequenceError
from ..engine.notation import Move, read_move
from ..engine.position import Position
from ..exercises.exercise import Step
from ..exercises.goals.best import Best
from ..exercises.goals.force import Force
from ..exercises.goals.proved import Proved
from ..exercises.live_words import live_fields
from .difficulty import difficulty_of, level_by_solvers
from .proof import Proof, graded
from .themes import themes_of


@live_fields("title", "text")
class Puzzle:
    """A position and a goal, from `sq.puzzles()` or `sq.read_puzzles(path)`, solved on demand."""

    replaced_by = ""  # the id that took over from a puzzle that is retired from the bank
    stored_answers: tuple[str, ...] = ()  # of a `best` puzzle, the one to show first
    tempting = ""  # the wrong move that such a puzzle was mined for
    twin = ""  # the id of a puzzle in which one changed card or chip turns the answer round
    hint = moral = ""  # a teacher's own

    def __init__(
        self,
        name: str,
        goal: str,
        turns: int,
        fields: Mapping[str, Any],
        title: str = "",
        text: str = "",
        is_ours: bool = False,
    ) -> None:
        """A puzzle of ours has an id that no other can have. A teacher's may not."""
        self.is_ours = is_ours
        self.id, self.goal, self.turns = name, goal, turns
        self.title, self.text = title, text
        self._fields = fields

    @cached_property
    def position(self) -> Position:
        return Position.setup(**self._fields)

    @cached_property
    def accepted(self) -> tuple[str, ...]:
        """The answers that a `best` puzzle is marked by, or none if the coach judges each try.

        A teacher's that stores none may be from an earlier coach, so only a mistake is wrong.
        """
        if self.stored_answers or self.is_ours or self.goal != "best":
            return self.stored_answers
        return graded(self.position.view(), "good", "doubtful")

    @cached_property
    def proof(self) -> Proof:
        """The solved position, which is for this package's own use."""
        return Proof(self.position.view(), self.goal, self.turns, self.accepted)

    @property
    def answers(self) -> tuple[Move, ...]:
        """Every right first move."""
        return self.proof.answers

    @property
    def step(self) -> Step:
        """What it asks, without the words."""
        turns = self.turns if self.goal == "force" else None
        answers = tuple(map(read_move, self.accepted))
        tempting = read_move(self.tempting) if self.tempting else None
        return Step(
            self.goal, "", turns, answers, tempting=tempting, is_puzzle=True, hint=self.hint
        )

    @property
    def explanation(self) -> str:
        """Why its answer is right, as the board says it."""
        goal = self._asked()
        return goal.explain_to_anyone(goal.example).text

    @cached_property
    def principle(self) -> Principle:
        """The rule that its answer follows."""
        return self._asked().principle

    def _asked(self) -> Proved | Force | Best:
        view = self.position.view()
        unfair = objection(view, self.goal) if self.goal != "best" else None
        if cause := unfair[1] if unfair else self.step.objection(view):
            raise SequenceError(f"Puzzle {self.id} has no answer to explain. {cause}")
        goal = self.step.asked_of(view)
        assert isinstance(goal, Proved | Force | Best)
        return goal

    @cached_property
    def themes(self) -> tuple[str, ...]:
        return themes_of(self.proof, read_move(self.tempting) if self.tempting else None)

    @cached_property
    def difficulty(self) -> int:
        """An estimate of how hard it is, from 1 to 5."""
        return difficulty_of(self.proof)

    @cached_property
    def rated_level(self) -> int:
        return level_by_solvers(self.proof)

    @cached_property
    def chip_count(self) -> int:
        return len(self.position.chips)

    def _key(self) -> tuple[object, ...]:
        asked = self.position, self.goal, self.turns, self.stored_answers
        return self.id, self.title, self.text, asked

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Puzzle) and self._key() == other._key()

    def __hash__(self) -> int:
        return hash(self.id)

    def __repr__(self) -> str:
        turns = f" in {self.turns}" if self.goal == "force" else ""
        return f"<Puzzle {self.id}: {self.goal}{turns}>"
