"""The arguments of `sq.exercise`, as a lesson of one step."""

from collections.abc import Mapping

from ..engine.arguments import is_whole, wrong_argument
from ..engine.errors import SequenceError
from ..engine.notation import Move
from ..engine.position import Position
from ..exercises.exercise import ExerciseSet
from ..exercises.step_table import FaultsError
from .proving import Prover
from .written_lesson import WrittenLesson
from .written_step import WrittenExercise, read_written


def one_exercise(
    position: Position, words: Mapping[str, str], goal: object, answers: object, about: object
) -> ExerciseSet:
    if not isinstance(position, Position):
        raise wrong_argument("position", "a Position", position)
    for name, text in words.items():
        if not isinstance(text, str):
            raise wrong_argument(name, "text", text)
    if not isinstance(goal, str | None):
        raise wrong_argument("goal", "a goal's name, such as 'score'", goal)
    if not (isinstance(about, str | None) or is_whole(about)):
        raise wrong_argument("about", "text or a whole number", about)
    if goal is None and answers is None:
        raise SequenceError("Give it a goal, such as goal='score', or else answers=['4H f5'].")
    asked = {"goal": goal, "answers": _spelled(answers), "about": about}
    table = {**position.to_dict(), **words} | {k: v for k, v in asked.items() if v is not None}
    own = read_written(table, "exercise")
    assert isinstance(own, WrittenExercise)
    if fault := Prover().fault_in(own):
        raise FaultsError(dict([fault]))
    return WrittenLesson("", (own.exercise,), (table,)).as_set()


def _spelled(answers: object) -> list[str] | None:
    if answers is None:
        return None
    moves = [*answers] if isinstance(answers, list | tuple | set) else [answers]
    if not all(isinstance(move, str | Move) for move in moves):
        raise wrong_argument("answers", "a list of moves, such as ['4H f5']", answers)
    return [*map(str, moves)]
