"""Work out every puzzle's difficulty, themes and principle again, and store them in the bank.

    python -m tools.content.mining.label

Run it after changing the coach's reasons. No position or answer changes.
"""

import json
from pathlib import Path
from typing import Any

import sequence_teach as sq
from sequence_teach.puzzles.puzzle import Puzzle

BANK = Path(sq.__file__).parent / "content" / "bank" / "puzzles.jsonl"


def labels(entry: dict[str, Any]) -> dict[str, Any]:
    puzzle = Puzzle(entry["id"], entry["goal"], entry["turns"], entry["position"])
    puzzle.stored_answers = tuple(entry.get("answers", ()))
    puzzle.tempting = entry.get("tempting", "")
    rated = {} if puzzle.rated_level == puzzle.difficulty else {"rated": puzzle.rated_level}
    about = {"themes": [*puzzle.themes], "principle": puzzle.principle}
    return {"difficulty": puzzle.difficulty, **about, **rated}


def read_bank() -> list[dict[str, Any]]:
    return [json.loads(line) for line in BANK.read_text().splitlines()]


def write_bank(lines: list[dict[str, Any]]) -> None:
    labelled = [lines[0], *(entry | labels(entry) for entry in lines[1:])]
    BANK.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in labelled))


if __name__ == "__main__":
    write_bank(read_bank())
