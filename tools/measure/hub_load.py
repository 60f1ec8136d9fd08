"""A class on a real JupyterHub, on loopback: memory, click latency, and whether any try is lost.

pip install -e ".[test,hub]" && npm install --global configurable-http-proxy
python -m tools.measure.hub_load [LEARNERS]
"""

import json
import sys
import time
import uuid
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from pathlib import Path
from random import Random
from typing import Any

import psutil
import websocket

from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.launch.server import LOOPBACK
from sequence_teach.progress.progress import Progress

from ..harness.browser import LAPTOP, Board, chromium
from ..harness.hub import Hub, hub
from ..harness.saved_progress import progress_in
from .spread import spread

NOTEBOOK, SET = "voila/render/sequence-course/12-blocking.ipynb", "blocking/win"
IN_BROWSER, ROUNDS, THINKING = 3, 6, (1.0, 3.0)  # seconds between clicks: a very quick class
_IS_THE_BOARD = f"widget.shown.get('name') == {SET!r}"


class OverWebsocket:
    """A page without a browser: Voilà runs it, and we send what its script would."""

    def __init__(self, running: Hub, name: str, notebook: str) -> None:
        running.ask(f"user/{name}/{notebook}")
        (kernel,) = json.loads(running.ask(f"user/{name}/api/kernels"))
        url = f"ws{running.url[4:]}/user/{name}/api/kernels/{kernel['id']}/channels"
        header = [f"Authorization: token {running.secret}"]
        self.socket = websocket.create_connection(url, 120, header=header, http_no_proxy=[LOOPBACK])

    def turn_to(self, condition: str) -> "OverWebsocket":
        """From now on, act on the widget of which that Python is true."""
        widgets = "sys.modules['ipywidgets.widgets.widget']._instances.values()"
        ours = f"(widget for widget in {widgets} if hasattr(widget, 'pane'))"
        which = f"next(widget.model_id for widget in {ours} if {condition})"
        reply = self._ask(
            "execute_request",
            {"code": "import sys", "silent": True, "user_expressions": {"id": which}},
        )
        self.comm = reply["content"]["user_expressions"]["id"]["data"]["text/plain"].strip("'")
        self._send(kind="ready")
        return self

    def pick(self, place: int) -> None:
        self._send(kind="pick", place=place)

    def click(self, space: str) -> None:
        self._send(kind="click", space=space)

    def press(self, action: str) -> None:
        self._send(kind="press", action=action)

    def hear(self, news: object) -> None:
        self._send(kind="heard", news=news)

    def mail_with(self, tags: list[str]) -> dict[str, Any]:
        """A live class's mail, with the lines of those tags."""
        data = {"method": "custom", "content": {"kind": "mail", "tags": tags}}
        reply = self._ask("comm_msg", {"comm_id": self.comm, "data": data})
        return dict(reply["content"]["data"]["content"]["mail"])

    def _send(self, **request: object) -> None:
        data = {"method": "custom", "content": request}
        reply = self._ask("comm_msg", {"comm_id": self.comm, "data": data})
        self.shown = reply["content"]["data"]["state"]["shown"]

    def _ask(self, kind: str, content: dict[str, Any]) -> Any:
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "load", "version": "5.3"}
        message = {"header": header, "parent_header": {}, "metadata": {}, "content": content}
        self.socket.send(json.dumps(message | {"channel": "shell"}))
        while True:
            text = self.socket.recv()
            reply = json.loads(text) if isinstance(text, str) else None  # the canvas is binary
            if reply and reply["parent_header"].get("msg_id") == header["msg_id"]:
                data = reply["content"].get("data", {})
                is_answer = "shown" in data.get("state", {}) or "mail" in data.get("content", {})
                if reply["msg_type"] == "execute_reply" or is_answer:
                    return reply


@dataclass
class Learner:
    """Misses and then solves each exercise, with a twin in this process to count the tries."""

    name: str
    twin: ExerciseSession = field(
        default_factory=lambda: ExerciseSession(Lesson(find_set(SET, main=True), Progress()))
    )
    waits: list[float] = field(default_factory=list)

    def play(self, board: Board | OverWebsocket) -> Iterator[float]:
        """Yields each pause for thought, so that one thread can drive several browsers."""
        random = Random(self.name)
        for index in [*range(len(find_set(SET, main=True).exercises))] * ROUNDS:
            for each in self.twin, board:
                each.press(f"go {index}")
            goal = self.twin.attempt.task.goal
            assert isinstance(goal, MoveGoal)
            wrong = next(option for option in goal.options() if option not in goal.answers)
            for space in wrong.split()[1], goal.key_space:
                yield random.uniform(*THINKING)
                start = time.perf_counter()
                board.click(space)
                self.waits.append(1000 * (time.perf_counter() - start))
                self.twin.click(space)

    def lost(self, home: Path) -> int:
        (log,) = (home / self.name).rglob("progress.jsonl")
        return _tries(self.twin.progress) - _tries(progress_in(log.parent))


def _tries(progress: Progress) -> int:
    return sum(map(len, progress.me.tries.values()))


def memory(running: Hub) -> None:
    children = psutil.Process(running.process.pid).children()
    servers = [one for one in children if "sequence_teach.launch.hub" in one.cmdline()]
    sizes = [[p.memory_full_info() for p in (one, *one.children(True))] for one in servers]
    for kind in "rss", "pss":
        each = [sum(getattr(size, kind) for size in learner) / 1e6 for learner in sizes]
        print(f"MB a learner, {kind.upper()}: {spread(each)}")
    own = [psutil.Process(running.process.pid), *(one for one in children if one not in servers)]
    print(f"MB for the hub and proxy: {sum(one.memory_info().rss for one in own) / 1e6:.0f}")


def main(size: int) -> None:
    learners = [Learner(f"pupil{number}") for number in range(size)]
    seen, unseen = learners[:IN_BROWSER], learners[IN_BROWSER:]
    with hub() as running, chromium() as browser, ThreadPoolExecutor(size) as pool:
        start = time.perf_counter()
        list(pool.map(running.start_server, [one.name for one in learners]))
        print(f"Seconds for {size} servers to start together: {time.perf_counter() - start:.0f}")
        start = time.perf_counter()
        opened = pool.map(lambda one: OverWebsocket(running, one.name, NOTEBOOK), unseen)
        sockets = [one.turn_to(_IS_THE_BOARD) for one in opened]
        print(f"Seconds for {len(unseen)} to open the lesson: {time.perf_counter() - start:.0f}")
        games = []
        for one in seen:
            page = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
            running.log_in(page, one.name)
            page.goto(f"{running.url}/user/{one.name}/{NOTEBOOK}")
            games.append(one.play(Board(page, 2)))

        def over_websocket(one: Learner, socket: OverWebsocket) -> None:
            for pause in one.play(socket):
                time.sleep(pause)

        playing = pool.map(over_websocket, unseen, sockets)
        for pauses in zip(*games, strict=True):
            time.sleep(min(pauses))
        list(playing)
        memory(running)
        for label, group in ("in a browser", seen), ("over a websocket", unseen):
            waits = sorted(wait for one in group for wait in one.waits)
            most = waits[len(waits) * 19 // 20]
            print(f"Click, ms, {label}: {spread(waits)}; 95% within {most:.0f}")
        made, lost = (
            sum(_tries(one.twin.progress) for one in learners),
            sum(one.lost(running.home) for one in learners),
        )
        print(f"Tries made: {made}. Lost: {lost}")
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main(max(int(sys.argv[1]), IN_BROWSER + 1) if sys.argv[1:] else 30)
