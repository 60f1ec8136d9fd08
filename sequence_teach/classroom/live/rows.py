"""One pupil's row: the fewest hand-ins that hold all that they have sent."""

from collections.abc import Iterable
from functools import lru_cache

from ..hand_in import HandIn, hand_ins_in
from ..standings import furthest


def read_line(line: str) -> HandIn | None:
    """Nothing if it is damaged."""
    found = next(hand_ins_in(line), None)
    return found if isinstance(found, HandIn) else None


_read_once = lru_cache(maxsize=1024)(read_line)


def read_row(lines: Iterable[str]) -> list[HandIn]:
    return [*filter(None, map(_read_once, lines))]


def merged(row: list[HandIn], sent: Iterable[HandIn]) -> list[HandIn]:
    """Nothing that is sent can take anything out of the row."""
    for new in sent:
        if not any(_covers(old, new) for old in row):
            row = [*(old for old in row if not _covers(new, old)), new]
    return row


def _covers(one: HandIn, other: HandIn) -> bool:
    """Whether the other adds nothing to the one."""
    return (
        other.assignment in (one.assignment, "")
        and {*other.tries} <= {*one.tries}
        and furthest([one.standings, other.standings]) == furthest([one.standings])
        and (one.name == other.name or one.time >= other.time)
    )
