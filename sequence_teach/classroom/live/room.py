"""The class as the teacher's server holds it, in memory. Times are seconds on any steady clock."""

import hashlib
import secrets
from bisect import bisect
from dataclasses import dataclass, field
from operator import attrgetter
from typing import NamedTuple

from ...engine.words import is_legible
from . import door
from .door import Allowance, Refusal, RefusedError
from .messages import Bookmark, Letter, News, Orders, Presence, Receipt, SeatNews

QUIET = 180  # with nothing new from a pupil's page
AWAY = 45  # with no word from it at all
GONE = 180  # the same, while the others are playing
LATE_WORK_LASTS = 90  # these three with no word from the teacher's page
PAUSE_LASTS = 300
CLASS_LASTS = 7200
_MOST_NEWS = 2_000_000  # bytes at a time, since Jupyter's messages stop at 10 MB
_MOST_MOVES = 3  # that are kept for each seat


@dataclass(eq=False)
class Seat:
    id: str
    proof: str
    name: str  # as it was given at the door
    heard: float
    worked: float
    letters: Allowance = field(default_factory=lambda: Allowance(*door.PUPILS_PACE))
    new_lines: Allowance = field(default_factory=lambda: Allowance(*door.LINES_PACE))
    lines: set[int] = field(default_factory=set)  # their hashes
    size: int = 0
    is_full: bool = False
    last_worked: int = 0  # as its latest letter had it
    vote: tuple[str, str] = ("", "")  # a question's id, and a move
    moves: list[str] = field(default_factory=list)
    has_left: bool = False
    presence: Presence = "here"
    listeners: int = 0
    change: int = 0  # the number of the room's change that last touched it


class _Arrival(NamedTuple):
    change: int
    seat: Seat
    lines: list[str]


class Room:
    def __init__(self, orders: Orders, now: float) -> None:
        self.orders = orders
        self.id = secrets.token_hex(4)  # tells each page when the server has started again
        self.changes = 0
        self.announcements = 0  # the changes of orders that pupils have to hear of
        self._seats: dict[str, Seat] = {}  # by proof
        self._arrivals: list[_Arrival] = []
        self._strangers = Allowance(*door.STRANGERS_PACE)
        self._teacher_heard = self._last_told = self._reachable_since = now
        self._gone: list[str] = []
        self.sights_until = 0
        self._sights: dict[str, dict[str, str]] = {}  # by seat's id, and then round
        self._sights_changed: dict[str, int] = {}  # by seat's id, a stamp
        self._take_sights(orders)

    def obey(self, orders: Orders, now: float) -> None:
        if now - self._teacher_heard > AWAY:  # the whole school's network may have been down
            self._reachable_since = now
        self._teacher_heard, before = now, self.orders
        self._take_sights(orders)
        if orders.stamp > before.stamp:
            self.orders = orders
            if orders.notice != before.notice:
                self._last_told = now
            self.announcements += _for_pupils(orders) != _for_pupils(before)

    def opens_to(self, secret: str, now: float) -> bool:
        is_open = now - self._teacher_heard < CLASS_LASTS
        return is_open and secrets.compare_digest(secret.encode(), self.orders.secret.encode())

    def version(self, seat: Seat, now: float) -> str:
        """Of what that pupil is told."""
        games = self._sights_changed.get(seat.id, 0)
        return f"{self.id} {self.announcements} {games} {self._is_alone(now)}"

    def receipt(self, seat: Seat, letter: Letter, now: float) -> Receipt:
        """All that a pupil can read. Nobody is left waiting for a teacher who has gone."""
        self._check_place(seat, now)
        notice = self.orders.notice
        if self._is_alone(now) or self.orders.ended:
            notice = notice | {"paused": False, "question": None, "round": 0}
        if sights := self._sights.get(seat.id):
            notice = notice | {"sights": sights}
        return Receipt(
            self.id,
            held=[place for place, line in enumerate(letter.lines) if hash(line) in seat.lines],
            is_full=seat.is_full,
            is_over=self.orders.ended,
            version=self.version(seat, now),
            notice=None if letter.seen is None and not self.orders.ended else notice,
        )

    def take(self, letter: Letter, now: float) -> Seat:
        """Raises RefusedError, and then nothing of the letter is kept."""
        proof = hashlib.sha256(letter.key.encode()).hexdigest()[:32]
        seat = self._seats.get(proof) or self._new_seat(proof, letter, now)
        seat.letters.spend(now)
        self._check_place(seat, now)
        if letter.seen is not None and seat.listeners >= door.MOST_LISTENERS:
            raise RefusedError(Refusal.TOO_FAST)
        if proof not in self._seats:
            self._seats[proof] = seat
            self._changed(seat)
        self._take_work(seat, letter, now)
        self._take_vote(seat, letter, now)
        self._take_move(seat, letter, now)
        seat.heard, seat.has_left = now, bool(letter.is_leaving)
        if letter.is_last and self.orders.ended:
            seat.presence = "settled"
            self._changed(seat)
        self._note_presence(seat, now)
        return seat

    def news(self, bookmark: Bookmark, now: float) -> News:
        """For the teacher: what has changed since the bookmark, or the first part of that."""
        for seat in self._seats.values():
            self._note_presence(seat, now)
        self._note_the_gone(now)
        since, until = bookmark.change if bookmark.room == self.id else 0, self.changes
        lines: dict[Seat, list[str]] = {}
        size = 0
        for one in self._arrivals[bisect(self._arrivals, since, key=attrgetter("change")) :]:
            lines.setdefault(one.seat, []).extend(one.lines)
            if (size := size + sum(map(len, one.lines))) > _MOST_NEWS:
                until = one.change
                break
        seats = [
            _news_of(seat, lines.get(seat, []), is_all=seat.change <= until)
            for seat in self._seats.values()
            if seat in lines or since < seat.change <= until
        ]
        lesson, stamp = self.orders.lesson, self.orders.stamp
        return News(lesson, stamp, Bookmark(self.id, until), seats, self._gone, self.sights_until)

    @property
    def is_finished(self) -> bool:
        """Whether the class has ended, and nobody's work is awaited."""
        orders = self.orders
        return orders.ended and {*orders.members.values()} <= {*orders.removed, *orders.settled}

    def forget_until(self, bookmark: Bookmark) -> None:
        """Those lines are in the teacher's log by now, where any other window finds them too."""
        if bookmark.room == self.id:
            del self._arrivals[: bisect(self._arrivals, bookmark.change, key=attrgetter("change"))]

    def _is_alone(self, now: float) -> bool:
        return now - self._teacher_heard > PAUSE_LASTS

    def _check_place(self, seat: Seat, now: float) -> None:
        """After the end, work is taken only while the teacher's page is there to keep it."""
        if seat.id in self.orders.removed:
            raise RefusedError(Refusal.REMOVED)
        if seat.id in self.orders.settled or seat.presence == "settled":
            raise RefusedError(Refusal.ENDED)
        if self.orders.ended and now - self._teacher_heard > LATE_WORK_LASTS:
            raise RefusedError(Refusal.NO_CLASS)

    def _new_seat(self, proof: str, letter: Letter, now: float) -> Seat:
        """A member has their own back. Whoever else claims an id that is taken gets another."""
        orders = self.orders
        if proof in orders.members:
            return Seat(orders.members[proof], proof, letter.name, now, now)
        if orders.ended or not orders.joining:
            raise RefusedError(Refusal.NO_CLASS if orders.ended else Refusal.CLOSED)
        if not is_legible(letter.name):
            raise RefusedError(Refusal.NO_NAME)
        self._strangers.spend(now)
        taken = {*orders.members.values(), *(seat.id for seat in self._seats.values())}
        # The removed make room for others, but not without end.
        if len(taken - {*orders.removed}) >= door.MOST_PUPILS or len(taken) >= 2 * door.MOST_PUPILS:
            raise RefusedError(Refusal.FULL)
        is_free = letter.learner.isalnum() and letter.learner not in taken
        return Seat(letter.learner if is_free else proof[:16], proof, letter.name, now, now)

    def _take_work(self, seat: Seat, letter: Letter, now: float) -> None:
        """As many new lines as the seat has room and allowance for. The rest are sent again."""
        allowed, new, was_full = seat.new_lines.available(now), list[str](), seat.is_full
        for line in letter.lines:
            if hash(line) in seat.lines:
                continue
            is_too_large = seat.size + len(line) > door.LARGEST_SEAT
            seat.is_full |= is_too_large or len(seat.lines) == door.MOST_LINES
            if seat.is_full or len(new) == allowed:
                break
            seat.lines.add(hash(line))
            seat.size += len(line)
            new.append(line)
        seat.new_lines.spend(now, len(new))
        if new or seat.is_full != was_full:
            self._changed(seat)
            self._arrivals.append(_Arrival(self.changes, seat, new))
        # A move in a game makes no line, but the pupil is at work.
        if new or letter.worked not in (0, seat.last_worked):
            seat.last_worked, seat.worked = letter.worked, now

    def _take_vote(self, seat: Seat, letter: Letter, now: float) -> None:
        question, vote = self.orders.notice["question"], (letter.question, letter.vote)
        is_asked = question and question["is_open"] and question["id"] == letter.question
        if is_asked and vote != seat.vote:
            seat.vote, seat.worked = vote, now
            self._changed(seat)

    def _take_move(self, seat: Seat, letter: Letter, now: float) -> None:
        if letter.move and letter.move not in seat.moves:
            seat.moves, seat.worked = [*seat.moves, letter.move][-_MOST_MOVES:], now
            self._changed(seat)

    def _take_sights(self, orders: Orders) -> None:
        """Only if they follow on from what the room has, whichever window they come from."""
        if orders.sights_since <= self.sights_until < orders.sights_until:
            self.sights_until = orders.sights_until
            for seat, sights in orders.sights.items():
                self._sights[seat] = self._sights.get(seat, {}) | sights
                self._sights_changed[seat] = orders.sights_until

    def _note_the_gone(self, now: float) -> None:
        """Phones lock during a pause, so the wait begins again when the games go on."""
        notice = self.orders.notice
        is_playing = notice.get("round") and not (notice["paused"] or notice["question"])
        heard = {seat.id: seat.heard for seat in self._seats.values()}
        start = max(self._last_told, self._reachable_since)
        members = self.orders.members.values() if is_playing else ()
        silent = {one for one in members if now - max(heard.get(one, start), start) > GONE}
        gone = sorted(silent | {seat.id for seat in self._seats.values() if seat.has_left})
        if gone != self._gone:
            self._gone = gone
            self.changes += 1

    def _note_presence(self, seat: Seat, now: float) -> None:
        presence: Presence = "here"
        if seat.has_left or now - seat.heard > AWAY:
            presence = "away"
        elif now - max(seat.worked, self._last_told) > QUIET:
            presence = "quiet"
        if seat.presence not in (presence, "settled"):
            seat.presence = presence
            self._changed(seat)

    def _changed(self, seat: Seat) -> None:
        self.changes += 1
        seat.change = self.changes


def _for_pupils(orders: Orders) -> object:
    return orders.notice, orders.ended, orders.removed


def _news_of(seat: Seat, lines: list[str], is_all: bool) -> SeatNews:
    """A seat isn't called settled while some of its lines are still to come."""
    presence = "here" if seat.presence == "settled" and not is_all else seat.presence
    said = *seat.vote, seat.moves
    return SeatNews(seat.id, seat.proof, seat.name, lines, seat.is_full, presence, *said)
