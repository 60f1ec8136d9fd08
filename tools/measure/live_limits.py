"""A live class of 120 pupils who are all at every limit, and what each refusal costs.

python -m tools.measure.live_limits [SECONDS]
"""

import asyncio
import json
import secrets
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, islice
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import parse_qs, urlsplit

import psutil
from playwright.sync_api import Page, expect

from sequence_teach.classroom.activities import go_at
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.live import door
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.progress.events import Event, Joined, Named, Reached, Tried
from sequence_teach.progress.lines import text_of

from ..harness.browser import LAPTOP, PATIENCE, chromium, course
from .live_watch import report_waits, start_class, watch_memory
from .spread import spread

PUZZLES = 20
CODE = write_code(Recipe(("blocking", "forks"), "block", 2, PUZZLES, parts=("rush", "program")))
ITEMS = [*from_code(CODE).items.values()]
LINE = door.LARGEST_SEAT // door.MOST_LINES  # the length at which a seat meets both limits
IN_A_LETTER = door.LARGEST_MESSAGE // (LINE + 60)  # JSON escapes their quotation marks


class Line:
    """One connection to the class, kept open as a browser keeps it, with little work of its own."""

    def __init__(self, address: str) -> None:
        self._address = urlsplit(address)
        self._streams: tuple[asyncio.StreamReader, asyncio.StreamWriter] | None = None

    async def post(self, message: dict[str, Any] | bytes) -> Any:
        """The answer. A message is padded to the largest size that is allowed."""
        to = self._address
        body = message if isinstance(message, bytes) else json.dumps(message).encode()
        body = body.ljust(door.LARGEST_MESSAGE)
        self._streams = self._streams or await asyncio.open_connection(to.hostname, to.port)
        reader, writer = self._streams
        head = (
            f"POST {to.path} HTTP/1.1\r\nHost: {to.netloc}\r\nContent-Length: {len(body)}\r\n\r\n"
        )
        writer.write(head.encode() + body)
        headers = await reader.readuntil(b"\r\n\r\n")
        length = int(headers.partition(b"Content-Length: ")[2].split()[0])
        return json.loads(await reader.readexactly(length))


def a_try(exercise: str, answers: list[str], solved: bool = False) -> Tried:
    return Tried(exercise, answers, solved, 0, 0, False, CODE, True)


def right_answers() -> Iterator[Event]:
    for item in ITEMS[-PUZZLES:]:
        goal = item.exercise.steps[0].asked_of(item.exercise.position.view())
        assert isinstance(goal, MoveGoal)
        yield a_try(item.exercise.id, [str(goal.example)], solved=True)


def costly_events(name: str) -> Iterator[Event]:
    """Mostly wrong answers that are all different, and also counters, goes and unset codes."""
    random = Random(name)
    yield from (Named(name), Joined(CODE, "", ""))
    for number in count():
        kind, junk = random.random(), [secrets.token_hex(2) for _ in range(5)]
        if kind < 0.05:
            yield Joined(write_code(Recipe(puzzles=1 + number % 31, shuffle=number % 8)), "", "")
        elif kind < 0.1:
            yield Reached("deals", number, 0)
        elif kind < 0.15:
            yield go_at("rush", CODE, str(number), "timed")
        else:
            yield a_try(random.choice(ITEMS[:-PUZZLES]).exercise.id, junk)


def line_of(event: Event, order: int) -> str:
    event.order = order
    event.id = secrets.token_hex(LINE)[: max(1, LINE - len(text_of(event)))]
    return text_of(event)


async def listen(address: str, heading: dict[str, Any]) -> None:
    line, seen = Line(address), ""
    while True:
        receipt = await line.post(heading | {"seen": seen})
        seen = receipt.get("version", seen)
        await asyncio.sleep(5 if "refused" in receipt else 0)


class Pupil:
    """Sends the largest letters at the greatest pace, with a right answer now and then."""

    def __init__(self, name: str) -> None:
        self.name, orders = name, count(2)
        costly = islice(costly_events(name), door.MOST_LINES - PUZZLES)
        self.waiting = [line_of(event, next(orders)) for event in costly]
        self.answers = [line_of(event, next(orders)) for event in right_answers()]
        self.held: list[str] = []
        self.answered: list[float] = []

    async def work(self, address: str, seconds: float) -> None:
        heading = {"key": secrets.token_hex(16), "learner": self.name, "name": self.name}
        await asyncio.sleep(offset := Random(self.name).random())
        await (line := Line(address)).post(heading)
        listening = asyncio.gather(*(listen(address, heading) for _ in range(door.MOST_LISTENERS)))
        start = time.time()
        due = [start + seconds * (number + offset) / PUZZLES for number in range(PUZZLES)]
        while (now := time.time()) < start + seconds + 3:
            if due and due[0] <= now:
                self.answered.append(due.pop(0))
                self.waiting.insert(0, self.answers.pop(0))
            lines = [*islice(chain(self.waiting, self.held), IN_A_LETTER)]
            receipt = await line.post(heading | {"lines": lines, "worked": int(now * 1000)})
            taken = sum(place < len(self.waiting) for place in receipt.get("held", ()))
            self.held += self.waiting[:taken]
            del self.waiting[:taken]
            await asyncio.sleep(max(0, now + 1 / door.PUPILS_PACE[0] - time.time()))
        listening.cancel()
        await asyncio.gather(listening, return_exceptions=True)


async def whole_class(address: str, seconds: float, pupils: list[Pupil]) -> None:
    await asyncio.gather(*(pupil.work(address, seconds) for pupil in pupils))


async def refusals(address: str, server: psutil.Process) -> None:
    """The server's own CPU time for each, in a class that is full."""
    stranger = {"key": "0" * 32, "name": "Late", "lines": ["x" * 15] * door.MOST_LINES}
    cases: list[tuple[str, dict[str, Any] | bytes]] = [
        (f"{address}0", stranger),
        (address, b" " * 27_000),
        (address, b"[" * door.LARGEST_MESSAGE),
        (address, stranger | {"name": "\x1b" * 40}),
        (address, stranger),
    ]
    for to, message in cases:
        before = sum(server.cpu_times()[:2])
        names = {(await Line(to).post(message))["refused"] for _ in range(200)}
        spent = sum(server.cpu_times()[:2]) - before
        print(f"Milliseconds for a refusal ({', '.join(sorted(names))}): {spent / 200 * 1000:.1f}")


def end_and_open_the_report(teacher: Page) -> None:
    teacher.get_by_text("Yes, end it").click()
    teacher.get_by_role("link", name="Read its report").click(timeout=PATIENCE)


def time_the_report(teacher: Page, when: str, act: Callable[[], object]) -> None:
    start = time.time()
    act()
    expect(teacher.get_by_role("button", name="Save as CSV")).to_be_visible(timeout=PATIENCE)
    print(f"Seconds to the report {when}: {time.time() - start:.1f}")


def main(seconds: float) -> None:
    pupils = [Pupil(f"pupil{number}") for number in range(door.MOST_PUPILS)]
    with (
        tempfile.TemporaryDirectory() as home,
        course(Path(home), "--port", "0") as running,
        chromium() as browser,
        ThreadPoolExecutor(1) as aside,  # Playwright has this thread's event loop
    ):
        teacher = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
        link = start_class(teacher, running.url("live-class"), CODE)
        (address,) = parse_qs(urlsplit(link).query)["class"]
        server = psutil.Process(running.process.pid)
        sizes = watch_memory(server)
        aside.submit(asyncio.run, whole_class(address, seconds, pupils)).result()
        print(f"Lines in a seat: {spread([float(len(pupil.held)) for pupil in pupils], 0)}")
        lost = report_waits(teacher, {pupil.name: pupil.answered for pupil in pupils}, sizes)
        aside.submit(asyncio.run, refusals(address, server)).result()
        teacher.get_by_role("button", name="End the class").click()
        time_the_report(teacher, "at the end", lambda: end_and_open_the_report(teacher))
        print(f"Peak MB, with the report: {max(sizes) / 1e6:.0f}")
        time_the_report(teacher, "after a reload", teacher.reload)
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 300)
