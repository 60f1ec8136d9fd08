"""A live class in one process. `settle` carries the messages, as the browsers would."""

import json
import re
from dataclasses import asdict
from html import unescape

from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.live.door import read_letter
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.live.room import Room
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.pupil import Joining
from sequence_teach.engine.notation import read_move
from sequence_teach.progress.progress import Progress

from ...learner import make_move
from ..pupils import CODE, Pupil

HOME = "https://hub.example/user/teacher/"


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def lines_of(progress):
    return [*mail_of(progress, mail_of(progress).tags).lines.values()]


class Member(Pupil):
    """A pupil who has followed the class's link, and agreed to join."""

    def __init__(self, name, address):
        self.progress = Progress()
        self.page = Joining(self.progress)
        for action in f"invited={address}", f"start={name}\n", "enter":
            self.page.press(action)
        self.class_board = ClassBoard(self.progress)
        self.board = self.class_board.exercises

    def screen(self):
        self.class_board.refresh()
        return self.class_board.screen()

    def votes(self, move):
        make_move(self.class_board, self.class_board.showing.question.view, read_move(move))


class Class:
    def __init__(self, code=CODE, progress=None, home=HOME):
        self.desk, self.members, self.now = Desk(progress or Progress()), [], 0
        self.desk.hear({"home": home, "folder": ""})
        self.desk.press(f"code={code}")
        self.desk.press("start=")
        self.desk.press("carry on")
        self.room = Room(self.desk.teaching.orders(), self.now)

    @property
    def plan(self):
        return self.desk.teaching.plan

    def join(self, name):
        self.members.append(member := Member(name, self.plan.address))
        self.settle()
        return member

    def press(self, *actions):
        """The start of an action will do."""
        for start in actions:
            buttons = (getattr(one, "action", "") for one in self.desk.controls())
            self.desk.press(next((one for one in buttons if one.startswith(start)), start))
            self.settle()
        return words(self.desk.html())

    def settle(self, seconds=1):
        self.now += seconds
        self.room.obey(self.desk.teaching.orders(), self.now)
        for member in self.members:
            self._send(member)
            member.class_board.hear(json.loads(json.dumps(self.room.notice(self.now).notice)))
            member.class_board.refresh()
            self._send(member)
        news = self.room.news(self.desk.teaching.bookmark, self.now)
        self.desk.hear(json.loads(json.dumps(asdict(news))))

    def _send(self, member):
        if mail := mail_of(member.progress):
            names = "key", "learner", "worked", "question", "vote"
            self.take(lines=lines_of(member.progress), **{one: getattr(mail, one) for one in names})

    def take(self, **letter):
        self.room.take(read_letter(json.dumps(letter).encode()), self.now)
