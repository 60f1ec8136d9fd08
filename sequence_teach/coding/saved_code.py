"""The code that a learner has checked, as their progress keeps it. It is never run from there."""

import json
from collections.abc import Iterable

from ..progress.events import WroteCode
from ..progress.learner import Learner

# Bytes, as a live class is sent it, where a whole message has 16,000. It is about 250 lines.
LONGEST_CODE = 12_000


def size_of(source: str) -> int:
    """It is a string in an event's JSON, which is itself a string in a message's."""
    return len(json.dumps(json.dumps(source)))


def latest_code(versions: Iterable[WroteCode]) -> dict[str, WroteCode]:
    """By the name of the check."""
    return {one.check: one for one in versions}


def code_for(learner: Learner, key: str) -> dict[str, WroteCode]:
    """The latest for each check, of what was written for that assignment."""
    return latest_code(one for one in learner.code if one.assignment == key)
