"""Hand positions to the C, and read back how the games went."""

import ctypes
from collections.abc import Iterable, Sequence
from typing import NamedTuple

import numpy as np

from sequence_teach import Position
from sequence_teach.bots.evaluator import Network
from sequence_teach.bots.promise import Array
from sequence_teach.engine.board import BIT, LINE_ORDER, SPACES, spaces_in
from sequence_teach.engine.cards import JACKS, Card
from sequence_teach.engine.state import MOST_TURNS

from .build import PLAIN_CARDS, library

NONE, WILD, REMOVING, CARDS = -1, 48, 49, 50

_NUMBERS = """players sides hand_size swaps_a_turn swap_ends_turn breakable turn swapped passes
turns_played winner is_over last_card last_space pile_size sparring_seat"""
_BYTES = {
    "side_of": 12, "needs": 3, "made": 3, "sequences": (3, 8), "owner": 100,
    "hands": (12, CARDS), "discards": CARDS, "pile": 104,
}  # fmt: skip
_GAME = np.dtype(
    [(name, "i4") for name in _NUMBERS.split()] + [(n, "u1", size) for n, size in _BYTES.items()],
    align=True,
)
_STEP = np.dtype(
    [(name, "i4") for name in ("game", "seat", "side", "open_spaces", "card", "space", "following")]
    + [(name, "f4") for name in ("chance", "surprise", "amend", "result")]
)


class _Network(ctypes.Structure):
    _fields_ = (("inputs", ctypes.c_int), ("arrays", ctypes.c_void_p * 6))


class Played(NamedTuple):
    """`steps` has a record for each turn but a game's last. Besides the move, it gives:

    - following: the same seat's next step, or NONE
    - result: how the game ended for that seat, if it has no next step
    - surprise: the chance that the toss would have gone the other way
    - amend: what tosses cost the seat before its next step, to be given back
    """

    ends: Array  # a record for each game, with `is_over` and `winner`
    steps: Array
    rows: Array  # after tosses: for each step, the inputs of the move played and of the other


def played(
    network: Network,
    starts: Sequence[Position],
    turns: int = MOST_TURNS,
    toss: int | None = None,
    sparring: int = 0,
) -> Played:
    """Play on from each position. With a seed as `toss`, a coin often picks a second-best move.

    In the first `sparring` games, which must be for two, a player like `steady` has one seat.
    """
    games, inputs = np.zeros(len(starts), _GAME), len(network[0])
    for game, start in zip(games, starts, strict=True):
        _write(game, start)
    games["sparring_seat"] = [n % 2 if n < sparring else NONE for n in range(len(games))]
    steps = np.empty(len(starts) * turns, _STEP)
    rows = np.empty((0 if toss is None else len(steps), 2, inputs), np.float32)
    arrays = [np.ascontiguousarray(array, np.float32) for array in network]
    weights = ctypes.byref(_Network(inputs, tuple(array.ctypes.data for array in arrays)))
    tosses = None if toss is None else rows.ctypes
    made = library((len(network[1]), len(network[3]))).play_games(
        games.ctypes, len(games), weights, turns, toss or 0, steps.ctypes, tosses
    )
    return Played(games, steps[:made], rows[:made])


def _write(game: np.void, position: Position) -> None:
    state, table, last = position.state, position.state.table, position.last_move
    number = _PLAIN | {jack: WILD if jack in table.wild_jacks else REMOVING for jack in JACKS}

    def counted(cards: Iterable[Card]) -> Array:
        return np.bincount(np.array([number[card] for card in cards], int), minlength=CARDS)

    numbers = (
        *(table.players, table.sides, table.hand_size, table.swaps_a_turn),
        *(table.rules.dead_cards == "lose-turn", table.rules.breakable),
        *(state.turn, state.swapped, state.passes, state.turns_played),
        *(NONE if state.winner is None else state.winner, state.is_over),
        number[last.card] if last and last.card else NONE,
        SPACES.index(last.space) if last and last.space else NONE,
        len(position.draw_pile),
    )
    for place, value in enumerate(numbers):
        game[place] = value
    game["side_of"][: table.players] = table.side_of
    game["owner"] = 255  # NONE, as a byte
    for side, lines in enumerate(state.sequences):
        game["needs"][side], game["made"][side] = max(state.needs(side), 0), len(lines)
        game["sequences"][side, : len(lines)] = [LINE_ORDER[line] for line in lines]
        game["owner"][[BIT[space].bit_length() - 1 for space in spaces_in(state.chips[side])]] = (
            side
        )
    game["hands"][: table.players] = [*map(counted, position.hands)]
    game["discards"] = counted(state.discards)
    game["pile"][: len(position.draw_pile)] = [number[card] for card in position.draw_pile[::-1]]


_PLAIN = {card: number for number, card in enumerate(PLAIN_CARDS)}
