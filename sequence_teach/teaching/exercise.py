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
from .goals import GOALS
from .goals.base import Goal

# From most support to least: the answer is pointed out; a picked card lights its spaces; neither.
HELP = ("answer", "lights", "none")

_CONTENT = files("sequence_teach") / "content"


@dataclass(frozen=True)
class Step:
    goal: str
    text: str
    about: str = ""

    def __post_init__(self) -> None:
        if self.goal not in GOALS:
            raise NotationError(unknown(self.goal, "goal", GOALS))

    def asked_of(self, view: View) -> Goal:
        return GOALS[self.goal](view, self.about)


@dataclass(frozen=True)
class Exercise:
    """Most have one step. Between steps, the other seats take their turns."""

    id: str
    position: Position
    steps: tuple[Step, ...]
    help: str = "lights"
    moral: str = ""  # said once it is solved


@dataclass(frozen=True)
class ExerciseSet:
    name: str
    title: str
    exercises: tuple[Exercise, ...]


def read_exercise(table: dict[str, Any]) -> Exercise:
    """Whatever is not the exercise's own field is a field of its position."""
    fields = dict(table)
    name = fields.pop("id")
    try:
        first = Step(fields.pop("goal"), fields.pop("text"), fields.pop("about", ""))
        later = [Step(**step) for step in fields.pop("then", [])]
        support, moral = fields.pop("help", "lights"), fields.pop("moral", "")
        if support not in HELP:
            raise NotationError(unknown(support, "kind of help", HELP))
        return Exercise(name, Position.setup(**fields), (first, *later), support, moral)
    except SequenceError as error:
        raise type(error)(f"Exercise {name}: {error}") from None


@cache
def _topic(topic: str) -> dict[str, ExerciseSet]:
    data = tomllib.loads((_CONTENT / f"{topic}.toml").read_text(encoding="utf-8"))
    return {
        f"{topic}/{name}": ExerciseSet(
            f"{topic}/{name}", table["title"], tuple(map(read_exercise, table["exercise"]))
        )
        for name, table in data.items()
    }


def _topics() -> list[str]:
    names = (file.name for file in _CONTENT.iterdir())
    return sorted(name.removesuffix(".toml") for name in names if name.endswith(".toml"))


def all_sets() -> dict[str, ExerciseSet]:
    return {name: found for topic in _topics() for name, found in _topic(topic).items()}


def find_set(name: str) -> ExerciseSet:
    """The set called "topic/name", from content/topic.toml."""
    topic = str(name).partition("/")[0]
    if topic not in _topics() or name not in _topic(topic):
        raise SequenceError(unknown(name, "lesson", all_sets()))
    return _topic(topic)[name]
