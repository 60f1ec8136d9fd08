"""`steady`: count what a move adds to its own possible fives and takes from the others'.

The recipe is `mixed_save`, from the study at github.com/asad-exo/Sequence-Game-Theory.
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
from .swapping import is_time_to_play, without_idle_swaps

# Byte tables, by the chips in a possible five. The fifth chip adds nothing here, because
# finishing a sequence is ranked above any score.
VALUE = bytes((0, 1, 4, 16, 128)).ljust(256, b"\0")
GAIN = bytes(VALUE[chips + 1] - VALUE[chips] for chips in range(4)).ljust(256, b"\0")
THROUGH = {
    space: itemgetter(*(LINE_ORDER[line] for line in lines))
    for space, lines in LINES_THROUGH.items()
}

# Compared in order: wins, wins stopped, sequences made, wastes no jack, score, keeps its jack.
Merit = tuple[bool, int, int, bool, float, bool]


class Steady:
    """Steady's choice on one turn. The strategy lab's players override these methods."""

    def __init__(self, view: View) -> None:
        self.view, self.state = view, view.state
        self.points, self.own_fours, self.their_fours = _survey(self.state)
        self.fours = self.own_fours | self.their_fours
        self.dangers = _dangers(self.state, opponents(self.state)) if self.their_fours else {}

    def moves(self) -> list[Move]:
        moves = legal_moves(self.state, self.view.hand, self.jack_spaces() & PLAYABLE_MASK)
        only_jacks = not any(move.card and move.card not in JACKS for move in moves)
        if only_jacks or is_time_to_play(self.state):
            moves = without_idle_swaps(self.state, self.view.legal_moves())
        best: Merit = (False, 0, 0, False, 0, False)
        choices: list[Move] = []
        swaps = []
        for move in moves:
            if move.space is None:
                swaps.append(move)
                continue
            merit = self.merit(move, move.space)
            if merit > best or not choices:
                best, choices = merit, [move]
            elif merit == best:
                choices.append(move)
        return swaps if swaps and (not choices or self.swaps_first(best)) else choices

    def swaps_first(self, best: Merit) -> bool:
        wins, _stopped, _made, thrifty, _score, _plain = best
        return not wins and (self.view.rules.dead_cards != "lose-turn" or not thrifty)

    def jack_spaces(self) -> int:
        """The mask of the spaces worth a jack: those of a four, or of a breakable sequence."""
        breakable = self.dangers and self.view.rules.breakable
        return self.fours | (self.state.covered if breakable else 0)

    def merit(self, move: Move, space: Space) -> Merit:
        state, bit, plain = self.state, BIT[space], move.card not in JACKS
        if plain and not bit & self.fours:
            return False, 0, 0, True, self.score(space), True
        if state.is_covered(space):
            return self.removal(move)
        mover, score = state.side, self.score(space)
        if move.lines:  # lock the five that leaves the most to build on
            score += worth(self.view.after(move).state, mover) - worth(state, mover)
        made = len(state.ways_to_lock(mover, space)[0]) if bit & self.own_fours else 0
        stopped, thrifty = self.dangers.get(space, 0), bool(bit & self.fours)
        return made >= state.needs(mover), stopped, made, thrifty, score, plain

    def score(self, space: Space) -> float:
        """What a chip there adds to its own fives and takes from the others'."""
        return sum(THROUGH[space](self.points))

    def removal(self, move: Move) -> Merit:
        state, after, dangers = self.state, self.view.after(move).state, self.dangers
        left = _dangers(after, opponents(state))
        stopped = sum(dangers.values()) - sum(left.values())
        score = worth(after, state.side) - worth(state, state.side)
        score += sum(worth(state, side) - worth(after, side) for side in opponents(state))
        return False, stopped, 0, stopped > 0 or bool(dangers.keys() - left.keys()), score, False


def steady_moves(view: View, _: Random) -> list[Move]:
    return Steady(view).moves()


def _survey(state: State) -> tuple[bytes, int, int]:
    """The value of the mover's chip in each line, and masks of its fours and the others'."""
    total = own_fours = their_fours = 0
    mover = state.side
    for side in range(state.table.sides):
        counts = chip_counts(state, side)
        # Only a line without chips is open to several sides, so no byte of this sum carries.
        total += int.from_bytes(counts.translate(GAIN if side == mover else VALUE))
        if side == mover:
            own_fours = spaces_of_fours(counts)
        else:
            their_fours |= spaces_of_fours(counts)
    return total.to_bytes(len(LINES)), own_fours, their_fours


def _dangers(state: State, rivals: list[int]) -> dict[Space, int]:
    """The urgency of each space where a rival could finish a five.

    It is 0 if that wouldn't win the game, and highest if the next side to play would win.
    """
    spaces: dict[Space, int] = {}
    for urgency, side in zip((2, 1), rivals, strict=False):
        for space, made in finishing_spaces(state, side).items():
            danger = urgency if made >= state.needs(side) else 0
            spaces[space] = spaces.get(space, 0) + danger
    return spaces


def worth(state: State, side: int) -> int:
    """The total value of the side's possible fives."""
    return sum(chip_counts(state, side).translate(VALUE))
