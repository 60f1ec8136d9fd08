"""An exercise is a position, a goal and words. A set is a few of them on one board.

Words that are `Live`, as ours are, come out in the learner's language. Others stay as they are.
"""

from dataclasses import dataclass, field
from typing import Any

from ..engine.board import Line, Space
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.view import View
from ..language import N_, _
from .goals import goal_kind
from .goals.about import About
from .goals.base import DoesNotApplyError, Goal
from .goals.best import Released
from .goals.chosen import Chosen
from .goals.moves import MoveGoal
from .live_words import live_fields

# From most support to least: the answer is pointed out; a picked card lights its spaces; neither.
HELP = ("answer", "lights", "none")
RETIRED = N_("This one is retired: in a game, the coach would play something else.")


@live_fields("text", "hint")
@dataclass(frozen=True)
class Step:
    """One thing to do in an exercise: a goal, by its name, and the task in words."""

    goal: str
    text: str = field(hash=False)  # or the hash would change with the language
    about: About = None
    answers: tuple[Move, ...] = ()  # of `best` or `chosen`, with the one to show first
    point: tuple[Space | Line, ...] = ()  # what the text speaks of, which the board marks
    tempting: Move | None = None  # a wrong move that `answers` are explained against
    fair: tuple[Move, ...] = ()  # not right, but no miss, since they do what `text` asks
    is_puzzle: bool = False
    hint: str = field(default="", hash=False)  # in place of the goal's first

    def asked_of(self, view: View) -> Goal[Any]:
        goal = self._goal(view)
        if isinstance(goal, MoveGoal):
            goal.fair, goal.is_puzzle = self.fair, self.is_puzzle
        return goal

    def _goal(self, view: View) -> Goal[Any]:
        if self.goal == "chosen":
            return Chosen(view, self.answers)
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
            refusal = _("The goal '{goal}' doesn't apply to this position.", goal=self.goal)
            return f"{refusal} {need}"
        return ""


@dataclass(frozen=True)
class Reading:
    """A step of words, in plain text, and perhaps a board to look at."""

    title: str
    text: str
    position: Position | None = None
    point: tuple[Space | Line, ...] = ()


@live_fields("moral", "assigned_text", "title")
@dataclass(frozen=True)
class Exercise:
    """A position and its steps. Most have one. Between steps, the other seats take their turns."""

    id: str
    position: Position
    steps: tuple[Step, ...]
    help: str = "lights"
    moral: str = field(default="", hash=False)  # said once it is solved
    review: str = ""  # in a test: the topic that teaches it
    cards_seen: bool = False  # show them, and answer a mistake with one of the unseen
    strict: bool = False  # an illegal try is a miss
    # The task in an assignment, if its own needs the lesson's live board.
    assigned_text: str = field(default="", hash=False)
    title: str = field(default="", hash=False)  # in place of its set's
    before: tuple[Reading, ...] = ()
    after: tuple[Reading, ...] = ()  # which close its lesson
    is_ours: bool = True  # so its set's words are in a notebook

    @property
    def needs_board(self) -> bool:
        """Whether any step does, so that the board never comes or goes in the middle."""
        return any(step.point or goal_kind(step.goal).needs_board for step in self.steps)


@live_fields("title")
@dataclass(frozen=True)
class ExerciseSet:
    name: str
    title: str = field(hash=False)
    exercises: tuple[Exercise, ...]
    is_step: bool = False  # of a lesson, which goes on after the last exercise, solved or not
