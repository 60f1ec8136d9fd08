"""A learner's goes at the rules test. Each is one sitting, marked by its first tries."""

from dataclasses import dataclass
from itertools import pairwise
from math import inf

from ..progress.events import Resat, Tried
from ..progress.learner import Learner, is_clean
from .course_sets import exercise_ids

TEST = "test"  # its topic


@dataclass(frozen=True)
class Sitting:
    resit: Resat | None  # what began it. The first sitting needs nothing
    tries: dict[str, list[Tried]]  # for every question, in order

    @property
    def marks(self) -> dict[str, bool]:
        """For each question that has been tried, whether it was right at once and unaided."""
        return {name: is_clean(tries[0]) for name, tries in self.tries.items() if tries}

    @property
    def score(self) -> int:
        return sum(self.marks.values())


def sittings(learner: Learner) -> list[Sitting]:
    """The one in hand is last. A question that was set in an assignment is marked there."""
    undone = {resit.takes_back for resit in learner.resits}
    resits = [each for each in learner.resits if not each.takes_back and each.id not in undone]
    spans = pairwise([-inf, *(resit.order for resit in resits), inf])
    return [
        Sitting(resit, {name: _tries(learner, name, *span) for name in exercise_ids(TEST)})
        for resit, span in zip([None, *resits], spans, strict=True)
    ]


def _tries(learner: Learner, question: str, start: float, end: float) -> list[Tried]:
    tries = learner.tries.get(question, [])
    return [tried for tried in tries if start <= tried.order < end and not tried.assignment]
