"""The ids as they stood at one time, so that a code or a date always picks the same ones."""

import json
from functools import cache
from importlib.resources import files
from typing import Any

EDITION = 5


@cache
def edition(number: int = EDITION) -> dict[str, Any]:
    """The frozen lists that a code picks from.

    `lessons` has each topic's exercise ids, `themes` has the themes' names, and `puzzles` has each
    puzzle's id, difficulty and themes. From edition 3, `parts` has the ids in each set of exercises
    and each activity.
    """
    file = files("sequence_teach") / "content" / f"edition-{number}.json"
    return dict(json.loads(file.read_text("utf-8")))
