"""What a class is asked to do: the exercises of a code, a teacher's own puzzles, or both."""

import hashlib
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..engine.errors import NotationError, SequenceError
from ..engine.words import counted, listing
from ..exercises.chapters import CHAPTERS, ROUTE, Chapter
from ..exercises.exercise import Exercise, name_jacks, set_title, sets_of
from ..progress.events import Joined
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..puzzles import bank
from ..puzzles.as_exercise import exercise_of
from ..puzzles.editions import edition
from ..puzzles.files import Fault, PuzzleFile, with_answers, write_puzzles
from ..puzzles.puzzle import Puzzle
from .activities import ACTIVITIES, CHECKPOINTS, GAMES, RUSH, Activity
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
        """Its exercises by id, in order."""
        coded = [name for name in self._coded if name not in ACTIVITIES]
        items = [self._lessons.get(name) or item_of(bank.by_id()[name]) for name in coded]
        return {item.exercise.id: item for item in (*items, *map(item_of, self.own))}

    @cached_property
    def activities(self) -> list[Activity]:
        return [ACTIVITIES[name] for name in self._coded if name in ACTIVITIES]

    @cached_property
    def order(self) -> list[str]:
        """The ids of its exercises and activities, as a pupil meets them."""
        return [*dict.fromkeys([*self._coded, *self.items])]

    @cached_property
    def titles(self) -> dict[str, str]:
        """By id, in order. Only the exercises have numbers."""
        numbered = enumerate(self.items.items(), 1)
        titles = {name: f"{number}. {item.title}" for number, (name, item) in numbered}
        titles |= {one.id: one.title for one in self.activities}
        return {name: titles[name] for name in self.order}

    @property
    def contents(self) -> str:
        """Such as "12 exercises, a game and Rush"."""
        counts = {"exercise": len(self.items), "game": len({*self.activities} & {*GAMES})}
        notebooks = (f"“{one.chapter.title}”" for one in self.activities if one in CHECKPOINTS)
        others = [*dict.fromkeys(notebooks), *[RUSH.title] * (RUSH in self.activities)]
        return listing([*(counted(n, noun) for noun, n in counts.items() if n), *others])

    @property
    def minutes(self) -> int:
        """A guess, not a measurement: one for an exercise, and two for one that counts cards."""
        exercises = sum(1 + item.exercise.cards_seen for item in self.items.values())
        return exercises + sum(one.minutes for one in self.activities)

    @cached_property
    def _coded(self) -> list[str]:
        return ids_of(self.recipe) if self.recipe else []

    @cached_property
    def _lessons(self) -> dict[str, Item]:
        chosen = (*self.recipe.lessons, *self.recipe.parts) if self.recipe else ()
        topics = dict.fromkeys(name.partition("/")[0] for name in chosen)
        return {
            one.id: Item(_as_assigned(one), found.title, CHAPTERS[one.review or topic])
            for topic in topics
            if CHAPTERS.get(topic) in ROUTE
            for found in sets_of(topic)
            for one in found.exercises
        }


def _as_assigned(exercise: Exercise) -> Exercise:
    """A lesson's first exercise points at its answer, which an assignment must not do."""
    first, *later = exercise.steps
    if text := exercise.assigned_text:
        first = replace(first, text=name_jacks(text), template=text)
    support = "lights" if exercise.help == "answer" else exercise.help
    return replace(exercise, steps=(first, *later), help=support, strict=True)


def item_of(puzzle: Puzzle) -> Item:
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


@lru_cache(maxsize=16)
def with_own_puzzles(code: str, text: str) -> Assignment:
    """A code and the puzzles in a teacher's file, whose answers are fixed from now on."""
    puzzles = from_file(text).own
    return Assignment(
        code, puzzles, write_puzzles(map(with_answers, PuzzleFile(text).tables, puzzles), code)
    )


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


def part_choices() -> dict[str, str]:
    """Each part that a code can name, with its label."""
    return {name: _part_label(name, len(ids)) for name, ids in edition()["parts"].items()}


def _part_label(name: str, size: int) -> str:
    if activity := ACTIVITIES.get(name):
        return f"{activity.chapter.title}: {activity.title}"
    if name in CHAPTERS:
        return f"{CHAPTERS[name].title} (the whole notebook)"
    return f"{CHAPTERS[name.partition('/')[0]].title}: {set_title(name)} ({size})"
