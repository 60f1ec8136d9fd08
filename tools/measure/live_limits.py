"""A live class of 120 pupils who are all at every limit, and what each refusal costs.

python -m tools.measure.live_limits [SECONDS]
"""

import asyncio
import json
import secrets
import sys
import tempfile
import time
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from itertools import chain, count, repeat
from pathlib import Path
from random import Random
from typing import Any
from urllib.parse import parse_qs, urlsplit

import psutil
from playwright.sync_api import Page, expect
from tornado.httpclient import AsyncHTTPClient

from sequence_teach.classroom.activities import go_at
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.live import door
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.progress.events import Event, Joined, Named, Reached, Tried
from sequence_teach.progress.lines import text_of

from ..harness.browser import LAPTOP, PATIENCE, chromium, course
from .benchmark import spread
from .live_watch import report_waits, start_class, watch_memory

PUZZLES = 20
CODE = write_code(Recipe(("blocking", "forks"), "block", 2, PUZZLES, parts=("rush", "program")))
ITEMS = [*from_code(CODE).items.values()]
LINE = door.LARGEST_SEAT // door.MOST_LINES  # the length at which a seat meets both limits


async def post(address: str, message: dict[str, Any] | bytes) -> tuple[int, Any]:
    body = message if isinstance(message, bytes) else json.dumps(message)
    client = AsyncHTTPClient(max_clients=2000)
    reply = await client.fetch(address, False, method="POST", body=body, request_timeout=60)
    return reply.code, json.loads(reply.body)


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


def one_letter_of(lines: Iterator[str]) -> list[str]:
    load, size = [], 200
    for line in lines:
        if (size := size + len(json.dumps(line)) + 2) > door.LARGEST_MESSAGE:
            break
        load.append(line)
    return load


async def listen(address: str, heading: dict[str, Any]) -> None:
    seen = ""
    while True:
        status, receipt = await post(address, heading | {"seen": seen})
        seen = receipt.get("version", seen)
        await asyncio.sleep(0 if status == 200 else 5)


async def pupil(address: str, name: str, seconds: float, answered: list[float]) -> int:
    """Sends the largest letters at the greatest pace. Returns how many lines its seat took."""
    heading = {"key": secrets.token_hex(16), "learner": name, "name": name}
    await post(address, heading)
    orders, costly = count(2), costly_events(name)
    waiting = [line_of(next(costly), next(orders)) for _ in range(door.MOST_LINES - PUZZLES)]
    answers, held = [line_of(one, next(orders)) for one in right_answers()], list[str]()
    padded = heading | {"lines": one_letter_of(repeat(waiting[0]))}
    listeners = [asyncio.create_task(listen(address, padded)) for _ in range(door.MOST_LISTENERS)]
    start = time.time()
    due = [start + seconds * (n + Random(name).random()) / PUZZLES for n in range(PUZZLES)]
    while (now := time.time()) < start + seconds + 3:
        if due and due[0] <= now:
            answered.append(due.pop(0))
            waiting.insert(0, answers[len(answered) - 1])
        lines = one_letter_of(chain(waiting, held))
        _, receipt = await post(address, heading | {"lines": lines, "worked": next(orders)})
        taken = [lines[place] for place in receipt.get("held", ()) if place < len(waiting)]
        held += taken
        del waiting[: len(taken)]
        await asyncio.sleep(max(0, now + 1 / door.PUPILS_PACE[0] - time.time()))
    for one in listeners:
        one.cancel()
    return len(held)


async def whole_class(address: str, seconds: float, answered: dict[str, list[float]]) -> list[int]:
    return await asyncio.gather(*(pupil(address, n, seconds, t) for n, t in answered.items()))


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
        names = {(await post(to, message))[1]["refused"] for _ in range(200)}
        spent = sum(server.cpu_times()[:2]) - before
        print(f"Milliseconds for a refusal ({', '.join(sorted(names))}): {spent / 200 * 1000:.1f}")


def time_the_report(teacher: Page) -> None:
    teacher.get_by_role("button", name="End the class").click()
    start = time.time()
    teacher.get_by_role("button", name="Yes, end it").click()
    for when in "at the end", "after a reload":
        expect(teacher.get_by_role("button", name="Save as CSV")).to_be_visible(timeout=PATIENCE)
        print(f"Seconds to the report {when}: {time.time() - start:.1f}")
        start = time.time()
        teacher.reload()


def main(seconds: float) -> None:
    answered: dict[str, list[float]] = {f"pupil{n}": [] for n in range(door.MOST_PUPILS)}
    with (
        tempfile.TemporaryDirectory() as home,
        course(Path(home), "--port", "0") as running,
        chromium() as browser,
        ThreadPoolExecutor(1) as pupils,
    ):
        teacher = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
        link = start_class(teacher, running.url("live-class"), CODE)
        (address,) = parse_qs(urlsplit(link).query)["class"]
        server = psutil.Process(running.process.pid)
        sizes = watch_memory(server)
        lines = pupils.submit(asyncio.run, whole_class(address, seconds, answered)).result()
        print(f"Lines in a seat: {spread([*map(float, lines)], 0)}")
        lost = report_waits(teacher, answered, sizes)
        pupils.submit(asyncio.run, refusals(address, server)).result()
        time_the_report(teacher)
        print(f"Peak MB, with the report: {max(sizes) / 1e6:.0f}")
    sys.exit(1 if lost else 0)


if __name__ == "__main__":
    main(float(sys.argv[1]) if sys.argv[1:] else 300)
