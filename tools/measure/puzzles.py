"""Measure what docs/puzzles.md reports of the bank.

python -m tools.measure.puzzles [thumbs] [rated] [leads]
"""

import sys
from collections import Counter
from collections.abc import Callable
from random import Random
from statistics import fmean, median

import sequence_teach as sq
from sequence_teach.bots.expert import shortlist
from sequence_teach.engine.notation import read_move
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.difficulty import share_right
from sequence_teach.puzzles.puzzle import Puzzle
from sequence_teach.puzzles.rating import first_tries, rating
from sequence_teach.puzzles.rules_of_thumb import (
    RULES_OF_THUMB,
    fullest_line,
    own_fullest_line,
    their_fullest_line,
)
from sequence_teach.puzzles.sources import Rated

from ..content.mining.contest import LEAST_LEAD
from ..content.playouts import difference, outcomes
from ..harness.clicks import make_move

FRESH_DEALS = 5 * 10**6

Rule = Callable[[sq.View], list[sq.Move]]


def judgement() -> list[Puzzle]:
    return [puzzle for puzzle in sq.puzzles() if puzzle.tempting]


def told(puzzle: Puzzle, untold: Rule = own_fullest_line) -> Rule:
    """The fullest line, for someone who is told the goal wherever there is one."""
    return {"defend": their_fullest_line, "best": untold}.get(puzzle.goal, own_fullest_line)


def thumbs() -> None:
    for name, rule in RULES_OF_THUMB.items():
        solved = fmean(share_right(one.proof, rule(one.proof.view)) for one in judgement())
        print(f"{name} solves {solved:.0%} of {len(judgement())}")
    for level in range(1, 6):
        found = [one for one in sq.puzzles() if one.difficulty == level]
        solved = fmean(share_right(one.proof, told(one)(one.proof.view)) for one in found)
        print(f"Level {level}: {len(found)} puzzles, and the fullest line solves {solved:.0%}")


class Seeded(Rated):
    """Rated play that serves the same puzzles to every learner with this seed."""

    def __init__(self, seed: int) -> None:
        super().__init__(Progress())
        self.random = Random(seed)

    def dice(self) -> Random:
        return self.random


def follow(untold: Rule, seed: int, puzzles: int) -> tuple[list[int], list[Puzzle]]:
    """The ratings of a learner who always plays the fullest line, and the puzzles served."""
    source, served = Seeded(seed), []
    board, ratings = ExerciseSession(source), []
    for _ in range(puzzles):
        assert source.puzzle
        served.append(source.puzzle)
        rule = told(source.puzzle, untold)
        while not (board.attempt.solved or board.attempt.misses):
            view = board.attempt.task.goal.view
            # A fair move earns another go, at which the rule has nothing new to offer.
            moves = view.legal_moves() if board.attempt.task.failed else rule(view)
            make_move(board, view, source.random.choice(moves))
            board.tick()
        ratings.append(rating(first_tries(source.progress.me)))
        board.press("next")
    return ratings, served


def rated(learners: int = 40, puzzles: int = 100) -> None:
    for untold in own_fullest_line, fullest_line:
        runs = [follow(untold, seed, puzzles) for seed in range(learners)]
        peaks, ends = [max(ratings) for ratings, _ in runs], [ratings[-1] for ratings, _ in runs]
        served = [puzzle for _, some in runs for puzzle in some]
        print(f"{untold.__name__}: ends at {median(ends)} (at most {max(ends)}), peak {max(peaks)}")
        print(f"  {sum(peak >= 1200 for peak in peaks)} of {learners} ever reach 1,200")
        print("  goals:", Counter(puzzle.goal for puzzle in served))
        print(f"  no goal stated: {fmean(one.proof.speaks_for_itself for one in served):.0%}")
        chores = fmean(bool({"counting", "best draw"} & {*one.themes}) for one in served)
        print(f"  counting chores: {chores:.1%}")


def leads(one_in: int = 7, deals: int = 500) -> None:
    """On deals that the miner never saw. The best wrong move is picked on yet other deals."""
    over_tempting: list[float] = []
    over_best: list[float] = []
    trial = range(FRESH_DEALS - deals // 5, FRESH_DEALS)
    fresh = range(FRESH_DEALS, FRESH_DEALS + deals)
    for puzzle in judgement()[::one_in]:
        view = puzzle.proof.view
        wrong = [move for move in shortlist(view) if move not in puzzle.answers]
        best = max(wrong, key=lambda move: fmean(outcomes(view, move, trial, turns=12)))
        ours = outcomes(view, puzzle.proof.move, fresh)
        for found, move in (over_tempting, read_move(puzzle.tempting)), (over_best, best):
            found.append(difference(ours, outcomes(view, move, fresh))[0])
    for name, found in ("tempting", over_tempting), ("best wrong", over_best):
        lead, error = difference(found, [0] * len(found))
        print(f"Over the {name} move: {lead:.1%} (s.e. {error:.1%}) in {len(found)} puzzles")
        print(f"  under {LEAST_LEAD:.0%} in {sum(one < LEAST_LEAD for one in found)},", end=" ")
        print(f"behind in {sum(one < 0 for one in found)}")


if __name__ == "__main__":
    parts = {part.__name__: part for part in (thumbs, rated, leads)}
    for name in sys.argv[1:] or parts:
        parts[name]()
