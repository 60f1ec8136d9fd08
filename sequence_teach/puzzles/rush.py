"""Rush: spot as many finishing spaces as you can in a minute, or before three misses."""

from dataclasses import replace
from enum import Enum, auto
from functools import partial
from random import Random
from time import monotonic

from ..drawing.scene import Mark, scene_of
from ..engine.board import Space
from ..engine.table import Side, side_name
from ..exercises.exercise import Exercise
from ..exercises.goals.base import Goal
from ..exercises.session import ExerciseSession, Frame, Source
from ..exercises.session import Phase as ExercisePhase
from ..language import _, capitalised, ngettext, pgettext
from ..progress.events import Place, Rushed
from ..progress.progress import Progress
from ..progress.settings import Setting
from ..ui.controls import Button, Handler
from ..ui.screen import Badge, ExerciseScreen, Heading, Note, Screen
from ..ui.session import Session
from ..ui.surround import BARE, Surround, poster
from . import pictures
from .sightings import sighting

NAME = "puzzles/rush"
SECONDS = 60
MOST_MISSES = 3  # with the clock off
LOOK = 1.5  # seconds for which a miss shows its answer, so that guessing doesn't pay
CLOCK = Setting("rush clock", bool, True)


class Phase(Enum):
    READY = auto()
    INTERRUPTED = auto()  # a run from before a reload is waiting to be carried on
    LOOKING = auto()
    MISSED = auto()
    OVER = auto()


class Rush(Session):
    phase: Phase
    timed: bool
    found: int
    exercise: Exercise  # these two are set once a run has started
    goal: Goal[Space]

    def __init__(self, progress: Progress, seed: int | None = None) -> None:
        super().__init__(NAME, progress)
        self._random = Random(seed)
        self._ends = 0.0
        self._stopped_at: float | None = None
        self._reset()

    @property
    def stage(self) -> object:
        if self.replay:
            return self.replay.stage
        return self.phase, self.found, len(self.misses)

    @property
    def best(self) -> int:
        return self.progress.me.best_rush.get(self.timed, 0)

    @property
    def is_running(self) -> bool:
        return self.phase in (Phase.LOOKING, Phase.MISSED)

    @property
    def seconds_left(self) -> float | None:
        return max(self._ends - self._now, 0) if self.timed else None

    def stop_clock(self) -> None:
        self._stopped_at = self._now

    def restart_clock(self) -> None:
        if self._stopped_at is not None:
            self._ends += monotonic() - self._stopped_at
            self._stopped_at = None

    def offer_to_carry_on(self, found: int, seconds_left: int) -> None:
        self.phase, self.timed = Phase.INTERRUPTED, True
        self.found, self._seconds_kept = found, seconds_left

    def refresh(self) -> None:
        if self.learner_changed:
            self._reset()
        elif self.is_running and self.seconds_left == 0:
            self._stop()
        elif self.replay:
            self.replay.refresh()

    def click(self, space: Space) -> None:
        self.refresh()
        if self.replay:
            self.replay.click(space)
        elif self.phase is Phase.LOOKING and self.goal.is_right(space):
            self.found += 1
            if self.found > self.best:  # saved now, so that a reload doesn't lose it
                self.save(Rushed(self.found, self.timed))
            self._next(Note(_("Got it!"), "right"))
        elif self.phase is Phase.LOOKING:
            self.phase, self._clicked = Phase.MISSED, space
            self.misses.append(self.exercise)

    def pick(self, place: int) -> None:
        """There is no hand."""

    def tick(self) -> None:
        self.refresh()
        if self.phase is Phase.MISSED and not self.timed and len(self.misses) == MOST_MISSES:
            self._stop()
        elif self.phase is Phase.MISSED:
            self._next(Note())

    def screen(self, surround: Surround = BARE) -> Screen:
        if self.replay:
            return self.replay.screen(surround)
        if self.is_running:
            return self._running_screen(surround)
        return self._resting_screen(surround)

    @property
    def _now(self) -> float:
        return monotonic() if self._stopped_at is None else self._stopped_at

    def _reset(self) -> None:
        self.remember_learner()
        self.phase, self.found = Phase.READY, 0
        self.misses: list[Exercise] = []
        self.replay: ExerciseSession | None = None
        self.timed = self.progress.me.setting(CLOCK)

    def _start(self, found: int = 0, seconds: int | None = None) -> None:
        self.save(Place(NAME, ""))
        self.found, self.misses, self._to_beat = found, [], self.best
        self._ends = self._now + (SECONDS if seconds is None else seconds)
        self._next(Note())

    def _next(self, note: Note) -> None:
        self.exercise = sighting(self._random.getrandbits(32), self.found)
        self.goal = self.exercise.steps[0].asked_of(self.exercise.position.view())
        self.phase, self._note = Phase.LOOKING, note

    def _stop(self) -> None:
        self.phase = Phase.OVER

    def _switch_clock(self) -> None:
        self.save(CLOCK.set_to(not self.timed))
        self._reset()

    def _begin_replay(self) -> None:
        self.replay = ExerciseSession(_Replay(self.progress, self.misses, self._end_replay))

    def _end_replay(self) -> None:
        self.replay = None

    def _running_screen(self, surround: Surround) -> Screen:
        step, scene, note = self.exercise.steps[0], scene_of(self.exercise.position), self._note
        side = Side(str(step.about))
        if self.phase is Phase.MISSED:
            (gap,) = self.goal.right_answers
            answer = self.goal.judge(gap).why
            scene = replace(scene, marks={self._clicked: Mark.WRONG, gap: Mark.ANSWER})
            scene = scene.showing(answer)
            # Translators: "it" is the gap that the learner missed.
            note = Note.of(replace(answer, text=_("It was here.")), "wrong")
        misses = _("Misses: {misses} of {most}", misses=len(self.misses), most=MOST_MISSES)
        # Translators: the gaps that the learner has found so far.
        title = ngettext("{n} found", "{n} found", self.found)
        status, badges = "" if self.timed else misses, (Badge(side, capitalised(side_name(side))),)
        return ExerciseScreen(
            kind="lesson",
            scene=scene,
            heading=Heading(title, status, badges=badges, banner=surround.banner),
            task=step.text,
            note=note,
            buttons=surround.buttons(Button("stop", pgettext("a button", "Stop"), self._stop)),
            pointing=note.pointing.coordinates,
            modes=surround.modes,
            clock=self.seconds_left,
            pause=LOOK if self.phase is Phase.MISSED else None,
        )

    def _resting_screen(self, surround: Surround) -> Screen:
        picture, headline = pictures.gap(), _("How many gaps can you spot in a minute?")
        if not self.timed:
            headline = _("How many gaps can you spot before your third miss?")
        note = Note(_("Blue or green is one chip short of a sequence. Tap the gap."))
        start = Button("start", pgettext("a button", "Start"), self._start, primary=True)
        if self.phase is Phase.OVER:
            picture, headline = pictures.BOLT, _result(self.found)
            note = Note(_("Look along the diagonals too, and count the free corners."))
            start = replace(start, label=_("Again"))
            if self.found == self.best > self._to_beat:
                picture, note = pictures.CUP, Note(_("That's your best yet!"), "right")
        elif self.phase is Phase.INTERRUPTED:
            # Translators: {found} is a number of gaps.
            so_far = ngettext(
                "You have found {found} so far, with one second to go.",
                "You have found {found} so far, with {spelled} seconds to go.",
                self._seconds_kept,
                found=self.found,
            )
            note = Note(so_far)
            carry_on = partial(self._start, self.found, self._seconds_kept)
            start = Button("carry on", _("Carry on"), carry_on, primary=True)
        buttons = (
            Button("clock", _("No clock") if self.timed else _("Use clock"), self._switch_clock),
            *([Button("replay", _("Replay misses"), self._begin_replay)] if self.misses else []),
            start,
        )
        status = _("Your best: {score}", score=self.best) if self.best else ""
        return poster(surround, picture, headline, note, *buttons, status=status)


def _result(found: int) -> str:
    if not found:
        # Translators: of the gaps, in a game of Rush.
        return _("You found none.")
    # Translators: of the gaps, in a game of Rush.
    return ngettext("You found {n}.", "You found {n}.", found)


class _Replay(Source):
    """The positions that were missed, with no clock and with hints."""

    name = NAME

    def __init__(self, progress: Progress, misses: list[Exercise], on_done: Handler) -> None:
        super().__init__(progress)
        self._misses, self._on_done = misses, on_done

    def resume(self) -> Exercise:
        return self._misses[0]

    def frame(self, session: ExerciseSession) -> Frame:
        number, solved = self._misses.index(session.exercise) + 1, ExercisePhase.SOLVED
        onward = Button("next miss", _("Done"), self._on_done, primary=session.phase is solved)
        if later := self._misses[number:]:
            onward = replace(onward, label=_("Next"), on_press=lambda: session.go_to(later[0]))
        # Translators: a heading, such as "Miss 2 of 3", over a position that the learner got wrong.
        return Frame(_("Miss {number} of {total}", number=number, total=len(self._misses)), onward)
