"""Correct the evaluator's chances at each table, by what tools.content.calibrate found."""

import json
from functools import cache
from math import exp, log
from operator import mul
from pathlib import Path

from ..bots.outlook import table_name
from ..engine.board import CARD_AT
from ..engine.state import State
from ..engine.table import Table

FILE = Path(__file__).parents[1] / "content" / "calibration.json"


@cache
def _corrections() -> dict[str, list[float]]:
    """By the table's name: the weight of each of the terms in `calibrated`."""
    return dict(json.loads(FILE.read_text("utf-8")))


def is_calibrated(table: Table) -> bool:
    """Whether percentages can be shown at this table."""
    return table_name(table) in _corrections()


def calibrated(state: State, chances: list[float]) -> list[float]:
    weights = _corrections().get(table_name(state.table), (1, 0, 0, 0))
    full = state.covered.bit_count() / len(CARD_AT)

    def corrected(chance: float) -> float:
        odds = log(chance / (1 - chance))
        terms = odds, max(odds, 0), 1 - full, full
        return 1 / (1 + exp(-sum(map(mul, weights, terms))))

    return [chance if chance in (0, 1) else corrected(chance) for chance in chances]
