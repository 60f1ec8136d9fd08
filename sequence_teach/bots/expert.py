"""`expert`: play steady's move, unless the evaluator gives another a clearly better chance."""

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

NOISE = 0.03  # the evaluator overstates the gap between two moves by about this much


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


def favourite(view: View) -> Move:
    """The move that the evaluator rates highest, which is the one that the coach advises."""
    found = weighed(view)
    return max(found, key=found.__getitem__)


def expert_move(view: View) -> Move:
    found = weighed(view)
    best = max(found, key=found.__getitem__)
    usual = max(
        filter(found.__contains__, Steady(view).moves()), key=found.__getitem__, default=best
    )
    trained = max(view.state.table.to_win) <= 3  # it never practised a game of four sequences
    return best if trained and found[best] - found[usual] > NOISE else usual


def expert_moves(view: View, _: Random) -> list[Move]:
    return [expert_move(view)]
