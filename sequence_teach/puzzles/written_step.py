"""One step of a teacher's lesson, as it is read from its table."""

from dataclasses import dataclass, replace
from functools import cached_property

from ..engine.errors import SequenceError
from ..engine.notation import read_move
from ..engine.words import fingerprint
from ..exercises.course_sets import with_borrowed
from ..exercises.exercise import Exercise, Reading, Step
from ..exercises.step_table import PUZZLE_GOALS, FaultsError, Table, is_puzzle, read_step, tidied
from .as_exercise import task_of
from .proof import graded
from .puzzle import Puzzle


@dataclass(frozen=True)
class WrittenExercise:
    table: Table
    as_written: Exercise

    @property
    def is_puzzle(self) -> bool:
        return is_puzzle(self.table)

    @cached_property
    def puzzle(self) -> Puzzle | None:
        """The same position and goal, if a puzzle can have that goal."""
        written, (first, *later) = self.as_written, self.as_written.steps
        if first.goal not in PUZZLE_GOALS or later or first.about is True:
            return None
        puzzle = Puzzle(written.id, first.goal, turns_of(first), {}, written.title, first.text)
        puzzle.position, puzzle.hint, puzzle.moral = written.position, first.hint, written.moral
        puzzle.stored_answers = tuple(map(str, first.answers))
        return puzzle

    @cached_property
    def exercise(self) -> Exercise:
        """As a learner gets it."""
        written, (first, *later) = self.as_written, self.as_written.steps
        if first.goal == "best" and not first.answers:
            accepted = graded(written.position.view(), "good", "doubtful")  # as a puzzle's are
            first = replace(first, answers=tuple(map(read_move, accepted)))
        if self.puzzle and self.is_puzzle:
            first = replace(first, text=task_of(self.puzzle), is_puzzle=True)
        return replace(
            written,
            id=self.table.get("borrow") or f"{written.id}@{fingerprint(self._facts())}",
            steps=(first, *later),
            cards_seen=written.cards_seen or self.is_puzzle,
            is_ours=False,
        )

    @property
    def with_answers(self) -> Table:
        """Its table with the answers of a `best`, so that no later coach can change a mark."""
        first = self.exercise.steps[0]
        if first.goal != "best" or "borrow" in self.table:
            return self.table
        return self.table | {"answers": [*map(str, first.answers)]}

    def _facts(self) -> list[object]:
        """What its id is made from, since two teachers may choose one name. Words play no part."""
        first, *later = steps = self.as_written.steps
        facts: list[object] = [first.goal, turns_of(first), self.as_written.position.to_dict()]
        if later or first.goal == "chosen" or (first.about is not None and first.goal != "force"):
            facts += [_asked(step) for step in steps]
        return facts


def read_written(table: Table, name: str) -> WrittenExercise | Reading:
    """`name` is the id of an exercise that has none."""
    try:
        whole = with_borrowed(table)
    except SequenceError as error:
        raise FaultsError({"borrow": str(error)}) from None
    step = read_step(whole)
    if isinstance(step, Reading):
        return step
    return WrittenExercise(tidied(table), replace(step, id=step.id or name))


def turns_of(step: Step) -> int:
    if step.goal != "force":
        return 1
    return step.about if isinstance(step.about, int) else 2


def _asked(step: Step) -> list[str]:
    about = step.about if isinstance(step.about, tuple) else [step.about]
    answers = sorted(map(str, step.answers)) if step.goal == "chosen" else []
    return [step.goal, *(str(getattr(one, "value", one)) for one in about), *answers]
