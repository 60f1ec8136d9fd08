"""Whose hand-ins are whose. One pupil can have several learner ids."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Sequence
from typing import NamedTuple

from ..language import _, listing
from ..progress.settings import Setting
from .alphabet import alphabetical
from .hand_in import NO_NAME, HandIn

Join = tuple[str, str]  # two learner ids that are one person
JOINED_ROWS = Setting("joined rows", tuple[Join, ...], ())


class Person(NamedTuple):
    id: str  # the first of their learner ids
    nickname: str  # the latest that they typed
    label: str  # which tells them from a namesake, and has any earlier nickname
    hand_ins: list[HandIn]


def shared_tries(hand_ins: Sequence[HandIn], seats: Collection[str]) -> set[Join]:
    """A try is under two ids only if its pupil has merged their work, or opened a hand-in.

    Anyone can open a classmate's, so in a live class one seat is never joined to another.
    """
    makers: dict[tuple[str, str], str] = {}
    joins: set[Join] = set()
    if all(hand_in.learner in seats for hand_in in hand_ins):
        return joins
    for hand_in in sorted(hand_ins, key=lambda one: one.learner not in seats):
        for one in hand_in.tries:
            maker = makers.setdefault((one.id, one.exercise), hand_in.learner)
            if maker != hand_in.learner and hand_in.learner not in seats:
                joins.add((maker, hand_in.learner))
    return joins


def person_ids(joins: Iterable[Join]) -> dict[str, str]:
    """For each learner id in the joins, the first of all those that it is joined to."""
    links = defaultdict(list)
    for one, other in joins:
        links[one].append(other)
        links[other].append(one)
    ids: dict[str, str] = {}
    for first in sorted(links):
        waiting = [first]
        while waiting:
            if (learner := waiting.pop()) not in ids:
                ids[learner] = first
                waiting += links[learner]
    return ids


def people_of(hand_ins: Sequence[HandIn], ids: dict[str, str]) -> list[Person]:
    """In order of nickname. `ids` is from `person_ids`."""
    work = defaultdict(list)
    for hand_in in hand_ins:
        work[ids.get(hand_in.learner, hand_in.learner)].append(hand_in)
    names = {who: max(found, key=lambda one: one.time).name for who, found in work.items()}
    uses = Counter(name.casefold() for name in names.values())

    def label(who: str) -> str:
        earlier = [*map(shown_name, sorted({one.name for one in work[who]} - {names[who]}))]
        name = shown_name(names[who])
        name = tagged(name, who) if uses[names[who].casefold()] > 1 else name
        # Translators: {names} are the nicknames that this pupil had before.
        return (
            _("{name} (earlier: {names})", name=name, names=listing(earlier)) if earlier else name
        )

    order = sorted(names, key=lambda who: (alphabetical(names[who]), who))
    return [Person(who, names[who], label(who), work[who]) for who in order]


def shown_name(nickname: str) -> str:
    return _(NO_NAME) if nickname == NO_NAME else nickname


def tagged(nickname: str, learner: str) -> str:
    """The nickname with the tag that their file's name has."""
    return f"{nickname} ({learner[:4]})"
