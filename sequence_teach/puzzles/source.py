"""What every board of puzzles does: show one, rate the first try, and find another."""

from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from ..exercises.exercise import Exercise
from ..exercises.session import Sitting, notice
from ..progress.store import Progress
from ..ui.screen import Button, Screen
from . import bank
from .as_exercise import exercise_of
from .puzzle import Puzzle
from .rating import first_tries, rating, rating_of, repeats
from .themes import LEVELS


def now() -> datetime:
    return datetime.now(UTC)


class PuzzleBoard(Sitting):
    saves_help_at_once = True
    nothing = "Puzzles that you save will appear here."

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self._resume()

    @abstractmethod
    def choose(self) -> Puzzle | None:
        """The puzzle after this one."""

    def left_off(self) -> Puzzle | None:
        """The puzzle that was open last time, unless they have finished with it."""
        me = self.progress.me
        name = me.places.get(self.name, "")
        return None if name in me.stars else bank.by_id().get(name)

    def refresh(self) -> None:
        if self.opened_for != self.learner_now or self.puzzle is None:
            self._resume()

    def press(self, action: str) -> None:
        if action == "next":
            self.go_to(self.choose())
        else:
            super().press(action)

    def go_to(self, puzzle: Puzzle | None) -> None:
        self._open(puzzle)
        if puzzle:
            self.save_place()

    def begin(self, exercise: Exercise) -> None:
        super().begin(exercise)
        self.is_repeat = exercise.id in self.progress.me.tries

    def screen(self) -> Screen:
        puzzle = self.puzzle
        if puzzle is None:
            return notice(self.nothing)
        tried = self.exercise.id in self.progress.me.tries
        onward = Button("next", "Next" if tried else "Skip", primary=self.attempt.solved)
        if self.exercise.id != puzzle.id:
            return self.attempt_screen(puzzle.title or puzzle.id, onward)
        # The themes would give the idea away, so they come afterwards.
        about = ", ".join(puzzle.themes) if self.attempt.solved else LEVELS[puzzle.difficulty - 1]
        screen = self.attempt_screen(f"No. {puzzle.id[1:]} · {about}", onward)
        return replace(screen, status=self._standing(puzzle))

    def at_my_level(self, puzzles: Iterable[Puzzle]) -> Puzzle | None:
        """A new one near the learner's rating or, with none left, the one tried longest ago."""
        me, others = self.progress.me, [one for one in puzzles if one is not self.puzzle]
        random = Random(f"{me.id} {len(me.tries)} {self.puzzle}")
        target = rating(first_tries(me)) + random.uniform(-250, 150)
        if fresh := [one for one in others if one.id not in me.tries]:
            return min(fresh, key=lambda one: (abs(rating_of(one) - target), random.random()))
        return min(others, key=lambda one: max(me.tries[one.id]), default=None)

    def due(self) -> list[Puzzle]:
        names = [name for name, when in repeats(self.progress.me).items() if when <= now()]
        return [bank.by_id()[name] for name in names if bank.by_id()[name] is not self.puzzle]

    def _standing(self, puzzle: Puzzle) -> str:
        if self.is_repeat:
            return "Repeat: not rated"
        tries = first_tries(self.progress.me)
        change = next((f" ({one.change:+})" for one in tries if one.puzzle is puzzle), "")
        return f"Rating {rating(tries)}{change}"

    def _resume(self) -> None:
        self.puzzle: Puzzle | None = None
        self._open(self.left_off() or self.choose())

    def _open(self, puzzle: Puzzle | None) -> None:
        self.puzzle, self.idle, self.opened_for = puzzle, puzzle is None, self.learner_now
        if puzzle:
            self.begin(exercise_of(puzzle))
