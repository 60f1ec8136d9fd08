"""Deal the cards that a View can't see, so that a game can go on from it."""

from ..engine.board import BIT
from ..engine.cards import shuffled
from ..engine.position import Position
from ..engine.view import View
from .lines import passed_over
from .odds import cards_for, threat


def dealt(view: View, seed: int) -> Position:
    """A position that fits the view, with the hidden cards dealt at random.

    A player who just left a four unfinished can hold a card for it only by having drawn one since.
    """
    cards, before = list(shuffled(view.unseen, seed)), (view.seat - 1) % view.players
    stale = [space for space in threat(view, before).spaces if BIT[space] & passed_over(view.state)]
    lacked, sizes = cards_for(view.state, stale, cards), list(view.hand_sizes)
    kept = [card for card in cards if card not in lacked][: sizes[before] - 1] if lacked else []
    for card in kept:
        cards.remove(card)
    cards, hands = list(shuffled(cards, seed + 1)), []
    for seat, size in enumerate(sizes):
        hand = {view.seat: list(view.hand), before: kept}.get(seat, [])
        hands.append((*hand, *(cards.pop() for _ in range(size - len(hand)))))
    return Position(view.state, tuple(hands), tuple(cards), seed)
