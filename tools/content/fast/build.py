"""Compile the C, with the tables that the engine and the evaluator's inputs already have."""

import ctypes
import platform
import subprocess
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import numpy as np

from sequence_teach.bots import inputs
from sequence_teach.bots.promise import TRACKS, TWINS, Array
from sequence_teach.bots.swapping import NEARLY_FULL
from sequence_teach.engine.board import CARD_AT, LINE_ORDER, LINES, LINES_THROUGH, SPACES
from sequence_teach.engine.fives import fits
from sequence_teach.engine.state import MOST_TURNS

PLAIN_CARDS = [CARD_AT[SPACES[space]] for space in TWINS[0]]
WIDE = 64  # rows are padded to whole vectors
FLAGS = ["-O3", "-march=native", "-ffast-math", "-fPIC", "-c"]
FLAGS += ["-mprefer-vector-width=512"] if platform.machine() == "x86_64" else []


def _widened(rows: Array) -> Array:
    return np.pad(rows, [(0, 0), (0, WIDE - rows.shape[1])])


def _tables() -> dict[str, Any]:
    """In C, the lines that count for nothing are kind 0, so that sums can start from zero."""
    both, through = inputs.BY_SIDE[:2], [LINES_THROUGH[space] for space in SPACES]
    return {
        "LINE": inputs.SPACES_IN.T,
        "THROUGH": [np.resize([LINE_ORDER[line] for line in lines], 20) for lines in through],
        "THROUGH_COUNT": [len(lines) for lines in through],
        "CLASH": [[not fits(one, [other]) for one in LINES] for other in LINES],
        "CARD_AT": [PLAIN_CARDS.index(CARD_AT[s]) if s in CARD_AT else -1 for s in SPACES],
        "SPACES_OF": TWINS.T,
        "TRACK": TRACKS.T,
        "SPACE_CODE": [side.codes for side in inputs.BY_SIDE],
        "KIND_OF_CODE": (inputs.KIND_OF_CODE + 1) % len(both[0].ranks),
        "RANK": [np.roll(side.ranks, 1) for side in both],
        "PROMISE": [np.roll(side.promise, 1) for side in both],
        "LINE_INPUTS": [np.roll(_widened(side.lines), 1, 0) for side in both],
        "LINE_WIDTH": [side.lines.shape[1] for side in both],
        "GAP_KIND": inputs.GAP_KIND,
        "GAP_INPUTS": [_widened(side.gaps).reshape(inputs.RANKS, -1, WIDE) for side in both],
        "GAP_WIDTH": [side.gaps.shape[1] for side in both],
    }


def header(hidden: tuple[int, int]) -> str:
    numbers = {
        "LINES": len(LINES),
        "TRACKS": TRACKS.shape[1],
        "WIDE": WIDE,
        "RULED_OUT": len(inputs.KIND_OF_CODE) - 1,
        "MOST_TURNS": MOST_TURNS,
        "NEARLY_FULL": NEARLY_FULL,
        "FIRST_HIDDEN": hidden[0],
        "SECOND_HIDDEN": hidden[1],
    }
    lines = [f"enum {{ {name} = {number} }};" for name, number in numbers.items()]
    for name, table in _tables().items():
        array = np.array(table) * 1
        kind = "float" if array.dtype.kind == "f" else "short"
        shape = "".join(f"[{size}]" for size in array.shape)
        lines.append(f"static const {kind} {name}{shape} = {{{','.join(map(str, array.flat))}}};")
    return "\n".join(lines)


@cache
def library(hidden: tuple[int, int]) -> ctypes.CDLL:
    """For networks with hidden layers of these sizes."""
    with TemporaryDirectory() as folder:
        Path(folder, "tables.h").write_text(header(hidden))
        source = Path(__file__).with_name("games.c")
        subprocess.run(["cc", *FLAGS, "-I.", source], cwd=folder, check=True)
        # Linked apart, or -ffast-math would change how the whole process rounds.
        subprocess.run(
            ["cc", "-shared", "games.o", "-lm", "-o", "games.so"], cwd=folder, check=True
        )
        return ctypes.CDLL(str(Path(folder, "games.so")))
