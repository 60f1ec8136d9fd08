"""Games of a network against itself, kept as what TD(λ) learns from."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import islice
from random import Random

import numpy as np

from sequence_teach import Position
from sequence_teach.bots.evaluator import Network, evaluate
from sequence_teach.bots.expert import shortlist
from sequence_teach.bots.inputs import Array, Choice
from sequence_teach.bots.match import result

AT_ONCE = 24  # games that share one call of the evaluator
EXPLORING = 0.03  # the share of moves made at random, so that poor moves get a true value too


@dataclass
class Steps:
    """A row for each move made. A seat's moves in one game form a chain."""

    rows: Array
    following: Array  # the same seat's next move, or -1
    results: Array  # how the game ended for that seat, if it has no next move
    amends: Array  # what random moves cost the seat before its next move, to be given back


@dataclass
class _Game:
    position: Position
    latest: dict[int, int] = field(default_factory=dict)  # each seat's last step

    def choice(self) -> Choice:
        moves = shortlist(view := self.position.view())
        while view.state.is_free_swap(moves[0]):
            self.position = self.position.play(moves[0])
            moves = shortlist(view := self.position.view())
        return view, moves


def self_play(network: Network, deals: Iterator[Position], random: Random) -> Steps:
    rows: list[Array] = []
    following: list[int] = []
    results: list[float] = []
    amends: list[float] = []
    games: list[_Game] = []
    while games := games + [_Game(deal) for deal in islice(deals, AT_ONCE - len(games))]:
        choices = [game.choice() for game in games]
        inputs, chances = evaluate(network, choices)
        found, start, chosen = chances.tolist(), 0, []
        for game, (view, moves) in zip(games, choices, strict=True):
            values = found[start : start + len(moves)]
            best = max(values)
            exploring = random.random() < EXPLORING and best < 1
            pick = int(random.random() * len(moves)) if exploring else values.index(best)
            side_of = view.state.table.side_of
            if cost := best - values[pick]:
                for seat, step in game.latest.items():
                    ours = side_of[seat] == view.state.side
                    amends[step] += cost if ours else -cost / (view.sides - 1)
            game.position = game.position.play(moves[pick])
            if game.position.is_over:
                for seat, step in game.latest.items():
                    results[step] = result(game.position.state, side_of[seat])
            else:
                if view.seat in game.latest:
                    following[game.latest[view.seat]] = len(following)
                game.latest[view.seat] = len(following)
                chosen.append(start + pick)
                following.append(-1)
                results.append(0)
                amends.append(0)
            start += len(moves)
        rows.append(inputs[chosen].astype(np.float16))
        games = [game for game in games if not game.position.is_over]
    return Steps(
        np.concatenate(rows),
        np.array(following),
        np.array(results, np.float32),
        np.array(amends, np.float32),
    )
