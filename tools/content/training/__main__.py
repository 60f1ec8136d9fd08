"""python -m tools.content.training NETWORK --games N: train a network for one generation."""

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

ROUND = 1000  # games that are played, and later studied, together
SPARRING = 0.8  # the share of two-player games that are against a player like steady
PASSES = 3
FIRST_RATE, LAST_RATE = 1e-3, 5e-5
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


def practice(name: str, network: Network, games: int, seed: int) -> Iterator[Played]:
    random = Random(seed)
    source = deals(name, seed, random)
    for _ in trange(max(games // ROUND, 1), unit="round", disable=None):
        starts = [*islice(source, min(ROUND, games))]
        sparring = int(SPARRING * len(starts)) if name == "two-players" else 0
        fresh = played(network, starts, toss=random.getrandbits(31), sparring=sparring)
        yield fresh._replace(steps=fresh.steps.copy(), rows=fresh.rows.astype(np.float16))


def train(name: str, games: int, seed: int, start: Network | None = None) -> Network:
    """Play all of the games first, and then study them. Learning as it plays comes out weaker."""
    numbers, view = np.random.default_rng(seed), next(deals(name, seed, Random(seed))).view()
    network = start or fresh_network(inputs([(view, view.legal_moves())])[0].shape[1], numbers)
    rounds = [*practice(name, network, games, seed)]
    student = Student(network, rounds[0].rows[:, 0].mean(0, dtype=np.float32))
    order = np.concatenate([numbers.permutation(len(rounds)) for _ in range(PASSES)])
    for index, rate in zip(order, np.geomspace(FIRST_RATE, LAST_RATE, len(order)), strict=True):
        student.study(rounds[index], float(rate), numbers)
    return student.player()


@click.command()
@click.argument("name", type=click.Choice(["two-players", "two-sides", "three-sides"]))
@click.option("--games", type=click.IntRange(1), required=True)
@click.option("--seed", type=click.IntRange(0, 1000), default=0)
@click.option("--start-from", type=click.Path(exists=True, dir_okay=False, path_type=Path))
@click.option("--out", type=click.Path(file_okay=False, path_type=Path), default=WEIGHTS)
def main(name: str, games: int, seed: int, start_from: Path | None, out: Path) -> None:
    out.mkdir(parents=True, exist_ok=True)
    network = train(name, games, seed, read_network(start_from) if start_from else None)
    np.savez(out / f"{name}.npz", *network)


if __name__ == "__main__":
    main()
