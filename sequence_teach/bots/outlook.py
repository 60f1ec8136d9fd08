"""How games between `steady` players end at each table, as tools.measure.tables found."""

import json
from collections import Counter
from functools import cache
from pathlib import Path

from ..engine.table import Table

FILE = Path(__file__).parents[1] / "content" / "tables.json"
DRAW = "draw"
NEARLY_ALWAYS = 0.8


def table_name(table: Table) -> str:
    """Everything that affects the result. Which suits are wild doesn't."""
    rules, targets = table.rules, "-".join(map(str, table.to_win))
    locks = "breakable" if rules.breakable else "locked"
    return (
        f"{table.players} players, {targets}, {table.hand_size} cards, {rules.dead_cards}, {locks}"
    )


@cache
def measured() -> dict[str, dict[str, int]]:
    """By the table's name, how many games ended in each way: DRAW, or the side that won."""
    return dict(json.loads(FILE.read_text("utf-8")))


def usual_ending(table: Table) -> str | None:
    """How games at this table nearly always end, if they do: DRAW, or the side that wins."""
    endings = Counter(measured().get(table_name(table), {}))
    usual = (end for end, games in endings.items() if games >= NEARLY_ALWAYS * endings.total())
    return next(usual, None)
