"""Fit the corrections to the coach's percentages, and check them on other deals.

python -m tools.content.calibrate [PLAYERS ...]
"""

import json
import sys
from itertools import product
from multiprocessing import Pool

import numpy as np

from sequence_teach import Position
from sequence_teach.bots.outlook import table_name
from sequence_teach.bots.promise import Array
from sequence_teach.coach.calibration import FILE
from sequence_teach.engine.board import CARD_AT
from sequence_teach.engine.rules import PRESETS
from sequence_teach.engine.table import read_table

from .playouts import play_all, results

GAMES, FIRST_DEAL = 5000, 32_000_000


def odds_and_results(players: int, rules: str, first: int) -> tuple[Array, Array]:
    """For each move of self-play: the terms that coach/calibration.py weighs, and the result."""
    seeds = range(first, first + GAMES)
    ends, steps, _ = play_all([Position.deal(players, None, rules, seed) for seed in seeds])
    odds = np.log(steps["chance"] / (1 - steps["chance"]), dtype=float)
    empty = steps["open_spaces"] / len(CARD_AT)
    ahead = np.maximum(odds, 0) * (players == 3)  # its many draws bend that table's curve
    return np.column_stack([odds, ahead, empty, 1 - empty]), results(
        ends[steps["game"]], steps["side"]
    )


def corrected(odds: Array, correction: Array) -> Array:
    return np.asarray(1 / (1 + np.exp(-odds @ correction)))


def calibrate(players: int, rules: str) -> tuple[str, list[float]]:
    odds, won = odds_and_results(players, rules, FIRST_DEAL)
    correction = np.array([1.0, 0.0, 0.0, 0.0])
    for _ in range(10):  # logistic regression, by Newton's method
        chances = corrected(odds, correction)
        curve = (odds.T * chances * (1 - chances)) @ odds
        correction += np.linalg.lstsq(curve, odds.T @ (won - chances))[0]

    odds, won = odds_and_results(players, rules, FIRST_DEAL + GAMES)
    chances = corrected(odds, correction)
    tenths = (10 * chances).astype(int)
    errors = 100 * np.bincount(tenths, won - chances) / np.bincount(tenths)
    print(
        players,
        rules,
        f"worst band {max(abs(errors)):.1f}:",
        errors.round(1),
        np.bincount(tenths),
        flush=True,
    )
    return table_name(read_table(players, None, rules)), correction.round(3).tolist()


if __name__ == "__main__":
    tables = product(map(int, sys.argv[1:] or (2, 3, 4)), PRESETS)
    with Pool() as pool:
        found = json.loads(FILE.read_text()) | dict(pool.starmap(calibrate, tables, chunksize=1))
    lines = (f" {json.dumps(name)}: {correction}" for name, correction in found.items())
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")
