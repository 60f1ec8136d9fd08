"""An exercise is a position, a goal and words. A set is a few of them on one board."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ..engine.errors import NotationError, SequenceError
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import unknown
from .chapters import CHAPTERS
from .goals import GOALS
from .goals.base import Goal
from .goals.best import Released

# From most support to least: the answer is pointed out; a picked card lights its spaces; neither.
HELP = ("answer", "lights", "none")
RETIRED = "This one is retired: in a game, the coach would play something else."

_CONTENT = files("sequence_teach") / "content"


@dataclass(frozen=True)
class Step:
    goal: str
    text: str
    about: str = ""
    answers: tuple[str, ...] = ()  # of a released `best` step, with the one to show first

    def __post_init__(self) -> None:
        if self.goal not in GOALS:
            raise NotationError(unknown(self.goal, "goal", GOALS))
        if self.answers and self.goal != "best":
            raise NotationError("Only the goal 'best' takes answers. The others work theirs out.")

    def asked_of(self, view: View) -> Goal:
        if self.answers:
            return Released(view, self.answers)
        return GOALS[self.goal](view, self.about)


@dataclass(frozen=True)
class Exercise:
    """Most have one step. Between steps, the other seats take their turns."""

    id: str
    position: Position
    steps: tuple[Step, ...]
    help: str = "lights"
    moral: str = ""  # said once it is solved
    review: str = ""  # in a test: the topic that teaches it
    cards_seen: bool = False  # show them, and answer a mistake with one of the unseen
    strict: bool = False  # an illegal try is a miss


@dataclass(frozen=True)
class ExerciseSet:
    name: str
    title: str
    exercises: tuple[Exercise, ...]


def read_exercise(table: dict[str, Any], cards_seen: bool = False) -> Exercise:
    """Whatever is not the exercise's own field is a field of its position."""
    fields = dict(table)
    name = fields.pop("id")
    try:
        answers = tuple(fields.pop("answers", ()))
        first = Step(fields.pop("goal"), fields.pop("text"), fields.pop("about", ""), answers)
        later = [Step(**step) for step in fields.pop("then", [])]
        support, moral = fields.pop("help", "lights"), fields.pop("moral", "")
        if support not in HELP:
            raise NotationError(unknown(support, "kind of help", HELP))
        if (review := fields.pop("review", "")) and review not in CHAPTERS:
            raise NotationError(unknown(review, "topic", CHAPTERS))
        position = Position.setup(**fields)
        return Exercise(
            name, position, (first, *later), support, moral, review, cards_seen, bool(review)
        )
    except SequenceError as error:
        raise type(error)(f"Exercise {name}: {error}") from None


@cache
def _tables(topic: str) -> dict[str, Any]:
    file = _CONTENT / f"{topic}.toml"
    return tomllib.loads(file.read_text("utf-8")) if topic in CHAPTERS and file.is_file() else {}


def _borrowed(name: str) -> dict[str, Any]:
    written = (
        e for topic in CHAPTERS for s in _tables(topic).values() for e in s.get("exercise", ())
    )
    return dict(next(table for table in written if table["id"] == name))


def exercise_ids(topic: str) -> list[str]:
    """Without setting up any position, which keeps the course map quick."""
    return [
        name
        for table in _tables(topic).values()
        for name in table.get("borrow") or [exercise["id"] for exercise in table["exercise"]]
    ]


def _set_names() -> list[str]:
    return [f"{topic}/{name}" for topic in CHAPTERS for name in _tables(topic)]


@cache
def sets_of(topic: str) -> list[ExerciseSet]:
    return [find_set(f"{topic}/{name}") for name in _tables(topic)]


def all_sets() -> dict[str, ExerciseSet]:
    return {name: find_set(name) for name in _set_names()}


def find_set(name: str) -> ExerciseSet:
    """The set called "topic/name", from content/topic.toml."""
    topic, _, part = str(name).partition("/")
    if part not in _tables(topic):
        raise SequenceError(unknown(name, "lesson", _set_names()))
    table = _tables(topic)[part]
    written = table.get("exercise") or map(_borrowed, table["borrow"])
    exercises = (read_exercise(one, table.get("cards_seen", False)) for one in written)
    return ExerciseSet(name, table["title"], tuple(exercises))
