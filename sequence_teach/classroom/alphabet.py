"""Alphabetical order as a person means it, the same on every computer."""

import re
from functools import cache
from typing import Any


def alphabetical(name: str) -> tuple[int, ...]:
    """A sort key that puts Émile before Zoe, Łukasz among the L's, and Pupil 2 before Pupil 10."""
    padded = re.sub(r"\d+", lambda number: number[0].zfill(12), name.casefold())
    return tuple(_collator().sort_key(padded))


@cache
def _collator() -> Any:
    from pyuca import Collator  # slow to load, and no learner's page needs it

    return Collator()
