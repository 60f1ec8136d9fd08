"""The lessons that a learner is writing. Each step is an event, so work from two places merges."""

import json
from dataclasses import dataclass, replace

from ..engine.errors import NotationError
from ..exercises.step_table import Table, id_in, tidied
from ..language import N_, _, ngettext
from ..progress.events import WrotePuzzle
from ..progress.history import AnyEvent, new_id
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..progress.writing import FIRST_LESSON, free_name, last_unsave, lesson_of, saved_puzzles
from .files import LessonFile, write_lesson
from .written_lesson import with_ids

MOST_STEPS = 200
UNTITLED = N_("My lesson")
OPEN = Setting("open lesson", str, FIRST_LESSON)


@dataclass(frozen=True)
class Cover:
    title: str = ""
    order: tuple[str, ...] = ()  # the names of steps. Any that it lacks come last
    is_deleted: bool = False


class Shelved:
    """One lesson as it stands now: by default, the one that is open."""

    def __init__(self, progress: Progress, name: str = "") -> None:
        self.progress, self.id = progress, name or progress.me.setting(OPEN)
        self._setting = Setting(f"cover {self.id}", Cover, Cover())
        self.cover = progress.me.setting(self._setting)
        writing = [event for event in progress.me.writing if lesson_of(event) == self.id]
        saved = saved_puzzles(writing)
        names = [name for name in dict.fromkeys([*self.cover.order, *saved]) if name in saved]
        self.steps = {name: saved[name] for name in names}
        self.last_removal = last_unsave(writing)

    @property
    def title(self) -> str:
        return self.cover.title or _(UNTITLED)

    @property
    def tables(self) -> list[Table]:
        return [] if self.cover.is_deleted else [*map(self.table, self.steps)]

    def table(self, name: str) -> Table:
        event = self.steps[name]
        table = {key: value for key, value in tidied(event.puzzle).items() if key != "id"}
        if "words" in table or "borrow" in table:
            return table
        return {"id": name} | table | ({} if event.lesson else {"puzzle": True})

    @property
    def text(self) -> str:
        return write_lesson(self.tables, self.cover.title)

    def keep(self, table: Table, replaces: str = "") -> str:
        """`replaces` is the id of a step's event. If that has gone, this is a new step."""
        name = next((name for name, event in self.steps.items() if event.id == replaces), "")
        if not name and len(self.steps) >= MOST_STEPS:
            raise NotationError(
                ngettext(
                    "A lesson can have up to {n} step here. Start another.",
                    "A lesson can have up to {n} steps here. Start another.",
                    MOST_STEPS,
                )
            )
        removal = [self._removal(name)] if name else []
        name = name or free_name(self.steps)
        order = tuple(dict.fromkeys([*self.steps, name]))
        cover = self._setting.set_to(replace(self.cover, order=order, is_deleted=False))
        self._save(*removal, WrotePuzzle(name, table, lesson=self.id), cover)
        return name

    def remove(self, name: str) -> None:
        self._save(self._removal(name))

    def put_back(self) -> None:
        if removal := self.last_removal:
            self._save(WrotePuzzle(removal.name, {}, takes_back=removal.id, lesson=self.id))

    def move(self, name: str, by: int) -> None:
        order = [*self.steps]
        order.insert(max(order.index(name) + by, 0), order.pop(order.index(name)))
        self.set_cover(replace(self.cover, order=tuple(order)))

    def rename(self, title: str) -> None:
        self.set_cover(replace(self.cover, title=title))

    def set_deleted(self, is_deleted: bool) -> None:
        self.set_cover(replace(self.cover, is_deleted=is_deleted))

    def _removal(self, name: str) -> WrotePuzzle:
        return WrotePuzzle(name, {}, takes_back=self.steps[name].id, lesson=self.id)

    def set_cover(self, cover: Cover) -> None:
        self.progress.set(self._setting, cover)

    def _save(self, *events: AnyEvent) -> None:
        for event in events:
            self.progress.save(event)


def shelf_of(progress: Progress) -> list[Shelved]:
    """The open lesson, and every other that has a step."""
    opened = progress.me.setting(OPEN)
    names = dict.fromkeys([*map(lesson_of, progress.me.writing), opened])
    return [one for name in names if (one := Shelved(progress, name)).tables or name == opened]


def begin_lesson(progress: Progress) -> Shelved:
    progress.set(OPEN, new_id()[:8])
    return Shelved(progress)


def shelve_file(progress: Progress, text: str) -> None:
    """It becomes the open lesson, faults and all, and the one that was open stays on the shelf."""
    file = LessonFile(text)
    if len(file.tables) > MOST_STEPS:
        raise NotationError(
            # Translators: "it" is a lesson's file.
            ngettext(
                "It has {n} step, and the editor takes up to {limit}.",
                "It has {n} steps, and the editor takes up to {limit}.",
                len(file.tables),
                limit=MOST_STEPS,
            )
        )
    # TOML has dates, which the log lacks.
    tables = json.loads(json.dumps([*map(tidied, with_ids(file.tables))], default=str))
    for one in shelf_of(progress):
        if (one.tables, one.cover.title) == (tables, file.title):
            progress.set(OPEN, one.id)
            return
    lesson, names = begin_lesson(progress), [*map(id_in, tables)]
    for number, table in enumerate(tables):
        if not names[number] or names[number] in names[:number]:
            names[number] = free_name(names)
        progress.save(WrotePuzzle(names[number], table, lesson=lesson.id))
    lesson.set_cover(Cover(file.title, tuple(names)))
