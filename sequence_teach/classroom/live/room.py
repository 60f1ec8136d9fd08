"""The class as the teacher's server holds it, in memory. Times are seconds on any steady clock."""

import hashlib
import secrets
from bisect import bisect
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from . import door
from .door import Allowance, Refusal, RefusedError
from .messages import Bookmark, Letter, News, Orders, Presence, Receipt, SeatNews

QUIET = 180  # with nothing new from a pupil's page
AWAY = 45  # with no word from it at all
PAUSE_LASTS = 300  # these two with no word from the teacher's page
CLASS_LASTS = 7200
_MOST_NEWS = 2_000_000  # bytes at a time, since Jupyter's messages stop at 10 MB


@dataclass(eq=False)
class Seat:
    id: str
    heard: float
    worked: float
    allowance: Allowance = field(default_factory=lambda: Allowance(*door.PUPILS_PACE))
    lines: set[str] = field(default_factory=set)
    last_worked: int = 0  # as its latest letter had it
    vote: tuple[str, str] = ("", "")  # a question's id, and a move
    presence: Presence = "here"
    listeners: int = 0
    change: int = 0  # the number of the room's change that last touched it


class _Arrival(NamedTuple):
    change: int
    seat: Seat
    line: str


class Room:
    def __init__(self, orders: Orders, now: float) -> None:
        self.orders = orders
        self.id = secrets.token_hex(4)  # tells each page when the server has started again
        self.changes = 0
        self._seats: dict[str, Seat] = {}  # by key
        self._arrivals: list[_Arrival] = []
        self._strangers = Allowance(*door.STRANGERS_PACE)
        self._teacher_heard = self._last_told = now

    def obey(self, orders: Orders, now: float) -> None:
        self._teacher_heard = now
        if orders.stamp > self.orders.stamp:
            if orders.notice != self.orders.notice:
                self._last_told = now
            self.orders = orders

    def opens_to(self, secret: str, now: float) -> bool:
        is_open = not self.orders.ended and now - self._teacher_heard < CLASS_LASTS
        return is_open and secrets.compare_digest(secret.encode(), self.orders.secret.encode())

    def notice(self, now: float) -> Receipt:
        """All that a pupil can read. Nobody is left waiting for a teacher who has gone."""
        notice, version = self.orders.notice, str(self.orders.stamp)
        if now - self._teacher_heard > PAUSE_LASTS:
            notice, version = notice | {"paused": False, "question": None}, f"{version} alone"
        return Receipt(self.id, version, notice)

    def take(self, letter: Letter, now: float) -> Seat:
        """Raises RefusedError, and then nothing of the letter is kept."""
        seat = self._seats.get(letter.key)
        (seat.allowance if seat else self._strangers).spend(now)
        if seat:
            self.check_not_removed(seat.id)
        elif not self.orders.joining:
            raise RefusedError(Refusal.CLOSED)
        elif not letter.lines:
            raise RefusedError(Refusal.DAMAGED)
        seat = seat or self._seat_for(letter.key, letter.learner, now)
        if letter.seen is not None and seat.listeners >= door.MOST_LISTENERS:
            raise RefusedError(Refusal.TOO_FAST)
        self._take_work(seat, letter, now)
        self._take_vote(seat, letter, now)
        self._seats[letter.key], seat.heard = seat, now
        self._note_presence(seat, now)
        return seat

    def check_not_removed(self, pupil: str) -> None:
        if pupil in self.orders.removed:
            raise RefusedError(Refusal.REMOVED)

    def news(self, bookmark: Bookmark, now: float) -> News:
        """For the teacher: what has changed since the bookmark, or the first part of that."""
        for seat in self._seats.values():
            self._note_presence(seat, now)
        since, until = bookmark.change if bookmark.room == self.id else 0, self.changes
        lines: dict[Seat, list[str]] = {}
        size = 0
        for one in self._arrivals[bisect(self._arrivals, since, key=attrgetter("change")) :]:
            lines.setdefault(one.seat, []).append(one.line)
            if (size := size + len(one.line)) > _MOST_NEWS:
                until = one.change
                break
        seats = [
            SeatNews(seat.id, lines.get(seat, []), seat.presence, *seat.vote)
            for seat in self._seats.values()
            if seat in lines or since < seat.change <= until
        ]
        return News(self.orders.lesson, self.orders.stamp, Bookmark(self.id, until), seats)

    def _seat_for(self, key: str, learner: str, now: float) -> Seat:
        """Whoever claims an id that is taken gets another, and so a row of their own."""
        self.check_not_removed(learner)
        taken = {seat.id for seat in self._seats.values()}
        # The removed make room for others, but not without end.
        seated = len(taken - {*self.orders.removed})
        if seated >= door.MOST_PUPILS or len(taken) >= 2 * door.MOST_PUPILS:
            raise RefusedError(Refusal.FULL)
        if learner in taken or not (learner.isascii() and learner.isalnum()):
            learner = hashlib.sha256(key.encode()).hexdigest()[:16]
        return Seat(learner, now, now)

    def _take_work(self, seat: Seat, letter: Letter, now: float) -> None:
        new = [line for line in dict.fromkeys(letter.lines) if line not in seat.lines]
        every = [*seat.lines, *new]
        if len(every) > door.MOST_LINES or sum(map(len, every)) > door.LARGEST_SEAT:
            raise RefusedError(Refusal.TOO_LARGE)
        for line in new:
            seat.lines.add(line)
            self._changed(seat)
            self._arrivals.append(_Arrival(self.changes, seat, line))
        # A move in a game makes no line, but the pupil is at work.
        if new or letter.worked not in (0, seat.last_worked):
            seat.last_worked, seat.worked = letter.worked, now

    def _take_vote(self, seat: Seat, letter: Letter, now: float) -> None:
        question, vote = self.orders.notice["question"], (letter.question, letter.vote)
        is_asked = question and question["is_open"] and question["id"] == letter.question
        if is_asked and vote != seat.vote:
            seat.vote, seat.worked = vote, now
            self._changed(seat)

    def _note_presence(self, seat: Seat, now: float) -> None:
        presence: Presence = "here"
        if now - seat.heard > AWAY:
            presence = "away"
        elif now - max(seat.worked, self._last_told) > QUIET:
            presence = "quiet"
        if presence != seat.presence:
            seat.presence = presence
            self._changed(seat)

    def _changed(self, seat: Seat) -> None:
        self.changes += 1
        seat.change = self.changes
