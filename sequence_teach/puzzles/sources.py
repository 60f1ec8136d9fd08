"""The boards of the puzzles notebook. They differ only in which puzzle comes next."""

from collections.abc import Iterable
from dataclasses import replace

from ..engine.errors import SequenceError
from ..engine.words import counted, listing, quoted, unknown
from ..exercises.session import notice
from ..progress.store import Progress
from ..ui.screen import READ_ON, Button, Entry, Menu, Note, Screen, menu
from . import bank
from .as_exercise import exercise_of
from .files import fault_in, read_puzzle
from .puzzle import Puzzle
from .rating import repeats
from .source import PuzzleBoard, now
from .themes import THEMES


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
        if self._chosen_for != self.theme:  # another board has changed it
            self._open(self.choose())

    def press(self, action: str) -> None:
        if self._menu().offers(action):
            self.save("setting", name="theme", value=action.partition("=")[2])
            self.go_to(self.choose())
        else:
            super().press(action)

    def screen(self) -> Screen:
        return replace(super().screen(), menus=(self._menu(),))

    def _menu(self) -> Menu:
        options = {name: f"{name.capitalize()}: {one.blurb}" for name, one in THEMES.items()}
        return menu("theme", "Theme", options, self.theme)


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
        if self.puzzle is None:
            return self._first
        puzzles, number = bank.puzzles(), int(self.puzzle.id[1:])
        return next((one for one in puzzles if int(one.id[1:]) > number), puzzles[0])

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
