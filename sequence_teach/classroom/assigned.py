"""The source for a pupil's assignment."""

from dataclasses import replace
from functools import partial

from ..exercises.exercise import Exercise
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..progress.events import Skipped, Tried
from ..ui.controls import READ_ON, Button
from ..ui.screen import Screen, notice
from .assignment import Assignment, Item, current
from .hand_in import counted_work, solved_in


class Assigned(Source):
    def resume(self) -> Exercise | None:
        self._opened = self._wanted()
        self.assignment = self._opened.key if self._opened else ""
        self.name = f"assignment/{self.assignment}"
        if not self._opened:
            return None
        names, place = [*self._items], self.progress.me.places.get(self.name, "")
        return self._first_unsolved(names.index(place) if place in names else 0)

    def is_stale(self) -> bool:
        return self._wanted() != self._opened

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """All that the report will count, so that the board never gives a better mark."""
        work = counted_work(self.progress.me, self.assignment)
        return [one for one in work if isinstance(one, Tried) and one.exercise == exercise.id]

    def counts_for_mark(self, exercise: Exercise) -> bool:
        return exercise.id not in self._solved()

    def without_exercise(self, session: ExerciseSession) -> Screen:
        return notice("Your exercises will appear here once you have given a name and a code.")

    def frame(self, session: ExerciseSession) -> Frame:
        items, done, name = self._items, self._solved(), session.exercise.id
        solved, move_on = session.phase is Phase.SOLVED, partial(self._move_on, session)
        onward = Button("next", "Next", move_on, primary=solved, enabled=name in done)
        return Frame(
            f"{[*items].index(name) + 1}. {items[name].title}",
            replace(READ_ON, label="Hand in") if len(done) == len(items) else onward,
            skip=Button("skip", "Skip", move_on, enabled=not solved and len(items) > 1),
            banner=(self.progress.me.name, f"{len(done)} of {len(items)}"),
        )

    @property
    def _items(self) -> dict[str, Item]:
        return self._opened.items if self._opened else {}

    def _solved(self) -> set[str]:
        return solved_in(self.progress.me, self._opened) if self._opened else set()

    def _wanted(self) -> Assignment | None:
        return current(self.progress.me) if self.progress.me.name else None

    def _move_on(self, session: ExerciseSession) -> None:
        name = session.exercise.id
        if name not in self._solved():
            session.save(Skipped(name, self.assignment))
        session.go_to(self._first_unsolved([*self._items].index(name) + 1))

    def _first_unsolved(self, start: int) -> Exercise:
        """From that place on, and then round again for those that were skipped."""
        names, done = [*self._items], self._solved()
        order = names[start:] + names[:start]
        return self._items[next((name for name in order if name not in done), order[0])].exercise
