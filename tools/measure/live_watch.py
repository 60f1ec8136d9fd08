"""The teacher's side of a live class that is being measured."""

import time
from contextlib import suppress
from threading import Thread

import psutil
from playwright.sync_api import Page, expect

from ..harness.browser import PATIENCE
from .spread import spread

# For each name, the times at which their ticks appeared.
_WATCH_THE_GRID = """() => {
  window.ticks = {};
  new MutationObserver(() => {
    for (const row of document.querySelectorAll(".sq-room tbody tr")) {
      const times = (ticks[row.cells[0].textContent] ??= []);
      while (times.length < row.textContent.split("✓").length - 1) times.push(Date.now() / 1000);
    }
  }).observe(document.body, { subtree: true, childList: true });
}"""


def start_class(teacher: Page, address: str, code: str) -> str:
    """Its link. The page is left on the grid."""
    teacher.goto(address)
    teacher.locator("summary", has_text="Work:").click(timeout=PATIENCE)
    teacher.get_by_label("Or a code").fill(code)
    teacher.keyboard.press("Enter")
    expect(teacher.get_by_label("The pupils' work")).to_contain_text(code)
    teacher.get_by_role("button", name="Start a class").click()
    link = teacher.get_by_label("The link", exact=True).input_value()
    teacher.get_by_role("button", name="Pupils", exact=True).click()
    teacher.evaluate(_WATCH_THE_GRID)
    return link


def watch_memory(server: psutil.Process) -> list[float]:
    """A list that goes on growing, of the resident bytes of the server and its kernels."""
    sizes: list[float] = []

    def sample() -> None:
        while server.is_running():
            with suppress(psutil.NoSuchProcess):
                sizes.append(sum(one.memory_info().rss for one in (server, *server.children(True))))
            time.sleep(0.5)

    Thread(target=sample, daemon=True).start()
    return sizes


def report_waits(teacher: Page, answered: dict[str, list[float]], sizes: list[float]) -> int:
    """Prints the results, and returns how many answers never reached the grid."""
    teacher.wait_for_timeout(5000)
    ticks = teacher.evaluate("ticks")
    waits = sorted(
        shown - made
        for name, times in answered.items()
        for made, shown in zip(times, ticks.get(name, []), strict=False)
    )
    lost = sum(map(len, answered.values())) - len(waits)
    print(f"Seconds to the grid: {spread(waits, 2)}; 95% within {waits[len(waits) * 19 // 20]:.2f}")
    print(f"Answers shown: {len(waits)}. Lost: {lost}")
    print(f"Peak MB of the teacher's server and kernel: {max(sizes) / 1e6:.0f}")
    return lost
