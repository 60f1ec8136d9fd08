"""The one judgement behind hints, the tutor, reviews and `best` puzzles."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from functools import lru_cache
from typing import Literal

from ..bots.expert import NOISE, candidates, favourite
from ..engine.notation import Move
from ..engine.rules import Rules
from ..engine.table import Table
from ..engine.view import View
from ..wording.moves import percent

Grade = Literal["good", "doubtful", "mistake", "blunder"]

# In chance of winning, once NOISE is taken off. docs/expert.md has the playouts that test them.
MISTAKE, BLUNDER = 0.05, 0.10


def is_calibrated(table: Table) -> bool:
    """Only the usual game's percentages passed the check. Which suits are wild doesn't matter."""
    return table.players == 2 and table.rules == Rules(table.rules.wild_jacks)


class Opinion:
    """The coach's estimate of each legal move's chance of winning, from the mover's View."""

    def __init__(self, view: View) -> None:
        from ..bots.evaluator import chances  # NumPy loads only when it is needed

        self.view, self.best = view, favourite(view)
        self.in_figures = is_calibrated(view.state.table)
        moves = view.legal_moves()
        found = dict(zip(moves, chances([(view, moves)])[0], strict=True))
        if swaps := [move for move in moves if view.state.is_free_swap(move)]:
            # After a free swap, every play is still there to be made.
            plays = [chance for move, chance in found.items() if move not in swaps]
            found |= dict.fromkeys(swaps, max([_after_swap(view, swaps[0]), *plays]))
        self.top = found[self.best]
        self.gaps = {move: self.top - chance for move, chance in found.items()}
        noise = NOISE if self.top < 1 else 0  # a win is no estimate
        self.chances = {move: min(chance + noise, self.top) for move, chance in found.items()}

    def loss(self, move: Move) -> float:
        return self.top - self.chances[move]

    def grade(self, move: Move) -> Grade:
        loss = self.loss(move)
        # Letting a win go is a blunder, however little the coach thinks that it costs.
        if loss >= BLUNDER or (loss and self.top == 1):
            return "blunder"
        return "mistake" if loss >= MISTAKE else "doubtful" if loss else "good"

    def margin(self, move: Move) -> str:
        """How much better the coach's move is: "by 7 points"."""
        if not self.in_figures:
            words = {"mistake": "by a clear margin", "blunder": "by a long way"}
            return words.get(self.grade(move), "by a little")
        return f"by {points(self.loss(move))}"


def points(chance: float) -> str:
    whole = round(100 * chance)
    if not whole:
        return "less than a point"
    return "1 point" if whole == 1 else f"{whole} points"


def as_percent(chance: float) -> str:
    return percent(Fraction(chance))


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
