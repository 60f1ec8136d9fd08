"""A short game, Rush or a notebook's tasks, on the board of an assignment."""

from math import ceil

from ..engine.board import Space
from ..exercises.session import ExerciseSession
from ..games.session import GameSession
from ..language import _
from ..progress.events import Tried
from ..puzzles.rush import Phase, Rush
from ..ui.controls import Button, dispatch
from ..ui.screen import Heading, Link, ReadingScreen, Screen
from ..ui.session import Session
from ..ui.surround import Surround
from .activities import GAMES, INTERRUPTED, RUSH, Activity, go_at
from .assigned import Assigned


class ActivityBoard(Session):
    """It hands the assignment's banner and way on to the activity, and saves each result."""

    inner: GameSession | Rush | None = None

    def __init__(self, activity: Activity, exercises: ExerciseSession, source: Assigned) -> None:
        super().__init__(source.name, source.progress)
        self.activity, self._exercises, self._source = activity, exercises, source
        self._result: tuple[str, ...] = ()

    def result(self) -> tuple[str, ...]:
        """Of the go that has just ended, or nothing until it has."""
        return ()

    def interrupt(self) -> None:
        """The teacher has taken the screen, for a while or for good."""

    def resume(self) -> None:
        """The pupil has the screen back."""

    @property
    def stage(self) -> object:
        return self.inner and self.inner.stage

    def refresh(self) -> None:
        if self.inner:
            self.inner.refresh()
        self._save_result()

    def click(self, space: Space) -> None:
        if self.inner:
            self.inner.click(space)
        self._save_result()

    def pick(self, place: int) -> None:
        if self.inner:
            self.inner.pick(place)

    def tick(self) -> None:
        if self.inner:
            self.inner.tick()
        self._save_result()

    def press(self, action: str) -> None:
        if action == self._way_on().action:
            dispatch([self._way_on()], action)
        elif self.inner:
            self.inner.press(action)
            self._save_result()

    def screen(self) -> Screen:
        banner, way_on = self._source.banner, self._way_on()
        if self.inner:
            return self.inner.screen(Surround(banner=banner, way_on=way_on))
        chapter = self.activity.chapter
        words = _(
            "Next is “{title}”, on a page of its own. What you do there is counted here.",
            title=chapter.title,
        )
        link = Link(_("Open “{title}”", title=chapter.title), chapter.link)
        return ReadingScreen(
            heading=Heading(banner=banner), buttons=(way_on,), task=words, onward=link
        )

    def _way_on(self) -> Button:
        source = self._source
        if source.is_done:
            return source.onward(self._exercises, primary=True)
        return source.skip(self._exercises)

    def _save_result(self) -> None:
        before, self._result = self._result, self.result()
        if self._result and not before:
            self.save(go_at(self.activity.id, self._source.assignment, *self._result))


class _GameBoard(ActivityBoard):
    inner: GameSession

    def result(self) -> tuple[str, ...]:
        play = self.inner.play
        if not play or not (position := play.game.position).is_over:
            return ()
        if position.winner is None:
            return ("drawn",)
        return ("won" if position.winner == position.side_of(0) else "lost",)


class _RushBoard(ActivityBoard):
    inner: Rush

    def __init__(self, activity: Activity, exercises: ExerciseSession, source: Assigned) -> None:
        super().__init__(activity, exercises, source)
        self.inner = Rush(source.progress)
        match self._last_go():
            case [str(found), "timed", str(state), str(seconds)] if state == INTERRUPTED:
                if found.isdecimal() and seconds.isdecimal():
                    self.inner.offer_to_carry_on(int(found), int(seconds))

    def result(self) -> tuple[str, ...]:
        return self._score if self.inner.phase is Phase.OVER else ()

    def interrupt(self) -> None:
        """The run so far is saved, since the class may end or the page reload before it goes on."""
        self.refresh()
        rush = self.inner
        rush.stop_clock()
        if rush.is_running and rush.found:
            so_far = [*self._score, INTERRUPTED, str(ceil(rush.seconds_left or 0))]
            if so_far != self._last_go():
                self.save(go_at(RUSH.id, self._source.assignment, *so_far))

    def resume(self) -> None:
        self.inner.restart_clock()

    @property
    def _score(self) -> tuple[str, str]:
        return str(self.inner.found), "timed" if self.inner.timed else "untimed"

    def _last_go(self) -> list[object]:
        work = reversed(self.progress.me.work.get(self._source.assignment, []))
        goes = (one.answers for one in work if isinstance(one, Tried) and one.exercise == RUSH.id)
        return next(goes, [])


def board_for(activity: Activity, exercises: ExerciseSession, source: Assigned) -> ActivityBoard:
    if activity is RUSH:
        return _RushBoard(activity, exercises, source)
    if activity not in GAMES:
        return ActivityBoard(activity, exercises, source)
    board = _GameBoard(activity, exercises, source)
    board.inner = GameSession(activity.chapter.topic, source.progress)
    return board
