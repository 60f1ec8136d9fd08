"""`expert` against itself, many games at a time, to find out what a move is really worth."""

from collections.abc import Iterator, Sequence
from math import inf
from statistics import mean, stdev
from typing import NamedTuple

from sequence_teach import Move, Position, View
from sequence_teach.analysis.lines import passed_over
from sequence_teach.analysis.odds import cards_for, threat
from sequence_teach.bots.evaluator import chances
from sequence_teach.bots.expert import shortlist
from sequence_teach.bots.match import result
from sequence_teach.engine.board import BIT
from sequence_teach.engine.cards import shuffled

AT_ONCE = 24
HORIZON = 12  # turns, after which a short playout takes the evaluator's word


class Played(NamedTuple):
    end: Position
    chances: list[tuple[int, float]]  # for each move: whose side it was, and its chance


def play_all(starts: Sequence[Position], turns: float = inf) -> Iterator[Played]:
    for first in range(0, len(starts), AT_ONCE):
        positions = list(starts[first : first + AT_ONCE])
        said: list[list[tuple[int, float]]] = [[] for _ in positions]
        while live := [
            i for i, p in enumerate(positions) if not p.is_over and len(said[i]) < turns
        ]:
            choices = [(view, shortlist(view)) for view in (positions[i].view() for i in live)]
            for index, (view, moves), found in zip(live, choices, chances(choices), strict=True):
                move = moves[found.index(max(found))]
                positions[index] = positions[index].play(move)
                if not view.state.is_free_swap(move):
                    said[index].append((view.state.side, max(found)))
        yield from map(Played, positions, said)


def dealt(view: View, seed: int) -> Position:
    """A game that the view might be of. A four left unfinished rules some hands out."""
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
    for end, said in play_all([dealt(view, 2 * seed).play(move) for seed in seeds], turns):
        ours = [chance for who, chance in said if who == side]
        found.append(result(end.state, side) if end.is_over else ours[-1])
    return found


def difference(better: Sequence[float], worse: Sequence[float]) -> tuple[float, float]:
    """The mean of paired differences, and its standard error."""
    gains = [one - other for one, other in zip(better, worse, strict=True)]
    return mean(gains), stdev(gains) / len(gains) ** 0.5
