"""A live class on a real JupyterHub, on loopback: how soon each answer reaches the teacher's grid.

python -m tools.measure.live_load            30 learners, each with a server and a kernel
python -m tools.measure.live_load simulated  100 pages that only talk to the class
"""

import json
import sys
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import asdict
from functools import partial
from random import Random
from threading import Thread
from typing import Any
from urllib.parse import parse_qs, urlsplit
from urllib.request import ProxyHandler, build_opener

import psutil
from playwright.sync_api import Browser, Page, expect

from sequence_teach.classroom.assignment import from_code, join
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.live.membership import enter, mail_of, note_assignment
from sequence_teach.classroom.live.plan import Notice, Work, as_data
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.progress.progress import Progress

from ..harness.browser import LAPTOP, PATIENCE, Board, chromium
from ..harness.hub import Hub, hub
from .hub_load import IN_BROWSER, OverWebsocket
from .live_watch import report_waits, start_class, watch_memory

FOLDER = "voila/render/sequence-course"
CODE = write_code(Recipe(theme="block", difficulty=2, puzzles=20))
THINKING = 3.0, 7.0  # seconds for each puzzle: a very quick class

Answer = Callable[[], object]  # the last click of a puzzle


class Courier:
    """What `courier.ts` does, less its patience: a message that fails stops the run."""

    def __init__(self, mail: dict[str, Any]) -> None:
        """The first mail has all of its lines."""
        self._address = mail["address"]
        self.carry(mail)
        Thread(target=self._listen, args=[mail["key"]], daemon=True).start()

    def carry(self, mail: dict[str, Any]) -> None:
        """An answer is one line, which is the one that its mail encloses."""
        heading = {name: mail[name] for name in ("key", "learner", "name", "worked", "vote")}
        self.post(heading | {"lines": [*mail["lines"].values()]})

    def post(self, message: dict[str, Any]) -> Any:
        opener = build_opener(ProxyHandler({}))
        with opener.open(self._address, json.dumps(message).encode(), 35) as reply:
            return json.load(reply)

    def hear(self, notice: dict[str, Any]) -> None:
        """Nothing that the teacher says holds up the puzzles."""

    def _listen(self, key: str) -> None:
        seen = ""
        with suppress(OSError):  # the hub has stopped
            while True:
                receipt = self.post({"key": key, "seen": seen})
                seen = receipt["version"]
                self.hear(receipt["notice"])


def answers_on(board: Board | OverWebsocket | ClassBoard) -> Iterator[Answer]:
    for number, item in enumerate(from_code(CODE).items.values()):
        view = item.exercise.position.view()
        goal = item.exercise.steps[0].asked_of(view)
        assert isinstance(goal, MoveGoal)
        if number:
            board.press("next")
        board.pick(view.hand.index(str(goal.example.card)))
        yield partial(board.click, str(goal.example.space))


def in_a_browser(browser: Browser, running: Hub, name: str, link: str) -> Iterator[Answer]:
    page = _page_for(browser, running, name)
    page.goto(link)
    board = Board(page)
    page.get_by_role("textbox", name="Your name").fill(name)
    page.keyboard.press("Enter")
    page.get_by_role("button", name="Join the class").click()
    expect(page.get_by_text("You are in the class.")).to_be_visible(timeout=PATIENCE)
    return answers_on(board)


def over_a_websocket(running: Hub, address: str, name: str) -> Iterator[Answer]:
    page = OverWebsocket(running, name, f"{FOLDER}/assignment.ipynb")
    page.turn_to("'data-takes-code' in getattr(widget.pane.shown, 'html', '')")
    for action in f"linked={CODE}", f"invited={address}", f"start={name}\n", "enter":
        page.press(action)
    page.turn_to("hasattr(widget.pane, 'session')")
    page.hear(as_data(Notice(Work(CODE), call="the first")))
    courier = Courier(page.mail_with(page.shown["status"]["mail"]["tags"]))

    def send(answer: Answer) -> None:
        answer()
        courier.carry(page.shown["status"]["mail"])

    return (partial(send, answer) for answer in answers_on(page))


def simulated(address: str, name: str) -> Iterator[Answer]:
    """Its work is done beforehand, so as to leave the machine to the teacher."""
    progress = Progress()
    progress.rename(name)
    join(progress, from_code(CODE))
    enter(progress, address)
    note_assignment(progress, CODE)

    def mail(tags: list[str]) -> dict[str, Any]:
        found = mail_of(progress, tags)
        assert found
        return asdict(found)

    courier, sendings = Courier(mail(mail([])["tags"])), []
    for answer in answers_on(ClassBoard(progress)):
        answer()
        sendings.append(partial(courier.carry, mail([])))
    return iter(sendings)


def work(name: str, answers: Iterator[Answer], times: list[float]) -> Iterator[float]:
    """Yields each pause for thought, so that one thread can drive several browsers."""
    random = Random(name)
    for answer in answers:
        yield random.uniform(*THINKING)
        times.append(time.time())
        answer()


def teachers_server(running: Hub) -> psutil.Process:
    """While it is the hub's only one."""
    children = psutil.Process(running.process.pid).children()
    (server,) = (one for one in children if "sequence_teach.launch.hub" in one.cmdline())
    return server


def _page_for(browser: Browser, running: Hub, name: str) -> Page:
    page = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
    running.log_in(page, name)
    return page


def main(is_simulated: bool) -> None:
    names = [f"pupil{number}" for number in range(100 if is_simulated else 30)]
    seen = [] if is_simulated else names[:IN_BROWSER]
    unseen = names[len(seen) :]
    answered: dict[str, list[float]] = {name: [] for name in names}
    with hub() as running, chromium() as browser, ThreadPoolExecutor(len(names)) as pool:
        running.start_server("teacher")
        teacher = _page_for(browser, running, "teacher")
        link = start_class(teacher, f"{running.url}/user/teacher/{FOLDER}/live-class.ipynb", CODE)
        sizes = watch_memory(teachers_server(running))
        (address,) = parse_qs(urlsplit(link).query)["class"]
        if is_simulated:
            pages = [simulated(address, name) for name in unseen]
        else:
            list(pool.map(running.start_server, names))
            pages = list(pool.map(partial(over_a_websocket, running, address), unseen))
        games = [work(n, in_a_browser(browser, running, n, link), answered[n]) for n in seen]

        def work_alone(name: str, answers: Iterator[Answer]) -> None:
            for pause in work(name, answers, answered[name]):
                time.sleep(pause)

        working = pool.map(work_alone, unseen, pages)
        for pauses in zip(*games, strict=True):
            time.sleep(min(pauses))
        list(working)
        lost = report_waits(teacher, answered, sizes)
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main("simulated" in sys.argv)
