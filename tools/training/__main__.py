"""python -m tools.training NETWORK --games N: train one network, and write its weights."""

from collections import deque
from collections.abc import Iterator
from itertools import count, islice
from pathlib import Path
from random import Random
from typing import Any

import click
import numpy as np
from tqdm import trange

from sequence_teach import Position
from sequence_teach.bots.evaluator import WEIGHTS, Network, network_name, read_network
from sequence_teach.bots.inputs import inputs
from sequence_teach.engine.table import SIDES_FOR

from ..fast.games import Played, played
from .learning import Student, fresh_network

ROUND = 1000  # games between lessons
SPARRING = 0.6  # the share of two-player games that are against a player like steady
REVISED = 2  # earlier rounds studied again with each new one
REMEMBERED = 20  # rounds
FIRST_RATE, LAST_RATE = 1.5e-3, 1e-4
FIRST_DEAL = 10**12  # far from the deals that anything is measured on

# Small tables come up more often: people play them more.
TABLES = [(players, sides) for players, each in SIDES_FOR.items() for sides in each]
TABLES += [(2, 2), (2, 2), (2, 2), (3, 3), (3, 3), (3, 3), (3, 3), (4, 2), (4, 2), (4, 2), (4, 2)]
RULES: list[Any] = ["official"] * 6 + ["red-wild"] * 2 + ["black-wild"] * 4
RULES += [{"sequences_to_win": n} for n in (1, 2, 3)] + [{"breakable": True}]


def deals(name: str, seed: int, random: Random) -> Iterator[Position]:
    """Endless new games at the tables that this network plays."""
    for number in count(FIRST_DEAL * (seed + 1)):
        players, sides = TABLES[int(random.random() * len(TABLES))]
        rules = RULES[int(random.random() * len(RULES))]
        if name == "two-players":
            players, sides, rules = 2, 2, "official"
        deal = Position.deal(players, sides, rules, seed=number)
        if network_name(deal.state.table) == name:
            yield deal


def train(name: str, games: int, seed: int, start: Network | None = None) -> Iterator[Network]:
    """The network after each round."""
    random, numbers = Random(seed), np.random.default_rng(seed)
    source = deals(name, seed, random)
    view = next(source).view()
    network = start or fresh_network(inputs([(view, view.legal_moves())])[0].shape[1], numbers)
    student, rounds = None, max(games // ROUND, 1)
    memory: deque[Played] = deque(maxlen=REMEMBERED)
    for done in trange(rounds, unit="round", disable=None):
        starts = [*islice(source, min(ROUND, games))]
        sparring = int(SPARRING * len(starts)) if name == "two-players" else 0
        fresh = played(network, starts, toss=random.getrandbits(31), sparring=sparring)
        student = student or Student(network, fresh.rows[:, 0].mean(0))
        revised = [memory[index] for index in numbers.permutation(len(memory))[:REVISED]]
        rate = FIRST_RATE * (LAST_RATE / FIRST_RATE) ** (done / rounds)
        for lesson in fresh, *revised:
            student.study(lesson, rate, numbers)
        memory.append(fresh)
        network = student.player()
        yield network


@click.command()
@click.argument("name", type=click.Choice(["two-players", "two-sides", "three-sides"]))
@click.option("--games", type=click.IntRange(1), required=True)
@click.option("--seed", type=click.IntRange(0, 1000), default=0)
@click.option("--start-from", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=WEIGHTS)
def main(name: str, games: int, seed: int, start_from: Path | None, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    for network in train(name, games, seed, read_network(start_from) if start_from else None):
        np.savez(out / f"{name}.npz", *network)


if __name__ == "__main__":
    main()
