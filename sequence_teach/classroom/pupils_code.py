"""Pupils' checked code, as a hand-in or a seat carries it. A teacher only ever reads it."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from ..coding.saved_code import LONGEST_CODE
from ..exercises.chapters import BOT, PROGRAM
from ..exercises.checkpoints import NAMES
from ..language import _, pgettext
from ..progress.clock import LAST_ORDER
from ..progress.events import WroteCode

CHECKS = *NAMES[PROGRAM], *NAMES[BOT]


class Code(NamedTuple):
    check: str
    order: int
    passed: bool
    source: str  # empty if a live class had no room for it


class Listing(NamedTuple):
    """One pupil's code for one check, as a report shows it."""

    check: str
    result: str
    source: str


def code_of(event: WroteCode) -> Code:
    return Code(event.check, event.order, event.passed, event.source)


def checked_code(rows: Any = ()) -> tuple[Code, ...]:
    """Raises ValueError or TypeError unless it has the right shape.

    The code for a check that only a later release has is passed over.
    """
    pieces = [Code(*row) for row in rows]
    for one in pieces:
        is_typed = [*map(type, one)] == [str, int, bool, str]
        if not (is_typed and 0 <= one.order <= LAST_ORDER and len(one.source) <= LONGEST_CODE):
            raise ValueError
        one.source.encode()  # a lone surrogate could not be written
    return tuple(one for one in pieces if one.check in CHECKS)


def listings_of(pieces: Iterable[Code]) -> list[Listing]:
    """The latest for each check, in the notebooks' order."""
    in_order = sorted(pieces, key=lambda one: (one.order, bool(one.source)))
    latest = {one.check: one for one in in_order}
    readable = {one.check: one for one in in_order if one.source}
    return [_listing(latest[check], readable.get(check)) for check in CHECKS if check in latest]


def _listing(latest: Code, readable: Code | None) -> Listing:
    if readable is not latest:
        # Translators: Of a pupil's Python code. It follows a name, as in "is_dead: passed".
        result = _("the latest is only in their hand-in")
    elif latest.check == "league" and latest.passed:
        # Translators: Of the bot that a pupil entered in the league. It follows "league:".
        result = _("their latest entry, which may not be their best")
    else:
        # Translators: Whether a pupil's Python code passed its check, as in "is_dead: passed".
        result = pgettext("a check", "passed") if latest.passed else _("didn't pass")
    return Listing(latest.check, result, readable.source if readable else "")
