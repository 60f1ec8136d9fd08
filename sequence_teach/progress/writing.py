"""The steps that a learner has written, from the events that save them and take them back."""

from collections.abc import Collection
from itertools import count

from .events import WrotePuzzle

FIRST_LESSON = "first"


def lesson_of(event: WrotePuzzle) -> str:
    return event.lesson or FIRST_LESSON


def saved_puzzles(writing: list[WrotePuzzle]) -> dict[str, WrotePuzzle]:
    """By name, oldest first. Of two with one name, the later gets a free one."""
    kept = [event for event in _standing(writing) if event.puzzle]
    names = {event.name for event in kept}
    saved: dict[str, WrotePuzzle] = {}
    for event in kept:
        saved[free_name(names | saved.keys()) if event.name in saved else event.name] = event
    return saved


def free_name(taken: Collection[str]) -> str:
    return next(name for number in count(1) if (name := f"mine-{number}") not in taken)


def last_unsave(writing: list[WrotePuzzle]) -> WrotePuzzle | None:
    """The event that took a puzzle off the list, if that is the last thing that stands."""
    for event in reversed(_standing(writing)):
        if event.puzzle:
            break
        if any(one.id == event.takes_back and one.puzzle for one in writing):
            return event
    return None


def _standing(writing: list[WrotePuzzle]) -> list[WrotePuzzle]:
    """Those that nothing has taken back. Taking back an unsave makes its puzzle stand again."""
    undone, standing = set(), []
    for index, event in reversed([*enumerate(writing)]):
        if event.id in undone:
            continue
        standing.append(event)
        if event.takes_back:
            undone.add(event.takes_back)
        elif not event.puzzle:  # in format 1 it is the latest of that name
            undone.update([one.id for one in writing[:index] if one.name == event.name][-1:])
    return standing[::-1]
