"""The copy of progress that the browser keeps, because a Binder server keeps nothing."""

from typing import Any

from .learner import Learner, slot_of
from .store import Progress


def compared(progress: Progress, kept: Any) -> dict[str, Any]:
    """The answer to the browser's summary, which is {learner id: [events, latest time]}."""
    me, kept = progress.me, kept if isinstance(kept, dict) else {}
    latest = max((event["time"] for event in me.events.values()), default="")
    differs = kept.get(me.id, [0, ""]) != [len(me.events), latest]
    strangers = [] if "asked" in me.settings else [*kept.keys() - progress.learners.keys()]
    return _message(me, me.events if differs else {}) | {"whole": differs, "offer": strangers}


def news_since(progress: Progress, changes: int) -> dict[str, Any]:
    """What the learner has done since `progress.changes` was that."""
    me, slots = progress.me, map(slot_of, progress.history[changes:])
    return _message(me, {slot: me.events[slot] for slot in slots if slot in me.events})


def _message(learner: Learner, by_slot: dict[str, Any]) -> dict[str, Any]:
    return {"learner": learner.id, "keep": by_slot, "remember": remembered(learner)}


def remembered(learner: Learner) -> bool:
    return learner.settings.get("remember") != "no"


def carry_on_from(progress: Progress, text: str) -> str:
    """Merge a saved log in and become its learner. Returns a few words on how it went."""
    before = progress.changes
    (*_, learner), damaged = progress.restore(text)
    news = "Your progress is restored." if progress.changes > before else "It was all here already."
    progress.switch_to(learner.id)
    progress.set("asked", "yes")
    lost = f" Damaged lines skipped: {damaged}." * bool(damaged)
    return f"Welcome back{', ' * bool(learner.name)}{learner.name}. {news}{lost}"
