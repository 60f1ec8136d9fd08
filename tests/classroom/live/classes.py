"""A live class in one process. `settle` carries the messages, as the browsers would."""

import json
import re
from dataclasses import asdict
from html import unescape

from sequence_teach.classroom.assignment import current
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.live.door import Refusal, RefusedError, read_letter
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.live.room import Room
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.pupil import Joining
from sequence_teach.engine.notation import read_move
from sequence_teach.progress.progress import Progress

from ...learner import make_move
from ...windows import saved_file
from ..pupils import CODE, Pupil
from ..test_pupil import restore

HOME = "https://hub.example/user/teacher/"


def words(html):
    return " ".join(unescape(re.sub(r"<[^>]*>", " ", html)).split())


def lines_of(progress):
    return [*mail_of(progress, mail_of(progress).tags).lines.values()]


def from_saved_file(progress):
    restore(restored := Progress(), saved_file(progress))
    return restored


class Member(Pupil):
    """A pupil who has followed the class's link, and agreed to join."""

    def __init__(self, name, address):
        self._open(Progress())
        for action in f"invited={address}", f"start={name}\n", "enter":
            self.page.press(action)

    def _open(self, progress):
        self.progress, self.page, self.class_board = (
            progress,
            Joining(progress),
            ClassBoard(progress),
        )
        self.board = self.class_board.exercises

    @property
    def assignment(self):
        return current(self.progress.me)

    def follow(self, address):
        for action in f"invited={address}", "enter":
            self.page.press(action)

    def restart(self):
        """On an empty server, from the browser's copy."""
        self._open(from_saved_file(self.progress))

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
        return self.admit(Member(name, self.plan.address))

    def admit(self, member):
        member.follow(self.plan.address)
        self.members.append(member)
        self.settle()
        return member

    def restart(self, home):
        """On an empty server at that address, from the browser's copy."""
        self.desk = Desk(from_saved_file(self.desk.progress))
        self.desk.hear({"home": home, "folder": ""})
        self.desk.press("carry on")
        self.room = Room(self.desk.teaching.orders(), self.now)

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
            self.visit(member)
        self.tell_teacher()

    def tell_teacher(self):
        self.room.forget_until(self.desk.teaching.bookmark)
        news = self.room.news(self.desk.teaching.bookmark, self.now)
        self.desk.hear(json.loads(json.dumps(asdict(news))))

    def visit(self, member):
        """All that a pupil's page would do, with its status afterwards."""
        try:
            receipt = self._send(member, seen="")
            member.notice = json.loads(json.dumps(receipt and receipt.notice))
            member.class_board.hear(member.notice)
            member.class_board.refresh()
            self._send(member, is_last=bool(receipt and receipt.is_over))
            member.status = "in touch"
        except RefusedError as error:
            member.class_board.hear(None)
            member.status = error.refusal.name
        return member.status

    @property
    def notice(self):
        """As a pupil is sent it."""
        return self._send(self.members[0], seen="").notice

    def _send(self, member, **more):
        if not (mail := mail_of(member.progress)):
            return None
        if not self.room.opens_to(mail.address.rpartition("/")[2], self.now):
            raise RefusedError(Refusal.NO_CLASS)
        names = "key", "learner", "name", "worked", "question", "vote", "move"
        heading = {one: getattr(mail, one) for one in names}
        lines = lines_of(member.progress)
        for start in range(0, len(lines), 40):
            self.take(lines=lines[start : start + 40], **heading)
        return self.take(**heading, **more)

    def take(self, **fields):
        letter = read_letter(json.dumps(fields).encode())
        self.now += 0.5  # the pace of a page
        return self.room.receipt(self.room.take(letter, self.now), letter, self.now)
