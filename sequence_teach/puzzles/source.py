"""What every source of puzzles shares: the frame round one, and where the learner left off."""

from abc import abstractmethod
from collections import Counter
from collections.abc import Callable
from functools import partial
from random import Random

from ..exercises.exercise import Exercise
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..language import _
from ..progress.events import Tried
from ..progress.progress import Progress
from ..ui.controls import Button, Entry, Handler, Menu
from ..ui.screen import Note, Screen
from ..ui.surround import Surround, poster
from . import bank, pictures
from .as_exercise import exercise_of, twin_exercise
from .difficulty import level_names
from .puzzle import Puzzle
from .rating import FirstTry, first_tries, history, rating, streaks
from .repeats import is_due, puzzles_to_repeat
from .skips import skip
from .theme_names import theme_names

TREND = 20  # puzzles, in the heading's small chart


class PuzzleSource(Source):
    puzzle: Puzzle | None = None  # the one on the board
    on_play_out: Callable[[ExerciseSession], object] | None = None  # if its board can hold a game
    on_more: Handler | None = None  # turns to the rated puzzles, if its board has them

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._passed: Counter[str] = Counter()  # how often each puzzle has been left for another

    @abstractmethod
    def choose(self) -> Puzzle | None:
        """The puzzle after this one."""

    def left_off(self) -> Puzzle | None:
        """The puzzle that was open last time, unless they have finished with it."""
        me = self.progress.me
        name = me.places.get(self.name, "")
        return None if name in me.stars else bank.by_id().get(name)

    def exercise(self, puzzle: Puzzle) -> Exercise:
        return exercise_of(puzzle)

    def onward(self, session: ExerciseSession) -> Button:
        solved = session.phase is Phase.SOLVED
        return Button("next", _("Next"), partial(self._move_on, session), primary=solved)

    def _move_on(self, session: ExerciseSession) -> None:
        if self.puzzle and self.puzzle.is_ours and session.phase is not Phase.SOLVED:
            session.save(skip(self.progress.me, self.puzzle.id))
        self.show(session, self.choose())

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        return ()

    def entries(self, session: ExerciseSession) -> tuple[Entry, ...]:
        return ()

    def resume(self) -> Exercise | None:
        self.puzzle = None
        self.puzzle = self.left_off() or self.choose()
        return self.exercise(self.puzzle) if self.puzzle else None

    def is_stale(self) -> bool:
        return self.puzzle is None

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """A miss that is due for its repeat starts afresh."""
        tries = super().tries_that_count(exercise)
        return [] if tries and is_due(tries[0]) else tries

    def show(self, session: ExerciseSession, puzzle: Puzzle | None) -> None:
        if self.puzzle:
            self._passed[self.puzzle.id] += 1
        self.puzzle = puzzle
        session.go_to(self.exercise(puzzle) if puzzle else None)

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> Screen:
        note = Note(_("Make a puzzle and save it. It will appear here, as a learner will see it."))
        return poster(surround, pictures.PENCIL, _("No puzzles yet"), note)

    def more(self) -> tuple[Button, ...]:
        """The way on from a tab that has nothing left."""
        return (
            (Button("more", _("More puzzles"), self.on_more, primary=True),) if self.on_more else ()
        )

    def frame(self, session: ExerciseSession) -> Frame:
        puzzle = self.puzzle
        assert puzzle
        title, status, tries = puzzle.title or puzzle.id, "", []
        if session.exercise.id in bank.by_id():
            # The themes would give the idea away, so they come afterwards.
            about = level_names()[puzzle.difficulty - 1]
            if session.phase is Phase.SOLVED:
                about = ", ".join(theme_names()[theme] for theme in puzzle.themes[:2])
            # Translators: a puzzle's heading. {about} is such as "Easy" or "fork, corner".
            title = _("No. {number} · {about}", number=puzzle.id[1:], about=about)
            tries = first_tries(self.progress.me)
            status = _("Repeat: not rated") if session.is_repeat else _rating_after(puzzle, tries)
        return Frame(
            title,
            self.onward(session),
            menus=self.menus(session),
            entries=self.entries(session),
            status=status,
            streak=streaks(tries)[-1],
            trend=tuple(history(tries)[-TREND - 1 :]) if tries and not session.is_repeat else (),
            afterwards=self._afterwards(session, puzzle),
        )

    def dice(self) -> Random:
        """They fall the same way after a reload, so that it doesn't bring another puzzle."""
        me = self.progress.me
        return Random(f"{me.id} {len(me.tries)} {self.puzzle}")

    def due(self) -> Puzzle | None:
        """A miss that it is time to repeat. One that was skipped goes to the back."""
        due = (one for one in puzzles_to_repeat(self.progress.me) if one is not self.puzzle)
        return min(due, key=lambda one: self._passed[one.id], default=None)

    def _afterwards(self, session: ExerciseSession, puzzle: Puzzle) -> tuple[Button, ...]:
        buttons = []
        if self.on_play_out:
            # Translators: a button, to carry on from a solved puzzle against the computer.
            label = _("Play it out")
            buttons.append(Button("play out", label, partial(self.on_play_out, session)))
        if puzzle.twin and puzzle.twin not in self.progress.me.stars:
            # Translators: a button, for a puzzle that differs from this by one card or chip.
            buttons.append(Button("twin", _("Twin"), partial(self._show_twin, session, puzzle)))
        return tuple(buttons)

    def _show_twin(self, session: ExerciseSession, puzzle: Puzzle) -> None:
        self.puzzle = bank.by_id()[puzzle.twin]
        session.go_to(twin_exercise(self.puzzle, puzzle))


def _rating_after(puzzle: Puzzle, tries: list[FirstTry]) -> str:
    change = next((f" ({one.change:+})" for one in tries if one.puzzle is puzzle), "")
    # Translators: the learner's level at puzzles, as in chess. {rating} is such as "840 (+40)".
    return _("Rating {rating}", rating=str(rating(tries)) + change)
