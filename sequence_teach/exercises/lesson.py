"""The source for a lesson: a set of exercises in order, with a dot for each."""

from dataclasses import replace
from functools import partial

from ..engine.rules import Rules
from ..language import _
from ..progress.progress import Progress
from ..ui.controls import Button, Menu, menu, read_on_button, save_work_button
from ..ui.screen import Dot, DotState, Link
from .chapters import CHAPTERS, Chapter
from .course_sets import exercise_ids
from .exercise import Exercise, ExerciseSet
from .session import ExerciseSession, Frame, Phase, Source

_WHERE_HOUSE_RULES_MATTER = "tonight", "jacks", "dead-cards", "setting-up", "counting"
_MOST_DOTS = 7  # that fit a phone. A longer lesson has a menu


class Lesson(Source):
    def __init__(self, exercises: ExerciseSet, progress: Progress) -> None:
        super().__init__(progress)
        self.name, self.exercises, self._set = exercises.name, exercises.exercises, exercises
        self._is_step, self._dots = exercises.is_step, len(self.exercises)
        if self._dots > _MOST_DOTS or (self._dots == 1 and not self.exercises[0].is_ours):
            self._dots = 0

    @property
    def title(self) -> str:
        return self._set.title

    def resume(self) -> Exercise:
        place = self.progress.me.places.get(self.name)
        return next((one for one in self.exercises if one.id == place), self.exercises[0])

    def frame(self, session: ExerciseSession) -> Frame:
        exercise, solved = session.exercise, session.phase is Phase.SOLVED
        following = self._after(exercise)
        onward = Button("next", _("Next"), partial(session.go_to, following), primary=solved)
        if self._is_step and exercise is self.exercises[-1]:
            onward = replace(
                read_on_button(), label=_("Next") if solved else _("Skip"), primary=solved
            )
        elif following is exercise and self.state_of(exercise) != "to do":
            onward = read_on_button()
        elif len(self.exercises) == 1 and not exercise.is_ours:  # there is nothing to skip to
            onward = replace(onward, enabled=False)
        chapter = CHAPTERS.get(exercise.review) if session.stars < 3 else None
        is_the_end = solved and following is exercise
        offers_file = not self.progress.host.keeps_work and is_the_end and self._ends_lesson()
        return Frame(
            exercise.title or self.title,
            onward,
            dots=tuple(self._dot(index, session) for index in range(self._dots)),
            menus=(self._menu(session),) if len(self.exercises) > _MOST_DOTS else (),
            status=self._whose_rules(exercise),
            link=_link_to(chapter) if chapter else None,
            closing=_("Save your work. It probably won't be here tomorrow.") if offers_file else "",
            save=save_work_button() if offers_file else None,
        )

    def state_of(self, exercise: Exercise) -> DotState:
        stars = self.progress.me.stars.get(exercise.id, 0)
        return "solved" if stars > 1 else "shown" if stars else "to do"

    def _whose_rules(self, exercise: Exercise) -> str:
        """A family's jacks can be swapped into an exercise, but not their other rules."""
        matters = self.name.partition("/")[0] in _WHERE_HOUSE_RULES_MATTER
        if matters and self.progress.me.preset != "official" and exercise.position.rules == Rules():
            return _("Your family's jacks. The other rules here are official.")
        return ""

    def _after(self, exercise: Exercise) -> Exercise:
        """The following exercise; from the last one, the first that is still unsolved."""
        if exercise is not self.exercises[-1]:
            return self.exercises[self.exercises.index(exercise) + 1]
        return next((one for one in self.exercises if self.state_of(one) == "to do"), exercise)

    def _ends_lesson(self) -> bool:
        """Whether this is the last set, or the rest is solved. A step leaves it to the finish."""
        if self._is_step:
            return False
        ids, stars = exercise_ids(self.name.partition("/")[0]), self.progress.me.stars
        return bool(ids) and (self.exercises[-1].id == ids[-1] or {*ids} <= stars.keys())

    def _menu(self, session: ExerciseSession) -> Menu:
        def label(number: int, one: Exercise) -> str:
            tick = "" if self.state_of(one) == "to do" else " ✓"
            return _("{number} of {total}", number=number + 1, total=len(self.exercises)) + tick

        def go_to(number: int) -> None:
            session.go_to(self.exercises[number])

        labels = {number: label(number, one) for number, one in enumerate(self.exercises)}
        chosen = self.exercises.index(session.exercise)
        return menu("exercise", _("Exercise"), labels, chosen, go_to)

    def _dot(self, index: int, session: ExerciseSession) -> Dot:
        exercise = self.exercises[index]
        return Dot(
            Button(f"go {index}", on_press=partial(session.go_to, exercise)),
            self.state_of(exercise),
            exercise is session.exercise,
        )


def _link_to(chapter: Chapter) -> Link:
    # Translators: {title} is such as "4. Jacks".
    return Link(_("See lesson {title}", title=chapter.title), chapter.link)
