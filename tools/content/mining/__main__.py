"""Mine 1,200 proved puzzles. The same code always writes the same file.

    python -m tools.content.mining [FILE]

Ids are permanent, so a change to the sieve or the bots must not be mined over the released bank.
"""

import json
import sys
from collections import Counter
from collections.abc import Iterator
from multiprocessing import Pool
from pathlib import Path
from random import Random
from typing import Any, NamedTuple

from tqdm import tqdm

from sequence_teach import Position
from sequence_teach.puzzles.difficulty import difficulty_of
from sequence_teach.puzzles.proof import Proof
from sequence_teach.puzzles.themes import themes_of

from .games import as_blue, positions
from .sieve import LEAST_GAIN, count_lures, gain, proofs, rival_move, steady_misses

FORMAT = 1
GAMES, GAMES_FOR_EVERY_GOAL = 40_000, 7000  # the rest are searched for forced wins alone
WANTED = {"force": 160, "defend": 380, "outs": 360, "score": 300}
MOST_JACKS = 0.25  # of each goal's puzzles


class Find(NamedTuple):
    entry: dict[str, Any]  # its line in the bank, less the id
    shape: tuple[object, ...]  # alike for near-duplicates
    needs_jack: bool
    steady_misses: bool
    lures: int


def finds_in(seed: int, only_force: bool | None = None) -> list[Find]:
    only_force = seed >= GAMES_FOR_EVERY_GOAL if only_force is None else only_force
    return [
        _find(proof, position, seed, number)
        for number, position in enumerate(positions(seed))
        if not position.state.swapped
        for proof in proofs(position.view(), only_force)
    ]


def _find(proof: Proof, position: Position, seed: int, number: int) -> Find:
    entry = {
        "goal": proof.goal,
        "turns": proof.turns,
        "difficulty": difficulty_of(proof),
        "themes": themes_of(proof),
        "game": (seed, number),
        "position": as_blue(position),
    }
    shape = proof.goal, proof.move.space, *proof.lines
    return Find(entry, shape, proof.needs_jack, steady_misses(proof), count_lures(proof))


def is_good_play(find: Find) -> bool:
    position = Position.setup(**find.entry["position"])
    proof = Proof(position.view(), find.entry["goal"], find.entry["turns"])
    instead = rival_move(proof)
    return instead is None or gain(position, proof.move, instead) >= LEAST_GAIN


def choose(finds: list[Find]) -> Iterator[Find]:
    """The finds to keep. Each is the one that adds most to the scarce themes and difficulties."""
    used: set[object] = set()
    have: Counter[object] = Counter()

    def want(kind: tuple[Any, ...]) -> float:
        difficulty, themes, is_missed, turns, lures, _ = kind
        scarce = sum(max(0, 60 - have[theme]) for theme in themes) / 30
        return float(scarce + 4 * (is_missed + turns) + lures - have[difficulty] / 40)

    for goal, wanted in WANTED.items():
        kinds: dict[tuple[Any, ...], list[Find]] = {}
        for find in reversed([find for find in finds if find.entry["goal"] == goal]):
            traits = find.entry["difficulty"], find.entry["themes"], find.steady_misses
            kind = *traits, find.entry["turns"], min(find.lures, 2), find.needs_jack
            kinds.setdefault(kind, []).append(find)
        taken: Counter[tuple[Any, ...]] = Counter()
        jacks = 0
        while kinds and taken.total() < wanted:
            kind = max(kinds, key=lambda kind: want(kind) - taken[kind] / 2)
            find = kinds[kind].pop()
            if not kinds[kind]:
                del kinds[kind]
            keys = {find.entry["game"][0], find.shape}  # one puzzle from a game, and of a shape
            too_many_jacks = find.needs_jack and jacks >= MOST_JACKS * wanted
            if not too_many_jacks and used.isdisjoint(keys) and is_good_play(find):
                used |= keys
                jacks, taken[kind] = jacks + find.needs_jack, taken[kind] + 1
                have.update((find.entry["difficulty"], *find.entry["themes"]))
                yield find


def write(chosen: list[Find], path: Path) -> None:
    random = Random(0).random  # so that an id says nothing of the goal
    entries = [find.entry for find in sorted(chosen, key=lambda _: random())]
    lines = [{"format": FORMAT}, *({"id": f"p{n}", **entry} for n, entry in enumerate(entries, 1))]
    path.write_text("".join(json.dumps(line, separators=(",", ":")) + "\n" for line in lines))


def main() -> None:
    with Pool() as pool:
        games = tqdm(pool.imap(finds_in, range(GAMES), 50), "Games", GAMES)
        finds = [find for game in games for find in game]
    chosen = list(tqdm(choose(finds), "Puzzles", sum(WANTED.values())))
    write(chosen, Path(sys.argv[1] if sys.argv[1:] else "puzzles.jsonl"))


if __name__ == "__main__":
    main()
