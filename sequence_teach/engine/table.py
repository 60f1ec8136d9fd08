"""The table: each seat's side, and the rules worked out for that many players."""

from dataclasses import dataclass, field
from enum import StrEnum
from functools import lru_cache

from ..language import N_, _, listing
from .arguments import is_whole
from .cards import Card
from .errors import ImpossiblePositionError
from .rules import Rules, read_rules
from .words import quoted


class Side(StrEnum):
    BLUE = "blue"
    GREEN = "green"
    RED = "red"

    def __repr__(self) -> str:
        return repr(self.value)


SIDES = tuple(Side)
# Translators: a side's name, which fills the blank {side}. It never changes its ending there.
_SIDE_NAMES = N_("blue"), N_("green"), N_("red")
# The first is the usual number of sides.
SIDES_FOR = {2: (2,), 3: (3,), 4: (2,), 5: (2,), 6: (2, 3), 8: (2,), 9: (3,), 10: (2,), 12: (2, 3)}


def side_name(side: int | Side) -> str:
    return _(_SIDE_NAMES[SIDES.index(side) if isinstance(side, Side) else side])


@dataclass(frozen=True, slots=True)
class Table:
    """What stays the same for a whole game. A side is its index in SIDES here."""

    players: int
    sides: int
    rules: Rules
    side_of: tuple[int, ...]  # by seat
    to_win: tuple[int, ...]  # by side
    hand_size: int
    wild_jacks: frozenset[Card]
    swaps_a_turn: int
    # False only to replay a game from before a swap on a full board counted as a pass.
    full_board_ends: bool = field(default=True, compare=False)


def read_table(players: object = 2, sides: object = None, rules: object = "official") -> Table:
    players, sides = (int(one) if is_whole(one) else one for one in (players, sides))
    if isinstance(players, int) and players in (7, 11):
        raise ImpossiblePositionError(
            # Translators: {n} is 7 or 11, and {fewer} is 6 or 10.
            _(
                "{n} players can't make equal sides. "
                "Play as {fewer}, with two people sharing a seat and a hand.",
                n=players,
                fewer=players - 1,
            )
        )
    if not isinstance(players, int) or players not in SIDES_FOR:
        raise ImpossiblePositionError(
            # Translators: {numbers} is a list such as "2, 3 or 4", and {value} is what was given.
            _(
                "Sequence is for {numbers} players, not {value}.",
                numbers=listing(SIDES_FOR, "or"),
                value=quoted(players),
            )
        )
    allowed = SIDES_FOR[players]
    if sides is None:
        sides = allowed[0]
    if not isinstance(sides, int) or sides not in allowed:
        raise ImpossiblePositionError(
            # Translators: {numbers} is "2", "3" or "2 or 3", and {value} is what was given.
            _(
                "{n} players make {numbers} sides, not {value}.",
                n=players,
                numbers=listing(allowed, "or"),
                value=quoted(sides),
            )
        )
    return _table(players, sides, read_rules(rules))


@lru_cache(maxsize=256)
def _table(players: int, sides: int, rules: Rules) -> Table:
    side_of = tuple(seat % sides for seat in range(players))
    to_win: tuple[int, ...] = (2, 2) if sides == 2 else (1, 1, 1)
    if players == 5:  # a house rule: three greens who need one sequence, against a blue pair
        side_of, to_win = (1, 0, 1, 0, 1), (2, 1)
    if rules.sequences_to_win:
        to_win = (rules.sequences_to_win,) * sides
    hand_size = rules.hand_sizes[players]
    swaps = hand_size if rules.dead_cards == "swap-all" else 1
    wild_jacks = frozenset(rules.wild_jacks.split())
    return Table(players, sides, rules, side_of, to_win, hand_size, wild_jacks, swaps)
