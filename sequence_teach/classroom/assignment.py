"""What a class is asked to do: the exercises of a code, a teacher's own lesson, or both."""

import hashlib
from dataclasses import dataclass, field, replace
from functools import cached_property, lru_cache
from typing import NamedTuple

from ..engine.errors import NotationError, SequenceError
from ..exercises.chapters import CHAPTERS, ROUTE, Chapter
from ..exercises.course_sets import set_title, sets_of
from ..exercises.exercise import Exercise
from ..exercises.live_words import Live, live_fields
from ..exercises.step_table import tidied
from ..language import N_, _, listing, ngettext
from ..progress.events import Joined
from ..progress.learner import Learner
from ..progress.progress import Progress
from ..puzzles import bank
from ..puzzles.as_exercise import exercise_of
from ..puzzles.editions import edition
from ..puzzles.files import LessonFile, write_lesson
from ..puzzles.puzzle import Puzzle
from ..puzzles.written_lesson import WrittenLesson, written_lesson
from .activities import ACTIVITIES, CHECKPOINTS, GAMES, RUSH, Activity
from .codes import ids_of, read_code, write_code
from .lesson_plans import title_of

MOST_OWN = 100
_UNTITLED = N_("Your own lesson")
_TAUGHT_IN = {
    "score": "sequences",
    "defend": "blocking",
    "outs": "counting",
    "force": "forks",
    "best": "quiet",
}


class TeachersLesson(NamedTuple):
    """In place of a chapter, whose title would be translated."""

    own_title: str

    @property
    def title(self) -> str:
        return self.own_title or _(_UNTITLED)


Lesson = Chapter | TeachersLesson


@live_fields("title")
@dataclass(frozen=True)
class Item:
    exercise: Exercise
    title: str = field(hash=False)
    chapter: Lesson  # the lesson that teaches it


class Assignment:
    def __init__(self, code: str = "", lesson: WrittenLesson | None = None, file: str = "") -> None:
        self.recipe = read_code(code) if code else None
        self.code = write_code(self.recipe) if self.recipe else ""
        self.lesson, self.file = lesson, file
        self.own = lesson.exercises if lesson else ()

    @cached_property
    def key(self) -> str:
        """How hand-ins name it. A file's key changes with any exercise's position or goal."""
        if not self.own:
            return self.code
        names = " ".join([self.code, *(exercise.id for exercise in self.own)])
        return f"file-{hashlib.sha256(names.encode()).hexdigest()[:8]}"

    @cached_property
    def items(self) -> dict[str, Item]:
        """Its exercises by id, in order."""
        coded = [name for name in self._coded if name not in ACTIVITIES]
        items = [self._lessons.get(name) or item_of(bank.by_id()[name]) for name in coded]
        return {item.exercise.id: item for item in (*items, *map(self._own_item, self.own))}

    @cached_property
    def activities(self) -> list[Activity]:
        return [ACTIVITIES[name] for name in self._coded if name in ACTIVITIES]

    @cached_property
    def order(self) -> list[str]:
        """The ids of its exercises and activities, as a pupil meets them."""
        return [*dict.fromkeys([*self._coded, *self.items])]

    @property
    def titles(self) -> dict[str, str]:
        """By id, in order. Only the exercises have numbers."""
        numbered = enumerate(self.items.items(), 1)
        titles = {name: f"{number}. {item.title}" for number, (name, item) in numbered}
        titles |= {one.id: one.title for one in self.activities}
        return {name: titles[name] for name in self.order}

    @property
    def title(self) -> str:
        """What the teacher calls it."""
        if self.lesson and not self.code:
            return self.lesson.title or _(_UNTITLED)
        return title_of(self.key)

    @property
    def label(self) -> str:
        """What pupils know it by: the title of a teacher's lesson, or else its key."""
        return _in_quotes(self.lesson.title) if self.lesson and self.lesson.title else self.key

    @property
    def contents(self) -> str:
        """Such as "12 exercises, a game and Rush"."""
        parts = []
        if self.items:
            # Translators: In a list of what an assignment has: "12 exercises, one game and Rush".
            parts.append(ngettext("one exercise", "{spelled} exercises", len(self.items)))
        if games := {*self.activities} & {*GAMES}:
            # Translators: In a list of what an assignment has: "12 exercises, one game and Rush".
            parts.append(ngettext("one game", "{spelled} games", len(games)))
        notebooks = dict.fromkeys(one.chapter for one in self.activities if one in CHECKPOINTS)
        parts += (_in_quotes(chapter.title) for chapter in notebooks)
        return listing([*parts, RUSH.title] if RUSH in self.activities else parts)

    @property
    def minutes(self) -> int:
        """A guess, not a measurement: one for an exercise, and two for one that counts cards."""
        exercises = sum(1 + item.exercise.cards_seen for item in self.items.values())
        return exercises + sum(one.minutes for one in self.activities)

    def _own_item(self, exercise: Exercise) -> Item:
        lesson, first = self.lesson.title if self.lesson else "", exercise.steps[0]
        name = exercise.id.rsplit("@", 1)[0]
        # Translators: {id} is its number, or the name that its teacher gave it.
        unnamed = N_("Puzzle {id}") if first.is_puzzle else N_("Exercise {id}")
        topic = exercise.review or (
            _TAUGHT_IN[first.goal] if first.is_puzzle and not lesson else ""
        )
        chapter = CHAPTERS.get(topic) or TeachersLesson(lesson)
        title = exercise.title or lesson or Live(lambda: _(unnamed, id=name))
        return Item(_as_assigned(exercise), title, chapter)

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


def _in_quotes(title: str) -> str:
    # Translators: A title, in your language's quotation marks.
    return _("“{title}”", title=title)


def _as_assigned(exercise: Exercise) -> Exercise:
    """A lesson's first exercise points at its answer, which an assignment must not do."""
    first, *later = exercise.steps
    if text := exercise.assigned_text:
        first = replace(first, text=text)
    support = "lights" if exercise.help == "answer" else exercise.help
    return replace(exercise, steps=(first, *later), help=support, strict=True)


def item_of(puzzle: Puzzle) -> Item:
    """For one of the bank's."""
    exercise = replace(exercise_of(puzzle), strict=True)
    title = Live(lambda: _("Puzzle {id}", id=puzzle.id[1:]))
    return Item(exercise, title, CHAPTERS[_TAUGHT_IN[puzzle.goal]])


@lru_cache(maxsize=64)
def from_code(code: str) -> Assignment:
    return Assignment(write_code(read_code(code)))


@lru_cache(maxsize=16)
def from_file(text: str) -> Assignment:
    """A lesson's file, which may also give a code. Each exercise is proved first."""
    file = LessonFile(text)
    count = sum("words" not in tidied(table) for table in file.tables)
    if count > MOST_OWN:
        raise NotationError(
            ngettext(
                "It has {n} exercise, and an assignment may have up to {most}.",
                "It has {n} exercises, and an assignment may have up to {most}.",
                count,
                most=MOST_OWN,
            )
        )
    return Assignment(file.code, written_lesson(file.tables, file.title), text)


@lru_cache(maxsize=16)
def with_own_lesson(code: str, text: str) -> Assignment:
    """A code and the lesson in a teacher's file, whose answers are fixed from now on."""
    lesson = from_file(text).lesson
    assert lesson
    return Assignment(code, lesson, write_lesson(lesson.tables, lesson.title, code))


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
        return _("{label}: {value}", label=activity.chapter.title, value=activity.title)
    if name in CHAPTERS:
        return _("{title} (the whole notebook)", title=CHAPTERS[name].title)
    lesson = CHAPTERS[name.partition("/")[0]].title
    part = f"{set_title(name)} ({size})"
    return _("{label}: {value}", label=lesson, value=part)
