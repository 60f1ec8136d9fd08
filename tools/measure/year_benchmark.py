"""Measure a year of play: 1,000 games and 10,000 puzzles.

python -m tools.measure.year_benchmark
"""

import json
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from dataclasses import replace
from datetime import UTC, datetime, timedelta
from pathlib import Path
from random import Random
from statistics import median

import sequence_teach as sq
from sequence_teach.games.game import HUMAN, Game
from sequence_teach.games.saved import snapshot
from sequence_teach.progress.events import Event, Named, Place, Played, Tried, line_of
from sequence_teach.progress.history import new_id
from sequence_teach.progress.lines import as_line

from ..harness.saved_progress import progress_in

GAMES, PUZZLES_A_GAME, ROUNDS = 1000, 10, 5

# In a new process, as a kernel would: seconds from the first call, and the peak in MB (Linux only).
_OPEN = """
import json, os, sys, time
os.environ["SEQUENCE_TEACH_HOME"] = sys.argv[1]
import sequence_teach as sq, sequence_teach.widgets.widget
start = time.perf_counter()
page = sq.page("map")
sq.lesson("turn/play").pane, sq.play().pane, page.pane
for path in sys.argv[2:]:
    upload = {"kind": "upload", "key": "restore", "names": [path]}
    page._handle_custom_msg(upload, [open(path, "rb").read()])
    assert "restored" in page.shown["remark"]
seconds = time.perf_counter() - start
kilobytes = open("/proc/self/status").read().split("VmHWM:")[1].split()[0]
print(json.dumps([seconds, int(kilobytes) / 1000]))
"""


def a_year() -> Iterator[Event]:
    random = Random(0)
    yield Named("Ana")
    for seed in range(GAMES):
        game, name = Game(sq.Position.deal(seed=seed), [HUMAN, "casual"], seed=seed), new_id()
        bot = sq.bot("casual", seed)
        while not game.position.is_over:
            game.play(bot.choose(game.position.view()))
            yield snapshot(game, name, "play", "normal")
        for puzzle in random.choices(sq.puzzles(), k=PUZZLES_A_GAME):
            yield Place("puzzles/rated", puzzle.id)
            misses = random.random() < 0.3
            if misses:
                yield Tried(puzzle.id, ["4H f5"], False, 0, 0, False)
            yield Tried(puzzle.id, ["4H f5"], True, int(misses), 0, False)


def write_format_1(events: list[Event], path: Path) -> None:
    start, learner = datetime(2025, 1, 1, tzinfo=UTC), new_id()
    with path.open("wb") as file:
        file.write(as_line({"format": 1}))
        for number, event in enumerate(events):
            time = (start + timedelta(minutes=number)).isoformat(timespec="milliseconds")
            file.write(as_line(line_of(replace(event, id=new_id(), learner=learner, time=time))))


def opening(home: Path, *restored: Path) -> tuple[float, float]:
    command = [sys.executable, "-c", _OPEN, str(home), *map(str, restored)]
    seconds, megabytes = json.loads(subprocess.run(command, check=True, capture_output=True).stdout)
    return seconds, megabytes


def report(what: str, runs: list[tuple[float, float]], log: Path) -> None:
    seconds, megabytes = map(median, zip(*runs, strict=True))
    size = log.stat().st_size / 1e6 if log.exists() else 0
    print(f"{what}: {seconds:.2f} s, {megabytes:.0f} MB at the peak, a log of {size:.1f} MB")


def main() -> None:
    events = [*a_year()]
    with tempfile.TemporaryDirectory() as temporary:
        empty, old, restored, played = (Path(temporary) / name for name in "abcd")
        log = "progress.jsonl"
        report("Empty", [opening(empty) for _ in range(ROUNDS)], empty / log)

        old.mkdir()
        write_format_1(events, old / log)
        print(f"In format 1 the year takes {(old / log).stat().st_size / 1e6:.1f} MB")
        report("Restoring that", [opening(restored, old / log)], restored / log)
        report("Its first opening", [opening(old)], old / log)
        report("Later openings", [opening(old) for _ in range(ROUNDS)], old / log)

        progress = progress_in(played)
        for event in events:
            progress.save(
                replace(event, sitting=event.game[:8]) if isinstance(event, Played) else event
            )
        report(
            "The year saved move by move", [opening(played) for _ in range(ROUNDS)], played / log
        )


if __name__ == "__main__":
    main()
