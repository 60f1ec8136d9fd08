"""Write the strategy lab's stored results. The same code always writes the same file.

python -m tools.content.lab [NAME ...]

With names of experiments, only those are run again.
"""

import json
import sys
import zlib
from dataclasses import asdict
from multiprocessing import Pool
from pathlib import Path
from typing import Any

from tqdm import tqdm

import sequence_teach
from sequence_teach.bots.match import Score
from sequence_teach.lab.experiments import EXPERIMENTS
from sequence_teach.lab.trials import Setting

FILE = Path(sequence_teach.__file__).parent / "content" / "lab.json"
FIRST_DEALS = 10  # whose score is stored too, so that a test can tell if the file is stale


def score_of(name: str, deals: int) -> Score:
    """The score of an experiment over its first deals, which no other experiment shares."""
    score, first = Score(), 10**6 * (1000 + zlib.crc32(name.encode()) % 9000)
    for seed in range(first, first + deals):
        score.add(EXPERIMENTS[name].trial(seed, Setting()))
    return score


def run(name: str) -> tuple[str, Any]:
    return name, asdict(score_of(name, EXPERIMENTS[name].deals))


def main() -> None:
    names = sys.argv[1:] or [*EXPERIMENTS]
    with Pool() as pool:
        found = dict(tqdm(pool.imap_unordered(run, names), total=len(names), disable=None))
    old = json.loads(FILE.read_text()) if FILE.exists() else {}
    scores = old.get("experiments", {}) | found
    new = {
        "experiments": {name: scores[name] for name in EXPERIMENTS if name in scores},
        "first deals": {n: score_of(n, FIRST_DEALS).total for n in EXPERIMENTS if n in scores},
    }
    FILE.write_text(json.dumps(new, indent=1) + "\n")


if __name__ == "__main__":
    main()
