"""Check one move and carry it out on the face-up State. Drawing a card is left to Position."""

from typing import TypeVar

from . import refusals
from .board import BIT, CARD_AT, CORNER_MASK, LINES, Line
from .cards import JACKS, Card
from .fives import in_order, relocked
from .moves import legal_moves
from .notation import PASS, Move
from .state import MOST_TURNS, State
from .tally import CHIP, FOUR_THROUGH

T = TypeVar("T")

_PLAYABLE_BIT = {space: BIT[space] for space in CARD_AT}


def replaced(items: tuple[T, ...], index: int, item: T) -> tuple[T, ...]:
    changed = [*items]
    changed[index] = item
    return tuple(changed)


def advance(state: State, hand: tuple[Card, ...], move: Move) -> State:
    """The State after the seat to move, holding `hand`, makes `move`."""
    if state.is_over:
        raise refusals.game_over(state)
    table, turn, card, space = state.table, state.turn, move.card, move.space
    chips, tallies, covered = state.chips, state.tallies, state.covered
    sequences = state.sequences
    winner = None
    ends_turn, is_pass = True, False

    if card is None:
        move = legal_moves(state, hand)[0]
        if move is not PASS:
            raise refusals.cannot_pass(move)
        # Someone who could swap may yet draw a card for an open space.
        is_pass = state.is_full or not state.swapped
    elif card not in hand:
        raise refusals.not_held(card, hand)
    elif space is None:
        if state.swapped >= table.swaps_a_turn or not state.is_dead(card):
            raise refusals.cannot_swap(state, card)
        ends_turn = not state.is_free_swap(move)
        # Or a table where swapping takes the whole turn would swap for ever.
        is_pass = state.is_full and table.full_board_ends
    elif CARD_AT.get(space) == card or card in table.wild_jacks:
        bit = _PLAYABLE_BIT.get(space)  # not is_open(): this runs for nearly every move
        if not bit or bit & covered:
            raise refusals.cannot_place(state, card, space)
        side = table.side_of[turn]
        if tallies[side] & FOUR_THROUGH[space] or move.lines:
            move, made = _lock(state, move, state.ways_to_lock(side, space))
            sequences = replaced(sequences, side, in_order([*sequences[side], *made]))
            winner = side if len(made) >= state.needs(side) else None
        new_chips, new_tallies = [*chips], [*tallies]
        new_chips[side] |= bit
        new_tallies[side] += CHIP[space]
        chips, tallies, covered = tuple(new_chips), tuple(new_tallies), covered | bit
    elif card in JACKS:
        if space not in BIT or not state.is_removable(space):
            raise refusals.cannot_remove(state, card, space)
        if move.lines:
            raise refusals.cannot_lock(move, [()])
        side, bit = state.owner(space), BIT[space]
        own = chips[side] ^ bit
        if state.is_locked(space):
            standing = [line for line in sequences[side] if space not in LINES[line]]
            sequences = replaced(sequences, side, relocked(own | CORNER_MASK, standing))
        chips = replaced(chips, side, own)
        tallies = replaced(tallies, side, tallies[side] - CHIP[space])
        covered ^= bit
    else:
        raise refusals.cannot_place(state, card, space)

    discards = state.discards if card is None else state.discards + (card,)  # noqa: RUF005
    turns = state.turns_played
    if ends_turn:
        turn, swapped, turns = (turn + 1) % table.players, 0, turns + 1
        passes = state.passes + 1 if is_pass else 0
    else:
        swapped, passes = state.swapped + 1, state.passes
    over = winner is not None or passes >= table.players or turns >= MOST_TURNS
    return State(
        table, chips, sequences, discards, turn, swapped, passes, turns, move,
        covered, tallies, winner, over,
    )  # fmt: skip


def _lock(state: State, move: Move, ways: list[tuple[Line, ...]]) -> tuple[Move, tuple[Line, ...]]:
    """The move as legal_moves() spells it, and the sequences that it makes."""
    way = move.lines
    # Which five wins the game makes no difference, so the winner need not say.
    if not way and (len(ways) == 1 or len(ways[0]) >= state.needs(state.side)):
        way = ways[0]
    if way not in ways:
        raise refusals.cannot_lock(move, ways)
    return Move(move.card, move.space, way if len(ways) > 1 else ()), way
