"""The copy of progress that the browser keeps, because a Binder server keeps nothing."""

from collections.abc import Mapping
from typing import Any

from .events import Event, line_of
from .history import is_removed
from .learner import Learner
from .lines import read_log
from .progress import Progress
from .settings import ASKED

_SUMMED = 10**9  # as in mirror.js


def compared(progress: Progress, kept: Any) -> dict[str, Any]:
    """The answer to the browser's summary, which is {learner id: [events, a sum of orders]}."""
    me, by_id, kept = progress.me, progress.history.by_id, kept if isinstance(kept, dict) else {}
    summary = [len(me.events), sum(event.order % _SUMMED for event in me.events.values())]
    mine = {name: theirs for name, theirs in kept.items() if by_id.get(name) is me}
    differs = mine != ({me.id: summary} if me.events else {})
    return news_for(me, {} if differs else me.events) | {
        "whole": [*mine] if differs else None,  # the copies to check against what is sent
        "strangers": [name for name in kept if name not in by_id],
        "removed": [name for name in kept if name in by_id and is_removed(by_id[name])],
    }


def news_for(me: Learner, had: Mapping[str, Event]) -> dict[str, Any]:
    """What the browser should keep and drop, if it has those events, by slot."""
    keep = {slot: line_of(event) for slot, event in me.events.items() if had.get(slot) is not event}
    drop = {slot: had[slot].id for slot in had.keys() - me.events.keys()}
    return {"learner": me.id, "keep": keep, "drop": drop}


def merged(progress: Progress, text: str) -> dict[str, Any]:
    """Take in what only the browser had. The answer lets it drop whatever is out of date."""
    events = read_log(text)[0]
    progress.history.merge(events)
    me = progress.me
    live = {e.slot: line_of(me.events[e.slot]) for e in events if e.slot in me.events}
    return {"learner": me.id, "keep": live, "drop": {}, "taken": True}


def carry_on_from(progress: Progress, events: list[Event], damaged: int = 0) -> str:
    """Merge saved events in and become their learner. Returns a few words on how it went."""
    is_news = progress.restore(events)
    name = progress.me.name
    if not name:
        progress.set(ASKED, True)
    welcome = f"Welcome back, {name}." if name else "Welcome back."
    news = "Your progress is restored." if is_news else "It was all here already."
    lost = f" Damaged lines skipped: {damaged}." if damaged else ""
    return f"{welcome} {news}{lost}"
