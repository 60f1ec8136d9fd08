"""Seeded games between bots."""

from collections import Counter
from collections.abc import Sequence
from typing import Any

from ..engine.position import Position
from . import Bot


def play_out(position: Position, by_side: Sequence[Bot]) -> Position:
    """The end of the game, with one bot for each side."""
    while not position.is_over:
        position = position.play(by_side[position.state.side].choose(position.view()))
    return position


def match(name: str, rival: str, deals: int, first_seed: int = 0, **table: Any) -> Counter[str]:
    """Wins, losses and draws of `name`, which plays each deal once from every side."""
    results: Counter[str] = Counter()
    for seed in range(first_seed, first_seed + deals):
        start = Position.deal(seed=seed, **table)
        for ours in range(start.sides):
            bots = [Bot(name if side == ours else rival, 3 * seed + side) for side in range(3)]
            winner = play_out(start, bots).state.winner
            results["drawn" if winner is None else "won" if winner == ours else "lost"] += 1
    return results
