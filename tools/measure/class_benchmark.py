"""The benchmark's parts about a class: the report's speed, and Binder's memory."""

import subprocess
import sys
import tempfile
import threading
import time
from pathlib import Path
from random import Random

import psutil
from playwright.sync_api import Page

from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import HandIn, Try, write_hand_in
from sequence_teach.exercises.chapters import LESSONS, STRATEGY

from ..harness.browser import PATIENCE, Course, chromium, course


def report() -> None:
    """Each pupil makes 50 tries: a wrong one, chosen at random, and then a right one."""
    assignment, random = from_code(write_code(Recipe(("forks",), "", 0, 13))), Random(0)
    goals = {
        name: item.exercise.steps[0].asked_of(item.exercise.position.view())
        for name, item in assignment.items.items()
    }
    choices = [
        (name, answers)
        for name, goal in goals.items()
        for answers in ([o for o in goal.options() if o not in goal.answers], goal.answers)
    ]
    for size in 500, 1000, 2000, 4000:
        with tempfile.TemporaryDirectory() as folder:
            for pupil in range(size):
                tries = tuple(
                    Try(
                        f"{n:03}",
                        f"{random.getrandbits(32):x}",
                        name,
                        (random.choice(said),),
                        False,
                    )
                    for n, (name, said) in enumerate(choices)
                )
                hand_in = HandIn(f"{pupil:x}", f"Pupil {pupil}", assignment.key, "", tries)
                Path(folder, f"{pupil}.txt").write_text(write_hand_in(hand_in))
            start = time.perf_counter()
            command = [sys.executable, "-m", "sequence_teach", "report", folder]
            subprocess.run(command, check=True, capture_output=True)
            print(f"{size} hand-ins of {len(tries)} tries: {time.perf_counter() - start:.1f} s")


def _wander(server: Course, page: Page, patient: bool) -> None:
    notebooks = [chapter.notebook for chapter in (*LESSONS, *STRATEGY)]
    page.goto(server.url("puzzles"))
    for change in range(15):
        if patient:
            page.wait_for_selector(".sq-table[data-live]", state="attached", timeout=PATIENCE)
        else:
            page.wait_for_timeout(1000)
        if change % 3 == 2:
            page.go_back(wait_until="commit")
        else:
            page.goto(server.url(notebooks[change]), wait_until="commit")
    page.wait_for_selector(".sq-table[data-live]", state="attached", timeout=PATIENCE)


def pages() -> None:
    for name, patient in ("Each left once live", True), ("Each left after 1 s", False):
        with (
            tempfile.TemporaryDirectory() as home,
            course(Path(home)) as server,
            chromium() as browser,
        ):
            page, peaks, done = browser.new_page(), {"rss": 0.0, "pss": 0.0}, threading.Event()
            watcher = threading.Thread(target=_watch, args=(server.process.pid, peaks, done))
            watcher.start()
            try:
                _wander(server, page, patient)
            finally:
                done.set()
                watcher.join()
        print(f"Fifteen page changes. {name}: peak MB", {k: round(v) for k, v in peaks.items()})


def _watch(pid: int, peaks: dict[str, float], done: threading.Event) -> None:
    root = psutil.Process(pid)
    while not done.wait(0.1):
        try:
            # A kernel that is being launched shares the server's memory, and would count it twice.
            kernels = [one for one in root.children() if "ipykernel_launcher" in one.cmdline()]
            sizes = [one.memory_full_info() for one in (root, *kernels)]
        except psutil.Error:
            continue
        for kind, peak in peaks.items():
            peaks[kind] = max(peak, sum(getattr(size, kind) for size in sizes) / 1e6)
