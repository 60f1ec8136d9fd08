"""When every opponent gives up swapping dead cards, and plays what it has."""

from ..engine.notation import Move
from ..engine.state import State

NEARLY_FULL = 12  # open spaces


def without_idle_swaps(state: State, moves: tuple[Move, ...]) -> tuple[Move, ...]:
    """The moves, less any swap that would waste a turn on a nearly full board.

    Most cards are dead by then, so a player who kept its jacks would do nothing but swap.
    """
    if is_time_to_play(state):
        return tuple(move for move in moves if move.space) or moves
    return moves


def is_time_to_play(state: State) -> bool:
    costs_a_turn = state.table.rules.dead_cards == "lose-turn"
    return costs_a_turn and state.open_spaces.bit_count() <= NEARLY_FULL
