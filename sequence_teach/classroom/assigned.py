"""The source for a pupil's assignment."""

from dataclasses import replace
from functools import partial

from ..exercises.exercise import Exercise
from ..exercises.reading import Pages
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..language import _
from ..progress.events import Place, Skipped, Tried
from ..ui.controls import Button, read_on_button
from ..ui.screen import Banner, Screen
from ..ui.surround import Surround, notice
from .activities import together_with
from .assignment import Assignment, current
from .hand_in import counted_work, solved_in
from .live.membership import membership
from .readings import english_reading, reading_for


class Assigned(Source):
    opened: Assignment | None
    place: str  # an exercise's id, or an activity's, which leaves the session with no exercise

    def resume(self) -> Exercise | None:
        self.opened, self.place = self._wanted(), ""
        self.assignment = self.opened.key if self.opened else ""
        self.name = f"assignment/{self.assignment}"
        if not self.opened:
            return None
        names, place = self._order, self.progress.me.places.get(self.name, "")
        return self._turn_to(self._first_unsolved(names.index(place) if place in names else 0))

    def is_stale(self) -> bool:
        return self._wanted() != self.opened

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """All that the report will count, so that the board never gives a better mark."""
        work = counted_work(self.progress.me, self.assignment)
        return [one for one in work if isinstance(one, Tried) and one.exercise == exercise.id]

    def pages_before(self, exercise: Exercise) -> Pages:
        ours = reading_for(exercise.id) if exercise.is_ours else ""
        return (ours,) if ours else super().pages_before(exercise)

    def has_begun(self, exercise: Exercise) -> bool:
        """The exercises of one of our sets share their words."""
        tried = {one.exercise for one in self.progress.me.work.get(self.assignment, ())}
        if exercise.is_ours:
            return english_reading(exercise.id) in map(english_reading, tried)
        return exercise.id in tried

    def counts_for_mark(self, exercise: Exercise) -> bool:
        return exercise.id not in self._solved()

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> Screen:
        if membership(self.progress.me):
            return notice(
                _(
                    "Your exercises will appear here when your teacher sends them. If you can't "
                    "get into the class, ask for the code, and press “Name or code”."
                )
            )
        return notice(_("Your exercises will appear here once you have joined."))

    def frame(self, session: ExerciseSession) -> Frame:
        solved = session.phase is Phase.SOLVED
        return Frame(
            self.opened.titles[self.place] if self.opened else "",
            self.onward(session, primary=solved),
            skip=self.skip(session, enabled=not solved),
            banner=self.banner,
        )

    @property
    def banner(self) -> Banner:
        # Translators: How many exercises have been done, such as "3 of 12".
        status = _("{done} of {total}", done=len(self._solved()), total=len(self._order))
        return Banner(self.progress.me.name, status)

    @property
    def is_done(self) -> bool:
        """Whether what is on show has been solved, or had a go."""
        return self.place in self._solved()

    def onward(self, session: ExerciseSession, primary: bool) -> Button:
        if len(self._solved()) == len(self._order):
            # Translators: A button, to give the finished work to the teacher.
            return replace(read_on_button(), label=_("Hand in"))
        return Button("next", _("Next"), partial(self._move_on, session), primary, self.is_done)

    def skip(self, session: ExerciseSession, enabled: bool = True) -> Button:
        enabled = enabled and len(self._order) > 1
        return Button("skip", _("Skip"), partial(self._move_on, session), enabled=enabled)

    def go_to(self, session: ExerciseSession, name: str) -> None:
        if name not in self._order:
            return
        exercise = self._turn_to(name)
        session.go_to(exercise)
        if exercise is None:
            session.save(Place(self.name, name))

    @property
    def _order(self) -> list[str]:
        return self.opened.order if self.opened else []

    def _solved(self) -> set[str]:
        return solved_in(self.progress.me, self.opened) if self.opened else set()

    def _wanted(self) -> Assignment | None:
        return current(self.progress.me) if self.progress.me.name else None

    def _turn_to(self, name: str) -> Exercise | None:
        self.place = name
        item = self.opened.items.get(name) if self.opened else None
        return item.exercise if item else None

    def _move_on(self, session: ExerciseSession) -> None:
        if not self.is_done:
            session.save(Skipped(self.place, self.assignment))
        together = together_with(self.place)  # an older code may not have them all
        last = max(place for place, name in enumerate(self._order) if name in together)
        self.go_to(session, self._first_unsolved(last + 1))

    def _first_unsolved(self, start: int) -> str:
        """From that place on, and then round again for those that were skipped."""
        order, done = self._order[start:] + self._order[:start], self._solved()
        return next((name for name in order if name not in done), order[0])
