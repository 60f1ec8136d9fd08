"""The benchmark's part about the static site."""

import time
from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from tempfile import TemporaryDirectory

import psutil
from playwright.sync_api import BrowserType, Page, ViewportSize, sync_playwright

from sequence_teach.exercises.chapters import LESSONS

from ..harness.browser import PATIENCE, PHONE, Board, chromium_path
from ..harness.site import ServedSite, built_site, follow_link, serve_site
from .site_memory import site_memory
from .spread import spread

ROUNDS, CHANGES, TAPS = 5, 20, 30
SETTLE = 2  # seconds, for the browser to finish what it was doing

Figures = dict[str, list[float]]

# Milliseconds from `since` to the first frame after the page has such an element, and a new one.
_STOPWATCH = """
window.timeTo = (selector, since) => new Promise((done) => {
  const old = new Set(document.querySelectorAll(selector));
  const watcher = new MutationObserver(() => {
    if ([...document.querySelectorAll(selector)].every((one) => old.has(one))) return;
    watcher.disconnect();
    requestAnimationFrame(() => setTimeout(() => done(performance.now() - since())));
  });
  watcher.observe(document, { subtree: true, childList: true, attributes: true });
});
addEventListener("click", ({ timeStamp }) => (window.clicked = timeStamp), true);
window.toLive = timeTo(".sq-table[data-live]", () => 0);
"""


@contextmanager
def _tab(launcher: BrowserType, profile: Path) -> Iterator[Page]:
    """In a browser of its own, which keeps its caches on disk, as a private window would not."""
    size = ViewportSize(width=PHONE[0], height=PHONE[1])
    path = chromium_path(launcher)
    with launcher.launch_persistent_context(profile, executable_path=path, viewport=size) as one:
        one.add_init_script(_STOPWATCH)
        time.sleep(SETTLE)
        yield one.pages[0]


def _browsers_processes() -> list[psutil.Process]:
    """This process's child is Playwright's driver, and all below that is the browser."""
    return [one for driver in psutil.Process().children() for one in driver.children(True)]


def _cpu_seconds() -> float:
    """With that of the processes that have ended."""
    return sum(sum(one.cpu_times()[:4]) for one in _browsers_processes())


def _megabytes(site: ServedSite) -> float:
    return sum(size for _, size in site.sent) / 1e6


@contextmanager
def _timed(page: Page, selector: str, times: list[float]) -> Iterator[None]:
    """From the last click that is made inside it."""
    page.evaluate("selector => void (window.timed = timeTo(selector, () => clicked))", selector)
    yield
    times.append(page.evaluate("timed"))


def _first_board(launcher: BrowserType, folder: Path, profile: Path) -> None:
    with serve_site(folder) as site, _tab(launcher, profile) as page:
        site.held = "worker"
        page.goto(site.address)
        page.locator(".site-picture > img").first.evaluate("picture => picture.decode()")
        print(f"kB to the first board: {1000 * _megabytes(site):.0f}")


def _start(page: Page, site: ServedSite, name: str, figures: Figures) -> None:
    before = _cpu_seconds()
    page.goto(site.url(LESSONS[0].notebook), wait_until="commit")
    figures[f"Seconds to live, {name}"].append(page.evaluate("toLive") / 1000)
    figures[f"CPU seconds to live, {name}"].append(_cpu_seconds() - before)


def _cold_and_warm(launcher: BrowserType, folder: Path, profile: Path, figures: Figures) -> None:
    with serve_site(folder) as site:
        with _tab(launcher, profile) as page:
            site.held = "offline.js"  # which would fetch all the rest meanwhile
            _start(page, site, "cold", figures)
            figures["MB to live"].append(_megabytes(site))
            follow_link(page, site.url("play"))
            board = Board(page)
            board.press("deal")
            with _timed(page, ".sq-note [data-tone=coach]", figures["The first hint, ms"]):
                board.press("hint")
            site.release.set()
            page.wait_for_selector("[data-offline]", timeout=PATIENCE)
            figures["MB for all of it, offline"].append(_megabytes(site))
        with _tab(launcher, profile) as page:
            _start(page, site, "warm", figures)


def _a_long_visit(launcher: BrowserType, folder: Path, profile: Path, figures: Figures) -> None:
    """Taps in a game, and then the lessons, with NumPy and the puzzles loaded."""
    with serve_site(folder) as site, _tab(launcher, profile) as page:
        page.goto(site.url("play"))
        page.wait_for_selector("[data-offline]", timeout=PATIENCE)
        _taps(page, figures["A tap to its repaint, ms"])
        Board(page).press("look")
        Board(page).press("hint")
        follow_link(page, site.url("puzzles"))
        for lesson in islice(cycle(LESSONS), CHANGES):
            page.wait_for_timeout(1000)
            with _timed(page, "main [data-live]", figures["A lesson, ms"]):
                follow_link(page, site.url(lesson.notebook))


def _taps(page: Page, times: list[float]) -> None:
    board = Board(page)
    board.choose("seat 1", "human")
    board.press("deal")
    lit = board.table.locator("[role=gridcell][data-mark=lit]")
    for _ in range(TAPS):
        board.press("look")
        for card in board.table.locator(".sq-card:not([aria-label*=jack])").all():
            if not lit.count():
                board.press(card.get_attribute("data-key") or "")
        page.wait_for_timeout(1000)  # for animations to end
        with _timed(page, ".site-picture svg", times):
            board.click(lit.first.get_attribute("data-space") or "")
        board.press("undo")  # so that the game can't end, nor a hand run out of plain cards


def site() -> None:
    figures: Figures = defaultdict(list)
    with (
        TemporaryDirectory() as home,
        built_site(Path(home, "site")) as folder,
        sync_playwright() as playwright,
    ):
        _first_board(playwright.chromium, folder, Path(home, "first"))
        for number in range(ROUNDS):
            _cold_and_warm(playwright.chromium, folder, Path(home, str(number)), figures)
        _a_long_visit(playwright.chromium, folder, Path(home, "long"), figures)
        site_memory(chromium_path(playwright.chromium), folder, Path(home, "memory"))
    for name, values in figures.items():
        print(f"{name}: {spread(values, 0 if name.endswith('ms') else 2)}")
