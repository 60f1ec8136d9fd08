"""What a move does, topic by topic. The evaluator gives no reasons, so they are found here.

A line's *promise* is a rough chance that it will be finished. A move's effect on each topic is
weighed on one scale, so that the topic on which two moves differ most can be named.
"""

from collections import Counter, defaultdict
from enum import Enum, auto
from functools import cached_property
from math import prod

from ..analysis.lines import finishing_spaces, fours, opponents, possible_fives
from ..analysis.odds import held_gaps
from ..engine.board import CARD_AT, LINE_STEP, LINES, LINES_THROUGH, SPACES_OF, Line, Space
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from ..wording.moves import gaps_in, has_corner, new_sequences
from .facts import OwnLine, TheirLine
from .threats import danger, their_fours


class Topic(Enum):
    WIN = auto()
    SWAP = auto()
    SCORE = auto()
    DEFEND = auto()  # against a four, or a sequence where one can be broken
    KEEP_JACK = auto()
    KEEP_CARD = auto()  # for its other space
    CLEAR = auto()  # an own line, with a one-eyed jack
    BUILD = auto()
    BLOCK = auto()  # a three
    ROOM = auto()  # every other line through the space, the mover's or not


# In log-odds of winning, fitted to the evaluator by `python -m tools.measure.coach reasons`.
WEIGHTS = {
    Topic.WIN: 100.0,
    Topic.SWAP: 0.2,
    Topic.SCORE: 0.6,
    Topic.DEFEND: 1.05,
    Topic.KEEP_JACK: 0.85,
    Topic.KEEP_CARD: 1.25,
    Topic.CLEAR: 1.3,
    Topic.BUILD: 0.5,
    Topic.BLOCK: 0.8,
    Topic.ROOM: 1.25,
}

# A rough chance of filling a gap. Each tuple goes by the copies of its card that are unseen.
_HELD, _TO_DRAW, _THEIRS, _WITH_A_JACK = (0.62, 0.56), (0.09, 0.19, 0.27), (0.1, 0.22, 0.33), 0.45
_ONE_EYED = 0.7  # of a wild jack's worth


def is_yours_alone(view: View, space: Space | None) -> bool:
    """Whether the mover holds the last card for this open space."""
    card = CARD_AT[space] if space and view.state.is_open(space) else None
    return card in view.hand and card not in view.unseen


def own_line(view: View, line: Line) -> OwnLine:
    return OwnLine(line, 5 - len(gaps_in(view.state, line)), tuple(held_gaps(view, line)))


def has_wild_jack(view: View) -> bool:
    return not view.state.table.wild_jacks.isdisjoint(view.hand)


class Effect:
    def __init__(self, view: View, move: Move) -> None:
        self.view, self.move, self.after = view, move, view.after(move)
        self.made = new_sequences(view.state, self.after.state)
        self.places, self.removes = view.state.is_placement(move), view.state.is_removal(move)
        self.swaps = move.card is not None and move.space is None
        self.spends_jack = move.card in JACKS
        self._copies = Counter(view.unseen)

    @cached_property
    def broken(self) -> list[Line]:
        """The sequences that are lost. A five that only slides along a longer line isn't."""
        before, after = self.view.sequences, self.after.sequences
        return [line for line in before if line not in after] if len(after) < len(before) else []

    @cached_property
    def stopped(self) -> dict[int, list[Line]]:
        """The fours that no longer stand, by rival in order of play."""
        left = their_fours(self.view, self.after)
        return {
            rival: gone
            for rival, lines in their_fours(self.view, self.view).items()
            if (gone := [line for line in lines if line not in left.get(rival, ())])
        }

    @cached_property
    def sizes(self) -> dict[Topic, float]:
        """How much the move does for each topic. Spending a card counts against it."""
        move, wild = self.move, self.view.state.table.wild_jacks
        best, *others = [sum(gains.values()) for gains in self.directions] or [0]
        safer = danger(self.view, self.view) - danger(self.view, self.after)
        return dict.fromkeys(Topic, 0.0) | {
            Topic.WIN: self.after.winner is not None,
            Topic.SWAP: self.swaps,
            Topic.SCORE: len(self.made),
            Topic.DEFEND: len(self.broken) + (safer if self.stopped or self.broken else 0),
            Topic.KEEP_JACK: -(move.card in JACKS) * (1 if move.card in wild else _ONE_EYED),
            Topic.KEEP_CARD: -sum(self.given_up.values()),
            Topic.CLEAR if self.removes else Topic.BUILD: best,
            Topic.BLOCK: sum(self.spoiled(3).values()),
            Topic.ROOM: sum(others) + sum(self.spoiled(0, 1, 2).values()),
        }

    def worth(self, topic: Topic) -> float:
        return WEIGHTS[topic] * self.sizes[topic]

    @cached_property
    def directions(self) -> list[dict[Line, float]]:
        """What the mover's lines through the space gain, by direction. The best comes first."""
        gains: dict[tuple[int, int], dict[Line, float]] = defaultdict(dict)
        for line, gain in self._gains(self.move.space).items():
            gains[LINE_STEP[line]][line] = gain
        return sorted(gains.values(), key=lambda lines: -sum(lines.values()))

    @cached_property
    def own_lines(self) -> list[OwnLine]:
        """The mover's lines that the move adds to, with the most promising first.

        A line is the mover's only if it has another of their chips or cards in it.
        """
        if not self.move.space:
            return []
        state, side = self.after.state, self.view.state.side
        # A line that needs the gap of a four in its own direction adds nothing to that four.
        taken = {
            (gap, LINE_STEP[line])
            for line in fours(self.view.state, side)
            for gap in gaps_in(state, line)
        }
        lines = [
            own_line(self.after, line)
            for line in possible_fives(state, side, LINES_THROUGH[self.move.space])
            if taken.isdisjoint((space, LINE_STEP[line]) for space in LINES[line])
        ]
        lines = [own for own in lines if own.full - has_corner(own.line) > 1]
        return sorted(lines, key=lambda own: -self._promise(self.after, own.line))

    @cached_property
    def built(self) -> list[OwnLine]:
        """The first of those in each direction."""
        best: dict[tuple[int, int], OwnLine] = {}
        for own in self.own_lines:
            best.setdefault(LINE_STEP[own.line], own)
        return [*best.values()]

    @property
    def fullest(self) -> OwnLine | None:
        return max(self.own_lines, key=lambda own: own.full, default=None)

    @property
    def fullness(self) -> int:
        """The chips and held cards in its fullest line."""
        return self.fullest.full if self.fullest else 0

    @cached_property
    def blocked(self) -> list[TheirLine]:
        """The other sides' twos and threes that the move spoils, with the greatest loss first.

        A line that needs the gap of a four is left out, since that gap scores without it.
        """
        state, lost = self.view.state, self.spoiled(2, 3)
        gaps = {rival: finishing_spaces(state, rival).keys() for rival in opponents(state)}
        lines = (
            TheirLine(rival, line, 5 - len(gaps_in(state, line)))
            for rival, line in sorted(lost, key=lambda one: -lost[one])
            if gaps[rival].isdisjoint(LINES[line])
        )
        return [theirs for theirs in lines if theirs.chips - has_corner(theirs.line) > 1]

    @cached_property
    def closed(self) -> dict[int, list[Space]]:
        """The gaps where a rival would now score less, by rival in order of play."""
        closed = {}
        for rival in self.stopped:
            before, after = (finishing_spaces(one.state, rival) for one in (self.view, self.after))
            closed[rival] = [gap for gap in before if after.get(gap, 0) < before[gap]]
        return {rival: gaps for rival, gaps in closed.items() if gaps}

    @cached_property
    def given_up(self) -> dict[Line, float]:
        """What the mover's lines through the card's other space lose."""
        card, space = self.move.card, self.move.space
        if not card or not space or card in JACKS:
            return {}
        (other,) = {*SPACES_OF[card]} - {space}
        return {line: -gain for line, gain in self._gains(other).items() if gain < 0}

    def spoiled(self, *lengths: int) -> dict[tuple[int, Line], float]:
        """What each of the other sides' lines loses, of those with so many chips."""
        lost, through = {}, LINES_THROUGH[self.move.space] if self.move.space else ()
        for rival in opponents(self.view.state):
            left = possible_fives(self.after.state, rival, through)
            for line, chips in possible_fives(self.view.state, rival, through).items():
                if chips in lengths:
                    kept = self._their_promise(self.after, line) if line in left else 0
                    lost[rival, line] = self._their_promise(self.view, line) - kept
        return lost

    def _gains(self, space: Space | None) -> dict[Line, float]:
        side, through = self.view.state.side, LINES_THROUGH[space] if space else ()
        before = possible_fives(self.view.state, side, through)
        return {
            line: self._promise(self.after, line)
            - (line in before and self._promise(self.view, line))
            for line in possible_fives(self.after.state, side, through)
        }

    def _promise(self, view: View, line: Line) -> float:
        held = held_gaps(view, line)
        chances = sorted(
            (_HELD if gap in held else _TO_DRAW)[self._copies[CARD_AT[gap]]]
            for gap in gaps_in(view.state, line)
        )
        if chances and has_wild_jack(self.after):
            chances[0] = max(chances[0], _WITH_A_JACK)
        return prod(chances)

    def _their_promise(self, view: View, line: Line) -> float:
        return prod(_THEIRS[self._copies[CARD_AT[gap]]] for gap in gaps_in(view.state, line))


def main_topic(effect: Effect) -> Topic | None:
    """What the move does most for, if it does anything."""
    if effect.made:
        return Topic.WIN if effect.after.winner else Topic.SCORE
    # Any space has some room, so only a part of it is to this move's credit.
    topic = max(Topic, key=lambda one: effect.worth(one) / (3 if one is Topic.ROOM else 1))
    return topic if effect.worth(topic) > 0 else None


def main_fault(effect: Effect, better: Effect) -> Topic:
    """The topic that accounts for most of the difference between two moves."""
    return max(Topic, key=lambda topic: better.worth(topic) - effect.worth(topic))
