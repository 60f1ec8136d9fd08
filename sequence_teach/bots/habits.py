"""`steady` with one habit added or taken away, so that the strategy lab can tell what it is worth.

Scores are steady's: a five with one to four chips is worth 1, 4, 16 and 128.
"""

from collections import defaultdict
from dataclasses import replace
from functools import cached_property
from random import Random

from ..analysis.lines import chip_counts, fork_spaces, opponents
from ..engine.board import (
    BIT,
    CARD_AT,
    CARD_MASK,
    CORNERS,
    LINE_STEP,
    LINES_THROUGH,
    Line,
    Space,
)
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.tally import tally_of
from ..engine.view import View
from .expert import expert_move
from .steady import GAIN, THROUGH, VALUE, Merit, Steady

_FROM_CORNERS = {line for corner in CORNERS for line in LINES_THROUGH[corner]}


class Habit(Steady):
    """Steady's own play, written line by line so that it is easy to change."""

    def __init__(self, view: View, strength: float = 1, placed: int = 0) -> None:
        """`strength` scales a habit that has a size. `placed` is the chips this seat put down."""
        super().__init__(view)
        self.strength = strength
        self.ours = chip_counts(self.state, self.state.side)
        self.theirs = [chip_counts(self.state, side) for side in opponents(self.state)]

    def score(self, space: Space) -> float:
        return sum(self.builds(space).values()) + sum(self.blocks(space).values())

    def builds(self, space: Space) -> dict[Line, float]:
        counts = zip(LINES_THROUGH[space], THROUGH[space](self.ours), strict=True)
        return {line: GAIN[chips] for line, chips in counts if chips < 4}

    def blocks(self, space: Space) -> dict[Line, float]:
        taken: dict[Line, float] = defaultdict(float)
        for counts in self.theirs:
            for line, chips in zip(LINES_THROUGH[space], THROUGH[space](counts), strict=True):
                taken[line] += VALUE[chips]
        return taken


class OneLine(Habit):
    """Sees only the best five that a chip builds, and the best that it blocks."""

    def score(self, space: Space) -> float:
        builds, blocks = self.builds(space).values(), self.blocks(space).values()
        return max(builds, default=0) + max(blocks, default=0)


class Central(Habit):
    """Adds a bonus for each line through the space, which favours the centre."""

    def score(self, space: Space) -> float:
        return super().score(space) + self.strength * len(LINES_THROUGH[space]) / 2


class OneLineCentral(Central, OneLine):
    pass


class OneLineCrossing(OneLine):
    """Also counts the best five that it builds in a second direction."""

    def score(self, space: Space) -> float:
        best: dict[object, float] = defaultdict(float)
        for line, gain in self.builds(space).items():
            best[LINE_STEP[line]] = max(best[LINE_STEP[line]], gain)
        second = sorted([0, 0, *best.values()])[-2]
        bonus = self.strength * second if second > GAIN[0] else 0
        return super().score(space) + bonus


class CornerBlind(Habit):
    """Values a line from a corner as if it needed five chips like any other."""

    def builds(self, space: Space) -> dict[Line, float]:
        return {
            line: GAIN[max(GAIN.index(int(gain)) - 1, 0)] if line in _FROM_CORNERS else gain
            for line, gain in super().builds(space).items()
        }


class CornerDiagonals(Habit):
    """Gives extra weight to building on a diagonal from a corner."""

    slanting = True

    def builds(self, space: Space) -> dict[Line, float]:
        gains = super().builds(space)
        for line in _FROM_CORNERS.intersection(gains):
            if all(LINE_STEP[line]) == self.slanting:
                gains[line] *= 1 + 2 * self.strength
        return gains


class CornerEdges(CornerDiagonals):
    """Gives extra weight to building along an edge from a corner."""

    slanting = False


class Overlapping(Habit):
    """Builds on as if a second sequence could share any number of chips with the first."""

    def __init__(self, view: View, strength: float = 1, placed: int = 0) -> None:
        super().__init__(view, strength, placed)
        self.ours = chip_counts(replace(self.state, sequences=((),) * view.sides), self.state.side)

    def builds(self, space: Space) -> dict[Line, float]:
        sixth = {
            line: VALUE[4]
            for line, chips in zip(LINES_THROUGH[space], THROUGH[space](self.ours), strict=True)
            if chips == 4
        }
        return super().builds(space) | sixth


class Forking(Habit):
    """Adds a large bonus for a chip that makes a fork."""

    @cached_property
    def forks(self) -> dict[Space, list[Space]]:
        return fork_spaces(self.state, self.state.side)

    def score(self, space: Space) -> float:
        bonus = self.strength * VALUE[4] if space in self.forks else 0
        return super().score(space) + bonus


class NeverBlocks(Habit):
    """Gives a block no value, unless it stops a win on the next turn."""

    def blocks(self, space: Space) -> dict[Line, float]:
        return {}

    def removal(self, move: Move) -> Merit:
        wins, stopped, made, thrifty, _score, plain = super().removal(move)
        return wins, stopped, made, thrifty, 0, plain


class BlocksFirst(Habit):
    """Blocks any three or four that it can, before it builds."""

    def score(self, space: Space) -> float:
        longest = max(self.blocks(space).values(), default=0)
        bonus = 100 * longest if longest >= VALUE[3] else 0
        return super().score(space) + bonus


class SpendsJacks(Habit):
    """Plays a jack whenever that scores best."""

    wild = removing = True

    def jack_spaces(self) -> int:
        spaces = super().jack_spaces()
        if self.wild:
            spaces |= self.state.open_spaces
        if self.removing:
            spaces |= self.state.covered
        return spaces

    def score(self, space: Space) -> float:
        return Steady.score(self, space)  # the same sum, and quick enough for a jack's many moves

    def merit(self, move: Move, space: Space) -> Merit:
        wins, stopped, made, thrifty, score, plain = super().merit(move, space)
        freely = self.removing if self.state.is_covered(space) else self.wild
        return wins, stopped, made, thrifty or freely, score, plain


class SpendsWild(SpendsJacks):
    removing = False


class SpendsRemoving(SpendsJacks):
    wild = False


class WaitsToRemove(Habit):
    """Keeps a one-eyed jack until the four that would win the game."""

    def removal(self, move: Move) -> Merit:
        wins, stopped, made, _thrifty, score, plain = super().removal(move)
        return wins, stopped, made, stopped > 0, score, plain


class KeepsDeadCards(Habit):
    """Swaps a dead card only when any play would waste a jack."""

    def swaps_first(self, best: Merit) -> bool:
        _wins, _stopped, _made, thrifty, _score, _plain = best
        return not thrifty


class UsesUpCards(Habit):
    """Leans towards playing a card that has only one space left."""

    def score(self, space: Space) -> float:
        last_chance = bool(CARD_MASK[CARD_AT[space]] & self.state.covered)
        bonus = self.strength * VALUE[3] if last_chance else 0
        return super().score(space) + bonus


class IgnoresPartner(Habit):
    """Builds only on the chips that it put down itself. It still finishes any five."""

    def __init__(self, view: View, strength: float = 1, placed: int = 0) -> None:
        super().__init__(view, strength, placed)
        state, side = self.state, self.state.side
        tallies = [*state.tallies]
        tallies[side] = tally_of(placed & state.chips[side])
        self.ours = chip_counts(replace(state, tallies=tuple(tallies)), side)


class Borrows(Habit):
    """Plays `expert`'s move in place of its own, in one kind of disagreement."""

    def moves(self) -> list[Move]:
        own = Steady(self.view).moves()
        if own[0].space and self.asks(own[0]):
            advised = expert_move(self.view)
            if self.follows(own[0], advised):
                return [advised]
        return own

    def asks(self, own: Move) -> bool:
        return own.card not in JACKS

    def follows(self, own: Move, advised: Move) -> bool:
        return True


class BorrowsJackSaving(Borrows):
    """Plays `expert`'s move whenever its own would spend a jack."""

    def asks(self, own: Move) -> bool:
        return own.card in JACKS


class BorrowsJackSpending(Borrows):
    """Plays a jack whenever `expert` would."""

    def asks(self, own: Move) -> bool:
        return own.card not in JACKS and not {*JACKS}.isdisjoint(self.view.hand)

    def follows(self, own: Move, advised: Move) -> bool:
        return advised.card in JACKS


class BorrowsQuietMoves(Borrows):
    """Plays `expert`'s move when neither of them would play a jack."""

    def follows(self, own: Move, advised: Move) -> bool:
        return advised.card not in JACKS


class Player:
    """A player that follows one Habit for a whole game."""

    def __init__(self, habit: type[Habit], seed: int, strength: float = 1) -> None:
        self._habit, self._strength, self._random = habit, strength, Random(seed)
        self._placed: dict[int, int] = defaultdict(int)  # by seat

    def choose(self, view: View) -> Move:
        moves = self._habit(view, self._strength, self._placed[view.seat]).moves()
        move = moves[int(self._random.random() * len(moves))]
        if move.space and view.state.is_placement(move):
            self._placed[view.seat] |= BIT[move.space]
        return move
