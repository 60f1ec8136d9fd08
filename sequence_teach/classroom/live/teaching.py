"""The teacher's latest class: its plan, what has been heard from it, and each thing they can do."""

from dataclasses import replace
from typing import Any

from ...exercises.exercise import Exercise
from ...language import language
from ...progress import clock
from ...progress.history import new_id
from ...progress.learner import Learner
from ...progress.progress import Progress
from ..assignment import Assignment
from ..marking import Marker
from ..report import Report, Sheet
from .address import new_secret
from .grid import Seen, seats_of, sheet_of
from .kept import archive_classes, classes_of, keep_lines, keep_plan, report_of
from .match import sights_since
from .messages import Bookmark, News, Orders, SeatNews
from .plan import Notice, Plan, Work, as_data, class_name, is_today


class Teaching:
    def __init__(self, progress: Progress) -> None:
        self.progress = progress
        self.home = ""  # the address of this server, and the notebooks' folder on it
        self.folder = ""
        self.seen: dict[str, Seen] = {}  # by seat
        self.gone: list[str] = []
        self._sights_until = 0  # as far as the server had the games
        self.last_heard = ""  # the lesson of the latest news
        self._bookmarks: dict[Learner, Bookmark] = {}  # each keeps lines in their own progress
        self._markers: dict[Exercise, Marker] = {}
        self._report: Report | None = None  # until it is asked for
        self._drawn_up_for: object = None
        self._draw_up()

    @property
    def latest(self) -> Plan | None:
        self._draw_up()
        return self._latest

    @property
    def plan(self) -> Plan:
        """Only while there is a class."""
        assert self.latest
        return self.latest

    @property
    def report(self) -> Report:
        plan = self.latest
        if self._report is None:
            self._report = report_of(self.progress.me, plan, self._markers) if plan else Report()
        return self._report

    @property
    def assignment(self) -> Assignment:
        return self.plan.notice.work.assignment or Assignment()

    @property
    def sheet(self) -> Sheet:
        return sheet_of(self.report, self.assignment)

    def orders(self) -> Orders | None:
        """For the server, if it is the one that holds the class."""
        plan = self.latest
        if not plan or plan.home != self.home or not is_today(plan.started):
            return None
        stamp, notice = self.progress.me.taught[plan.lesson].order, as_data(plan.notice)
        rules = plan.joining, plan.ended, plan.members, [*plan.removed], [*plan.settled]
        since = self._sights_until
        sights, until = sights_since(self.progress.me, plan.lesson, since)
        return Orders(plan.lesson, stamp, plan.secret, notice, *rules, sights, since, until)

    @property
    def bookmark(self) -> Bookmark:
        """The page asks for news from here, so whatever fails to reach the kernel comes again."""
        return self._bookmarks.get(self.progress.me, Bookmark())

    def hear(self, news: News) -> None:
        if not self.latest or self.latest.lesson != news.lesson:
            return
        for seat in news.seats:
            vote = seat.question, seat.vote
            self.seen[seat.id] = Seen(seat.presence, *vote, seat.is_full, (*seat.moves,))
        self.gone, self._sights_until = news.gone, news.sights_until
        keep_lines(self.progress, news.lesson, news.seats)
        self._bookmarks[self.progress.me], self.last_heard = news.bookmark, news.lesson
        self.progress.history.catch_up()  # or this could undo another window's order
        if (plan := self.latest) and (enrolled := _with_seats(plan, news.seats)) != plan:
            keep_plan(self.progress, enrolled)

    def is_in_touch(self, seat: str) -> bool:
        """Whether all of its work is reaching the teacher, as far as the server can tell."""
        seen = self.seen.get(seat, Seen())
        return seen.presence != "away" and not seen.is_full

    def votes(self) -> list[str]:
        """On the present question. A pupil has one, however many pages they have."""
        question = self.plan.notice.question
        cast = (
            [seat.vote for seat in seats_of(row, self.seen) if seat.question == question.id]
            for row in self.report.pupils()
            if question
        )
        return [votes[0] for votes in cast if votes]

    def start(self, work: Work, name: str = "") -> None:
        last_started = self.latest.started if self.latest else 0
        _, started = clock.stamp(after=last_started)
        archive_classes(self.progress)  # one that nobody ended, or an answer that came late
        self.seen = {}
        notice = Notice(work, call=new_id())
        plan = Plan(new_id(), started, self.home, new_secret(), notice, name=class_name(name))
        keep_plan(self.progress, plan)

    def end(self) -> None:
        self.change(ended=True)
        archive_classes(self.progress)

    def carry_on_here(self) -> None:
        self.change(home=self.home, notice=replace(self.plan.notice, paused=False))

    def set_work(self, work: Work) -> None:
        before = self.plan.notice
        earlier = dict.fromkeys([*self.plan.earlier, before.work])
        notice = Notice(work, before.paused, new_id(), round=before.round)
        self.change(earlier=(*earlier,), notice=notice)

    def call_to(self, name: str) -> None:
        self.tell(call=new_id(), called_to=name, paused=False, question=None, round=0)

    def tell(self, **changes: Any) -> None:
        self.change(notice=replace(self.plan.notice, **changes))

    def change(self, **changes: Any) -> None:
        keep_plan(self.progress, replace(self.plan, **changes))

    def _draw_up(self) -> None:
        me = self.progress.me
        if self._drawn_up_for != (now := (me, self.progress.history.changes, language())):
            self._drawn_up_for, self._latest = now, next(iter(classes_of(me)), None)
            self._report = None


def _with_seats(plan: Plan, seats: list[SeatNews]) -> Plan:
    members = plan.members | {seat.proof: seat.id for seat in seats}
    settled = [*plan.settled, *(seat.id for seat in seats if seat.presence == "settled")]
    return replace(plan, members=members, settled=(*dict.fromkeys(settled),))
