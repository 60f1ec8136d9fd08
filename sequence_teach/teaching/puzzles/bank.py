"""The puzzles that come with the course. tools/mining writes their file."""

import json
import re
from datetime import date
from functools import cache
from importlib.resources import files

from ...engine.errors import SequenceError
from ...engine.words import quoted
from .puzzle import Puzzle

FORMAT = 1
FIRST_EDITION = 1200  # the daily puzzle is one of these, so that later additions don't change it


def puzzles() -> list[Puzzle]:
    """The bank, in the order of its ids."""
    return list(by_id().values())


@cache
def by_id() -> dict[str, Puzzle]:
    bank = {}
    text = (files("sequence_teach") / "content" / "puzzles.jsonl").read_text("utf-8")
    for entry in map(json.loads, text.splitlines()[1:]):
        puzzle = Puzzle(entry["id"], entry["goal"], entry["turns"], entry["position"])
        # Stored so that choosing a puzzle needn't solve them all. A test holds them to the proofs.
        puzzle.themes, puzzle.difficulty = tuple(entry["themes"]), entry["difficulty"]
        bank[puzzle.id] = puzzle
    return bank


def find_puzzle(name: object) -> Puzzle:
    """By its id, "p417", or just its number."""
    number = re.fullmatch(r"\s*(?:puzzle|p)?\s*#?0*([0-9]{1,9})\s*", str(name)[:50], re.IGNORECASE)
    if number and f"p{number[1]}" in by_id():
        return by_id()[f"p{number[1]}"]
    raise SequenceError(f"There is no puzzle {quoted(name)}. They run from p1 to p{len(by_id())}.")


def daily(day: date) -> Puzzle:
    middling = [puzzle for puzzle in puzzles()[:FIRST_EDITION] if 2 <= puzzle.difficulty <= 4]
    return middling[day.toordinal() % len(middling)]
