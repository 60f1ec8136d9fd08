"""List the puzzles and strategy exercises whose right answer the coach rates a clear mistake.

python -m tools.content.audit
"""

from collections.abc import Iterator

import sequence_teach as sq
from sequence_teach.coach.opinion import opinion
from sequence_teach.exercises.chapters import STRATEGY
from sequence_teach.exercises.course_sets import sets_of
from sequence_teach.exercises.goals.moves import MoveGoal


def taught() -> Iterator[tuple[str, sq.View, sq.Move]]:
    """The id, the view and the answer shown first, for each puzzle and strategy exercise."""
    for puzzle in sq.puzzles():
        yield puzzle.id, puzzle.proof.view, puzzle.proof.move
    for exercise in (e for one in STRATEGY for s in sets_of(one.topic) for e in s.exercises):
        goal = exercise.steps[0].asked_of(exercise.position.view())
        if isinstance(goal, MoveGoal):
            yield exercise.id, goal.view, goal.example


def is_mistake(view: sq.View, move: sq.Move) -> bool:
    return opinion(view).grade(move) in ("mistake", "blunder")


if __name__ == "__main__":
    for name, view, move in taught():
        if is_mistake(view, move):
            judged = opinion(view)
            print(f"{name}: {move} loses {judged.loss(move):.1%} to {judged.best}")
