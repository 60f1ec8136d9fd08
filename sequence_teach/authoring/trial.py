"""The open lesson as a new pupil will see it. The pupil is made up, and nothing is kept."""

from ..engine.board import Space
from ..engine.errors import SequenceError
from ..exercises.lesson import Lesson
from ..exercises.session import ExerciseSession
from ..language import _, language
from ..progress.progress import Progress
from ..progress.settings import RULES, Setting
from ..puzzles import pictures
from ..puzzles.shelf import Shelved
from ..puzzles.written_lesson import written_lesson
from ..ui.screen import Note, Screen
from ..ui.session import Session
from ..ui.surround import BARE, poster
from .solving import fault_of

TRYING = Setting("trying", str, "")  # the name of the step to open on


class Trial(Session):
    pupils: ExerciseSession | None  # the board, if the lesson is sound

    def __init__(self, progress: Progress) -> None:
        super().__init__("writing/trial", progress)
        self._shown: object = None
        self._asked = progress.me.last_choice(TRYING)
        self.refresh()

    @property
    def stage(self) -> object:
        return self.pupils, self.pupils and self.pupils.stage

    def refresh(self) -> None:
        me, lesson = self.progress.me, Shelved(self.progress)
        shown = me.id, me.preset, language(), lesson.title, lesson.tables
        asked = me.last_choice(TRYING)
        if (shown, asked) != (self._shown, self._asked):
            self._open(lesson, me.setting(TRYING) if asked != self._asked else "")
            self._shown, self._asked = shown, asked

    def click(self, space: Space) -> None:
        if self.pupils:
            self.pupils.click(space)

    def pick(self, place: int) -> None:
        if self.pupils:
            self.pupils.pick(place)

    def tick(self) -> None:
        if self.pupils:
            self.pupils.tick()

    def screen(self) -> Screen:
        if self.pupils:
            return self.pupils.screen()
        return poster(BARE, pictures.PENCIL, self._headline, Note(self._why))

    def _open(self, lesson: Shelved, first: str) -> None:
        self.pupils, tables = None, lesson.tables
        self._headline = _("No exercises yet")
        self._why = _("Add one and save it. Your lesson will appear here, as a pupil will see it.")
        for number, table in enumerate(tables, 1):
            if fault := fault_of(table):
                self._headline, self._why = _("Step {number} needs mending", number=number), fault
                return
        if all("words" in table for table in tables):
            return
        try:
            exercises = written_lesson(tables, lesson.title).as_set()
        except SequenceError as error:
            self._headline, self._why = _("This lesson needs mending"), str(error)
            return
        pupil = Progress()
        pupil.set(RULES, self.progress.me.preset)
        self.pupils = ExerciseSession(Lesson(exercises, pupil))
        if first in lesson.steps:
            place = [*lesson.steps].index(first)
            before = sum("words" not in table for table in tables[:place])
            self.pupils.go_to(exercises.exercises[min(before, len(exercises.exercises) - 1)])
            if "words" not in tables[place]:
                self.pupils.pass_over_words()
