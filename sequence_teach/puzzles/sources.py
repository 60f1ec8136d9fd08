"""The ways to go through puzzles. They differ only in which one comes next."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from ..engine.errors import SequenceError
from ..engine.words import counted, listing, quoted, unknown
from ..exercises.exercise import Exercise
from ..exercises.goals.best import YOUR_MOVE
from ..exercises.session import ExerciseSession, Phase
from ..progress import clock
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import READ_ON, Button, Entry, Menu, menu
from ..ui.screen import Note, Screen
from ..ui.surround import Surround, notice
from . import bank
from .as_exercise import exercise_of
from .choosing import at_my_level, for_a_change
from .files import fault_in, read_puzzle
from .puzzle import Puzzle
from .repeats import puzzles_to_repeat, repeats
from .source import PuzzleSource
from .themes import BLURBS

THEME = Setting("theme", str, "complete", lambda theme: theme in BLURBS)


class Rated(PuzzleSource):
    name = "puzzles/rated"
    _since_repeat = 0

    def choose(self) -> Puzzle | None:
        """Two new puzzles, then a miss if one is due."""
        self._since_repeat += 1
        if self._since_repeat > 2 and (due := self.due()):
            self._since_repeat = 0
            return due
        others, dice = [one for one in bank.puzzles() if one is not self.puzzle], self.dice()
        return for_a_change(at_my_level(self.progress.me, others, dice), self.puzzle, dice)

    def exercise(self, puzzle: Puzzle) -> Exercise:
        """Saying whether to attack or defend would give the decision away."""
        return exercise_of(puzzle, YOUR_MOVE if puzzle.proof.speaks_for_itself else "")


class ByTheme(PuzzleSource):
    name = "puzzles/theme"

    @property
    def theme(self) -> str:
        return self.progress.me.setting(THEME)

    def choose(self) -> Puzzle | None:
        self._chosen_for = self.theme
        found = [
            one for one in bank.puzzles() if self.theme in one.themes and one is not self.puzzle
        ]
        dice = self.dice()
        return dice.choice(at_my_level(self.progress.me, found, dice))

    def left_off(self) -> Puzzle | None:
        puzzle, self._chosen_for = super().left_off(), self.theme
        return puzzle if puzzle and self.theme in puzzle.themes else None

    def is_stale(self) -> bool:
        return self._chosen_for != self.theme  # another board has changed it

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        options = {name: f"{name.capitalize()}: {blurb}" for name, blurb in BLURBS.items()}
        return (menu("theme", "Theme", options, self.theme, partial(self._change, session)),)

    def _change(self, session: ExerciseSession, theme: str) -> None:
        session.save(THEME.set_to(theme))
        self.show(session, self.choose())


class Misses(PuzzleSource):
    name = "puzzles/misses"
    _tried_early = 0

    def choose(self) -> Puzzle | None:
        return self.due()

    def left_off(self) -> None:
        return None

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> Screen:
        now = clock.now()
        if not (waiting := [when for when in repeats(self.progress.me).values() if when > now]):
            return notice(
                surround,
                "You have no misses to repeat. Puzzles that you miss will come back here, "
                "and so will the mistakes that the coach finds in your games.",
            )
        wait = waiting[0] - now
        minutes = int(wait.total_seconds() // 60) + 1
        units = [(minutes // 1440, "day"), (minutes // 60, "hour"), (minutes, "minute")]
        soon = next(counted(number, unit) for number, unit in units if number or unit == "minute")
        count = counted(len(waiting), "puzzle").capitalize()
        early = Button("early", "Try one early", partial(self._try_early, session))
        return notice(surround, f"{count} to repeat. The next is due in {soon}.", early)

    def _try_early(self, session: ExerciseSession) -> None:
        if waiting := [*puzzles_to_repeat(self.progress.me, early=True)]:
            self.show(session, waiting[self._tried_early % len(waiting)])
            self._tried_early += 1


class Daily(PuzzleSource):
    name = "puzzles/daily"

    def choose(self) -> Puzzle:
        return bank.daily(clock.now().date())

    def left_off(self) -> None:
        return None

    def onward(self, session: ExerciseSession) -> Button:
        return replace(READ_ON, primary=session.phase is Phase.SOLVED)


class ByNumber(PuzzleSource):
    def __init__(self, first: Puzzle, progress: Progress) -> None:
        super().__init__(progress)
        self._first = first
        # A notebook that names another puzzle must not open on the last one typed.
        self.name = f"puzzles/number {first.id}"

    def choose(self) -> Puzzle:
        if self.puzzle is None:
            return self._first
        puzzles, number = bank.puzzles(), int(self.puzzle.id[1:])
        return next((one for one in puzzles if int(one.id[1:]) > number), puzzles[0])

    def entries(self, session: ExerciseSession) -> tuple[Entry, ...]:
        look_up = partial(self._look_up, session)
        return (Entry("number", look_up, "Type a number, then Enter", longest=20),)

    def _look_up(self, session: ExerciseSession, typed: str) -> None:
        try:
            if typed.strip() and (puzzle := bank.find_puzzle(typed)) is not self.puzzle:
                self.show(session, puzzle)
        except SequenceError as error:
            session.attempt.task.note = Note(str(error), "hint")


class Listed(PuzzleSource):
    """Puzzles from a file, in order."""

    name = "puzzles/list"

    def __init__(self, puzzles: list[Puzzle], progress: Progress) -> None:
        super().__init__(progress)
        self.puzzles = puzzles

    def choose(self) -> Puzzle | None:
        after = self.puzzles.index(self.puzzle) + 1 if self.puzzle in self.puzzles else 0
        return self.puzzles[after % len(self.puzzles)] if self.puzzles else None

    def left_off(self) -> Puzzle | None:
        place = self.progress.me.places.get(self.name, "")
        named = (one for one in self.puzzles if place.startswith(one.id))
        return next((one for one in named if exercise_of(one).id == place), None)

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        def show(index: int) -> None:
            self.show(session, self.puzzles[index])

        options = {n: f"{n + 1}. {one.title or one.id}" for n, one in enumerate(self.puzzles)}
        current = self.puzzles.index(self.puzzle) if self.puzzle else None
        return (menu("puzzle", "Puzzle", options, current, show),)


class Written(Listed):
    """The puzzles that this learner has saved in the editor. It opens on the latest."""

    name = "puzzles/mine"

    def __init__(self, progress: Progress) -> None:
        super().__init__([], progress)
        self._tables: list[dict[str, Any]] = []

    def is_stale(self) -> bool:
        return [*self.progress.me.puzzles.values()] != self._tables

    def left_off(self) -> Puzzle | None:
        if not self.is_stale():
            return super().left_off()
        self._tables = [*self.progress.me.puzzles.values()]
        found = (one for table in self._tables for one in read_puzzle(table, 1))
        self.puzzles = [one for one in found if isinstance(one, Puzzle) and not fault_in(one)]
        return self.puzzles[-1] if self.puzzles else None


_SOURCES: dict[str, type[Rated | ByTheme | Misses | Daily | Written]] = {
    "rated": Rated, "theme": ByTheme, "misses": Misses, "daily": Daily, "mine": Written,
}  # fmt: skip

_NAMES = (*_SOURCES, "rush", "all")  # the last two are Practice's own


def source_for(which: object, progress: Progress) -> PuzzleSource:
    if isinstance(which, str | int):
        if which in _SOURCES:
            return _SOURCES[str(which)](progress)
        if not any(map(str.isdigit, str(which))):
            raise SequenceError(unknown(which, "puzzle board", _NAMES))
        return ByNumber(bank.find_puzzle(which), progress)
    given = list(which) if isinstance(which, Iterable) else [which]
    puzzles = [one for one in given if isinstance(one, Puzzle)]
    if not puzzles or puzzles != given:
        raise SequenceError(
            f"{quoted(which)} is not a list of puzzles, nor an id, nor {listing(_NAMES, 'or')}."
        )
    for one in puzzles:
        if not one.is_ours and (fault := fault_in(one)):
            raise SequenceError(str(fault))
    return Listed(puzzles, progress)
