"""The class as the teacher's server holds it, in memory. Times are seconds on any steady clock."""

import hashlib
import json
import secrets
from dataclasses import dataclass, field
from typing import Any, Literal, NamedTuple

from ..hand_in import HandIn, write_hand_in
from . import door
from .door import Allowance, Message, Refusal, RefusedError
from .rows import merged, read_line

QUIET = 180  # with nothing new from a pupil's page
AWAY = 45  # with no word from it at all
PAUSE_LASTS = 300  # these two with no word from the teacher's page
CLASS_LASTS = 7200
_MOST_NEWS = 2_000_000  # bytes at a time, since Jupyter's messages stop at 10 MB

Presence = Literal["here", "quiet", "away"]


class Orders(NamedTuple):
    """The part of the teacher's plan that the server acts on."""

    lesson: str
    stamp: int  # greater for later orders
    secret: str
    notice: dict[str, Any]
    joining: bool
    ended: bool
    removed: list[str]


@dataclass(eq=False)
class Seat:
    id: str
    heard: float
    worked: float
    allowance: Allowance = field(default_factory=lambda: Allowance(*door.PUPILS_PACE))
    row: list[HandIn] = field(default_factory=list)
    lines: list[str] = field(default_factory=list)  # the row, as it is passed on
    last_sent: int = 0  # a hash
    vote: tuple[str, str] = ("", "")  # a question's id, and a move
    presence: Presence = "here"
    listeners: int = 0
    change: int = 0  # the number of the room's change that last touched it


class Room:
    def __init__(self, orders: Orders, now: float) -> None:
        self.orders = orders
        self.id = secrets.token_hex(4)  # tells the teacher's page that the changes start again
        self.changes = 0
        self._seats: dict[str, Seat] = {}  # by key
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

    def notice(self, now: float) -> dict[str, Any]:
        """All that a pupil can read. Nobody is left waiting for a teacher who has gone."""
        notice, version = self.orders.notice, str(self.orders.stamp)
        if now - self._teacher_heard > PAUSE_LASTS:
            notice, version = notice | {"paused": False, "question": None}, f"{version} alone"
        return {"version": version, "notice": notice}

    def take(self, message: Message, now: float) -> Seat:
        """Raises RefusedError, and then nothing of the message is kept."""
        seat = self._seats.get(message.key)
        (seat.allowance if seat else self._strangers).spend(now)
        if seat:
            self.check_not_removed(seat.id)
        elif not self.orders.joining:
            raise RefusedError(Refusal.CLOSED)
        sent = [*filter(None, map(read_line, message.work))]
        if len(sent) < len(message.work) or not (seat or sent):
            raise RefusedError(Refusal.DAMAGED)
        seat = seat or self._seat_for(message.key, sent[0].learner, now)
        if message.seen is not None and seat.listeners >= door.MOST_LISTENERS:
            raise RefusedError(Refusal.TOO_FAST)
        self._take_work(seat, sent, now)
        self._take_vote(seat, message, now)
        self._seats[message.key], seat.heard = seat, now
        self._note_presence(seat, now)
        return seat

    def check_not_removed(self, pupil: str) -> None:
        if pupil in self.orders.removed:
            raise RefusedError(Refusal.REMOVED)

    def news(self, since: int, now: float) -> dict[str, Any]:
        """For the teacher: the seats that have changed since the change of that number."""
        for seat in self._seats.values():
            self._note_presence(seat, now)
        pupils, size = [], 0
        for seat in sorted(self._seats.values(), key=lambda seat: seat.change):
            if seat.change > since and size < _MOST_NEWS:
                pupils.append([seat.id, seat.lines, seat.presence, *seat.vote])
                since, size = seat.change, size + sum(map(len, seat.lines))
        return {"room": self.id, "since": since, "pupils": pupils}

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

    def _take_work(self, seat: Seat, sent: list[HandIn], now: float) -> None:
        row = merged(seat.row, (one._replace(learner=seat.id) for one in sent))
        if row != seat.row:
            if len(row) > door.MOST_HAND_INS or len(json.dumps(row)) > door.LARGEST_ROW:
                raise RefusedError(Refusal.TOO_LARGE)
            seat.row, seat.lines = row, [*map(write_hand_in, row)]
            self._changed(seat)
        # A move in a game changes only the hand-in's time, but the pupil is at work.
        if sent and seat.last_sent != hash((*sent,)):
            seat.last_sent, seat.worked = hash((*sent,)), now

    def _take_vote(self, seat: Seat, message: Message, now: float) -> None:
        question, vote = self.orders.notice["question"], (message.question, message.vote)
        is_asked = question and question["is_open"] and question["id"] == message.question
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
