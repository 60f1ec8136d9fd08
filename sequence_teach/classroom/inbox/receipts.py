"""Which of a folder's files with no hand-in are worth a line in the report."""

import re
from collections import Counter
from typing import NamedTuple

from ...language import _
from .found import Blank, Found, NoHandIn, Work, all_blank, pupils_among

_RECEIPT = re.compile(
    r"(submission[ _-]?)?(receipt|metadata|timestamp|comments|feedback|grades|index|manifest|info)"
    r"([ _-]?\d+)?\.(txt|html?|csv|json|xml|pdf|xlsx?)",
    re.IGNORECASE,
)
# How Moodle, Canvas, Blackboard and Brightspace start the names of all of one pupil's files.
_OWNER = re.compile(
    r".+?_\d+_assignsubmission_"
    r"|[^\W\d_A-Z](?:[^\W\d_A-Z]|-)+_(?i:late_)?(?!20\d{6}_)\d{3,}_"  # not a date
    r"(?=\d{3,}_.|text\.|link\.|question_)"
    r"|.+_[^_]+_attempt_(?=\d{4}(-\d\d){5})"
    r"|\d+-\d+ - .+? - "
)


class Opened(NamedTuple):
    """One file or folder, and what was in it."""

    name: str
    found: list[Found]


def mark_owner(found: list[Found], parent: str, name: str) -> None:
    """Mark what a platform has filed under one pupil, if the name has such a shape."""
    if start := _OWNER.match(name):
        for result in found:
            result.owner = f"{parent}/{re.sub('(?i)_late_', '_', start[0])}"


def has_work(found: list[Found]) -> bool:
    return any(isinstance(one, Work) for one in found)


def without_blanks(found: list[Found]) -> list[Found]:
    return [one for one in found if not isinstance(one, Blank)]


def without_receipts(source: str, folder: str, entries: list[Opened]) -> list[Found]:
    """All that a folder held. If that is only receipts, the folder itself is named, once."""
    if not entries:
        return [Blank(source, _("The folder is empty, so there is no hand-in in it."))]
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
