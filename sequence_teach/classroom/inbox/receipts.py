"""Which of a folder's files with no hand-in are worth a line in the report."""

import re
from collections import Counter
from typing import NamedTuple

from .found import Blank, Found, NoHandIn, Work, all_blank, pupils_among

_RECEIPT = re.compile(
    r"(submission[ _-]?)?(receipt|metadata|timestamp|comments|feedback|grades|index|manifest|info)"
    r"([ _-]?\d+)?\.(txt|html?|csv|json|xml|pdf|xlsx?)",
    re.IGNORECASE,
)


class Opened(NamedTuple):
    """One file or folder, and what was in it."""

    name: str
    found: list[Found]


def has_work(found: list[Found]) -> bool:
    return any(isinstance(one, Work) for one in found)


def without_blanks(found: list[Found]) -> list[Found]:
    return [one for one in found if not isinstance(one, Blank)]


def without_receipts(source: str, folder: str, entries: list[Opened]) -> list[Found]:
    """All that a folder held. If that is only receipts, the folder itself is named, once."""
    if not entries:
        return [Blank(source, "The folder is empty, so there is no hand-in in it.")]
    owners = {_first_word(entry.name) for entry in entries if not all_blank(entry.found)}
    repeated = _beside_work_in_several(entries)
    found: list[Found] = []
    for name, inside in entries:
        is_receipt = (
            _RECEIPT.fullmatch(name)
            or name == f"{folder}.xlsx"  # ILIAS's list of the class
            or ("receipt" in name.lower() and _first_word(name) in owners)
        )
        if is_receipt and all_blank(inside):
            continue
        if len(pupils_among(inside)) == 1:
            inside = [one for one in inside if _blank_name(one) not in repeated]
        found += inside
    return found or [NoHandIn(source)]


def _first_word(name: str) -> str:
    """Whose a file is, in a folder where each pupil's files start alike."""
    return re.split(r"(?i)[_.]| - |[ -]?(receipt|submission|hand-in)", name)[0].casefold()


def _beside_work_in_several(entries: list[Opened]) -> set[str]:
    """A file that turns up beside the work in one folder after another is the platform's."""
    singles = [entry.found for entry in entries if len(pupils_among(entry.found)) == 1]
    names = Counter(name for found in singles for name in {*map(_blank_name, found)})
    return {name for name, count in names.items() if name and count == len(singles) > 1}


def _blank_name(found: Found) -> str:
    return found.source.rpartition("/")[2] if isinstance(found, Blank) else ""
