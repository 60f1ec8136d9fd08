"""Measure what docs/performance.md reports.

python -m tools.measure.benchmark [engine] [expert] [progress] [puzzles] [browser] [report]
    [pages] [busy] [sizes] [slow_line] [site] [friends]
"""

import gc
import json
import os
import statistics
import sys
import tempfile
import time
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Browser, Page

import sequence_teach as sq
from sequence_teach.bots.match import play_out, recorded
from sequence_teach.exercises.goals.force import Force
from sequence_teach.progress.events import Tried
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.sightings import sighting

from ..harness.browser import LAPTOP, PATIENCE, Board, Course, chromium, course, until_alive
from ..harness.saved_progress import progress_in
from .class_benchmark import pages, report
from .friends_benchmark import friends
from .loading_benchmark import busy, busy_cores, sizes, slow_line
from .site_benchmark import site
from .spread import spread

ROUNDS, LOADS = 9, 21

# A canvas the size of ours, with one held batch for each click: a plain board, or a single chip.
_BARE = """
from ipycanvas import Canvas, hold_canvas
canvas = Canvas(width=1352, height=1352, layout=dict(width="500px", height="500px"))
def paint(x=0, y=0):
    canvas._canvas_manager._current_canvas = None
    with hold_canvas():
        canvas.font = "bold 46px sans-serif"
        for space in range({spaces}):
            left, top = 52 + space % 10 * 128, 52 + space // 10 * 128
            canvas.fill_style = "ivory"
            canvas.fill_rect(left, top, 120, 120)
            canvas.fill_style = "black"
            canvas.fill_text(str(space), left + 10, top + 50)
        canvas.fill_circle(x, y, 40)
canvas.on_mouse_down(paint)
canvas.on_client_ready(paint)
canvas
"""
_EMPTY = "from ipycanvas import Canvas\nCanvas()"
_GAME = "import sequence_teach as sq\nsq.play(seed=1)"

# From the event that a canvas acts on (ours: the button going up; ipycanvas: down) to
# the first frame after the visible canvas is redrawn.
_STOPWATCH = """
window.times = [];
let pressed;
for (const type of ["mousedown", "mouseup"]) {
  addEventListener(type, () => (pressed = performance.now()), true);
}
const drawImage = CanvasRenderingContext2D.prototype.drawImage;
CanvasRenderingContext2D.prototype.drawImage = function (...args) {
  drawImage.apply(this, args);
  const since = pressed;
  if (!since || !this.canvas.isConnected) return;
  pressed = undefined;
  requestAnimationFrame(() => setTimeout(() => times.push(performance.now() - since)));
};
"""

# When the page first had a canvas, and when it first had a board that was painted and answering.
_MOMENTS = """
window.moments = {};
new MutationObserver(() => {
  if (document.querySelector("canvas")) moments.canvas ??= performance.now();
  if (document.querySelector(".sq-table[data-live]")) moments.live ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributeFilter: ["data-live"] });
"""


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


def expert() -> None:
    """Its moves on an idle machine, and then with every other core busy."""
    players, choose = [sq.bot("steady", 0)] * 2, sq.bot("expert").choose
    records = [recorded(sq.Position.deal(seed=seed), players) for seed in range(20)]
    views = [position.view() for record in records for position in record.positions[:-1]]
    choose(views[0])
    time.sleep(1)  # NumPy's threads spin for a moment after it loads
    for cores in 0, (os.cpu_count() or 1) - 1:
        with busy_cores(cores):
            before = time.process_time() - time.thread_time()
            times = [milliseconds(partial(choose, view)) for view in views]
            others = 1000 * (time.process_time() - time.thread_time() - before) / len(views)
        print(f"A move by expert with {cores} cores busy, ms: {spread(times, 2)}")
        print(f"  mean {statistics.mean(times):.2f}, and {abs(others):.2f} of CPU on other threads")


def progress() -> None:
    with tempfile.TemporaryDirectory() as home:
        path = Path(home) / "progress.jsonl"
        tried = Tried("sequences-row", ["4H f5"], solved=True, misses=1, hints=0, shown=False)
        progress_in(Path(home)).save(tried)
        event = json.loads(path.read_text().splitlines()[1])
        with path.open("a") as file:
            for number in range(1, 100_000):
                another = event | {"id": f"{number:016x}", "exercise": f"exercise-{number % 1000}"}
                print(json.dumps(another, separators=(",", ":")), file=file)
        seconds = []
        for _ in range(ROUNDS):
            start = time.perf_counter()
            loaded = progress_in(Path(home))
            seconds.append(time.perf_counter() - start)
        print(f"Seconds to load {len(loaded.me.events)} attempts:", spread(seconds, 2))


def milliseconds(act: Callable[[], object]) -> float:
    start = time.perf_counter()
    act()
    return 1000 * (time.perf_counter() - start)


def puzzles() -> None:
    gc.collect()  # or what an earlier part left behind would be timed too
    print(f"Loading the bank, ms: {milliseconds(sq.puzzles):.0f}")
    print(f"  and every position: {milliseconds(lambda: [p.position for p in sq.puzzles()]):.0f}")
    times: dict[str, list[float]] = defaultdict(list)
    for puzzle in sq.puzzles():
        exercise = exercise_of(puzzle)
        times[f"Solving {puzzle.goal} in {puzzle.turns}"].append(
            milliseconds(partial(getattr, puzzle, "answers"))
        )
        wrong = next(move for move in puzzle.proof.values if move not in puzzle.answers)
        for move in puzzle.proof.move, wrong:
            goal = exercise.steps[0].asked_of(puzzle.position.view())
            times["Judging a move, from nothing"].append(milliseconds(partial(goal.judge, move)))
            if isinstance(goal, Force) and move is not wrong:
                times["The stubbornest defence"].append(milliseconds(partial(goal.sequel, move)))
    for seed in range(2000):
        times["A new Rush position"].append(milliseconds(partial(sighting, seed, seed % 30)))
    for name, values in sorted(times.items()):
        print(f"{name}, ms: {spread(values, 1)}")


def new_page(browser: Browser) -> Page:
    page = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]})
    page.add_init_script(_STOPWATCH + _MOMENTS)
    return page


def seconds_to(page: Page, url: str, moment: str) -> float:
    page.goto("about:blank")
    time.sleep(1)  # for the last kernel to stop
    page.goto(url)
    found = page.wait_for_function(f"moments.{moment}", timeout=PATIENCE, polling=200)
    return float(found.json_value()) / 1000


def timed_click(page: Page, x: float, y: float) -> float:
    page.mouse.move(x, y)
    page.wait_for_timeout(1000)  # for animations to end
    page.evaluate("times.length = 0")
    page.mouse.click(x, y, delay=200)
    page.wait_for_function("times.length")
    return float(page.evaluate("times.splice(0)[0]"))


def loading(server: Course, page: Page) -> None:
    server.add_notebook("empty", _EMPTY)
    empty, lesson = [], []
    for _ in range(1 + LOADS):
        empty.append(seconds_to(page, server.url("empty"), "canvas"))
        lesson.append(seconds_to(page, server.url("03-sequences"), "live"))
        until_alive(page)
    ratio = statistics.median(lesson[1:]) / statistics.median(empty[1:])
    print(f"Seconds to live: {spread(lesson[1:], 2)}, empty {spread(empty[1:], 2)}: {ratio:.2f}x")
    root = psutil.Process(server.process.pid)
    sizes = [process.memory_info().rss / 1e6 for process in (root, *root.children(recursive=True))]
    print(f"Resident MB, server and kernel: {sum(sizes):.0f}", [round(size) for size in sizes])


def clicking(server: Course, browser: Browser) -> None:
    floors = {}
    for name, spaces in ("board", 100), ("chip", 0):
        server.add_notebook(name, _BARE.format(spaces=spaces))
        floors[name] = new_page(browser)
        seconds_to(floors[name], server.url(name), "canvas")
    server.add_notebook("game", _GAME)
    page = new_page(browser)
    page.goto(server.url("game"))
    board = Board(page)
    board.choose("seat 1", "human")
    board.press("deal")
    position = sq.Position.deal(seed=1)
    times: dict[str, list[float]] = {"ours": [], "board": [], "chip": []}
    for _ in range(30):
        board.press("look")
        move = next(m for m in position.legal_moves() if m.space and "J" not in str(m.card))
        position = position.play(move)
        times["ours"].append(timed_click(page, *board.middle(move.space or "")))
        for name, floor in floors.items():
            times[name].append(timed_click(floor, 400, 250))
    print("Click to repaint, ms:", spread(times["ours"]))
    for name in floors:
        ratio = statistics.median(times["ours"]) / statistics.median(times[name])
        print(f"  a bare canvas that draws one {name}: {spread(times[name])}: {ratio:.2f}x")


def in_browser() -> None:
    with tempfile.TemporaryDirectory() as home, course(Path(home)) as server, chromium() as browser:
        page = new_page(browser)
        loading(server, page)
        page.goto("about:blank")
        clicking(server, browser)


if __name__ == "__main__":
    parts = {
        "engine": engine,
        "expert": expert,
        "progress": progress,
        "puzzles": puzzles,
        "browser": in_browser,
        "report": report,
        "pages": pages,
        "busy": busy,
        "sizes": sizes,
        "slow_line": slow_line,
        "site": site,
        "friends": friends,
    }
    for part in sys.argv[1:] or parts:
        parts[part]()
