"""Change the released bank in the only two ways that keep its ids good.

python -m tools.content.mining.amend         replaces puzzles whose answer the coach rates a mistake
python -m tools.content.mining.amend FILE    adds the entries in FILE. A line may list two twins

Either way, every puzzle is then labelled again, as tools.content.mining.label does.
"""

import json
import sys
from itertools import count, permutations
from pathlib import Path
from random import Random
from typing import Any

import sequence_teach as sq
from sequence_teach.puzzles.proof import Proof

from ..audit import is_mistake
from .__main__ import GAMES, finds_in, is_good_play
from .label import read_bank, write_bank
from .sieve import steady_misses


def add(lines: list[dict[str, Any]], entry: dict[str, Any]) -> str:
    lines.append({"id": f"p{len(lines)}", **entry})
    return str(lines[-1]["id"])


def add_all(lines: list[dict[str, Any]], text: str) -> None:
    """In a shuffled order, so that an id says nothing of the kind of puzzle."""
    finds = [json.loads(line) for line in text.splitlines()]
    groups = [find if isinstance(find, list) else [find] for find in finds]
    entries = [entry for group in groups for entry in group]
    Random(0).shuffle(entries)
    for entry in entries:
        entry["id"] = add(lines, entry)
    for group in groups:
        for entry, twin in permutations(group, 2):
            lines[int(entry["id"][1:])]["twin"] = twin["id"]


def retire(lines: list[dict[str, Any]]) -> None:
    """Replace each puzzle whose answer is a mistake by one with its goal, from an unused game."""
    bank = sq.puzzles()
    waiting = [one for one in bank if is_mistake(one.proof.view, one.proof.move)]
    shapes: set[object] = {(one.goal, one.proof.move.space, *one.proof.lines) for one in bank}
    games = {entry["game"][0] for entry in lines[1:]}
    for seed in count(GAMES):
        if not waiting:
            return
        only_force = all(one.goal == "force" for one in waiting)
        for find in finds_in(seed, only_force) if seed not in games else ():
            old = next((one for one in waiting if one.goal == find.entry["goal"]), None)
            if old is None or find.shape in shapes or find.entry["difficulty"] < old.difficulty - 1:
                continue
            # Keep up the share of puzzles that steady gets wrong.
            tricky = old.goal == "outs" or (old.goal == "defend" and steady_misses(old.proof))
            if tricky and not find.steady_misses:
                continue
            view = sq.Position.setup(**find.entry["position"]).view()
            move = Proof(view, old.goal, find.entry["turns"]).move
            if not is_mistake(view, move) and is_good_play(find):
                lines[int(old.id[1:])]["replaced_by"] = add(lines, find.entry)
                shapes.add(find.shape)
                waiting.remove(old)
                break


def main() -> None:
    lines = read_bank()
    if sys.argv[1:]:
        add_all(lines, Path(sys.argv[1]).read_text())
    else:
        retire(lines)
    write_bank(lines)


if __name__ == "__main__":
    main()
