"""An exercise is a position, a goal and words. A set is a few of them on one board."""

import tomllib
from collections.abc import Collection, Mapping
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any

from ..engine.board import Line, Space
from ..engine.cards import JACKS, Card, pretty
from ..engine.errors import NotationError, SequenceError
from ..engine.notation import Move, read_lines, read_move, read_spaces
from ..engine.position import Position
from ..engine.view import View
from ..engine.words import quoted, unknown
from .chapters import CHAPTERS
from .goals import goal_kind, read_about
from .goals.about import About
from .goals.base import DoesNotApplyError, Goal
from .goals.best import Released
from .goals.moves import MoveGoal

# From most support to least: the answer is pointed out; a picked card lights its spaces; neither.
HELP = ("answer", "lights", "none")
RETIRED = "This one is retired: in a game, the coach would play something else."

_STEP_FIELDS = ("goal", "text", "about", "answers", "fair", "point")
_CONTENT = files("sequence_teach") / "content"


@dataclass(frozen=True)
class Step:
    """One thing to do in an exercise: a goal, by its name, and the task in words."""

    goal: str
    text: str
    about: About = None
    answers: tuple[Move, ...] = ()  # of a released `best` step, with the one to show first
    template: str = ""  # `text` with a blank for each jack, if the jacks' suits may change
    point: tuple[Space | Line, ...] = ()  # what the text speaks of, which the board marks
    tempting: Move | None = None  # a wrong move that `answers` are explained against
    fair: tuple[Move, ...] = ()  # not right, but no miss, since they do what `text` asks
    is_puzzle: bool = False

    def asked_of(self, view: View) -> Goal[Any]:
        goal = self._goal(view)
        if isinstance(goal, MoveGoal):
            goal.fair, goal.is_puzzle = self.fair, self.is_puzzle
        return goal

    def _goal(self, view: View) -> Goal[Any]:
        if self.answers:
            return Released(view, self.answers, self.tempting)
        make = goal_kind(self.goal).make
        return make(view) if self.about is None else make(view, self.about)

    def applies(self, view: View) -> bool:
        """Whether the goal makes sense in this position, and has a right answer."""
        return not self.objection(view)

    def objection(self, view: View) -> str:
        """Why the goal doesn't apply, or nothing if it does."""
        try:
            self.asked_of(view).check()
        except DoesNotApplyError as need:
            return f"The goal '{self.goal}' doesn't apply to this position. It needs {need}."
        return ""


@dataclass(frozen=True)
class Exercise:
    """A position and its steps. Most have one. Between steps, the other seats take their turns."""

    id: str
    position: Position
    steps: tuple[Step, ...]
    help: str = "lights"
    moral: str = ""  # said once it is solved
    review: str = ""  # in a test: the topic that teaches it
    cards_seen: bool = False  # show them, and answer a mistake with one of the unseen
    strict: bool = False  # an illegal try is a miss
    moral_template: str = ""  # as a step's `template`
    assigned_text: str = ""  # the task in an assignment, if its own needs the lesson's live board

    @property
    def needs_board(self) -> bool:
        """Whether any step does, so that the board never comes or goes in the middle."""
        return any(step.point or goal_kind(step.goal).needs_board for step in self.steps)


@dataclass(frozen=True)
class ExerciseSet:
    name: str
    title: str
    exercises: tuple[Exercise, ...]
    is_step: bool = False  # of a lesson, which goes on after the last exercise, solved or not


def name_jacks(template: str, jacks: Mapping[Card, Card] | None = None) -> str:
    """Fill each blank, such as {JS}, with that jack or with the one that `jacks` puts for it."""
    names = {jack: pretty(jacks[jack] if jacks else jack) for jack in JACKS}
    try:
        return template.format_map(names)
    except (LookupError, ValueError, AttributeError, TypeError):
        raise NotationError(
            f"{quoted(template)} has braces that name no jack. "
            "Write {JS}, {JH}, {JD} or {JC} for a jack, and {{ or }} for a brace."
        ) from None


def read_exercise(table: dict[str, Any], cards_seen: bool = False) -> Exercise:
    """The exercise that a TOML table describes. Fields that aren't its own are its position's."""
    fields = dict(table)
    name = fields.pop("id")
    try:
        first = {field: fields.pop(field) for field in _STEP_FIELDS if field in fields}
        steps = tuple(map(_read_step, [first, *fields.pop("then", [])]))
        support, moral = fields.pop("help", "lights"), fields.pop("moral", "")
        if support not in HELP:
            raise NotationError(unknown(support, "kind of help", HELP))
        if (review := fields.pop("review", "")) and review not in CHAPTERS:
            raise NotationError(unknown(review, "topic", CHAPTERS))
        assigned_text = fields.pop("assigned_text", "")
        position = Position.setup(**fields)
        if objection := steps[0].objection(position.view()):
            raise SequenceError(objection)
        return Exercise(
            name,
            position,
            steps,
            help=support,
            moral=name_jacks(moral),
            moral_template=moral,
            review=review,
            cards_seen=cards_seen,
            strict=bool(review),
            assigned_text=assigned_text,
        )
    except SequenceError as error:
        raise type(error)(f"Exercise {name}: {error}") from None


def _read_step(table: dict[str, Any]) -> Step:
    for field in table:
        if field not in _STEP_FIELDS:
            raise NotationError(unknown(field, "field of a step", _STEP_FIELDS))
    if "goal" not in table or "text" not in table:
        raise NotationError("Each step needs a goal and a text.")
    goal, template = table["goal"], table["text"]
    about = read_about(goal, table.get("about", ""))
    answers = tuple(map(read_move, table.get("answers", ())))
    if answers and goal != "best":
        raise NotationError("Only the goal 'best' takes answers. The others work theirs out.")
    named = table.get("point", "").split()
    point = [read_lines(one)[0] if "-" in one else read_spaces(one)[0] for one in named]
    fair = tuple(map(read_move, table.get("fair", ())))
    return Step(goal, name_jacks(template), about, answers, template, tuple(point), fair=fair)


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
    """The topic's ids, found without setting up any position, to keep the home page quick."""
    return [name for table in _tables(topic).values() for name in _ids(table)]


def _ids(table: dict[str, Any]) -> list[str]:
    return table.get("borrow") or [exercise["id"] for exercise in table["exercise"]]


def _main_ids(table: dict[str, Any]) -> list[str]:
    """A set's exercises on the main route: those that `main` lists, or else all of them."""
    return [] if table.get("optional") else table.get("main", _ids(table))


def main_route(topic: str) -> list[str]:
    return [name for table in _tables(topic).values() for name in _main_ids(table)]


def _main_ids_in(name: str) -> list[str]:
    """Those of `find_set(name, main=True)`, found without setting up any position."""
    topic, _, part = name.partition("/")
    if part != "extra":
        return _main_ids(_tables(topic)[part]) or _ids(_tables(topic)[part])
    tables = [table for table in _tables(topic).values() if not table.get("optional")]
    return [one for table in tables for one in _ids(table) if one not in _main_ids(table)]


def ids_in(name: str) -> list[str]:
    """Those of `find_set(name)`, found in the same way."""
    topic, _, part = name.partition("/")
    return _main_ids_in(name) if part == "extra" else _ids(_tables(topic)[part])


def set_title(name: str) -> str:
    topic, _, part = name.partition("/")
    return str(_tables(topic)[part]["title"])


def _set_names() -> list[str]:
    return [f"{topic}/{name}" for topic in CHAPTERS for name in _tables(topic)]


@cache
def sets_of(topic: str) -> list[ExerciseSet]:
    return [find_set(f"{topic}/{name}") for name in _tables(topic)]


def find_set(name: str, main: bool = False) -> ExerciseSet:
    """The set called "topic/name", from content/topic.toml, or only its part of the main route.

    "topic/extra" has what the main route leaves out of the topic's sets.
    """
    topic, _, part = str(name).partition("/")
    if part == "extra" and (extra := _left_out(topic)):
        return ExerciseSet(name, "More practice", tuple(extra), is_step=True)
    if part not in _tables(topic):
        raise SequenceError(unknown(name, "lesson", _set_names()))
    table = _tables(topic)[part]
    wanted = _main_ids_in(name) if main else _ids(table)
    return ExerciseSet(name, table["title"], tuple(_read_set(table, wanted)), is_step=main)


def _left_out(topic: str) -> list[Exercise]:
    wanted = ids_in(f"{topic}/extra")
    return [one for table in _tables(topic).values() for one in _read_set(table, wanted)]


def _read_set(table: dict[str, Any], wanted: Collection[str]) -> list[Exercise]:
    written = table.get("exercise") or map(_borrowed, table["borrow"])
    cards_seen = table.get("cards_seen", False)
    return [read_exercise(one, cards_seen) for one in written if one["id"] in wanted]
