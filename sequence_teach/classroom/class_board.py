"""The board of a pupil's assignment: readings, exercises, activities, a class's votes and games."""

from contextlib import suppress
from typing import TYPE_CHECKING

from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.errors import SequenceError
from ..exercises.session import ExerciseSession
from ..language import _
from ..progress.progress import Progress
from ..ui.screen import ExerciseScreen, Heading, Note, Screen
from ..ui.session import Session
from .activities import ACTIVITIES
from .activity_boards import ActivityBoard, board_for
from .assigned import Assigned
from .assignment import join
from .live.ballot import Ballot
from .live.membership import membership, note_assignment, update
from .live.plan import Notice, SeatNotice, from_data

if TYPE_CHECKING:
    from .live.class_seat import ClassSeat


class ClassBoard(Session):
    hears = True

    def __init__(self, progress: Progress) -> None:
        super().__init__("", progress)
        self.source = Assigned(progress)
        self.exercises = ExerciseSession(self.source)
        self._ballot: Ballot | None = None
        self._seat: ClassSeat | None = None
        self._activity: ActivityBoard | None = None
        self._is_paused = False
        self.refresh()

    @property
    def showing(self) -> Session:
        seat = self._seat if self._seat and self._seat.is_wanted else None
        return self._ballot or seat or self._activity or self.exercises

    @property
    def stage(self) -> object:
        return self.showing, self.showing.stage, self._is_paused

    def refresh(self) -> None:
        if self.progress.me is not self._learner:  # a change of language must not end a game
            self._ballot, self._activity, self._seat = None, None, None
        self.remember_learner()
        if not membership(self.progress.me):
            self._ballot, self._seat, self._is_paused = None, None, False
        self.exercises.refresh()
        self.name, activity = self.exercises.name, ACTIVITIES.get(self.source.place)
        if activity is None:
            self._activity = None
        elif not self._activity or self._activity.activity is not activity:
            self._activity = board_for(activity, self.exercises, self.source)
        if self.showing is self._activity and not self._is_paused:
            self._activity.resume()
        self.showing.refresh()

    def hear(self, news: object) -> None:
        """The teacher's notice, or nothing while the class is out of reach."""
        notice, before = from_data(news, SeatNotice), self._ballot
        if self._activity:
            self._activity.interrupt()  # `refresh` resumes it, if the notice lets it go on
        self._ballot, self._is_paused = None, False
        if notice and membership(self.progress.me):
            self._is_paused = notice.paused
            with suppress(SequenceError):  # from a newer release, perhaps
                self._follow(notice)
            with suppress(SequenceError):
                if before and before.question == notice.question:
                    self._ballot = before
                elif notice.question:
                    self._ballot = Ballot(notice.question, self.progress)
            if not self._seat and (notice.round or notice.sights):
                from .live.class_seat import ClassSeat  # the site fetches its code only now

                self._seat = ClassSeat(self.progress)
        if self._seat:
            self._seat.follow(notice)

    def click(self, space: Space) -> None:
        if not self._is_paused:
            self.showing.click(space)

    def pick(self, place: int) -> None:
        if not self._is_paused:
            self.showing.pick(place)

    def tick(self) -> None:
        if not self._is_paused:
            self.showing.tick()

    def press(self, action: str) -> None:
        if self.showing is self._activity and not self._is_paused:
            self._activity.press(action)
        else:
            super().press(action)

    def screen(self) -> Screen:
        return self._paused_screen() if self._is_paused else self.showing.screen()

    def _paused_screen(self) -> Screen:
        """It has no clock and awaits no move. Its empty board keeps the page from jumping."""
        return ExerciseScreen(
            kind="lesson",
            scene=Scene(),
            heading=Heading(banner=self.source.banner),
            task=_("Your teacher has paused the class."),
            note=Note(),
            buttons=(),
        )

    def _follow(self, notice: Notice) -> None:
        member, assignment = membership(self.progress.me), notice.work.assignment
        if not member or member.followed == notice.call:
            return
        if assignment:
            join(self.progress, assignment)
            note_assignment(self.progress, assignment.key)
            self.exercises.refresh()
        update(self.progress, followed=notice.call)
        if member.followed and notice.called_to:  # someone who comes late starts at the beginning
            self.source.go_to(self.exercises, notice.called_to)
            self.exercises.pass_over_words()
