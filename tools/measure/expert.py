"""Measure what docs/expert.md reports, on deals that training never saw.

python -m tools.measure.expert [ladder] [tables] [quiet] [speed]
"""

import sys
import time
from functools import partial
from itertools import pairwise
from typing import Any

import sequence_teach as sq
from sequence_teach.bots import STRATEGIES, Bot
from sequence_teach.bots.match import Score, paired, recorded
from sequence_teach.coach.opinion import opinion
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import choose_record
from sequence_teach.review.summary import ReviewSummary
from sequence_teach.review.walkthrough import Walkthrough

from ..content.mining.quiet import rivals
from ..content.playouts import difference, outcomes
from .benchmark import milliseconds
from .spread import spread

FIRST_DEAL = 40_000_000


def match(name: str, rival: str, deals: int, first_seed: int = 0, **table: Any) -> Score:
    score = Score()
    for seed in range(first_seed, first_seed + deals):
        score.add(paired(seed, partial(Bot, name), partial(Bot, rival), **table))
    return score


TABLES: list[tuple[int, int, Any]] = [
    *((2, 2, rules) for rules in ("red-wild", "black-wild", {"breakable": True})),
    *((2, 2, {"sequences_to_win": number}) for number in (1, 3)),
    *((*seats, "official") for seats in ((4, 2), (6, 2), (12, 2), (3, 3), (6, 3))),
]


def summary(score: Score) -> str:
    low, high = score.interval
    return f"{score.share:.1%} ({low:.1%} to {high:.1%}), {score.games} games, {score.drawn} drawn"


def game(seed: int, *names: str, **table: Any) -> sq.GameRecord:
    return recorded(sq.Position.deal(seed=seed, **table), [sq.bot(name, seed) for name in names])


def ladder() -> None:
    for lower, higher in pairwise(STRATEGIES):
        deals = 10_000 if higher == "expert" else 1000
        print(f"{higher} against {lower}:", summary(match(higher, lower, deals, FIRST_DEAL)))


def tables() -> None:
    for players, sides, rules in TABLES:
        table = {"players": players, "sides": sides, "rules": rules}
        print(table, summary(match("expert", "steady", 480 // sides, FIRST_DEAL + 10**6, **table)))


def quiet(deals: range = range(1000, 1020)) -> None:
    """The bank's quiet moves against their nearest rivals, on new deals and to the end."""
    proofs = [puzzle.proof for puzzle in sq.puzzles() if "quiet move" in puzzle.themes]
    gains = []
    for number, proof in enumerate(proofs):
        own = range(deals.start + 100 * number, deals.stop + 100 * number)
        both = (outcomes(proof.view, move, own) for move in (proof.move, rivals(proof)[0]))
        gains.append(difference(*both)[0])
    gain, error = difference(gains, [0] * len(gains))
    print(f"{len(proofs)} quiet moves win {gain:.1%} more often (s.e. {error:.1%})")


def speed() -> None:
    records = [game(FIRST_DEAL + n, "expert", "steady") for n in range(50)]
    views, expert = [p.view() for r in records for p in r.positions[:-1]], sq.bot("expert")
    print("A move, ms:", spread([milliseconds(partial(expert.choose, v)) for v in views], 2))
    print("Advice, ms:", spread([milliseconds(partial(sq.advise, v)) for v in views], 2))
    records = [game(FIRST_DEAL + n, "casual", "steady") for n in range(50)]  # with slips to tell
    print("A review, ms of CPU:", spread([review_time(record) for record in records]))


def review_time(record: sq.GameRecord) -> float:
    """The story and the board's first screen, with no move of the game judged yet."""
    progress = Progress()
    opinion.cache_clear()
    start = time.process_time()
    choose_record(progress, record)
    ReviewSummary(progress).html()
    ExerciseSession(Walkthrough(progress)).screen()
    return 1000 * (time.process_time() - start)


if __name__ == "__main__":
    parts = {part.__name__: part for part in (ladder, tables, quiet, speed)}
    for name in sys.argv[1:] or parts:
        parts[name]()
