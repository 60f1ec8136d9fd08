"""Correct the evaluator's chances at each table, as tools.calibrate found them to be off."""

import json
from functools import cache
from math import exp, log
from pathlib import Path

from ..bots.outlook import table_name
from ..engine.board import CARD_AT
from ..engine.state import State
from ..engine.table import Table

FILE = Path(__file__).parents[1] / "content" / "calibration.json"


@cache
def _corrections() -> dict[str, list[float]]:
    """By the table's name: a slope for the log-odds, and a shift on an empty and a full board."""
    return dict(json.loads(FILE.read_text("utf-8")))


def is_calibrated(table: Table) -> bool:
    """Whether percentages can be shown at this table."""
    return table_name(table) in _corrections()


def calibrated(state: State, chances: list[float]) -> list[float]:
    slope, when_empty, when_full = _corrections().get(table_name(state.table), (1, 0, 0))
    full = state.covered.bit_count() / len(CARD_AT)
    shift = when_empty * (1 - full) + when_full * full
    return [
        chance if chance in (0, 1) else 1 / (1 + exp(-slope * log(chance / (1 - chance)) - shift))
        for chance in chances
    ]
