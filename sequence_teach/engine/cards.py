"""Cards. A card is its name: "7H", "10S", "JD"."""

from collections import Counter
from collections.abc import Iterable
from random import Random
from typing import TypeAlias

from ..language import N_, Labels, pgettext

Card: TypeAlias = str

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUIT_SIGNS = {"S": "♠", "H": "♥", "D": "♦", "C": "♣"}
SUIT_NAMES = Labels({"S": N_("spades"), "H": N_("hearts"), "D": N_("diamonds"), "C": N_("clubs")})
CARDS = tuple(rank + suit for suit in SUIT_SIGNS for rank in RANKS)
JACKS = tuple("J" + suit for suit in SUIT_SIGNS)
DECK = tuple(card for card in CARDS for _ in range(2))

_RANK_NAMES = Labels({"J": N_("jack"), "Q": N_("queen"), "K": N_("king"), "A": N_("ace")})


def rank_of(card: Card) -> str:
    return card[:-1]


def suit_of(card: Card) -> str:
    return card[-1]


def pretty(card: Card) -> str:
    """The card with its suit as a sign, such as 7♥."""
    return rank_of(card) + SUIT_SIGNS[suit_of(card)]


def spoken(card: Card) -> str:
    """The card in words, such as "queen of hearts"."""
    rank = rank_of(card)
    rank, suit = _RANK_NAMES.get(rank, rank), SUIT_NAMES[suit_of(card)]
    # Translators: a card's name, such as "7 of clubs" or "queen of hearts".
    return pgettext("a card", "{rank} of {suit}", rank=rank, suit=suit)


def deck_without(cards: Iterable[Card]) -> tuple[Card, ...]:
    """The two decks without these cards, in suit order."""
    return tuple((Counter(DECK) - Counter(cards)).elements())


def shuffled(cards: Iterable[Card], seed: int) -> tuple[Card, ...]:
    # Only random() gives the same numbers on every Python version; shuffle() may change.
    random = Random(seed).random
    return tuple(sorted(cards, key=lambda _: random()))


def next_seed(seed: int) -> int:
    return int(Random(seed).random() * 2**53)
