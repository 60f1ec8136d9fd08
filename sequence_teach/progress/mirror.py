"""The copy of progress that the browser keeps, because a Binder server keeps nothing."""

from typing import Any

from .learner import slot_of
from .store import Progress


def compared(progress: Progress, kept: Any) -> dict[str, Any]:
    """The answer to the browser's summary, which is {learner id: [events, latest time]}."""
    me, kept = progress.me, kept if isinstance(kept, dict) else {}
    latest = max((event["time"] for event in me.events.values()), default="")
    differs = kept.get(me.id, [0, ""]) != [len(me.events), latest]
    strangers = [*kept.keys() - progress.learners.keys()]
    answer = {"whole": differs, "strangers": strangers, "ask": "asked" not in me.settings}
    return {"learner": me.id, "keep": me.events if differs else {}} | answer


def news_since(progress: Progress, changes: int) -> dict[str, Any]:
    """What the learner has done since `progress.changes` was that."""
    me, slots = progress.me, map(slot_of, progress.history[changes:])
    return {
        "learner": me.id,
        "keep": {slot: me.events[slot] for slot in slots if slot in me.events},
    }


def carry_on_from(progress: Progress, text: str) -> str:
    """Merge a saved log in and become its learner. Returns a few words on how it went."""
    before = progress.changes
    (*_, learner), damaged = progress.restore(text)
    news = "Your progress is restored." if progress.changes > before else "It was all here already."
    progress.switch_to(learner.id)
    progress.set("asked", "yes")
    lost = f" Damaged lines skipped: {damaged}." * bool(damaged)
    return f"Welcome back{', ' * bool(learner.name)}{learner.name}. {news}{lost}"
