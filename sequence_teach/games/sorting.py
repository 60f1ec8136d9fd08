"""A hand in order: by suit and rank, with the jacks together at the end."""

from collections.abc import Iterable

from ..engine.cards import JACKS, RANKS, Card, rank_of, suit_of
from ..engine.rules import Rules
from ..progress.settings import Setting

SORTED = Setting("sorted hand", bool, False)
_SUITS = "SHCD"  # black and red by turns


def in_order(hand: Iterable[Card], rules: Rules) -> tuple[Card, ...]:
    def place(card: Card) -> tuple[bool, bool, int, int]:
        suit, rank = _SUITS.index(suit_of(card)), RANKS.index(rank_of(card))
        return card in JACKS, card in rules.wild_jacks.split(), suit, rank

    return tuple(sorted(hand, key=place))
