"""The legal moves of a hand. This is the engine's hot path, so moves come from tables."""

from itertools import compress

from .board import BIT, CARD_AT, CARD_MASK, PLAYABLE_MASK, SPACES, SPACES_OF, Space, spaces_in
from .cards import CARDS, JACKS, Card
from .notation import PASS, Move
from .state import State
from .tally import NEARLY_SIX, inside_sixes


def _moves_by_cover(card: Card) -> dict[int, tuple[Move, ...]]:
    first, second = SPACES_OF[card]
    return {
        0: (Move(card, first), Move(card, second)),
        BIT[first]: (Move(card, second),),
        BIT[second]: (Move(card, first),),
        CARD_MASK[card]: (),
    }


_PLAIN = {
    card: None if card in JACKS else (CARD_MASK[card], _moves_by_cover(card)) for card in CARDS
}
_SWAPS = {card: Move(card) for card in CARDS}
_JACK_MOVES = {jack: [Move(jack, space) for space in SPACES] for jack in JACKS}
_FLAGS = bytes.maketrans(b"01", b"\0\1")


def legal_moves(
    state: State, hand: tuple[Card, ...], jacks_on: int = PLAYABLE_MASK
) -> tuple[Move, ...]:
    """The legal moves of the seat to move if it holds `hand`, with jacks only on `jacks_on`."""
    if state.is_over:
        return ()
    table, covered = state.table, state.covered
    moves: list[Move] = []
    for card in hand if len({*hand}) == len(hand) else dict.fromkeys(hand):
        if plain := _PLAIN[card]:
            spaces, by_cover = plain
            if plays := by_cover[spaces & covered]:
                moves += plays
            elif state.swapped < table.swaps_a_turn:
                moves.append(_SWAPS[card])
        else:
            targets = ~covered if card in table.wild_jacks else state.removable()
            bits = bin(targets & jacks_on)[:1:-1]  # lowest first
            moves += compress(_JACK_MOVES[card], bits.encode().translate(_FLAGS))
    if nearly_six := state.tallies[table.side_of[state.turn]] & NEARLY_SIX:
        for space in spaces_in(inside_sixes(nearly_six) & ~covered):
            if CARD_AT[space] in hand or not table.wild_jacks.isdisjoint(hand):
                _offer_choices(state, space, moves)
    return tuple(moves) or (PASS,)


def _offer_choices(state: State, space: Space, moves: list[Move]) -> None:
    """Replace each play on `space` by one for each way to lock, if there are several."""
    ways = state.ways_to_lock(state.side, space)
    if len(ways) > 1:
        for index in reversed([i for i, move in enumerate(moves) if move.space == space]):
            moves[index : index + 1] = [Move(moves[index].card, space, way) for way in ways]
