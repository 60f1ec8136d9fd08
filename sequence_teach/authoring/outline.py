"""How a lesson and its steps are named, in a list and as a file."""

from contextlib import suppress
from textwrap import shorten

from ..engine.errors import SequenceError
from ..exercises.course_sets import with_borrowed
from ..exercises.step_table import Table
from ..language import _
from ..progress.saved_work import file_stem
from ..puzzles.shelf import UNTITLED, Shelved
from .goal_names import GOAL_NAMES


def gist_of(step: Table) -> str:
    with suppress(SequenceError):
        step = with_borrowed(step)
    words = step.get("title") or step.get("words") or step.get("text") or kind_of(step)
    return shorten(str(words), 90, placeholder="…").removeprefix("…") or f"{str(words)[:90]}…"


def gists_of(lesson: Shelved) -> tuple[str, ...]:
    return tuple(f"{number}. {gist_of(step)}" for number, step in enumerate(lesson.tables, 1))


def kind_of(step: Table) -> str:
    if "words" in step:
        # Translators: the kind of a lesson's step that is only text to read.
        return _("Words")
    if "borrow" in step:
        return _("From the course")
    goal = str(step.get("goal", "chosen"))
    return _("A sure win") if goal == "force" else GOAL_NAMES.get((goal, 1), _("An exercise"))


def file_of(lesson: Shelved) -> tuple[str, str]:
    """Its name and its text, which are the same in any language."""
    return f"{file_stem(lesson.cover.title or UNTITLED) or 'my-lesson'}.toml", lesson.text
