"""The puzzles that come with the course. tools/content/mining writes their file."""

import json
import re
from datetime import date
from functools import cache
from importlib.resources import files
from unicodedata import normalize

from ..coach.principles import Principle
from ..engine.errors import SequenceError
from ..engine.table import SIDES
from ..engine.words import quoted
from ..language import _
from .editions import edition
from .puzzle import Puzzle

# One number. Any words before it end with one that means "number", so "mine-1" is not No. 1.
# A friend may pass on a heading in any language.
_MEANS_NUMBER = r"puzzle|n[uú]m(?:ber|mer|[eé]ro)?|n\.?[o°]|nr|n|p"
_NUMBER = rf"(?:[\s\"'“(«„]*|\D*(?:#|\b(?:{_MEANS_NUMBER}))[\s.:]*)([0-9]{{1,9}})\b\D*"


def puzzles() -> list[Puzzle]:
    """The bank, in the order of its ids. Retired puzzles are left out."""
    return [puzzle for puzzle in by_id().values() if not puzzle.replaced_by]


@cache
def by_id() -> dict[str, Puzzle]:
    """Every puzzle by its id, even a retired one, which a code or a hand-in may still name."""
    bank = {}
    # By the folder's own name, since importing it is what makes the static site fetch it.
    text = (files("sequence_teach.content.bank") / "puzzles.jsonl").read_text("utf-8")
    for entry in map(json.loads, text.splitlines()[1:]):
        puzzle = Puzzle(entry["id"], entry["goal"], entry["turns"], entry["position"], is_ours=True)
        # Stored so that choosing a puzzle needn't solve them all. A test holds them to the proofs.
        puzzle.themes, puzzle.difficulty = tuple(entry["themes"]), entry["difficulty"]
        puzzle.rated_level = entry.get("rated", puzzle.difficulty)
        puzzle.principle = Principle(entry["principle"])
        puzzle.chip_count = sum(len(entry["position"].get(side, "").split()) for side in SIDES)
        puzzle.replaced_by = entry.get("replaced_by", "")
        puzzle.stored_answers = tuple(entry.get("answers", ()))
        puzzle.tempting, puzzle.twin = entry.get("tempting", ""), entry.get("twin", "")
        bank[puzzle.id] = puzzle
    return bank


@cache
def principles() -> frozenset[Principle]:
    """Those that there are puzzles for."""
    return frozenset(puzzle.principle for puzzle in puzzles())


def find_puzzle(name: object) -> Puzzle:
    """The puzzle with this id or number, such as "p417", "417" or "Try No. 417!"."""
    text = normalize("NFKC", str(name)[:200])  # which also spells out the numero sign
    text = re.sub(r"(?<=[0-9]),(?=[0-9]{3})", "", text)
    found = re.fullmatch(_NUMBER, text, re.IGNORECASE)
    if found and (puzzle := by_id().get(f"p{int(found[1])}")):
        return puzzle
    if found:
        raise SequenceError(
            _(
                "There is no puzzle {number}. They run from 1 to {last}.",
                number=int(found[1]),
                last=len(by_id()),
            )
        )
    raise SequenceError(
        # Translators: {typed} is what the learner typed, in quotes.
        _(
            "{typed} is not a puzzle's number. Type one number, from 1 to {last}.",
            typed=quoted(name),
            last=len(by_id()),
        )
    )


def daily(day: date) -> Puzzle:
    """It goes by the first edition, so that neither new puzzles nor new levels change it."""
    middling = [name for name, difficulty, _ in edition(1)["puzzles"] if 2 <= difficulty <= 4]
    puzzle = by_id()[middling[day.toordinal() % len(middling)]]
    while puzzle.replaced_by:  # a replacement may have been retired in its turn
        puzzle = by_id()[puzzle.replaced_by]
    return puzzle
