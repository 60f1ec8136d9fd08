"""`expert` against itself, many games at a time, to find out what a move is really worth."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from math import inf
from statistics import mean, stdev

from sequence_teach import Move, Position, View
from sequence_teach.analysis.lines import passed_over
from sequence_teach.analysis.odds import cards_for, threat
from sequence_teach.bots.evaluator import network_name, trained
from sequence_teach.bots.expert import shortlist
from sequence_teach.bots.inputs import Array, Choice
from sequence_teach.bots.match import result
from sequence_teach.engine.board import BIT
from sequence_teach.engine.cards import shuffled

from .batches import AT_ONCE, play_together

HORIZON = 12  # turns, after which a short playout is scored by the evaluator


@dataclass
class Playout:
    """A game in which every seat makes the evaluator's favourite move, for up to `turns` turns."""

    position: Position
    turns: float
    chances: list[tuple[int, float]] = field(default_factory=list)  # each turn's side and chance

    @property
    def is_finished(self) -> bool:
        return self.position.is_over or len(self.chances) >= self.turns

    def choice(self) -> Choice:
        view = self.position.view()
        return view, shortlist(view)

    def play(self, view: View, moves: Sequence[Move], chances: list[float], rows: Array) -> None:
        move = moves[chances.index(max(chances))]
        self.position = self.position.play(move)
        if not view.state.is_free_swap(move):
            self.chances.append((view.state.side, max(chances)))


def play_all(starts: Sequence[Position], turns: float = inf) -> Iterator[Playout]:
    """The finished playout from each position. They must all be at the same table."""
    # In fixed batches: the evaluator's rounding depends on which games it is given together.
    for first in range(0, len(starts), AT_ONCE):
        playouts = [Playout(start, turns) for start in starts[first : first + AT_ONCE]]
        play_together(trained(network_name(starts[0].state.table)), playouts)
        yield from playouts


def dealt(view: View, seed: int) -> Position:
    """A position that fits the view, with the hidden cards dealt at random.

    A player who just left a four unfinished can hold a card for it only by having drawn one since.
    """
    cards, before = list(shuffled(view.unseen, seed)), (view.seat - 1) % view.players
    stale = [space for space in threat(view, before).spaces if BIT[space] & passed_over(view.state)]
    lacked, sizes = cards_for(view.state, stale, cards), list(view.hand_sizes)
    kept = [card for card in cards if card not in lacked][: sizes[before] - 1] if lacked else []
    for card in kept:
        cards.remove(card)
    cards, hands = list(shuffled(cards, seed + 1)), []
    for seat, size in enumerate(sizes):
        hand = {view.seat: list(view.hand), before: kept}.get(seat, [])
        hands.append((*hand, *(cards.pop() for _ in range(size - len(hand)))))
    return Position(view.state, tuple(hands), tuple(cards), seed)


def outcomes(view: View, move: Move, seeds: range, turns: float = inf) -> list[float]:
    """For each deal of the hidden cards: the result after `move`, or the chance after `turns`."""
    side, found = view.state.side, []
    for playout in play_all([dealt(view, 2 * seed).play(move) for seed in seeds], turns):
        end, ours = playout.position, [chance for who, chance in playout.chances if who == side]
        found.append(result(end.state, side) if end.is_over else ours[-1])
    return found


def difference(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean of paired differences, and its standard error."""
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    return mean(gains), stdev(gains) / len(gains) ** 0.5
