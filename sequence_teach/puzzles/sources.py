"""The ways to go through puzzles. They differ only in which one comes next."""

from collections.abc import Iterable
from dataclasses import replace
from datetime import timedelta
from functools import partial

from ..coach.principles import Principle
from ..engine.errors import SequenceError
from ..engine.words import printable, quoted, unknown
from ..exercises.exercise import Exercise
from ..exercises.goals.best import YOUR_MOVE
from ..exercises.session import ExerciseSession, Phase
from ..language import ENGLISH, _, capitalised, listing, ngettext
from ..progress import clock
from ..progress.events import Place, Tried
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import Button, Entry, Menu, menu, read_on_button
from ..ui.screen import Note, Screen
from ..ui.surround import Surround, poster
from . import bank, pictures
from .as_exercise import exercise_of
from .choosing import at_my_level, next_rated
from .proving import fault_in
from .puzzle import Puzzle
from .repeats import puzzles_to_repeat, repeats
from .skips import skipped
from .source import PuzzleSource
from .theme_names import theme_names
from .themes import BLURBS
from .today import todays_puzzle, until_tomorrow
from .written_lesson import Fault

# A theme's name, or a principle's.
THEME = Setting("theme", str, "complete", lambda name: name in (*BLURBS, *Principle))
_LONGEST_TYPED = 80  # enough for a heading that was copied whole


class Rated(PuzzleSource):
    name = "puzzles/rated"
    _since_repeat = 0

    def choose(self) -> Puzzle | None:
        """Two new puzzles, then a miss if one is due."""
        self._since_repeat += 1
        if self._since_repeat > 2 and (due := self.due()):
            self._since_repeat = 0
            return due
        others = [one for one in bank.puzzles() if one is not self.puzzle]
        return next_rated(self.progress.me, others, self.puzzle, self.dice())

    def exercise(self, puzzle: Puzzle) -> Exercise:
        """Saying whether to attack or defend would give the decision away."""
        return exercise_of(puzzle, _(YOUR_MOVE) if puzzle.proof.speaks_for_itself else "")


class ByTheme(PuzzleSource):
    name = "puzzles/theme"

    @property
    def theme(self) -> str:
        return self.progress.me.setting(THEME)

    def choose(self) -> Puzzle | None:
        self._chosen_for = self.theme
        others, dice = [one for one in bank.puzzles() if one is not self.puzzle], self.dice()
        found = [one for one in others if _is_about(one, self._chosen_for)]
        return dice.choice(at_my_level(self.progress.me, found or others, dice))

    def left_off(self) -> Puzzle | None:
        puzzle, self._chosen_for = super().left_off(), self.theme
        return puzzle if puzzle and _is_about(puzzle, self.theme) else None

    def is_stale(self) -> bool:
        return self._chosen_for != self.theme  # another board has changed it

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        names = theme_names()
        options = {
            # Translators: a line of a menu, such as "Fork: Make two threats with one chip".
            theme: _("{theme}: {blurb}", theme=capitalised(names[theme]), blurb=blurb)
            for theme, blurb in BLURBS.items()
        }
        taught = {*bank.principles(), self.theme}
        options |= {one.value: one.words for one in Principle if one in taught}
        return (menu("theme", _("Theme"), options, self.theme, partial(self._change, session)),)

    def _change(self, session: ExerciseSession, theme: str) -> None:
        session.save(THEME.set_to(theme))
        self.show(session, self.choose())


def _is_about(puzzle: Puzzle, name: str) -> bool:
    return name in puzzle.themes or name == puzzle.principle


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
            note = Note(
                _(
                    "Puzzles that you miss will come back here, and so will the mistakes that the "
                    "coach finds in your games."
                )
            )
            return poster(surround, pictures.TICK, _("Nothing to repeat"), note, *self.more())
        count = ngettext("One puzzle to repeat.", "{spelled} puzzles to repeat.", len(waiting))
        note = Note(f"{capitalised(count)} {_next_repeat(waiting[0] - now)}")
        early = Button("early", _("Try one early"), partial(self._try_early, session))
        return poster(surround, pictures.CLOCK, _("Nothing due yet"), note, early, *self.more())

    def _try_early(self, session: ExerciseSession) -> None:
        me = self.progress.me
        waiting, last_skipped = [*puzzles_to_repeat(me, early=True)], [*skipped(me)][-1:]
        if waiting := [one for one in waiting if one.id not in last_skipped] or waiting:
            self.show(session, waiting[self._tried_early % len(waiting)])
            self._tried_early += 1


class Daily(PuzzleSource):
    """Once it is solved, here or anywhere else, the board says so until tomorrow."""

    name = "puzzles/daily"

    def choose(self) -> Puzzle | None:
        self._today = todays_puzzle(self.progress.me)
        return None if self._today.solved else self._today.puzzle

    def left_off(self) -> None:
        return None

    def tried(self, tried: Tried) -> None:
        self._today = self._today._replace(solved=self._today.solved or tried.solved)

    def is_stale(self) -> bool:
        today = todays_puzzle(self.progress.me)
        if today.puzzle is self._today.puzzle:
            return today.solved and not self._today.solved
        return self.puzzle is None  # midnight doesn't take a puzzle off the board

    def onward(self, session: ExerciseSession) -> Button:
        if session.phase is Phase.SOLVED and self.on_more:
            return Button(
                "next", _("Done"), lambda: self.show(session, self.choose()), primary=True
            )
        return replace((*self.more(), read_on_button())[0], primary=session.phase is Phase.SOLVED)

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> Screen:
        puzzle = self._today.puzzle
        # Translators: "it" is today's puzzle.
        which = _("It was No. {number}.", number=puzzle.id[1:])
        note = Note(f"{which} {_next_daily(until_tomorrow())}")
        again = Button("again", _("Solve it again"), partial(self.show, session, puzzle))
        headline = _("You solved today's puzzle!")
        return poster(surround, pictures.TICK, headline, note, again, *self.more())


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
        return (Entry("number", look_up, _("Type a number, then Enter"), longest=_LONGEST_TYPED),)

    def _look_up(self, session: ExerciseSession, typed: str) -> None:
        try:
            if typed.strip() and (puzzle := bank.find_puzzle(typed)) is not self.puzzle:
                self.show(session, puzzle)
        except SequenceError as error:
            session.attempt.task.note = Note(str(error), "hint")


class Find(PuzzleSource):
    """A box for a number, and then that puzzle."""

    name = "puzzles/number p2"  # under which places and games are already saved
    _typed = ""
    _refusal = ""

    def choose(self) -> None:
        return None

    def is_stale(self) -> bool:
        return False

    def onward(self, session: ExerciseSession) -> Button:
        solved = session.phase is Phase.SOLVED
        label = _("Done") if solved else _("Find another")
        return Button("another", label, partial(self._ask_again, session), primary=solved)

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> Screen:
        note = Note(_("Every puzzle has a number. Pass a good one on to a friend!"))
        if self._refusal:
            note = Note(self._refusal, "hint")
        look_up = partial(self._look_up, session)
        box = Entry("number", look_up, _("Puzzle number"), self._typed, _LONGEST_TYPED)
        find = Button("find", _("Find it"), partial(look_up, self._typed), primary=True)
        return poster(surround, pictures.LENS, _("Find a puzzle"), note, find, entries=(box,))

    def _look_up(self, session: ExerciseSession, typed: str) -> None:
        self._typed = printable(typed[:_LONGEST_TYPED]).strip()
        if not self._typed:
            self._refusal = _("Type a number first, from 1 to {last}.", last=len(bank.by_id()))
            return
        try:
            self.show(session, bank.find_puzzle(self._typed))
        except SequenceError as error:
            self._refusal = str(error)

    def _ask_again(self, session: ExerciseSession) -> None:
        self._typed = self._refusal = ""
        session.save(Place(self.name, ""))
        self.show(session, None)


class Listed(PuzzleSource):
    """Puzzles from a file, in order."""

    name = "puzzles/list"

    def __init__(self, puzzles: list[Puzzle], progress: Progress) -> None:
        super().__init__(progress)
        self.puzzles = puzzles

    def choose(self) -> Puzzle | None:
        after = self.puzzles.index(self.puzzle) + 1 if self.puzzle in self.puzzles else 0
        return self.puzzles[after % len(self.puzzles)] if self.puzzles else None

    def onward(self, session: ExerciseSession) -> Button:
        if len(self.puzzles) == 1 and session.phase is not Phase.SOLVED:  # nothing to skip to
            return replace(read_on_button(), primary=False)
        return super().onward(session)

    def left_off(self) -> Puzzle | None:
        place = self.progress.me.places.get(self.name, "")
        named = (one for one in self.puzzles if place.startswith(one.id))
        return next((one for one in named if exercise_of(one).id == place), None)

    def menus(self, session: ExerciseSession) -> tuple[Menu, ...]:
        def show(index: int) -> None:
            self.show(session, self.puzzles[index])

        options = {n: f"{n + 1}. {one.title or one.id}" for n, one in enumerate(self.puzzles)}
        current = self.puzzles.index(self.puzzle) if self.puzzle else None
        return (menu("puzzle", _("Puzzle"), options, current, show),)


def _days_hours_minutes(wait: timedelta) -> tuple[int, int, int]:
    minutes = int(wait.total_seconds() // 60) + 1
    return minutes // 1440, minutes // 60, minutes


def _next_repeat(wait: timedelta) -> str:
    days, hours, minutes = _days_hours_minutes(wait)
    if days:
        # Translators: the next puzzle to repeat.
        return ngettext("The next is due in one day.", "The next is due in {spelled} days.", days)
    if hours:
        # Translators: the next puzzle to repeat.
        return ngettext(
            "The next is due in one hour.", "The next is due in {spelled} hours.", hours
        )
    # Translators: the next puzzle to repeat.
    return ngettext(
        "The next is due in one minute.", "The next is due in {spelled} minutes.", minutes
    )


def _next_daily(wait: timedelta) -> str:
    _days, hours, minutes = _days_hours_minutes(wait)
    if hours:
        # Translators: a new puzzle of the day.
        return ngettext(
            "There will be a new one in one hour.",
            "There will be a new one in {spelled} hours.",
            hours,
        )
    # Translators: a new puzzle of the day.
    return ngettext(
        "There will be a new one in one minute.",
        "There will be a new one in {spelled} minutes.",
        minutes,
    )


_SOURCES: dict[str, type[Rated | ByTheme | Misses | Daily]] = {
    "rated": Rated, "theme": ByTheme, "misses": Misses, "daily": Daily,
}  # fmt: skip

_NAMES = (*_SOURCES, "mine", "rush", "all")  # the last three have boards of their own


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
        names = listing(_NAMES, "or", ENGLISH)
        raise SequenceError(f"{quoted(which)} is not a list of puzzles, nor an id, nor {names}.")
    for one in puzzles:
        if not one.is_ours and (fault := fault_in(one)):
            raise SequenceError(str(Fault(_("Puzzle {id}", id=one.id), *fault)))
    return Listed(puzzles, progress)
