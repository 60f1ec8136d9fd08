"""The log and the browser's copy give each other the events that the other lacks.

The browser keeps each event as a line, under a learner's id and a key, and never reads it. So
Python also says which lines no longer matter, and writes the cover that tells whose they are.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from typing import Literal

from .events import Event
from .history import History, is_removed
from .learner import Learner
from .lines import event_in, text_of
from .progress import Progress

Keys = dict[str, list[str]]  # by the learner's id that they are kept under


@dataclass(frozen=True)
class Cover:
    """What the browser may say of a learner's work, to offer it back."""

    name: str
    solved: int
    order: int  # of the latest event
    is_worth_offering: bool
    teaches: bool = False  # whether it has any live classes


@dataclass(frozen=True)
class Inventory:
    """What the browser has: work by these learners, and these lines of the one who is here."""

    learners: list[str]
    keys: Keys
    kind: Literal["inventory"] = "inventory"


@dataclass(frozen=True)
class Comparison:
    """The answer to an inventory."""

    wanted: Keys  # the lines that the log lacks
    strangers: list[str]  # those whom the log doesn't know
    removed: list[str]  # those whose work the browser should forget
    kind: Literal["comparison"] = "comparison"


@dataclass(frozen=True)
class Wanted:
    """Lines that the log lacked, by key."""

    learner: str
    lines: dict[str, str]
    kind: Literal["wanted"] = "wanted"


@dataclass(frozen=True)
class Update:
    """What the browser should keep and drop, in one step."""

    learner: str
    cover: Cover
    keep: dict[str, str]  # lines by key
    drop: Keys
    kind: Literal["update"] = "update"


@dataclass(frozen=True)
class Describe:
    """The lines of strangers who have no cover, because an earlier release stored them."""

    lines: dict[str, list[str]]  # by learner
    kind: Literal["describe"] = "describe"


@dataclass(frozen=True)
class Covers:
    covers: dict[str, Cover]  # by learner
    kind: Literal["covers"] = "covers"


def compare(progress: Progress, inventory: Inventory) -> list[Update | Comparison]:
    me, known = progress.me, progress.history.by_id
    ids, held = {event.id for event in me.events.values()}, {*inventory.keys.get(me.id, ())}
    # A line under any other key or id is asked for too, and `take_in` then files it properly.
    wanted = {
        learner: [key for key in keys if learner != me.id or key not in ids]
        for learner, keys in inventory.keys.items()
        if known.get(learner) is me
    }
    comparison = Comparison(
        wanted={learner: keys for learner, keys in wanted.items() if keys},
        strangers=[one for one in inventory.learners if one not in known],
        removed=[one for one in inventory.learners if one in known and is_removed(known[one])],
    )
    lacking = [event for event in me.events.values() if event.id not in held]
    return [_update(me, lacking, {}), comparison] if lacking else [comparison]


def take_in(progress: Progress, wanted: Wanted) -> Update | None:
    """A line that can't be read stays where it is. So do all, if their learner has left."""
    events = {key: event for key, line in wanted.lines.items() if (event := event_in(line))}
    progress.history.merge(events.values())
    me = progress.me
    if progress.history.by_id.get(wanted.learner) is not me:
        return None
    standing = {event.id: event for event in me.events.values()}
    astray = {
        key: event
        for key, event in events.items()
        if (wanted.learner, key) != (me.id, event.id) or key not in standing
    }
    keep = [standing[event.id] for event in astray.values() if event.id in standing]
    return _update(me, keep, {wanted.learner: [*astray]})


def changes_since(had: Mapping[str, Event], me: Learner) -> Update:
    """For a browser that has those events, which are by slot."""
    keep = [event for slot, event in me.events.items() if had.get(slot) is not event]
    drop = [event.id for slot, event in had.items() if me.events.get(slot) is not event]
    return _update(me, keep, {me.id: drop})


def describe(request: Describe) -> Covers:
    """Nothing of the lines is saved."""
    covers = {}
    for learner, lines in request.lines.items():
        history = History()
        history.merge(filter(None, map(event_in, lines)))
        covers[learner] = cover_of(history.by_id.get(learner) or Learner(learner))
    return Covers(covers)


def _update(me: Learner, keep: Iterable[Event], drop: Keys) -> Update:
    lines = {event.id: text_of(event) for event in keep}
    return Update(me.id, cover_of(me), lines, drop)


def cover_of(learner: Learner) -> Cover:
    is_used = bool(learner.name) or learner.has_work
    teaches = bool(learner.taught.keys() - learner.deleted)
    return Cover(learner.name, len(learner.stars), learner.latest_order, is_used, teaches)
