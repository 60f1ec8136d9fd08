"""`expert`: play the move that the evaluator gives the best chance of winning."""

from random import Random

from ..analysis.lines import chip_counts, spaces_of_lines
from ..analysis.odds import winning_spaces
from ..engine.board import PLAYABLE_MASK
from ..engine.cards import JACKS
from ..engine.moves import legal_moves
from ..engine.notation import Move
from ..engine.view import View
from .steady import Steady
from .swapping import without_idle_swaps


def candidates(view: View) -> tuple[Move, ...]:
    """The legal moves, less those that put a wild jack on no line of three or four."""
    state = view.state
    lively = state.covered
    if not state.table.wild_jacks.isdisjoint(view.hand):
        for side in range(state.table.sides):
            counts = chip_counts(state, side)
            lively |= spaces_of_lines(counts, 3) | spaces_of_lines(counts, 4)
    moves = legal_moves(state, view.hand, jacks_on=lively & PLAYABLE_MASK)
    plain = any(move.space and move.card not in JACKS for move in moves)
    return moves if plain else view.legal_moves()


def shortlist(view: View) -> list[Move]:
    """The moves to weigh. A free swap comes before anything but a win."""
    moves = without_idle_swaps(view.state, candidates(view))
    swaps = [move for move in moves if not move.space and view.state.is_free_swap(move)]
    if swaps and not winning_spaces(view):
        return swaps[:1]
    return [move for move in moves if move not in swaps] if swaps else list(moves)


def weighed(view: View) -> dict[Move, float]:
    """The evaluator's chance of winning after each move on the shortlist."""
    from .evaluator import chances  # NumPy loads only when it is needed

    moves = shortlist(view)
    return dict(zip(moves, chances([(view, moves)])[0], strict=True))


def expert_move(view: View) -> Move:
    """The move that the evaluator rates highest, which is also the one that the coach advises."""
    found = weighed(view)
    moves = list(found)
    if max(view.state.table.to_win) > 3:  # it never practised that, so it only breaks steady's ties
        moves = [move for move in Steady(view).moves() if move in found] or moves
    return max(moves, key=found.__getitem__)


def expert_moves(view: View, _: Random) -> list[Move]:
    return [expert_move(view)]
