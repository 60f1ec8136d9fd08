"""The boards of the puzzles notebook. They differ only in which puzzle comes next."""

import hashlib
import json
from abc import abstractmethod
from collections.abc import Iterable
from dataclasses import replace
from datetime import UTC, datetime
from random import Random

from ...analysis.odds import next_seat
from ...engine.errors import SequenceError
from ...engine.words import counted, listing, quoted, spelled, unknown
from ..exercise import Exercise, Step
from ..progress.store import Progress
from ..screen import READ_ON, Button, Entry, Note, Screen, menu
from ..sitting import Sitting, notice
from . import bank
from .files import fault_in, read_puzzle
from .puzzle import Puzzle
from .rating import first_tries, rating, rating_of, repeats
from .themes import LEVELS, THEMES


def now() -> datetime:
    return datetime.now(UTC)


def goal_in_words(puzzle: Puzzle) -> str:
    view = puzzle.position.view()
    rival = view.side_of(next_seat(view))
    return {
        "score": "Make a sequence now, or two if one chip can do it.",
        "defend": f"Leave {rival} the smallest chance of a sequence on its next turn.",
        "outs": "Get the best chance of a sequence on your next turn, if nobody interferes.",
        "force": f"Win in {spelled(puzzle.turns)} turns with only these cards, "
        f"whatever {rival} plays.",
    }[puzzle.goal]


def exercise_of(puzzle: Puzzle) -> Exercise:
    name = puzzle.id
    if bank.by_id().get(name) is not puzzle:  # two teachers may well choose the same id
        facts = json.dumps([puzzle.goal, puzzle.turns, puzzle.position.to_dict()])
        name = f"{name}@{hashlib.sha256(facts.encode()).hexdigest()[:10]}"
    text = f"{puzzle.text} {goal_in_words(puzzle)}".strip()
    step = Step(puzzle.goal, text, str(puzzle.turns) * (puzzle.goal == "force"))
    return Exercise(name, puzzle.position, (step,), cards_seen=True)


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


class Rated(PuzzleBoard):
    name = "puzzles/rated"
    _since_repeat = 0

    def choose(self) -> Puzzle | None:
        """Two new puzzles, then a miss if one is due."""
        self._since_repeat += 1
        if self._since_repeat > 2 and (due := self.due()):
            self._since_repeat = 0
            return due[0]
        return self.at_my_level(bank.puzzles())


class ByTheme(PuzzleBoard):
    name = "puzzles/theme"

    @property
    def theme(self) -> str:
        chosen = self.progress.me.settings.get("theme", "")
        return chosen if chosen in THEMES else "complete"

    def choose(self) -> Puzzle | None:
        self._chosen_for = self.theme
        return self.at_my_level(one for one in bank.puzzles() if self.theme in one.themes)

    def left_off(self) -> Puzzle | None:
        puzzle, self._chosen_for = super().left_off(), self.theme
        return puzzle if puzzle and self.theme in puzzle.themes else None

    def refresh(self) -> None:
        super().refresh()
        if self._chosen_for != self.theme:  # here, or on the page of strengths
            self._open(self.choose())

    def press(self, action: str) -> None:
        if self.screen().menus[0].offers(action):
            self.save("setting", name="theme", value=action.partition("=")[2])
            self.go_to(self.choose())
        else:
            super().press(action)

    def screen(self) -> Screen:
        options = {name: f"{name.capitalize()}: {one.blurb}" for name, one in THEMES.items()}
        return replace(super().screen(), menus=(menu("theme", "Theme", options, self.theme),))


class Misses(PuzzleBoard):
    name = "puzzles/misses"
    nothing = "You have no misses to repeat. Any that you make will come back here."
    _early = -1

    def choose(self) -> Puzzle | None:
        return next(iter(self.due()), None)

    def left_off(self) -> Puzzle | None:
        return None

    def press(self, action: str) -> None:
        waiting = list(repeats(self.progress.me))
        if action == "early" and waiting:
            self._early += 1
            self.go_to(bank.by_id()[waiting[self._early % len(waiting)]])
        elif action == "next" and self.puzzle and not self.due():
            self._open(None)
        else:
            super().press(action)

    def screen(self) -> Screen:
        if self.puzzle or not (waiting := repeats(self.progress.me)):
            return super().screen()
        wait = next(iter(waiting.values())) - now()
        minutes = int(wait.total_seconds() // 60) + 1
        units = [(minutes // 1440, "day"), (minutes // 60, "hour"), (minutes, "minute")]
        soon = next(counted(number, unit) for number, unit in units if number or unit == "minute")
        said = (
            f"{counted(len(waiting), 'puzzle').capitalize()} to repeat. The next is due in {soon}."
        )
        return notice(said, Button("early", "Try one early"))


class Daily(PuzzleBoard):
    name = "puzzles/daily"

    def choose(self) -> Puzzle:
        return bank.daily(now().date())

    def left_off(self) -> Puzzle | None:
        return None

    def screen(self) -> Screen:
        screen, onward = super().screen(), replace(READ_ON, primary=self.attempt.solved)
        return replace(screen, buttons=(*screen.buttons[:-1], onward))


class ByNumber(PuzzleBoard):
    name = "puzzles/number"

    def __init__(self, first: Puzzle, progress: Progress | None = None) -> None:
        self._first = first
        # A notebook that names another puzzle must not open on the last one typed.
        self.name = f"{self.name} {first.id}"
        super().__init__(progress)

    def choose(self) -> Puzzle:
        puzzles = bank.puzzles()
        return puzzles[int(self.puzzle.id[1:]) % len(puzzles)] if self.puzzle else self._first

    def press(self, action: str) -> None:
        name, _, typed = action.partition("=")
        if name != "number":
            super().press(action)
        elif typed.strip():
            try:
                if (puzzle := bank.find_puzzle(typed)) is not self.puzzle:
                    self.go_to(puzzle)
            except SequenceError as error:
                self.attempt.task.note = Note(str(error), "hint")

    def screen(self) -> Screen:
        entry = Entry("number", "Type a number, then Enter", "", 20)
        return replace(super().screen(), entries=(entry,))


class Listed(PuzzleBoard):
    """Puzzles from a file, in order."""

    name = "puzzles/list"

    def __init__(self, puzzles: list[Puzzle], progress: Progress | None = None) -> None:
        self.puzzles = puzzles
        super().__init__(progress)

    def choose(self) -> Puzzle | None:
        after = self.puzzles.index(self.puzzle) + 1 if self.puzzle in self.puzzles else 0
        return self.puzzles[after % len(self.puzzles)] if self.puzzles else None

    def left_off(self) -> Puzzle | None:
        place = self.progress.me.places.get(self.name, "")
        named = (one for one in self.puzzles if place.startswith(one.id))
        return next((one for one in named if exercise_of(one).id == place), None)

    def press(self, action: str) -> None:
        if self.puzzle and self.screen().menus[0].offers(action):
            self.go_to(self.puzzles[int(action.partition("=")[2])])
        else:
            super().press(action)

    def screen(self) -> Screen:
        if self.puzzle is None:
            return super().screen()
        options = {n: f"{n + 1}. {one.title or one.id}" for n, one in enumerate(self.puzzles)}
        chooser = menu("puzzle", "Puzzle", options, self.puzzles.index(self.puzzle))
        return replace(super().screen(), menus=(chooser,))


class Mine(Listed):
    """The puzzles that this learner has saved in the editor."""

    name = "puzzles/mine"

    def __init__(self, progress: Progress) -> None:
        self._tables: list[object] = []
        super().__init__([], progress)
        self.refresh()

    def refresh(self) -> None:
        if (tables := [*self.progress.me.puzzles.values()]) != self._tables:
            self._tables = [*tables]
            found = (one for table in tables for one in read_puzzle(table, 1))
            self.puzzles = [one for one in found if isinstance(one, Puzzle) and not fault_in(one)]
            self._open(self.puzzles[-1] if self.puzzles else None)
        super().refresh()


_BOARDS: dict[str, type[Rated | ByTheme | Misses | Daily | Mine]] = {
    "rated": Rated, "theme": ByTheme, "misses": Misses, "daily": Daily, "mine": Mine,
}  # fmt: skip


def board_for(which: object, progress: Progress) -> PuzzleBoard:
    if isinstance(which, str | int):
        if which in _BOARDS:
            return _BOARDS[str(which)](progress)
        if not any(map(str.isdigit, str(which))):
            raise SequenceError(unknown(which, "puzzle board", _BOARDS))
        return ByNumber(bank.find_puzzle(which), progress)
    given = list(which) if isinstance(which, Iterable) else [which]
    puzzles = [one for one in given if isinstance(one, Puzzle)]
    if not puzzles or puzzles != given:
        raise SequenceError(
            f"{quoted(which)} is not a list of puzzles, nor an id, nor {listing(_BOARDS, 'or')}."
        )
    for one in puzzles:
        if bank.by_id().get(one.id) is not one and (fault := fault_in(one)):
            raise SequenceError(str(fault))
    return Listed(puzzles, progress)
