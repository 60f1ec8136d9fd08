"""Which new puzzle to offer next: at the learner's level, on what they miss, and varied."""

from collections.abc import Sequence
from random import Random

from ..progress.learner import Learner
from .bank import by_id
from .puzzle import Puzzle
from .rating import FirstTry, first_tries, rating, rating_of
from .skips import skipped
from .standing import standings

_REACH = -250, 75  # how far from the learner's rating a puzzle's level is looked for
_CHORES = {"counting", "best draw"}  # themes that come down to comparing two small chances
_CHORES_ALLOWED = 0.1  # the share of turns on which one may be offered
_GOAL_WEIGHTS = {"score": 2, "defend": 2, "outs": 1, "force": 1, "best": 4}
_DRAWN = 3
_FIRST, _OPEN = 10, 24  # so many first puzzles have at most so many chips
_WARM_UP = 4  # puzzles, after which someone who has met no decision gets one
_LEAN = 0.5  # the share of turns that go to a missed principle, if there is one
_STRETCH = 350  # how far above the learner's rating such a puzzle may be
_SAME_AGAIN = 0.25  # of a goal's weight, if the puzzle before had it too


def next_rated(
    me: Learner, puzzles: Sequence[Puzzle], before: Puzzle | None, random: Random
) -> Puzzle:
    tries = first_tries(me)
    met = {one.puzzle for one in tries} | {by_id()[one] for one in skipped(me) if one in by_id()}
    if len(met) >= _WARM_UP and len(tries) < _FIRST and not any(one.tempting for one in met):
        decisions = [one for one in puzzles if one.tempting]
        return random.choice(at_my_level(me, decisions, random))
    if random.random() < _LEAN and (missed := _often_missed(me, tries, puzzles, random)):
        return for_a_change(missed, before, random)
    return for_a_change(at_my_level(me, puzzles, random), before, random)


def at_my_level(me: Learner, puzzles: Sequence[Puzzle], random: Random) -> list[Puzzle]:
    """The new ones at a level near the learner's rating, or else the one tried longest ago."""
    tries, lately = first_tries(me), skipped(me)
    puzzles = [one for one in puzzles if one.id not in lately] or puzzles
    fresh = [one for one in puzzles if one.id not in me.tries]
    if not fresh:
        return sorted(puzzles, key=lambda one: me.tries[one.id][-1].order)[:1]
    fresh = _open_enough(fresh, len(tries)) or fresh
    target = rating(tries) + random.uniform(*_REACH)
    level = min(fresh, key=lambda one: abs(rating_of(one) - target)).rated_level
    return [one for one in fresh if one.rated_level == level]


def _open_enough(puzzles: Sequence[Puzzle], tried: int) -> list[Puzzle]:
    """A crowded board puts a newcomer off, and so does a forced win."""
    most = _OPEN + 2 * max(0, tried + 1 - _FIRST)
    fitting = (one for one in puzzles if one.chip_count <= most)
    return [one for one in fitting if tried >= _FIRST or one.goal != "force"]


def _often_missed(
    me: Learner, tries: list[FirstTry], puzzles: Sequence[Puzzle], random: Random
) -> list[Puzzle]:
    """New ones near the learner's level, on one principle that they need to practise."""
    lately, level = skipped(me), rating(tries)
    within_reach = [
        one
        for one in _open_enough(puzzles, len(tries))
        if one.id not in me.tries and one.id not in lately and rating_of(one) <= level + _STRETCH
    ]
    on_offer = {one.principle for one in within_reach}
    needs = {
        p: one.need for p, one in standings(me, tries).items() if one.need > 0 and p in on_offer
    }
    if not needs:
        return []
    (principle,) = random.choices([*needs], [*needs.values()])
    return at_my_level(me, [one for one in within_reach if one.principle is principle], random)


def for_a_change(puzzles: Sequence[Puzzle], before: Puzzle | None, random: Random) -> Puzzle:
    """The goal is drawn first, so that the commonest doesn't crowd out the others."""
    if random.random() > _CHORES_ALLOWED:
        puzzles = [one for one in puzzles if _CHORES.isdisjoint(one.themes)] or puzzles
    goals = sorted({one.goal for one in puzzles})
    last = before.goal if before else ""
    weights = [_GOAL_WEIGHTS[goal] * (_SAME_AGAIN if goal == last else 1) for goal in goals]
    (goal,) = random.choices(goals, weights)
    drawn = random.choices([one for one in puzzles if one.goal == goal], k=_DRAWN)
    if drawn[0].difficulty <= 2:  # the easy levels keep to the more open boards
        return min(drawn, key=lambda one: one.chip_count)
    return drawn[0]
