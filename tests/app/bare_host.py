"""A host that is nothing but an App."""

import json

from sequence_teach.app.app import App
from sequence_teach.app.replies import Paint, as_json
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.games.session import GameSession
from sequence_teach.notebook import page_class
from sequence_teach.progress.history import History
from sequence_teach.progress.host import Host

from ..windows import Copy, Window


class OverJson:
    """It sends and reads what a browser would."""

    def __init__(self, app, content, copy):
        self._app, self._copy = app, copy
        self._pane = app.open(content, self._hear)
        self._send(kind="ready", learner=None)

    def _hear(self, reply):
        self._copy.hear(reply)
        if isinstance(reply, Paint):
            self._painted = reply.scene
        elif reply.kind in ("board", "page"):
            self._shown = json.loads(json.dumps(as_json(reply)))

    def _send(self, **message):
        self._app.receive(self._pane, message | {"seen": self._shown["status"]["number"]})
        assert self._shown["status"]["warning"] == ""


class Board(OverJson):
    def click(self, space):
        self._send(kind="click", space=space)

    def pick(self, card):
        names = [held["name"] for held in self._shown["tabletop"]["cards"]]
        self._send(kind="pick", place=names.index(card))

    def says(self, words):
        assert words in self._shown["screen"]["note"]["text"]

    def asks(self, words):
        while self._shown["screen"]["pause"] is not None:
            self._send(kind="tick", number=self._shown["tick"])
        assert words in self._shown["screen"]["task"]

    def has_solved(self, count):
        dots = self._shown["screen"]["heading"]["dots"]
        assert [dot["state"] for dot in dots].count("solved") == count

    def has_chip(self, side, space):
        assert self._shown["tabletop"]["spaces"][space]["chip"] == side
        assert self._painted.chips[space] == side


class Map(OverJson):
    def type_name(self, name):
        self._send(kind="press", action=f"name={name}")

    def save_work(self):
        text = self._copy.saved_file(Window(self._app, self._pane))
        return self._shown["status"]["who"]["file"]["name"], text

    def restore(self, name, text):
        self._send(kind="upload", key="restore", names=[name], contents=[text.encode()])

    def says(self, words):
        assert words in self._shown["remark"]


class BareHost:
    def open(self):
        app, copy = App(History(), Host()), Copy()
        lesson = ExerciseSession(Lesson(find_set("start/first-win"), app.progress()))
        return (
            Board(app, lesson, copy),
            Board(app, GameSession("start", app.progress(), 1), copy),
            Map(app, page_class("map")(app.progress()), copy),
        )
