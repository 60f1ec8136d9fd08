"""A pupil's place in a live class, and what their page should send to it."""

import hmac
import zlib
from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Any

from ...progress.events import InClass, Reached
from ...progress.learner import Learner, in_order
from ...progress.lines import text_of
from ...progress.progress import Progress
from ...progress.settings import Setting
from .address import is_private, new_secret
from .messages import Mail
from .plan import is_today
from .seat_lines import events_to_send

_MOST_ASSIGNMENTS = 6
# Each class's key is made from it, so a pupil who strays into another class can come back.
_MASTER_KEY = Setting("class key", str, "")


def membership(learner: Learner) -> InClass | None:
    member = learner.in_class
    is_in = member and not member.left and is_today(member.order)
    return member if member and is_in and is_private(member.address) else None


def enter(progress: Progress, address: str) -> None:
    """A class keeps its secret when it moves to another server, and a pupil keeps their place."""
    before, secret = progress.me.in_class, _secret_of(address)
    if before and _secret_of(before.address) == secret:
        progress.save(replace(before, address=address, left=False))
        return
    if not progress.me.setting(_MASTER_KEY):
        progress.set(_MASTER_KEY, new_secret())
    key = hmac.new(progress.me.setting(_MASTER_KEY).encode(), secret.encode(), "sha256")
    progress.save(InClass(address, key.hexdigest()[:32]))


def _secret_of(address: str) -> str:
    return address.rpartition("/")[2]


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
    lines, totals = _lines(me, progress.history.changes)
    enclosed = {tag: lines[tag] for tag in (*[*lines][-1:], *wanted) if tag in lines}
    sender = member.address, member.key, me.id, me.name, me.latest_order
    return Mail(*sender, member.question, member.vote, member.move, [*lines], totals, enclosed)


@lru_cache(maxsize=1)
def _lines(me: Learner, _changes: int) -> tuple[dict[str, str], list[str]]:
    """By tag, the newest last, and the totals' tags. Worked out once, however many boards ask."""
    keys = me.in_class.assignments if me.in_class else []
    lines, totals = {}, []
    for event in sorted(events_to_send(me, keys), key=in_order):
        line = text_of(event)
        lines[tag := f"{zlib.crc32(line.encode()):08x}"] = line
        if isinstance(event, Reached):
            totals.append(tag)
    return lines, totals
