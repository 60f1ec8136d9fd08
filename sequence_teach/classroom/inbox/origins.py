"""Where each hand-in came from, as it was written. A teacher can read a name out of that."""

import unicodedata
from itertools import takewhile

from ...engine.words import printable
from ..hand_in import HandIn, file_name
from .found import Found, Work, hand_ins_among

BETWEEN = " · "


def as_shown(text: str) -> str:
    """On one line, with the accents that a Mac writes apart joined to their letters."""
    return " ".join(printable(unicodedata.normalize("NFC", text)).split())


def under(name: str, found: list[Found]) -> list[Found]:
    """Record that all this was in the file or folder of that name."""
    for result in found:
        result.path = (name, *result.path)
    return found


def captioned(caption: str, found: list[Found]) -> list[Found]:
    """Record a sender or a row's cells. An attached email keeps its own sender."""
    for result in found:
        result.caption = result.caption or as_shown(caption)
    return found


def without_shared_path(found: list[Found]) -> list[Found]:
    """What a whole class's paths start with, such as the name of its zip, tells nobody apart."""
    # By nickname, since one pupil who started again has two ids.
    if len({hand_in.name.casefold() for hand_in in hand_ins_among(found)}) > 1:
        work = [result for result in found if isinstance(result, Work)]
        levels = zip(*(result.path for result in work), strict=False)
        shared = len([*takewhile(lambda names: len({*names}) == 1, levels)])
        for result in work:
            result.path = result.path[shared:] or (() if result.caption else result.path[-1:])
    return found


def origin_of(work: Work, hand_in: HandIn) -> str:
    """The sender or the cells, and then the path."""
    path = [*map(as_shown, work.path)]
    if path[-1:] == [file_name(hand_in)] and (work.caption or path[:-1]):
        path.pop()  # the name that we gave the file only repeats the nickname
    return BETWEEN.join(filter(None, [work.caption, "/".join(path)])) or as_shown(work.source)
