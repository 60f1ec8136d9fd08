"""A pupil's place in a live class, and what their page should send to it."""

from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...progress.events import InClass
from ...progress.learner import Learner
from ...progress.progress import Progress
from ..assignment import current
from ..hand_in import hand_ins_of, write_hand_in
from .address import is_private, new_secret
from .plan import is_today

_MOST_ASSIGNMENTS = 6


def membership(learner: Learner) -> InClass | None:
    member = learner.in_class
    is_in = member and not member.left and is_today(member.order)
    return member if member and is_in and is_private(member.address) else None


def enter(progress: Progress, address: str) -> None:
    """If the teacher's server has been replaced, today's work is sent again to the new one."""
    me = progress.me
    if me.in_class and me.in_class.address == address:
        progress.save(replace(me.in_class, left=False))
    else:
        earlier = membership(me)
        progress.save(InClass(address, new_secret(), earlier.assignments if earlier else []))
    if assignment := current(me):
        note_assignment(progress, assignment.key)


def update(progress: Progress, **changes: Any) -> None:
    member = membership(progress.me)
    if member and replace(member, **changes) != member:
        progress.save(replace(member, **changes))


def note_assignment(progress: Progress, key: str) -> None:
    if member := membership(progress.me):
        keys = [*(one for one in member.assignments if one != key), key]
        update(progress, assignments=keys[-_MOST_ASSIGNMENTS:])


def mail_of(progress: Progress) -> dict[str, Any] | None:
    """Everything, each time, so that whatever gets through makes up for any gap."""
    member = membership(progress.me)
    if not member:
        return None
    work = _work(progress.me, progress.history.changes)
    letter = {"key": member.key, "work": work, "question": member.question, "vote": member.vote}
    return {"address": member.address, "letter": letter}


@lru_cache(maxsize=1)
def _work(me: Learner, _changes: int) -> list[str]:
    """Worked out once for each change, however many boards ask."""
    keys = [*me.in_class.assignments] if me.in_class else []
    keys += [*me.assignments][-1:]
    return [*map(write_hand_in, hand_ins_of(me, dict.fromkeys(keys or [""])))]
