"""The one judgement behind hints, the tutor, reviews and `best` puzzles."""

from collections import Counter
from dataclasses import replace
from functools import cached_property, lru_cache
from typing import Literal

from ..bots.expert import candidates, expert_move
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from .calibration import calibrated, is_calibrated

Grade = Literal["good", "doubtful", "mistake", "blunder"]

MISTAKE, BLUNDER = 5, 10  # points of winning chance
# The evaluator overstates the gap between two moves by about this much, going by playouts.
CLOSE, CLOSE_WITH_THREE_SIDES, CLOSE_WITH_A_JACK = 0.025, 0.04, 0.01


class Opinion:
    """The coach's estimate of each legal move's chance of winning, from the mover's View."""

    def __init__(self, view: View) -> None:
        from ..bots.evaluator import chances  # NumPy loads only when it is needed

        self.view, self.best = view, expert_move(view)
        self.in_figures = is_calibrated(view.state.table)
        moves = view.legal_moves()
        found = dict(zip(moves, chances([(view, moves)])[0], strict=True))
        swaps = [move for move in moves if view.state.is_free_swap(move)]
        plays = [move for move in moves if move not in swaps]
        if swaps:  # after a free swap, every play is still there to be made
            found |= dict.fromkeys(
                swaps, max([_after_swap(view, swaps[0]), *(found[move] for move in plays)])
            )
        found = dict(zip(moves, calibrated(view.state, [*found.values()]), strict=True))
        self._best_play = max(plays, key=found.__getitem__, default=self.best)
        self.top = found[self.best]
        self.gaps = {move: self.top - chance for move, chance in found.items()}

    @cached_property
    def good_moves(self) -> frozenset[Move]:
        return frozenset(move for move in self.gaps if self.grade(move) == "good")

    def better_than(self, move: Move) -> Move:
        """The coach's move or, if that is a swap that matters less, the play to follow it."""
        swap_is_worth = self.gaps[self._best_play]
        if self.view.state.is_free_swap(self.best) and self.gaps[move] > 2 * swap_is_worth:
            return self._best_play
        return self.best

    def loss(self, move: Move) -> float:
        """The chance of winning that the move gives up, as far as the coach can be sure."""
        gap = self.gaps[move]
        if self.top == 1:  # a win is no estimate
            return gap
        if move.card in JACKS or self.better_than(move).card in JACKS:
            gap -= CLOSE_WITH_A_JACK
        else:
            gap -= CLOSE if self.view.sides == 2 else CLOSE_WITH_THREE_SIDES
        return gap if gap >= 0.01 else 0  # under a point isn't worth a word

    def percents(self, move: Move) -> tuple[int, int]:
        """The chance before and after the move. They differ by the points that it is graded on."""
        before, loss = whole_percent(self.top), self.loss(move)
        return before, max(before - max(round(100 * loss), loss > 0), min(before, 1))

    def grade(self, move: Move) -> Grade:
        before, after = self.percents(move)
        # Letting a win go is a blunder, however little the coach thinks that it costs.
        if before - after >= BLUNDER or before == 100 > after:
            return "blunder"
        return "mistake" if before - after >= MISTAKE else "doubtful" if after < before else "good"


def whole_percent(chance: float) -> int:
    """Only a certainty is 0 or 100."""
    return round(100 * chance) if chance in (0, 1) else min(max(round(100 * chance), 1), 99)


@lru_cache(maxsize=512)
def opinion(view: View) -> Opinion:
    return Opinion(view)


def _after_swap(view: View, swap: Move) -> float:
    """The best play's chance, averaged over the cards that the swap could bring."""
    from ..bots.evaluator import chances

    after, unseen = view.after(swap), Counter(view.unseen)
    state = replace(after.state, last_move=view.last_move)  # which the player still remembers
    choices = []
    for card in unseen:
        drawn = View(state, view.seat, (*after.hand, card), view.hand_sizes)
        moves = candidates(drawn)
        choices.append((drawn, [move for move in moves if move.space] or moves))
    best = map(max, chances(choices)) if choices else ()
    total = sum(chance * copies for chance, copies in zip(best, unseen.values(), strict=True))
    return total / max(unseen.total(), 1)
