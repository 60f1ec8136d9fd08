"""How a learner does at each principle, in puzzles and in their own games."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from ..coach.principles import Principle
from ..progress.learner import Learner
from .mistakes import principles_missed
from .rating import FirstTry

LATELY = 40  # first tries. A miss before those no longer says what to practise


class Standing(NamedTuple):
    right: int
    tried: int
    slips: int  # mistakes in their latest games
    need: float  # for practice: the late misses and the slips, less half of the late successes


def standings(me: Learner, tries: Sequence[FirstTry]) -> dict[Principle, Standing]:
    """The one that most needs practice comes first."""
    tried = Counter(one.puzzle.principle for one in tries)
    right = Counter(one.puzzle.principle for one in tries if one.clean)
    slips = principles_missed(me)
    need = {principle: float(slips[principle]) for principle in Principle}
    for one in tries[-LATELY:]:
        need[one.puzzle.principle] += -0.5 if one.clean else 1
    return {
        principle: Standing(right[principle], tried[principle], slips[principle], need[principle])
        for principle in sorted(Principle, key=lambda principle: -need[principle])
    }
