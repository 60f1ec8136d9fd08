"""Correct the evaluator's chances at each table, as tools.calibrate found them to be off."""

import json
from functools import cache
from math import exp, log
from pathlib import Path

from ..bots.outlook import table_name
from ..engine.table import Table

FILE = Path(__file__).parents[1] / "content" / "calibration.json"


@cache
def _corrections() -> dict[str, list[float]]:
    """By the table's name: a slope and a shift for the log-odds."""
    return dict(json.loads(FILE.read_text("utf-8")))


def is_calibrated(table: Table) -> bool:
    """Whether percentages can be shown at this table."""
    return table_name(table) in _corrections()


def calibrated(table: Table, chances: list[float]) -> list[float]:
    slope, shift = _corrections().get(table_name(table), (1, 0))
    return [
        chance if chance in (0, 1) else 1 / (1 + exp(-slope * log(chance / (1 - chance)) - shift))
        for chance in chances
    ]
