"""The copy of progress that the browser keeps, because a Binder server keeps nothing."""

from collections.abc import Iterable
from typing import Any

from .events import Event, line_of
from .learner import Learner
from .progress import Progress


def compared(progress: Progress, kept: Any) -> dict[str, Any]:
    """The answer to the browser's summary, which is {learner id: [events, latest time]}."""
    me, kept = progress.me, kept if isinstance(kept, dict) else {}
    differs = kept.get(me.id, [0, ""]) != [len(me.events), me.latest_time]
    strangers = [*kept.keys() - progress.history.learners.keys()]
    answer = {"whole": differs, "strangers": strangers, "ask": "asked" not in me.settings}
    return _to_keep(me, me.events if differs else ()) | answer


def news_since(progress: Progress, count: int) -> dict[str, Any]:
    """What the learner has done since the history had that many events."""
    return _to_keep(progress.me, (event.slot for event in progress.history.events[count:]))


def _to_keep(me: Learner, slots: Iterable[str]) -> dict[str, Any]:
    lines = {slot: line_of(me.events[slot]) for slot in slots if slot in me.events}
    return {"learner": me.id, "keep": lines}


def carry_on_from(progress: Progress, events: list[Event], damaged: int = 0) -> str:
    """Merge saved events in and become their learner. Returns a few words on how it went."""
    is_news = progress.restore(events)
    progress.set("asked", "yes")
    name = progress.me.name
    welcome = f"Welcome back, {name}." if name else "Welcome back."
    news = "Your progress is restored." if is_news else "It was all here already."
    lost = f" Damaged lines skipped: {damaged}." if damaged else ""
    return f"{welcome} {news}{lost}"
