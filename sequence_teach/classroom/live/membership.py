"""A pupil's place in a live class, and what their page should send to it."""

import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...progress.events import InClass
from ...progress.learner import Learner, in_order
from ...progress.lines import text_of
from ...progress.progress import Progress
from ..assignment import current
from .address import is_private, new_secret
from .messages import Mail
from .plan import is_today
from .seat_lines import events_to_send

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


def mail_of(progress: Progress, wanted: Iterable[str] = ()) -> Mail | None:
    """It names every line, so that the page can ask for those it lacks: they are `wanted`."""
    me, member = progress.me, membership(progress.me)
    if not member:
        return None
    lines = _lines(me, progress.history.changes)
    enclosed = {tag: lines[tag] for tag in (*[*lines][-1:], *wanted) if tag in lines}
    sender = member.address, member.key, me.id, me.latest_order
    return Mail(*sender, member.question, member.vote, [*lines], enclosed)


@lru_cache(maxsize=1)
def _lines(me: Learner, _changes: int) -> dict[str, str]:
    """By tag, the newest last. Worked out once for each change, however many boards ask."""
    keys = [*me.in_class.assignments] if me.in_class else []
    keys += [*me.assignments][-1:]
    lines = map(text_of, sorted(events_to_send(me, keys), key=in_order))
    return {f"{zlib.crc32(line.encode()):08x}": line for line in lines}
