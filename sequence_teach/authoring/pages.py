"""The pages of the lesson that is open: its steps, and the ways to share it."""

from functools import partial
from typing import NamedTuple

from markupsafe import Markup

from ..classroom.pages.assigning import choose_lesson
from ..drawing.scene import scene_of
from ..drawing.svg import thumbnail_svg
from ..engine.errors import SequenceError
from ..engine.files import check_size, decoded, naming_file
from ..exercises.step_table import LONGEST
from ..language import _
from ..progress.progress import one_line
from ..puzzles.files import A_FILE, LARGEST_FILE
from ..puzzles.shelf import OPEN, Shelved, begin_lesson, shelf_of, shelve_file
from ..ui.controls import Button, Control, Entry, Menu
from ..ui.page import Page, render
from .outline import file_of, gist_of, kind_of
from .solving import fault_of
from .step_draft import draft_of
from .step_editor import StepEditor
from .trial import TRYING


class Row(NamedTuple):
    key: str  # changes with the step, so that a late press can't act on another
    gist: str
    kind: str
    picture: Markup
    fault: str


class LessonPage(Page):
    """It says if the editor has a step that isn't saved, which the lesson therefore lacks."""

    def controls(self) -> list[Control]:
        return [
            Button("finish", on_press=lambda: StepEditor(self.progress).begin_step(is_words=False)),
            Button("discard", on_press=lambda: StepEditor(self.progress).discard()),
        ]

    @property
    def unsaved(self) -> str:
        return StepEditor(self.progress).unsaved


class MyLesson(LessonPage):
    def controls(self) -> list[Control]:
        progress, lesson = self.progress, Shelved(self.progress)
        controls: list[Control] = [
            *super().controls(),
            self._shelf_menu(),
            Entry("title", self._rename),
            Button("add words", on_press=lambda: StepEditor(progress).begin_step(is_words=True)),
            Button("add", on_press=lambda: StepEditor(progress).begin_step(is_words=False)),
            Button("put back", on_press=lesson.put_back),
            Button("new", on_press=partial(begin_lesson, progress)),
            Button("delete", on_press=partial(lesson.set_deleted, True)),
            Button("undelete", on_press=partial(lesson.set_deleted, False)),
        ]
        for name, event in lesson.steps.items():
            controls += [
                Button(f"change {event.id}", on_press=partial(self._change, lesson, name)),
                Button(f"try {event.id}", on_press=partial(progress.set, TRYING, name)),
                Button(f"up {event.id}", on_press=partial(lesson.move, name, -1)),
                Button(f"down {event.id}", on_press=partial(lesson.move, name, 1)),
                Button(f"remove {event.id}", on_press=partial(lesson.remove, name)),
            ]
        return controls

    def receive(self, key: str, name: str, content: bytes) -> None:
        with naming_file(name):
            check_size(len(content), LARGEST_FILE, A_FILE)
            file = decoded(content)
            shelve_file(self.progress, file.text)
        self.remark = file.note(name)

    def html(self) -> str:
        lesson = Shelved(self.progress)
        return render(
            "my-lesson",
            lesson=lesson,
            unsaved=self.unsaved,
            rows=[_row(lesson, name) for name in lesson.steps],
            shelf=self._shelf_menu(),
            longest=LONGEST["title"],
        )

    def _shelf_menu(self) -> Menu:
        lessons = {one.id: f"{n}. {one.title}" for n, one in enumerate(shelf_of(self.progress), 1)}
        return self.setting_menu(OPEN, _("My lessons"), lessons)

    def _rename(self, typed: str) -> None:
        Shelved(self.progress).rename(one_line(typed)[: LONGEST["title"]])

    def _change(self, lesson: Shelved, name: str) -> None:
        StepEditor(self.progress).turn_to_step(lesson.table(name), lesson.steps[name].id)


def _row(lesson: Shelved, name: str) -> Row:
    table = lesson.table(name)
    position = draft_of(table).position
    picture = thumbnail_svg(scene_of(position)) if position.chips or "words" not in table else ""
    return Row(
        lesson.steps[name].id, gist_of(table), kind_of(table), Markup(picture), fault_of(table)
    )


class Sharing(LessonPage):
    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            Entry("live", lambda _typed: self._choose()),
            Entry("work", lambda _typed: self._choose()),
        ]

    def html(self) -> str:
        lesson = Shelved(self.progress)
        return render(
            "my-puzzles", title=lesson.title, has_steps=bool(lesson.tables), unsaved=self.unsaved
        )

    def download(self, key: str = "") -> tuple[str, str]:
        return file_of(Shelved(self.progress))

    def _choose(self) -> None:
        try:
            choose_lesson(self.progress, Shelved(self.progress).text)
        except SequenceError as error:
            raise SequenceError(_("This lesson isn't ready for a class.") + f" {error}") from None
