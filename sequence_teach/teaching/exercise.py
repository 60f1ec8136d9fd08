"""An exercise is a position, a goal and words. A set is a few of them on one board."""

import re
import tomllib
from dataclasses import dataclass, replace
from functools import cache, cached_property
from importlib.resources import files
from typing import Any

from ..engine.cards import JACKS, pretty
from ..engine.errors import NotationError, SequenceError
from ..engine.position import Position
from ..engine.rules import Rules
from ..engine.view import View
from ..engine.words import unknown
from .course import CHAPTERS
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
    review: str = ""  # in a test: the topic that teaches it


@dataclass(frozen=True)
class ExerciseSet:
    name: str
    title: str
    exercises: tuple[Exercise, ...]


class Suits:
    """An exercise with its jacks changed to the suits that are wild at the learner's table."""

    def __init__(self, original: Exercise, table: Rules) -> None:
        self._original = original
        ours = original.position.rules
        # An exercise that sets its own wild jacks is about them, and keeps them.
        self._rules = ours
        if ours.wild_jacks == Rules().wild_jacks:
            self._rules = replace(ours, wild_jacks=table.wild_jacks)
        self._theirs = dict(zip(_wild_first(ours), _wild_first(self._rules), strict=True))

    @cached_property
    def exercise(self) -> Exercise:
        old = self._original
        if self._rules == old.position.rules:
            return old

        def changed(text: str) -> str:
            return _with_jacks(text, self._theirs)

        fields = old.position.to_dict()
        for name in "discards", "draw_pile", "last_move":
            fields[name] = fields[name] and changed(fields[name])
        fields |= {"hands": [*map(changed, fields["hands"])], "rules": self._rules}
        steps = tuple(
            Step(step.goal, changed(step.text), changed(step.about)) for step in old.steps
        )
        return replace(
            old, position=Position.setup(**fields), steps=steps, moral=changed(old.moral)
        )

    def as_written(self, answer: str) -> str:
        """The answer in the original's suits, which is how it is saved."""
        return _with_jacks(answer, {new: old for old, new in self._theirs.items()})


def _wild_first(rules: Rules) -> list[str]:
    return sorted(JACKS, key=lambda jack: jack not in rules.wild_jacks)


def _with_jacks(text: str, jacks: dict[str, str]) -> str:
    both = jacks | {pretty(old): pretty(new) for old, new in jacks.items()}
    return re.sub(r"\bJ[SHDC]\b|J[♠♥♦♣]", lambda found: both[found[0]], text)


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
        if (review := fields.pop("review", "")) and review not in CHAPTERS:
            raise NotationError(unknown(review, "topic", CHAPTERS))
        return Exercise(name, Position.setup(**fields), (first, *later), support, moral, review)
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
    return ExerciseSet(name, table["title"], tuple(map(read_exercise, written)))
