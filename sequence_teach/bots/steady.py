"""`steady`: count what a move adds to its own possible fives and takes from the others'.

The recipe is the best one in the study at github.com/asad-exo/Sequence-Game-Theory.
"""

from operator import itemgetter
from random import Random

from ..analysis.lines import chip_counts, finishing_spaces, opponents, spaces_of_fours
from ..engine.board import BIT, LINE_ORDER, LINES, LINES_THROUGH, PLAYABLE_MASK, Space
from ..engine.cards import JACKS
from ..engine.moves import legal_moves
from ..engine.notation import Move
from ..engine.state import State
from ..engine.view import View

# Byte tables, by the chips in a possible five. The fifth chip adds nothing here, because
# finishing a sequence is ranked above any score.
_VALUE = bytes((0, 1, 4, 16, 128)).ljust(256, b"\0")
_GAIN = bytes(_VALUE[chips + 1] - _VALUE[chips] for chips in range(4)).ljust(256, b"\0")
_THROUGH = {
    space: itemgetter(*(LINE_ORDER[line] for line in lines))
    for space, lines in LINES_THROUGH.items()
}

# Compared in order: wins, wins stopped, sequences made, wastes no jack, score, keeps its jack.
Merit = tuple[bool, int, int, bool, int, bool]


def steady_moves(view: View, _: Random) -> list[Move]:
    state = view.state
    mover = state.side
    points, own_fours, their_fours = _survey(state)
    fours = own_fours | their_fours
    dangers = _dangers(state, opponents(state)) if their_fours else {}

    # A jack is of use only on a four (or on a sequence that can break), unless it must be played.
    useful = fours | (state.covered if dangers and state.table.rules.breakable else 0)
    moves = legal_moves(state, view.hand, jacks_on=useful & PLAYABLE_MASK)
    if not any(move.card and move.card not in JACKS for move in moves):
        moves = view.legal_moves()

    best: Merit = (False, 0, 0, False, 0, False)
    choices: list[Move] = []
    swaps = []
    for move in moves:
        space, plain = move.space, move.card not in JACKS
        if space is None:
            swaps.append(move)
            continue
        if plain and not BIT[space] & fours:
            merit = (False, 0, 0, True, sum(_THROUGH[space](points)), True)
        elif BIT[space] & state.covered:
            merit = _removal(view, move, dangers)
        else:
            score = sum(_THROUGH[space](points))
            if move.lines:  # lock the five that leaves the most to build on
                score += _worth(view.after(move).state, mover) - _worth(state, mover)
            made = len(state.ways_to_lock(mover, space)[0]) if BIT[space] & own_fours else 0
            thrifty = bool(BIT[space] & fours)
            merit = (made >= state.needs(mover), dangers.get(space, 0), made, thrifty, score, plain)
        if merit > best or not choices:
            best, choices = merit, [move]
        elif merit == best:
            choices.append(move)

    wins, _stopped, _made, thrifty, _score, _plain = best
    if swaps and not wins and (state.table.rules.dead_cards != "lose-turn" or not thrifty):
        return swaps
    return choices


def _survey(state: State) -> tuple[bytes, int, int]:
    """What the mover's chip is worth in each line; then its fours and the others', as masks."""
    total = own_fours = their_fours = 0
    mover = state.side
    for side in range(state.table.sides):
        counts = chip_counts(state, side)
        # Only a line without chips is open to several sides, so no byte of this sum carries.
        total += int.from_bytes(counts.translate(_GAIN if side == mover else _VALUE))
        if side == mover:
            own_fours = spaces_of_fours(counts)
        else:
            their_fours |= spaces_of_fours(counts)
    return total.to_bytes(len(LINES)), own_fours, their_fours


def _dangers(state: State, rivals: list[int]) -> dict[Space, int]:
    """Where a rival finishes a five: 0 if that wouldn't win, and most if the next to play wins."""
    spaces: dict[Space, int] = {}
    for urgency, side in zip((2, 1), rivals, strict=False):
        for space, made in finishing_spaces(state, side).items():
            spaces[space] = spaces.get(space, 0) + urgency * (made >= state.needs(side))
    return spaces


def _removal(view: View, move: Move, dangers: dict[Space, int]) -> Merit:
    state, after = view.state, view.after(move).state
    rivals = opponents(state)
    left = _dangers(after, rivals)
    stopped = sum(dangers.values()) - sum(left.values())
    score = _worth(after, state.side) - _worth(state, state.side)
    score += sum(_worth(state, side) - _worth(after, side) for side in rivals)
    return False, stopped, 0, stopped > 0 or bool(dangers.keys() - left.keys()), score, False


def _worth(state: State, side: int) -> int:
    return sum(chip_counts(state, side).translate(_VALUE))
