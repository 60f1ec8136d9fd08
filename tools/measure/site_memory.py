"""The static site's memory, measured without Playwright, which adds over 100 MB to a tab."""

import json
import os
import subprocess
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from itertools import cycle, islice
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

import psutil
from websocket import create_connection

from sequence_teach.exercises.chapters import LESSONS

from ..harness.browser import PHONE
from ..harness.site import serve_site

CHANGES = 20
PACE, SETTLE = 1, 15  # seconds: on each page, and before each reading

_QUIET = "--no-first-run", "--disable-background-networking", "--disable-component-update"
_IS_ALIVE = """document.querySelector("main > .course-column") && location.href.includes(%s)
  && [...document.querySelectorAll(".course-board")]
    .every((one) => one.querySelector("[data-live]"))"""


@contextmanager
def _plain_browser(program: str, profile: Path) -> Iterator[tuple[int, Callable[[str], object]]]:
    """Its process's id, and a way to run a script in its tab."""
    size = f"--window-size={PHONE[0]},{PHONE[1]}"
    command = [program, "--headless", size, *_QUIET, f"--user-data-dir={profile}"]
    command += ["--no-sandbox"] if os.geteuid() == 0 else []
    command += ["--remote-debugging-port=0", "about:blank"]
    with subprocess.Popen(command, stderr=subprocess.DEVNULL) as browser:
        try:
            time.sleep(SETTLE)
            port = (profile / "DevToolsActivePort").read_text().split()[0]
            targets = json.load(
                build_opener(ProxyHandler({})).open(f"http://127.0.0.1:{port}/json")
            )
            tab = next(one["webSocketDebuggerUrl"] for one in targets if one["type"] == "page")
            with closing(create_connection(tab, suppress_origin=True)) as socket:

                def run(script: str) -> object:
                    ask = {"id": 1, "method": "Runtime.evaluate", "params": {"expression": script}}
                    socket.send(json.dumps(ask))
                    return (
                        json.loads(socket.recv()).get("result", {}).get("result", {}).get("value")
                    )

                yield browser.pid, run
        finally:
            browser.terminate()


def site_memory(program: str, folder: Path, profile: Path) -> None:
    with serve_site(folder) as site, _plain_browser(program, profile) as (browser, run):

        def until_alive(notebook: str) -> None:
            time.sleep(PACE)
            while not run(_IS_ALIVE % json.dumps(notebook)):
                time.sleep(PACE)

        def visit(*notebooks: str) -> None:
            for notebook in notebooks:
                leaving = json.dumps({"detail": site.url(notebook), "cancelable": True})
                run(f'dispatchEvent(new CustomEvent("course-leave", {leaving}))')
                until_alive(notebook)

        lessons = [lesson.notebook for lesson in islice(cycle(LESSONS), CHANGES)]
        _print_memory(browser, "with an empty tab")
        run(f"location.assign({json.dumps(site.url('play'))})")
        until_alive("play")
        visit(*lessons)
        _print_memory(browser, f"after {CHANGES} lessons")
        visit("review", "puzzles", *lessons)
        _print_memory(browser, f"after a review, a puzzle and {CHANGES} more")


def _print_memory(browser: int, when: str) -> None:
    time.sleep(SETTLE)
    processes = psutil.Process(browser).children(recursive=True)
    tabs = [one for one in processes if "--type=renderer" in " ".join(one.cmdline())]
    tab = max((one.memory_full_info() for one in tabs), key=lambda size: size.rss)
    print(f"MB {when}: {tab.rss / 1e6:.0f} resident, of which {tab.uss / 1e6:.0f} is its own")
