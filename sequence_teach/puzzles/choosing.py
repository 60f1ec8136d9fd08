"""Which new puzzle to offer next: one at the learner's level, and not more of the same."""

from collections.abc import Sequence
from random import Random

from ..progress.learner import Learner
from .puzzle import Puzzle
from .rating import first_tries, rating, rating_of

_REACH = -250, 75  # how far from the learner's rating a puzzle's level is looked for
_CHORES = {"counting", "best draw"}  # themes that come down to comparing two small chances
_CHORES_ALLOWED = 0.1  # the share of turns on which one may be offered
_GOAL_WEIGHTS = {"score": 2, "defend": 2, "outs": 1, "force": 1, "best": 4}
_DRAWN = 3
_SAME_AGAIN = 0.25  # of a goal's weight, if the puzzle before had it too


def at_my_level(me: Learner, puzzles: Sequence[Puzzle], random: Random) -> list[Puzzle]:
    """The new ones at a level near the learner's rating, or else the one tried longest ago."""
    fresh = [one for one in puzzles if one.id not in me.tries]
    if not fresh:
        return sorted(puzzles, key=lambda one: me.tries[one.id][-1].order)[:1]
    target = rating(first_tries(me)) + random.uniform(*_REACH)
    level = min(fresh, key=lambda one: abs(rating_of(one) - target)).difficulty
    return [one for one in fresh if one.difficulty == level]


def for_a_change(puzzles: Sequence[Puzzle], before: Puzzle | None, random: Random) -> Puzzle:
    """The goal is drawn first, so that the commonest doesn't crowd out the others."""
    if random.random() > _CHORES_ALLOWED:
        puzzles = [one for one in puzzles if _CHORES.isdisjoint(one.themes)] or puzzles
    goals = sorted({one.goal for one in puzzles})
    last = before.goal if before else ""
    weights = [_GOAL_WEIGHTS[goal] * (_SAME_AGAIN if goal == last else 1) for goal in goals]
    (goal,) = random.choices(goals, weights)
    drawn = random.choices([one for one in puzzles if one.goal == goal], k=_DRAWN)
    if drawn[0].difficulty <= 2:  # a crowded board puts a newcomer off
        return min(drawn, key=lambda one: len(one.position.chips))
    return drawn[0]
