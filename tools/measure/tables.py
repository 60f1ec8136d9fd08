"""Count how games end at every table that the lobbies offer. The lobby's warnings come from this.

python -m tools.measure.tables
"""

import json
from collections import Counter
from itertools import product
from multiprocessing import Pool

from tqdm import tqdm

from sequence_teach import Position, Rules, bot
from sequence_teach.bots.match import play_out
from sequence_teach.bots.outlook import DRAW, FILE, NEARLY_ALWAYS, table_name
from sequence_teach.engine.rules import DEAD_CARD_RULES
from sequence_teach.engine.table import SIDES_FOR, read_table
from sequence_teach.ui.rule_menus import HAND_CHOICES

BATCH, MOST_GAMES = 15, 90

Setting = tuple[int, int, Rules]  # players, sides and rules


def settings() -> dict[str, Setting]:
    """One for each table name. Every preset's hand sizes are among the menu's."""
    seatings = [(players, sides) for players in SIDES_FOR for sides in SIDES_FOR[players]]
    switches = product(seatings, (None, 1, 2, 3, 4), HAND_CHOICES, DEAD_CARD_RULES, (False, True))
    found = {}
    for (players, sides), length, cards, dead, breakable in switches:
        rules = Rules("JD JC", dead, {players: cards}, length, breakable)
        found[table_name(read_table(players, sides, rules))] = players, sides, rules
    return found


def ending(setting: Setting, seed: int) -> str:
    start = Position.deal(*setting, seed=seed)
    end = play_out(start, [bot("steady", 3 * seed + side) for side in range(start.sides)])
    return str(end.winner or DRAW)


def is_settled(endings: Counter[str]) -> bool:
    """Whether the commonest ending's share is 1.9 standard errors from NEARLY_ALWAYS."""
    games = endings.total()
    error: float = (NEARLY_ALWAYS * (1 - NEARLY_ALWAYS) / games) ** 0.5
    return abs(max(endings.values()) / games - NEARLY_ALWAYS) > 1.9 * error


def endings_at(setting: Setting) -> dict[str, int]:
    endings: Counter[str] = Counter()
    for first in range(0, MOST_GAMES, BATCH):
        endings.update(ending(setting, seed) for seed in range(first, first + BATCH))
        if is_settled(endings):
            break
    return dict(sorted(endings.items()))


def main() -> None:
    tables = settings()
    with Pool() as pool:
        counts = tqdm(pool.imap(endings_at, tables.values()), total=len(tables), disable=None)
        lines = [f'"{name}": {json.dumps(one)}' for name, one in zip(tables, counts, strict=True)]
    FILE.write_text("{\n" + ",\n".join(lines) + "\n}\n")


if __name__ == "__main__":
    main()
