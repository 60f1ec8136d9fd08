"""Deleting a class for good. The deletion is all that stays, so that no copy brings it back."""

from ...progress.events import Taught
from ...progress.learner import Learner
from ...progress.progress import Progress
from ..inbox.found import pupils_among
from ..people import JOINED_ROWS
from .kept import classes_of, work_of
from .plan import Plan


def delete_class(progress: Progress, plan: Plan) -> None:
    _forget_joins(progress, plan)  # first, since the deletion is what has the log rewritten
    progress.save(Taught(plan.lesson, {}))


def _forget_joins(progress: Progress, plan: Plan) -> None:
    """Those with the id of a pupil who is in no other class."""
    me, joins = progress.me, progress.me.setting(JOINED_ROWS)
    leaving = _pupils_of(me, plan) & {pupil for join in joins for pupil in join}
    for other in classes_of(me):
        if leaving and other.lesson != plan.lesson:
            leaving -= _pupils_of(me, other)
    if leaving:
        progress.set(JOINED_ROWS, tuple(join for join in joins if leaving.isdisjoint(join)))


def _pupils_of(teacher: Learner, plan: Plan) -> set[str]:
    return pupils_among([*work_of(teacher, plan)]) | {*plan.removed}
