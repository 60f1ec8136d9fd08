"""Mine `best` puzzles: quiet positions where the coach's move is clearly ahead, and stays ahead.

python -m tools.content.mining.quiet FILE
"""

import json
import sys
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

from sequence_teach import Move, Position, View
from sequence_teach.analysis.lines import fours
from sequence_teach.analysis.solver import objection
from sequence_teach.bots.steady import steady_moves
from sequence_teach.coach.opinion import CLOSE, opinion
from sequence_teach.engine.cards import JACKS
from sequence_teach.puzzles.difficulty import difficulty_of
from sequence_teach.puzzles.proof import Proof
from sequence_teach.puzzles.themes import themes_of

from ..playouts import HORIZON, difference, outcomes
from .games import as_blue, positions
from .sieve import plays

WANTED = 200
FIRST_GAME = 100_000
CHIPS = range(6, 37)
CLEAR = 0.01  # on each side of the line between right and wrong
PLAYOUTS, LEAST_MARGIN = range(48), 0.03


def is_quiet(view: View) -> bool:
    no_four = not any(fours(view.state, side) for side in range(view.sides))
    return (
        no_four and view.players == 2 and len(view.chips) in CHIPS and not objection(view, "best")
    )


def is_clear(view: View) -> bool:
    judged = opinion(view)
    right = [move for move, gap in judged.gaps.items() if gap <= CLOSE]
    return (
        not any(abs(gap - CLOSE) < CLEAR for gap in judged.gaps.values())
        and not any(move.card in JACKS for move in right)
        and len(right) <= 2
        and len(plays(tuple(judged.gaps))) >= 6
    )


def rivals(proof: Proof) -> list[Move]:
    """The best of the wrong moves, and steady's if that is another wrong one."""
    view = proof.view
    gaps = {move: gap for move, gap in opinion(view).gaps.items() if move not in proof.answers}
    found = min(gaps, key=gaps.__getitem__), steady_moves(view, Random())[0]
    return [move for move in dict.fromkeys(found) if move in gaps]


def margin(proof: Proof) -> float | None:
    """The answer's lead in playouts over its nearest rival, or None if any lead is too small."""
    ours, margins = outcomes(proof.view, proof.move, PLAYOUTS, HORIZON), []
    for move in rivals(proof):
        gain, error = difference(ours, outcomes(proof.view, move, PLAYOUTS, HORIZON))
        if gain < max(LEAST_MARGIN, 2 * error):
            return None
        margins.append(gain)
    return min(margins)


def finds() -> Iterator[dict[str, Any]]:
    """Entries for the bank, with at most one from each game."""
    for seed in count(FIRST_GAME):
        for number, position in enumerate(islice(positions(seed), CHIPS.stop + 6)):
            if not (is_quiet(position.view()) and is_clear(position.view())):
                continue
            view = Position.setup(**as_blue(position)).view()
            proof = Proof(view, "best", 1)
            if is_clear(view) and (found := margin(proof)):
                yield {
                    "goal": "best",
                    "turns": 1,
                    "difficulty": difficulty_of(proof),
                    "themes": themes_of(proof),
                    "game": (seed, number),
                    "margin": round(found, 3),
                    "answers": [str(move) for move in proof.answers],
                    "position": as_blue(position),
                }
            break


if __name__ == "__main__":
    with Path(sys.argv[1]).open("w") as file:
        for entry in islice(finds(), WANTED):
            print(json.dumps(entry, separators=(",", ":")), file=file, flush=True)
