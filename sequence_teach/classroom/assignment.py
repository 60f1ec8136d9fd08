"""What a class is asked to do: the exercises of a code, a teacher's own puzzles, or both."""

import hashlib
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..engine.errors import NotationError, SequenceError
from ..exercises.chapters import CHAPTERS, Chapter
from ..exercises.exercise import Exercise, sets_of
from ..progress.events import Joined
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..puzzles import bank
from ..puzzles.as_exercise import exercise_of
from ..puzzles.editions import edition
from ..puzzles.files import Fault, PuzzleFile
from ..puzzles.puzzle import Puzzle
from .codes import ids_of, read_code, write_code

MOST_OWN = 100
_TAUGHT_IN = {
    "score": "sequences",
    "defend": "blocking",
    "outs": "counting",
    "force": "forks",
    "best": "quiet",
}


class Item(NamedTuple):
    exercise: Exercise
    title: str
    chapter: Chapter  # the lesson that teaches it


class Assignment:
    def __init__(self, code: str = "", own: tuple[Puzzle, ...] = (), file: str = "") -> None:
        self.recipe = read_code(code) if code else None
        self.code = write_code(self.recipe) if self.recipe else ""
        self.own, self.file = own, file

    @cached_property
    def key(self) -> str:
        """How hand-ins name it. A file's key changes with any puzzle's position or goal."""
        if not self.own:
            return self.code
        names = " ".join([self.code, *(exercise_of(puzzle).id for puzzle in self.own)])
        return f"file-{hashlib.sha256(names.encode()).hexdigest()[:8]}"

    @cached_property
    def items(self) -> dict[str, Item]:
        """By exercise id, in order."""
        items = []
        for name in ids_of(self.recipe) if self.recipe else ():
            is_puzzle = name in bank.by_id()
            items.append(_of_puzzle(bank.by_id()[name]) if is_puzzle else self._lessons[name])
        items += map(_of_puzzle, self.own)
        return {item.exercise.id: item for item in items}

    @property
    def minutes(self) -> int:
        """A guess, not a measurement: one for an exercise, and two for one that counts cards."""
        return sum(1 + item.exercise.cards_seen for item in self.items.values())

    @cached_property
    def _lessons(self) -> dict[str, Item]:
        topics = self.recipe.lessons if self.recipe else ()
        return {
            # A lesson's first exercise points at its answer, which an assignment must not do.
            one.id: Item(
                replace(one, help="lights" if one.help == "answer" else one.help, strict=True),
                found.title,
                CHAPTERS[one.review or topic],
            )
            for topic in topics
            for found in sets_of(topic)
            for one in found.exercises
        }


def _of_puzzle(puzzle: Puzzle) -> Item:
    exercise = exercise_of(puzzle)
    title = puzzle.title or f"Puzzle {puzzle.id[1:] if exercise.id == puzzle.id else puzzle.id}"
    return Item(replace(exercise, strict=True), title, CHAPTERS[_TAUGHT_IN[puzzle.goal]])


@lru_cache(maxsize=64)
def from_code(code: str) -> Assignment:
    return Assignment(write_code(read_code(code)))


@lru_cache(maxsize=16)
def from_file(text: str) -> Assignment:
    """A puzzle file, which may also give a code. Each puzzle is proved first."""
    file = PuzzleFile(text)
    if len(file.tables) > MOST_OWN:
        raise NotationError(
            f"It has {len(file.tables)} puzzles, and an assignment may have up to {MOST_OWN}."
        )
    puzzles = []
    for found in file.proved():
        if isinstance(found, Fault):
            raise NotationError(str(found))
        puzzles.append(found)
    return Assignment(file.code, tuple(puzzles), text)


def join(progress: Progress, assignment: Assignment) -> None:
    """Make it the learner's current assignment."""
    progress.save(Joined(assignment.key, assignment.code, assignment.file))


def current(learner: Learner) -> Assignment | None:
    event = next(reversed(learner.assignments.values()), None)
    if event is None:
        return None
    try:
        return from_file(event.file) if event.file else from_code(event.code)
    except SequenceError:  # saved by a newer release
        return None


def lesson_choices() -> list[Chapter]:
    return [CHAPTERS[topic] for topic in edition()["lessons"]]
