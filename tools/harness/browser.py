"""Drive the real command in a real browser. Shared by the tools and the browser tests."""

import json
import os
import re
import shutil
import signal
import subprocess
import sys
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Browser, BrowserType, Error, Locator, Page, expect, sync_playwright

ROOT = Path(__file__).parents[2]
PROGRAM_PATH = os.pathsep.join([str(Path(sys.executable).parent), os.environ["PATH"]])
LAPTOP, PHONE = (1366, 650), (390, 720)
SMALL_PHONE, SIDEWAYS = (375, 553), (750, 340)  # each less its browser's bars
PATIENCE = 90_000  # milliseconds for a page to come alive on a slow, busy machine
DOUBLE_TAP = 500  # milliseconds, as in taps.js
_UNCOVERED = '([x, y]) => !document.elementFromPoint(x, y)?.matches(".sq-cover")'
TO_ITS_SCREEN = """part => {
  const screen = part.closest(".course-screen[hidden]");
  if (screen) location.replace(location.href.split("#")[0] + screen.dataset.address);
  return Boolean(screen);
}"""
NO_BROWSER = (
    "No Chromium or Chrome was found. Install one (on Debian: apt-get install chromium), "
    "or run 'playwright install chromium', or set CHROMIUM to a browser's path."
)


# Windows can't send Ctrl-C to one process, but it can send Ctrl-Break to a group of its own.
if sys.platform == "win32":
    _INTERRUPT, _OWN_GROUP = signal.CTRL_BREAK_EVENT, subprocess.CREATE_NEW_PROCESS_GROUP
else:
    _INTERRUPT, _OWN_GROUP = signal.SIGINT, 0


class NotInstalledError(RuntimeError):
    """A browser or a server that this machine lacks."""


def program(*names: str) -> str:
    """The first of these programs that is installed."""
    for name in names:
        if found := shutil.which(name, path=PROGRAM_PATH):
            return found
    raise NotInstalledError(f"{names[0]} was not found. .ci/run shows how to install it.")


def chromium_path(launcher: BrowserType) -> str:
    names = os.environ.get("CHROMIUM", ""), "chromium", "chromium-browser", "google-chrome"
    path = next(filter(None, map(shutil.which, names)), launcher.executable_path)
    if not Path(path).exists():
        raise NotInstalledError(NO_BROWSER)
    return path


@contextmanager
def chromium() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=chromium_path(playwright.chromium))
        try:
            yield browser
        finally:
            browser.close()


@dataclass
class Course:
    process: "subprocess.Popen[str]"
    address: str  # as printed
    folder: Path

    @property
    def root(self) -> str:
        return self.address[: self.address.index("/", len("http://"))]

    @property
    def token(self) -> str:
        return self.address.partition("token=")[2]

    @property
    def progress_file(self) -> Path:
        return self.folder.parent / "sequence_teach_home" / "progress.jsonl"

    def url(self, notebook: str, lab: bool = False) -> str:
        page = "lab/tree" if lab else "voila/render"
        return f"{self.root}/{page}/{notebook}.ipynb?token={self.token}{'&reset' * lab}"

    def add_notebook(self, name: str, source: str) -> None:
        cell = {"cell_type": "code", "source": source, "metadata": {}, "outputs": []}
        kernel = {"name": "python3", "display_name": "Python 3", "language": "python"}
        notebook = {"cells": [cell | {"execution_count": None}], "metadata": {"kernelspec": kernel}}
        text = json.dumps(notebook | {"nbformat": 4, "nbformat_minor": 4})
        (self.folder / f"{name}.ipynb").write_text(text)

    def interrupt(self) -> None:
        """Press Ctrl-C in its window."""
        self.process.send_signal(_INTERRUPT)

    def kernels(self) -> list[str]:
        return [kernel["id"] for kernel in json.loads(self._ask("GET", "api/kernels"))]

    def stop_kernels(self) -> None:
        for kernel in self.kernels():
            with suppress(HTTPError):  # its page may have stopped it meanwhile
                self._ask("DELETE", f"api/kernels/{kernel}")

    def _ask(self, method: str, path: str) -> bytes:
        request = Request(f"{self.root}/{path}?token={self.token}", method=method)
        with build_opener(ProxyHandler({})).open(request) as response:
            return bytes(response.read())


@contextmanager
def course(home: Path, *options: str, command: Path | None = None) -> Iterator[Course]:
    """Run `sequence-teach`, keeping everything that it and Jupyter write under `home`."""
    command = command or Path(sys.executable).with_name("sequence-teach")
    folders = ("JUPYTER_CONFIG_DIR", "JUPYTER_DATA_DIR", "IPYTHONDIR", "SEQUENCE_TEACH_HOME")
    process = subprocess.Popen(
        [str(command), "--no-browser", "--dir", str(home / "course"), *options],
        env=os.environ | {name: str(home / name.lower()) for name in folders},
        cwd=home,
        stdin=subprocess.DEVNULL,
        stdout=subprocess.PIPE,
        text=True,
        creationflags=_OWN_GROUP,
    )
    try:
        found = (re.search(r"http://\S+", line) for line in process.stdout or ())
        address = next((match[0] for match in found if match), None)
        if address is None:
            raise RuntimeError("sequence-teach stopped without printing an address.")
        yield Course(process, address, home / "course")
    finally:
        process.send_signal(_INTERRUPT)
        try:
            process.communicate(timeout=30)
        finally:
            process.kill()


class Board:
    """One live board on a page. Each action waits for the kernel's reply."""

    def __init__(self, page: Page, index: int = 0) -> None:
        self.page, self._last_tap = page, ""
        self.table = page.locator(".sq-table").nth(index)
        expect(self.table).to_have_attribute("data-live", "true", timeout=PATIENCE)

    def turn_to(self) -> None:
        """In the app view, go to this board's screen."""
        if self.table.evaluate(TO_ITS_SCREEN):
            expect(self.table).to_be_visible()

    def part(self, name: str) -> Locator:
        return self.table.locator(f".sq-{name}")

    def cell(self, space: str) -> Locator:
        return self.table.locator(f"[data-space={space}]")

    def middle(self, space: str) -> tuple[float, float]:
        self.turn_to()
        self.part("board").scroll_into_view_if_needed()
        # Lab draws a cell only once it is in view, and until then a click would miss it.
        for _ in range(2):
            next_frame(self.page)
        return _middle_of(self.cell(space))

    @contextmanager
    def reply(self) -> Iterator[None]:
        before = self.table.get_attribute("data-reply") or ""
        yield
        self.page.wait_for_function(
            "([table, before]) => table.dataset.reply !== before",
            arg=[self.table.element_handle(), before],
        )

    def click(self, space: str) -> None:
        where = self.middle(space)
        self._not_a_double_tap(space)
        self.page.wait_for_function(_UNCOVERED, arg=where)
        with self.reply():
            self.page.mouse.click(*where)

    def pick(self, place: int) -> None:
        self.press(f"card {place}")

    def press(self, action: str) -> None:
        self._not_a_double_tap(action)
        button = self.reveal(action)
        # Playwright scrolls the page about if its first try finds the button moving or covered.
        button.scroll_into_view_if_needed()
        self.page.wait_for_function(_UNCOVERED, arg=_middle_of(button))
        with self.reply():
            button.click()

    def reveal(self, key: str) -> Locator:
        """A control, once the fold or the tab of the drawer that it is in has been opened."""
        self.turn_to()
        control = self.table.locator(f'[data-key="{key}"]')
        fold, handle = self.part("lobby > details:not([open]) > summary"), self.part("handle")
        if not control.is_visible() and fold.is_visible():
            fold.click()
        if not control.is_visible() and self.part("tabs:not([hidden])").count():
            if not self.part("tabs").is_visible():
                handle.click()
            for tab in self.part("tabs .sq-tab-row > button").all():
                if not control.is_visible():
                    tab.click()
        return control

    def _not_a_double_tap(self, target: str) -> None:
        if target == self._last_tap:
            self.page.wait_for_timeout(DOUBLE_TAP)
        self._last_tap = target

    def choose(self, menu: str, value: str) -> None:
        control = self.reveal(menu)
        with self.reply():
            control.select_option(value)

    def show(self) -> None:
        self.table.evaluate("table => table.scrollIntoView({block: 'center'})")


def _middle_of(part: Locator) -> tuple[float, float]:
    box = part.bounding_box() or part.bounding_box()  # a new screen may have just replaced it
    if box is None:
        raise Error(f"{part} is not on the screen.")
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2


def next_frame(page: Page) -> None:
    """A page hears of a new size only then, so its words may not be fitted before."""
    page.evaluate("new Promise(requestAnimationFrame)")


def resize(page: Page, size: tuple[int, int]) -> None:
    page.set_viewport_size({"width": size[0], "height": size[1]})
    next_frame(page)


def until_alive(page: Page, patience: int = PATIENCE) -> None:
    """In the app view or on the site, wait until every board has had an answer from Python."""
    page.wait_for_function(
        """() => (window.jupyterapp || document.querySelector("main > .course-column"))
          && [...document.querySelectorAll(".course-board")]
          .every((board) => board.querySelector("[data-live]"))""",
        timeout=patience,
        polling=100,
    )


def run_all(page: Page) -> None:
    """In JupyterLab, do what the first notebook tells a learner to."""
    expect(page.get_by_text("Python 3 | Idle")).to_be_visible(timeout=PATIENCE)
    page.get_by_role("menuitem", name="Run", exact=True).click()
    page.locator(".lm-Menu-itemLabel").get_by_text("Run All Cells", exact=True).click()
    # Lab scrolls to the last cell as it runs, which would move a board from under the pointer.
    expect(page.locator("[data-live]").first).to_be_attached(timeout=PATIENCE)
    expect(page.locator(".jp-InputPrompt", has_text="*")).to_have_count(0, timeout=PATIENCE)
