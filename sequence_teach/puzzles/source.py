"""What every source of puzzles shares: the frame round one, and finding one at the right level."""

from abc import abstractmethod
from collections.abc import Iterable
from random import Random

from ..exercises.exercise import Exercise
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..progress import clock
from ..progress.events import Tried
from ..ui.controls import Button, Entry, Menu
from ..ui.screen import Screen, notice
from . import bank
from .as_exercise import exercise_of
from .puzzle import Puzzle
from .rating import first_tries, is_due, rating, rating_of, repeats
from .themes import LEVELS


class PuzzleSource(Source):
    puzzle: Puzzle | None = None  # the one on the board

    @abstractmethod
    def choose(self) -> Puzzle | None:
        """The puzzle after this one."""

    def left_off(self) -> Puzzle | None:
        """The puzzle that was open last time, unless they have finished with it."""
        me = self.progress.me
        name = me.places.get(self.name, "")
        return None if name in me.stars else bank.by_id().get(name)

    def onward(self, session: ExerciseSession) -> Button:
        label = "Next" if session.exercise.id in self.progress.me.tries else "Skip"
        solved = session.phase is Phase.SOLVED
        return Button("next", label, lambda: self.show(session, self.choose()), primary=solved)

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        return ()

    def entries(self, session: ExerciseSession) -> tuple[Entry, ...]:
        return ()

    def resume(self) -> Exercise | None:
        self.puzzle = None
        self.puzzle = self.left_off() or self.choose()
        return exercise_of(self.puzzle) if self.puzzle else None

    def is_stale(self) -> bool:
        return self.puzzle is None

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """A miss that is due for its repeat starts afresh."""
        tries = super().tries_that_count(exercise)
        return [] if tries and is_due(tries[0]) else tries

    def show(self, session: ExerciseSession, puzzle: Puzzle | None) -> None:
        self.puzzle = puzzle
        session.go_to(exercise_of(puzzle) if puzzle else None)

    def without_exercise(self, session: ExerciseSession) -> Screen:
        return notice("Puzzles that you save will appear here.")

    def frame(self, session: ExerciseSession) -> Frame:
        puzzle = self.puzzle
        assert puzzle
        title, status = puzzle.title or puzzle.id, ""
        if session.exercise.id == puzzle.id:  # one of the bank's
            # The themes would give the idea away, so they come afterwards.
            solved = session.phase is Phase.SOLVED
            about = ", ".join(puzzle.themes) if solved else LEVELS[puzzle.difficulty - 1]
            title = f"No. {puzzle.id[1:]} · {about}"
            status = "Repeat: not rated" if session.is_repeat else self._rating_after(puzzle)
        menus, entries = self.menus(session), self.entries(session)
        return Frame(title, self.onward(session), menus=menus, entries=entries, status=status)

    def at_my_level(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        """A new one near the learner's rating or, with none left, the one tried longest ago."""
        me, others = self.progress.me, [one for one in puzzles if one is not self.puzzle]
        random = Random(f"{me.id} {len(me.tries)} {self.puzzle}")
        target = rating(first_tries(me)) + random.uniform(-250, 150)
        if fresh := [one for one in others if one.id not in me.tries]:
            return min(fresh, key=lambda one: (abs(rating_of(one) - target), random.random()))
        return min(others, key=lambda one: me.tries[one.id][-1].order, default=None)

    def due(self) -> list[Puzzle]:
        """The misses that it is time to repeat."""
        names = [name for name, when in repeats(self.progress.me).items() if when <= clock.now()]
        return [bank.by_id()[name] for name in names if bank.by_id()[name] is not self.puzzle]

    def _rating_after(self, puzzle: Puzzle) -> str:
        tries = first_tries(self.progress.me)
        change = next((f" ({one.change:+})" for one in tries if one.puzzle is puzzle), "")
        return f"Rating {rating(tries)}{change}"
