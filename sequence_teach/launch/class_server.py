"""A Jupyter server extension that holds a live class.

The pupils' door is the only thing that answers without Jupyter's token. It is a plain Tornado
handler, with no way to files or kernels. The teacher's desk has an address of its own, behind the
token. Both sides keep a request open until there is something to tell them.
"""

import json
from asyncio import Future, ensure_future
from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from time import monotonic
from typing import Any

from jupyter_server.auth.decorator import allow_unauthenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.utils import url_path_join
from tornado.ioloop import IOLoop
from tornado.locks import Condition
from tornado.web import HTTPError, RequestHandler, authenticated, stream_request_body

from ..classroom.live.door import DOOR, LARGEST_MESSAGE, Refusal, RefusedError, read_letter
from ..classroom.live.messages import Bookmark, Orders, Receipt
from ..classroom.live.room import Room, Seat

PUPILS_WAIT, TEACHERS_WAIT = timedelta(seconds=20), timedelta(seconds=10)


class School:
    """One server has one class at a time."""

    def __init__(self) -> None:
        self.room: Room | None = None
        self.orders_given, self.work_done = Condition(), Condition()

    def obey(self, orders: Orders, now: float) -> Room | None:
        """The room that the orders are for, unless a later class has it."""
        room = self.room
        if room and room.orders.lesson == orders.lesson:
            stamp, told = room.orders.stamp, (room.announcements, room.sights_until)
            room.obey(orders, now)
            if (room.announcements, room.sights_until) != told:
                self.orders_given.notify_all()
            if room.orders.stamp != stamp:
                self.work_done.notify_all()  # for the teacher's other window
            return room
        if room and (orders.ended or room.orders.stamp > orders.stamp):
            return None
        self.room = Room(orders, now)
        self.orders_given.notify_all()
        self.work_done.notify_all()
        return self.room


@stream_request_body
class PupilsDoor(RequestHandler):
    SUPPORTED_METHODS = ("POST",)

    def initialize(self, school: School) -> None:
        self._school, self._body = school, b""
        self._waiting: Future[bool] | None = None

    def set_default_headers(self) -> None:
        self.set_header("Access-Control-Allow-Origin", "*")  # pupils are on other servers
        self.set_header("Cache-Control", "no-store")
        self.set_header("X-Content-Type-Options", "nosniff")

    def check_xsrf_cookie(self) -> None:
        """No cookie counts for anything here, so there is nothing to forge."""

    def prepare(self) -> None:
        """Before the message is read."""
        try:
            self._room()
            length = self.request.headers.get("Content-Length", "")
            if not length.isdecimal() or int(length[:12]) > LARGEST_MESSAGE:
                raise RefusedError(Refusal.TOO_LARGE)
        except RefusedError as error:
            self._refuse(error)

    def data_received(self, chunk: bytes) -> None:
        self._body += chunk

    def on_connection_close(self) -> None:
        super().on_connection_close()
        if self._waiting and not self._waiting.done():
            self._waiting.set_result(False)

    @allow_unauthenticated
    async def post(self, _secret: str) -> None:
        try:
            self.finish(vars(await self._answer()))
        except RefusedError as error:
            self._refuse(error)

    async def _answer(self) -> Receipt:
        room, letter, now = self._room(), read_letter(self._body), monotonic()
        changes, self._body = room.changes, b""  # a listener is held for a long time
        seat = room.take(letter, now)
        if room.changes != changes:
            self._school.work_done.notify_all()
        if seat.worked == now:  # an open page is no reason for Binder to keep the server
            self.settings["sequence_class_last_activity"] = datetime.now(UTC)
        if letter.seen == room.version(seat, now):
            seat.listeners += 1
            await self._until_told(room, seat, letter.seen)
            seat.listeners -= 1
            self._room()  # another class may have taken its place
        return room.receipt(seat, letter, monotonic())

    async def _until_told(self, room: Room, seat: Seat, seen: str) -> None:
        """Or the wait is up, or the page has gone. A move in another's game is no news."""
        deadline = IOLoop.current().time() + PUPILS_WAIT.total_seconds()
        while self._school.room is room and room.version(seat, monotonic()) == seen:
            self._waiting = ensure_future(self._school.orders_given.wait(deadline))
            if not await self._waiting:
                return

    def _room(self) -> Room:
        room = self._school.room
        if room and room.opens_to(self.path_args[0], monotonic()):
            return room
        raise RefusedError(Refusal.NO_CLASS)

    def _refuse(self, error: RefusedError) -> None:
        self.set_status(error.refusal.value)
        self.finish({"refused": error.refusal.name})


class TeachersDesk(JupyterHandler):
    def initialize(self, school: School) -> None:
        self._school = school

    @authenticated
    async def post(self) -> None:
        """The answer has no content if the class is finished, or another has taken its place."""
        try:
            asked = json.loads(self.request.body)
            orders, given = Orders(**asked["orders"]), asked["bookmark"]
            bookmark = Bookmark(given["room"], int(given["change"]))
        except (ValueError, TypeError, KeyError):
            raise HTTPError(400) from None
        room = self._school.obey(orders, monotonic())
        if room is None:
            self.set_status(204)
            return
        room.forget_until(bookmark)
        if bookmark == Bookmark(room.id, room.changes):
            if room.is_finished:
                self.set_status(204)
                return
            await self._school.work_done.wait(TEACHERS_WAIT)
        self.finish(asdict(room.news(bookmark, monotonic())))


def _load_jupyter_server_extension(app: Any) -> None:
    routes = {f"{DOOR}/?(.*)": PupilsDoor, "sequence-teach/class": TeachersDesk}
    shared = {"school": School()}
    handlers = [(url_path_join(app.base_url, path), kind, shared) for path, kind in routes.items()]
    app.web_app.add_handlers(".*$", handlers)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
