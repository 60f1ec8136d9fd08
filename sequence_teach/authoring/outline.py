"""How a lesson and its steps are named, in a list and as a file."""

from contextlib import suppress
from textwrap import shorten

from ..engine.errors import SequenceError
from ..exercises.course_sets import with_borrowed
from ..exercises.step_table import Table
from ..progress.saved_work import file_stem
from ..puzzles.shelf import Shelved
from .goal_names import GOAL_NAMES

_GOALS = {goal: name for (goal, _), name in GOAL_NAMES.items()} | {"force": "A sure win"}


def gist_of(step: Table) -> str:
    with suppress(SequenceError):
        step = with_borrowed(step)
    words = step.get("title") or step.get("words") or step.get("text") or kind_of(step)
    return shorten(str(words), 90, placeholder="…").removeprefix("…") or f"{str(words)[:90]}…"


def gists_of(lesson: Shelved) -> tuple[str, ...]:
    return tuple(f"{number}. {gist_of(step)}" for number, step in enumerate(lesson.tables, 1))


def kind_of(step: Table) -> str:
    if "words" in step:
        return "Words"
    if "borrow" in step:
        return "From the course"
    return _GOALS.get(str(step.get("goal", "chosen")), "An exercise")


def file_of(lesson: Shelved) -> tuple[str, str]:
    """Its name and its text."""
    return f"{file_stem(lesson.title) or 'my-lesson'}.toml", lesson.text
