"""Measure what docs/performance.md reports.

python -m tools.benchmark [engine] [bots] [browser]
"""

import json
import statistics
import sys
import tempfile
import time
from collections.abc import Callable
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Browser, Page

import sequence_teach as sq
from sequence_teach.bots.match import match, play_out

from .browser import LAPTOP, PATIENCE, Board, Course, chromium, course

ROUNDS = 9

# The same size on screen as our board, with one held batch for each click.
_BARE = """
from ipycanvas import Canvas, hold_canvas
canvas = Canvas(width=1352, height=1352, layout={"width": "500px", "height": "500px"})
clicks = []
def paint(*_):
    clicks.append(1)
    canvas._canvas_manager._current_canvas = None
    with hold_canvas():
        canvas.fill_style = ["red", "blue"][len(clicks) % 2]
        canvas.fill_circle(600, 600, 40)
canvas.on_mouse_down(paint)
canvas.on_client_ready(paint)
canvas
"""
_EMPTY = "from ipycanvas import Canvas\nCanvas()"
_GAME = "import sequence_teach as sq\nsq.play(seed=1)"

# From the button going down to the first frame after the visible canvas is redrawn.
_STOPWATCH = """
window.times = [];
let pressed;
addEventListener("mousedown", () => (pressed = performance.now()), true);
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  drawImage.apply(this, args);
  const since = pressed;
  if (!since || !this.canvas.isConnected) return;
  pressed = undefined;
  requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
};
"""


def spread(values: list[float], digits: int = 0) -> str:
    middle, low, high = statistics.median(values), min(values), max(values)
    return f"{middle:.{digits}f} ({low:.{digits}f} to {high:.{digits}f})"


def games_a_second(game: Callable[[int], object], games: int) -> str:
    rates = []
    for first in range(0, ROUNDS * games, games):
        start = time.process_time()
        for seed in range(first, first + games):
            game(seed)
        rates.append(games / (time.process_time() - start))
    return spread(rates)


def random_game(seed: int) -> None:
    choose, position = Random(seed).choice, sq.Position.deal(seed=seed)
    while not position.is_over:
        position = position.play(choose(position.legal_moves()))


def steady_game(seed: int) -> None:
    play_out(sq.Position.deal(seed=seed), [sq.bot("steady", seed), sq.bot("steady", seed + 1)])


def engine() -> None:
    print("Random games a second:", games_a_second(random_game, 1000))
    print("steady games a second:", games_a_second(steady_game, 300))


def bots() -> None:
    for name, rival in ("steady", "random"), ("steady", "beginner"), ("beginner", "random"):
        results = match(name, rival, deals=2500, first_seed=100_000)
        print(f"{name} against {rival}: {results['won'] / results.total():.1%}", dict(results))


def write_notebook(server: Course, name: str, source: str) -> None:
    cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}
    kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = {"cells": [cell | {"execution_count": None}], "metadata": {"kernelspec": kernel}}
    text = json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 4})
    (server.folder / f"{name}.ipynb").write_text(text)


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
    page.add_init_script(_STOPWATCH)
    return page


def seconds_to_live(page: Page, url: str, selector: str, count: int) -> float:
    page.goto("about:blank")
    time.sleep(1)  # for the last kernel to stop
    start = time.perf_counter()
    page.goto(url)
    page.wait_for_function(
        "([selector, count]) => document.querySelectorAll(selector).length >= count",
        arg=[selector, count],
        timeout=PATIENCE,
    )
    return time.perf_counter() - start


def timed_click(page: Page, x: float, y: float) -> float:
    page.mouse.move(x, y)
    page.wait_for_timeout(1000)  # for animations to end
    page.mouse.down()
    page.mouse.up()
    page.wait_for_function("times.length")
    return float(page.evaluate("times.splice(0)[0]"))


def loading(server: Course, page: Page) -> None:
    write_notebook(server, "empty", _EMPTY)
    empty, lesson = [], []
    for _ in range(1 + ROUNDS):
        empty.append(seconds_to_live(page, server.url("empty"), "canvas", 1))
        lesson.append(seconds_to_live(page, server.url("03-sequences"), "[data-live]", 4))
    ratio = statistics.median(lesson[1:]) / statistics.median(empty[1:])
    print(f"Seconds to live: {spread(lesson[1:], 2)}, empty {spread(empty[1:], 2)}: {ratio:.2f}x")
    root = psutil.Process(server.process.pid)
    sizes = [process.memory_info().rss / 1e6 for process in (root, *root.children(recursive=True))]
    print(f"Resident MB, server and kernel: {sum(sizes):.0f}", [round(size) for size in sizes])


def clicking(server: Course, browser: Browser) -> None:
    write_notebook(server, "bare", _BARE)
    write_notebook(server, "game", _GAME)
    bare_page, page = new_page(browser), new_page(browser)
    seconds_to_live(bare_page, server.url("bare"), "canvas", 1)
    page.goto(server.url("game"))
    board = Board(page)
    board.choose("seat 1", "human")
    board.press("deal")
    position, bare, ours = sq.Position.deal(seed=1), [], []
    while len(ours) < 30:
        board.press("look")
        move = next(m for m in position.legal_moves() if m.space and "J" not in str(m.card))
        page.evaluate("times.length = 0")
        ours.append(timed_click(page, *board.middle(move.space or "")))
        bare.append(timed_click(bare_page, 400, 250))
        position = position.play(move)
    ratio = statistics.median(ours) / statistics.median(bare)
    print(f"Click to repaint, ms: {spread(ours)}, bare {spread(bare)}: {ratio:.2f}x")


def in_browser() -> None:
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        page = new_page(browser)
        loading(server, page)
        page.goto("about:blank")
        clicking(server, browser)


if __name__ == "__main__":
    parts = {"engine": engine, "bots": bots, "browser": in_browser}
    for part in sys.argv[1:] or parts:
        parts[part]()
