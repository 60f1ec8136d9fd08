"""A board with one exercise on it at a time. Every try is saved as it happens.

Lessons, puzzles, assignments and a review's retries all use this session. What differs between
them is their `Source`.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from enum import Enum, auto
from functools import partial
from itertools import takewhile
from typing import Any, Literal

from ..engine.board import Space
from ..engine.rules import PRESETS, Rules
from ..engine.said import Said
from ..language import _
from ..progress.events import Place, Tried
from ..progress.learner import is_miss, stars_for
from ..progress.progress import Progress
from ..ui.controls import Button, Entry, Menu
from ..ui.screen import Banner, Dot, ExerciseScreen, Hand, Heading, Link, ReadingScreen, Screen
from ..ui.session import Session
from ..ui.surround import BARE, Surround, notice
from .attempt import Attempt
from .exercise import Exercise
from .hand_notes import cards_seen, hand_label
from .jack_suits import Suits
from .reading import Bookmarks, Pages, html_of
from .tasks import QuestionTask


class Phase(Enum):
    NO_EXERCISE = auto()  # the source has the screen
    ANSWERING = auto()
    OTHERS_MOVING = auto()  # between two steps
    SOLVED = auto()


@dataclass(frozen=True)
class Frame:
    """What a source puts round its exercise."""

    title: str
    onward: Button  # until the exercise is solved, a quiet "next" is called Skip
    skip: Button | None = None  # for marked work, which has its own Skip and no "Show me"
    dots: tuple[Dot, ...] = ()
    menus: tuple[Menu, ...] = ()
    entries: tuple[Entry, ...] = ()
    status: str = ""
    streak: int = 0
    trend: tuple[int, ...] = ()
    banner: Banner | None = None
    link: Link | None = None
    closing: str = ""  # said in place of the task, once it is solved
    save: Button | None = None  # offered once it is solved, in place of `afterwards`
    afterwards: tuple[Button, ...] = ()  # offered once it is solved


class Source(ABC):
    """Says which exercise comes next. Its own controls call the session's `go_to`."""

    name: str  # under which the learner's place is saved
    assignment = ""  # the key of the one that tries count towards

    def __init__(self, progress: Progress) -> None:
        self.progress = progress

    @abstractmethod
    def resume(self) -> Exercise | None:
        """The exercise to open on: usually the one where the learner left off."""

    @abstractmethod
    def frame(self, session: "ExerciseSession") -> Frame: ...

    def is_stale(self) -> bool:
        """Whether something has happened elsewhere that calls for `resume`."""
        return False

    def tries_that_count(self, exercise: Exercise) -> list[Tried]:
        """Those whose misses and help still stand: leaving an exercise doesn't wipe them out."""
        tries = reversed(self.progress.me.tries.get(exercise.id, []))
        outside_class = (one for one in tries if not one.assignment)
        return [*takewhile(lambda one: not one.solved, outside_class)]

    def pages_before(self, exercise: Exercise) -> Pages:
        """The words to read first."""
        return tuple(map(html_of, exercise.before))

    def has_begun(self, exercise: Exercise) -> bool:
        """Whether the learner has got past those words before."""
        return exercise.id in self.progress.me.tries

    def counts_for_mark(self, exercise: Exercise) -> bool:
        return False

    def without_exercise(self, session: "ExerciseSession", surround: Surround) -> Screen:
        return notice(_("There is nothing here yet."))

    def tried(self, tried: Tried) -> None:  # noqa: B027
        """A try has been made on this board, as opposed to another."""

    def touched(self) -> None:  # noqa: B027
        """The board or the hand was clicked while there was no exercise."""

    def rules(self) -> Rules:
        """The rules whose wild jacks the exercise is shown with."""
        return PRESETS[self.progress.me.preset]


class ExerciseSession(Session):
    exercise: Exercise  # these are set in every phase but NO_EXERCISE
    attempt: Attempt
    is_repeat: bool  # it had been tried before it was opened

    def __init__(self, source: Source) -> None:
        self.source = source
        self._bookmarks = Bookmarks()
        super().__init__("", source.progress)
        self._resume()

    @property
    def phase(self) -> Phase:
        if not self._has_exercise:
            return Phase.NO_EXERCISE
        if self.attempt.solved:
            return Phase.SOLVED
        return Phase.OTHERS_MOVING if self.attempt.waiting else Phase.ANSWERING

    @property
    def stage(self) -> object:
        if not self._has_exercise:
            return None
        return self.attempt, self.attempt.task.goal, len(self._pages_left), self._is_closing

    @property
    def _pages(self) -> Pages:
        return self.source.pages_before(self.attempt.exercise)

    @property
    def _pages_left(self) -> Pages:
        has_begun = partial(self.source.has_begun, self.exercise)
        return self._bookmarks.left(self.exercise, self._pages, has_begun)

    @property
    def stars(self) -> int:
        """What this attempt has earned, or will if it goes well from here."""
        return stars_for(self.attempt.misses, self.attempt.hints, self.attempt.was_shown)

    def refresh(self) -> None:
        if is_new_learner := self.progress.me is not self._learner:
            self._bookmarks = Bookmarks()
        if is_new_learner or self.source.is_stale() or self.source.rules() != self._rules:
            self._resume()
        elif self.learner_changed and self._has_exercise:
            self._reword()
        elif self.learner_changed:
            self._resume()

    def click(self, space: Space) -> None:
        self._answer(Attempt.click, space)

    def pick(self, place: int) -> None:
        self._answer(Attempt.pick, place)

    def tick(self) -> None:
        if self.phase is not Phase.NO_EXERCISE:
            self.attempt.tick()

    def go_to(self, exercise: Exercise | None) -> None:
        self._open(exercise)
        if exercise:
            self._save_place()

    def pass_over_words(self) -> None:
        if self._has_exercise:
            self._turn_to_page(len(self._pages))

    def screen(self, surround: Surround = BARE) -> Screen:
        if self.phase is Phase.NO_EXERCISE:
            return self.source.without_exercise(self, surround)
        attempt, task, frame = self.attempt, self.attempt.task, self.source.frame(self)
        if self._pages_left or self._is_closing:
            return self._reading_screen(frame, surround)
        again = Button("read", _("Read again"), partial(self._turn_to_page, 0))
        scene, kind = attempt.scene(), _kind_of_screen(self.exercise)
        counting = kind == "puzzle"
        label = hand_label(attempt) if scene.hand else ""
        banner = frame.banner or surround.banner
        return ExerciseScreen(
            kind=kind,
            scene=scene,
            heading=Heading(
                frame.title,
                frame.status,
                frame.dots,
                banner=banner,
                aside=again if self._pages else None,
                streak=frame.streak,
                trend=frame.trend,
                status_link=surround.status_link,
            ),
            task=frame.closing or attempt.exercise.steps[attempt.step].text,
            note=attempt.note,
            buttons=surround.buttons(*self._buttons(frame)),
            hand=Hand(label, task.picked(), task.pointed(), task.targets()),
            pointing=(Said(named=task.goal.noted) + attempt.pointing).coordinates,
            choices=task.choices(partial(self._answer, Attempt.choose)),
            room_for_choices=isinstance(task, QuestionTask),
            modes=surround.modes,
            menus=frame.menus,
            entries=frame.entries,
            tabs=(cards_seen(task.goal.view, task.goal.asks_for_jacks),) if counting else (),
            stars=self.stars if self.phase is Phase.SOLVED else 0,
            link=frame.link,
            cheer=attempt.cheer,
            pause=attempt.pause,
        )

    def _reading_screen(self, frame: Frame, surround: Surround) -> Screen:
        banner = frame.banner or surround.banner
        heading = Heading("" if banner else frame.title, dots=frame.dots, banner=banner)
        if not (left := self._pages_left):
            closing = "".join(map(html_of, self.attempt.exercise.after))
            return ReadingScreen(heading=heading, buttons=(frame.onward,), reading=closing)
        read = len(self._pages) - len(left)
        back = Button("back", _("Back"), partial(self._turn_to_page, read - 1))
        label = _("Next") if left[1:] else _("Try it")
        on = partial(self._turn_to_page, read + 1)
        buttons = back, Button("start", label, on, primary=True)
        return ReadingScreen(heading=heading, buttons=buttons[not read :], reading=left[0])

    def _turn_to_page(self, number: int) -> None:
        self._bookmarks.turn_to(self.exercise, self._pages, number)

    def _close(self) -> None:
        self._is_closing = True

    def _buttons(self, frame: Frame) -> tuple[Button, ...]:
        if self.phase is Phase.SOLVED:
            closing = Button("next", _("Next"), self._close, primary=True)
            onward = closing if self.exercise.after else frame.onward
            again = [Button("retry", _("Try again"), self._reopen)] if self._can_do_better() else []
            return *([frame.save] if frame.save else frame.afterwards), *again, onward
        task, ways_on = self.attempt.task, _ways_on(frame)
        # A wrong answer needs no taking back, as a wrong move that is on the board does.
        is_urgent = task.move is not None and not any(way.primary for way in ways_on)
        retry = Button("retry", _("Try again"), self.attempt.retry, primary=is_urgent)
        hint = [] if self.exercise.help == "answer" else [self._hint_button(frame)]
        return *hint, *([retry] if task.failed else []), *ways_on

    def _hint_button(self, frame: Frame) -> Button:
        """It grows from a hint into "Show me". Once spent, it still keeps Skip out of its place."""
        attempt, answering = self.attempt, self.phase is Phase.ANSWERING
        hint, show = partial(self._answer, Attempt.hint), partial(self._answer, Attempt.show)
        if answering and attempt.has_new_hint:
            return Button("hint", _("Another hint") if attempt.hints_this_step else _("Hint"), hint)
        if frame.skip:  # the last hint can be read again
            return Button(
                "hint", _("Hint"), hint, enabled=answering and attempt.note.tone != "hint"
            )
        return Button("show", _("Show me"), show, enabled=answering and not attempt.task.shown)

    def _can_do_better(self) -> bool:
        """Whether another go could earn more stars. In marked work, a miss stands."""
        best = max(self.stars, self.progress.me.stars.get(self.exercise.id, 0))
        return best < 3 and not self.source.tries_that_count(self.exercise)

    def _resume(self) -> None:
        self._open(self.source.resume())
        self.name = self.source.name

    def _reword(self) -> None:
        """Goals and notes keep their words, so the work so far is replayed in the new language."""
        name, earlier, is_repeat = self.exercise.id, self.attempt, self.is_repeat
        self._resume()
        if self._has_exercise and self.exercise.id == name:
            self.attempt, self.is_repeat = self.attempt.caught_up_with(earlier), is_repeat

    def _open(self, exercise: Exercise | None) -> None:
        self.remember_learner()
        self._has_exercise, self._rules = exercise is not None, self.source.rules()
        self._is_closing = False
        if exercise:
            self.exercise, self._suits = exercise, Suits(exercise, self._rules)
            self.attempt = Attempt(self._suits.exercise)
            self.is_repeat = exercise.id in self.progress.me.tries
            self._carry_over()

    def _carry_over(self) -> None:
        """Misses and help from before a reload, or from another tab."""
        attempt = self.attempt
        for tried in self.source.tries_that_count(self.exercise):
            attempt.misses = max(attempt.misses, tried.misses, int(is_miss(tried)))
            attempt.hints = max(attempt.hints, tried.hints)
            attempt.was_shown |= tried.shown

    def _reopen(self) -> None:
        self._open(self.exercise)

    def _answer(self, act: Callable[..., None], *values: Any) -> None:
        """Do that to the attempt, and save the try if it has come to anything."""
        if self.phase is Phase.NO_EXERCISE:
            self.source.touched()
        if self.phase is not Phase.ANSWERING or self._pages_left:
            return
        attempt = self.attempt
        self._carry_over()
        misses, before = attempt.misses, self._worth_saving()
        act(attempt, *values)
        if self._worth_saving() != before:
            self._save_place()
            tried = Tried(
                exercise=self.exercise.id,
                answers=[*map(self._suits.as_written, attempt.answers)],
                solved=attempt.solved,
                misses=misses,
                hints=attempt.hints,
                shown=attempt.was_shown,
                assignment=self.source.assignment,
                counts=self.source.counts_for_mark(self.exercise),
            )
            self.save(tried)
            self.source.tried(tried)

    def _worth_saving(self) -> tuple[object, ...]:
        """A try is saved whenever this changes."""
        attempt = self.attempt
        return attempt.misses, attempt.solved, attempt.hints > 0, attempt.was_shown

    def _save_place(self) -> None:
        me = self.progress.me
        if (me.last, me.places.get(self.name)) != (self.name, self.exercise.id):
            self.save(Place(self.name, self.exercise.id))


def _kind_of_screen(exercise: Exercise) -> Literal["lesson", "puzzle", "cards"]:
    if not exercise.needs_board:
        return "cards"
    return "puzzle" if exercise.cards_seen else "lesson"


def _ways_on(frame: Frame) -> tuple[Button, ...]:
    """Those from an exercise that isn't solved. A primary one means that the work is done."""
    onward = frame.onward
    if frame.skip:
        return (frame.skip, onward) if onward.primary else (frame.skip,)
    skips = onward.action == "next" and not onward.primary
    return (replace(onward, label=_("Skip")) if skips else onward,)
