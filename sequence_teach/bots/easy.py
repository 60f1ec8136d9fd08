"""The three easy opponents."""

from random import Random

from ..analysis.lines import possible_fives
from ..engine.board import LINES_THROUGH
from ..engine.notation import Move
from ..engine.view import View
from .habits import SpendsJacks
from .swapping import without_idle_swaps

_ATTENTION = 0.5  # the share of turns on which `beginner` looks for its longest line
_CARE = 0.6  # the share on which `casual` looks at the whole board


def random_moves(view: View, _: Random) -> list[Move]:
    return list(without_idle_swaps(view.state, view.legal_moves()))


def beginner_moves(view: View, random: Random) -> list[Move]:
    """Finish a five when it can, build on some turns, and never look at the other side."""
    state, moves = view.state, without_idle_swaps(view.state, view.legal_moves())
    if swaps := [move for move in moves if not move.space and state.is_free_swap(move)]:
        return swaps

    fives = possible_fives(state, state.side)

    def line_length(move: Move) -> int:
        if move.space is None or state.is_covered(move.space):
            return 0
        return max(fives.get(line, 0) for line in LINES_THROUGH[move.space])

    lengths = [line_length(move) for move in moves]
    if max(lengths) == 4 or random.random() < _ATTENTION:
        return [move for move, length in zip(moves, lengths, strict=True) if length == max(lengths)]
    return [move for move in moves if move.space] or list(moves)


def casual_moves(view: View, random: Random) -> list[Move]:
    """Build and block on most turns, with no thought of saving a jack."""
    return SpendsJacks(view).moves() if random.random() < _CARE else beginner_moves(view, random)
