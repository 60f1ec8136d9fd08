"""The benchmark's parts about opening pages: on a busy machine, and a poor line."""

import os
import subprocess
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

from playwright.sync_api import Browser, Error, Page

from ..harness.browser import ROOT, Board, Course, chromium, course, until_alive
from ..harness.line import line_to

LESSON, LOADS = "03-sequences", 50
SLOW_LINE = 8000  # bytes a second: a thirtieth of 2 Mbit/s


@contextmanager
def _running() -> Iterator[tuple[Course, Browser]]:
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        yield server, browser


def _play(page: Page, address: str) -> int:
    """Open the lesson and have a board answer. Returns how many times the page was loaded."""
    loads: list[bool] = []
    page.on("request", lambda request: loads.append(request.is_navigation_request()))
    page.goto(address, wait_until="commit")
    until_alive(page, 600_000)
    Board(page).pick(0)
    return sum(loads)


@contextmanager
def busy_cores(count: int) -> Iterator[None]:
    with ExitStack() as loops:
        for _ in range(count):
            loop = loops.enter_context(subprocess.Popen([sys.executable, "-c", "while True: pass"]))
            loops.callback(loop.kill)
        yield


def busy() -> None:
    """Each load is in a new browser profile, while every core runs an endless loop."""
    tries: Counter[int | str] = Counter()
    with _running() as (server, browser), busy_cores(os.cpu_count() or 1):
        for _ in range(LOADS):
            with browser.new_page() as page:
                try:
                    tries[_play(page, server.url(LESSON))] += 1
                except Error:
                    tries["never"] += 1
    print(f"{LOADS} loads on a busy machine, by the try at which they came alive: {dict(tries)}")


def sizes() -> None:
    with _running() as (server, browser), line_to(server.root) as line:
        page, received = browser.new_page(), {}
        for notebook in sorted((ROOT / "notebooks").glob("*.ipynb")):
            page.goto(server.url(notebook.stem).replace(server.root, line.root))
            until_alive(page)
            received[notebook.stem] = line.received() // 1000
    first, *later = received.values()
    print(f"kB for the first page: {first}. For each later one: {min(later)} to {max(later)}")


def slow_line() -> None:
    with _running() as (server, browser), line_to(server.root, SLOW_LINE) as line:
        page = browser.new_page()
        for notebook in LESSON, "04-jacks":
            start = time.perf_counter()
            tries = _play(page, server.url(notebook).replace(server.root, line.root))
            print(f"{notebook} on a slow line: {time.perf_counter() - start:.0f} s, at try {tries}")
