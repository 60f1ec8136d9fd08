"""The source for a part of the rules test: a lesson that shows the marks of one sitting."""

from dataclasses import replace

from ..language import N_, _
from ..progress.events import Event, Place, Tried
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import read_on_button
from ..ui.screen import DotState
from .course_sets import exercise_ids
from .exercise import Exercise, ExerciseSet
from .lesson import Lesson
from .session import ExerciseSession, Frame, Phase
from .sittings import TEST, Sitting, sittings

_LOOKED_UP = Setting("test question", str, "")  # the last one opened from the results
_STATUS = {
    None: N_("Question {number} of {total}"),
    True: N_("Question {number} of {total}: right first time"),
    False: N_("Question {number} of {total}: missed, so now it's just practice"),
}
_DOTS: dict[bool | None, DotState] = {None: "to do", True: "solved", False: "missed"}


def look_up(progress: Progress, part: ExerciseSet, question: Exercise) -> None:
    """Have the part's board open that question, even if it is there already."""
    progress.save(Place(part.name, question.id))
    progress.set(_LOOKED_UP, question.id)


class RulesTest(Lesson):
    def __init__(self, exercises: ExerciseSet, progress: Progress) -> None:
        super().__init__(exercises, progress)
        self._seen_look_up = self._last_look_up
        self._is_visit = False  # the learner has come from the results, and goes back to them

    @property
    def _sitting(self) -> Sitting:
        return sittings(self.progress.me)[-1]

    @property
    def _last_look_up(self) -> Event | None:
        """If it was for a question of this part."""
        me = self.progress.me
        is_ours = me.setting(_LOOKED_UP) in [each.id for each in self.exercises]
        return me.last_choice(_LOOKED_UP) if is_ours else None

    @property
    def _has_new_look_up(self) -> bool:
        return self._last_look_up not in (None, self._seen_look_up)

    def resume(self) -> Exercise:
        self._is_visit, self._seen_look_up = self._has_new_look_up, self._last_look_up
        self._resit = self._sitting.resit
        return super().resume()

    def is_stale(self) -> bool:
        return self._sitting.resit != self._resit or self._has_new_look_up

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """Only a new sitting wipes out a miss, and nothing spoils a right first try."""
        sitting = self._sitting
        return [] if sitting.marks.get(exercise.id) else sitting.tries[exercise.id]

    def frame(self, session: ExerciseSession) -> Frame:
        name, questions = session.exercise.id, exercise_ids(TEST)
        status = _STATUS[self._sitting.marks.get(name)]
        frame = super().frame(session)
        done = replace(read_on_button(), label=_("Done"), primary=session.phase is Phase.SOLVED)
        return replace(
            frame,
            onward=done if self._is_visit else frame.onward,
            status=_(status, number=questions.index(name) + 1, total=len(questions)),
        )

    def state_of(self, exercise: Exercise) -> DotState:
        return _DOTS[self._sitting.marks.get(exercise.id)]


def lesson_source(exercises: ExerciseSet, progress: Progress) -> Lesson:
    is_test = exercises.name.startswith(f"{TEST}/")
    return (RulesTest if is_test else Lesson)(exercises, progress)
