"""A pupil's own practice positions. Only the seed is saved, so a seed's position mustn't change."""

import secrets
from collections.abc import Iterator
from contextlib import suppress
from functools import lru_cache
from itertools import combinations, product
from random import Random

from ..engine.board import CARD_AT, COLUMNS, SPIRAL
from ..engine.cards import CARDS, DECK, JACKS, shuffled
from ..engine.errors import ImpossiblePositionError
from ..engine.rules import PRESETS
from .mistakes import in_the_chance
from .situations import Situation

_FEWEST_PLAYED, _MOST_PLAYED = 8, 20  # a phone has room for two rows of ten
_HAND = 7
_WILD = [jack for jack in JACKS if jack in PRESETS["official"].wild_jacks]
_APART = 0.03  # no rounding can then turn one of the chances into another


@lru_cache(maxsize=64)
def practice_position(seed: int) -> Situation:
    return next(filter(_is_fair, _candidates(Random(seed))))


def new_seed(after: Situation | None) -> int:
    """One whose position has another answer than the last."""
    while True:
        seed = 1 + secrets.randbelow(10**9)
        if not after or round(practice_position(seed).chance, 2) != round(after.chance, 2):
            return seed


def _candidates(random: Random) -> Iterator[Situation]:
    """Green has four in a row with both ends open, and the other chips lie anywhere."""

    def below(limit: int) -> int:
        return int(random.random() * limit)  # randrange() may change between Python versions

    while True:
        row, start = 2 + below(8), below(5)
        run = [f"{column}{row}" for column in COLUMNS[start : start + 6]]
        chips = _FEWEST_PLAYED + below(_MOST_PLAYED - _FEWEST_PLAYED + 1)
        others = shuffled((space for space in SPIRAL if space not in run), below(10**9))
        spaces = [*run[1:5], *others[: chips - 4]]
        played, rest = [CARD_AT[space] for space in spaces], list(DECK)
        if below(2):
            played[below(chips)] = _WILD[below(len(_WILD))]
        for card in played:
            rest.remove(card)
        left = min(max(start - 1, 0), 2)
        situation = Situation(
            f"{COLUMNS[left]}{row - 1}",
            f"{COLUMNS[left + 7]}{row + 1}",
            green=spaces[: chips // 2],
            blue=spaces[chips // 2 :],
            hands=[shuffled(rest, below(10**9))[:_HAND]],
            discards=sorted(played, key=CARDS.index),
        )
        with suppress(ImpossiblePositionError):  # the other chips happen to make a five
            if set(situation.gaps) == {run[0], run[5]} and len(set(situation.cards)) == 2:
                yield situation


def _is_fair(situation: Situation) -> bool:
    """Whether each usual mistake can be told from the right answer, and from the others."""
    outcomes = [(situation.chance,), *(mistake.numbers for mistake in in_the_chance(situation))]
    pairs = (pair for both in combinations(outcomes, 2) for pair in product(*both))
    has_both_kinds = situation.jacks >= 2 and situation.plain_outs >= 1
    return has_both_kinds and all(abs(first - second) >= _APART for first, second in pairs)
