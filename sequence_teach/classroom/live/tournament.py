"""A class's rounds of games: who meets whom next, and the table of results."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from hashlib import sha256
from itertools import chain
from typing import Literal

from markupsafe import Markup

from ..game_results import Standing, points_for, ranked, table_html
from ..report import Outcome, Row

COMPUTER = ""
_MOST_STEPS = 2000  # in one search for a round, before it settles for a rematch


@dataclass(frozen=True)
class Pairing:
    """One game, between two of the class's seats."""

    first: str  # who moves first
    second: str  # nothing for the computer
    result: Literal["", "first", "second", "draw"] = ""  # nothing until it is finished
    stood_in: tuple[str, ...] = ()  # the pupils whose game the computer finished


Rounds = Sequence[Sequence[Pairing]]


def standings(rounds: Rounds, rows: Sequence[Row]) -> list[Standing]:
    """Best first. `rows` are the report's pupils, so they lack anyone who was removed."""
    return ranked(outcomes_of(rounds), rows)


def results_html(rounds: Rounds, rows: Sequence[Row]) -> Markup:
    """The table of results with its heading, or nothing until a game is finished."""
    return table_html(standings(rounds, rows))


def outcomes_of(rounds: Rounds) -> Iterator[Outcome]:
    for game in chain.from_iterable(rounds):
        yield _outcome(game, "first", game.first, game.second)
        if game.second != COMPUTER:
            yield _outcome(game, "second", game.second, game.first)


def _outcome(game: Pairing, side: str, seat: str, rival: str) -> Outcome:
    if not game.result:
        return Outcome(seat, rival, "unfinished")
    if seat in game.stood_in:
        return Outcome(seat, rival, "left")
    if game.result == "draw":
        return Outcome(seat, rival, "drawn")
    return Outcome(seat, rival, "won" if game.result == side else "lost")


def next_round(rounds: Rounds, present: Sequence[str]) -> tuple[Pairing, ...]:
    """A Swiss round, with the leaders' game first and any game against the computer last."""
    past = _Past(rounds)
    seats = sorted({*present}, key=lambda seat: (-past.points[seat], past.lot(seat)))
    choices = {seat: past.rivals_for(seat, seats) for seat in seats}
    if len(seats) % 2:
        fewest = min(past.met[seat, COMPUTER] for seat in seats)
        due = [seat for seat in reversed(seats) if past.met[seat, COMPUTER] == fewest]
        choices = {COMPUTER: due} | choices
    pairs, most = None, 0  # `most` is how often two rivals may have met before
    while pairs is None:
        allowed = {
            seat: [one for one in rivals if seat == COMPUTER or past.met[seat, one] <= most]
            for seat, rivals in choices.items()
        }
        pairs, most = _paired([*allowed], allowed, iter(range(_MOST_STEPS))), most + 1
    games = (past.seated(*pair) for pair in pairs)
    return (*sorted(games, key=lambda game: game.second == COMPUTER),)


class _Past:
    """What the rounds so far mean for the next. An unfinished game is still a meeting."""

    def __init__(self, rounds: Rounds) -> None:
        self._rounds = len(rounds)
        self.points: Counter[str] = Counter()
        self.met: Counter[tuple[str, str]] = Counter()
        self._lead: Counter[str] = Counter()  # games begun first, less games begun second
        self._last_began: dict[str, int] = {}  # the latest round in which they moved first
        for seat, rival, result in outcomes_of(rounds):
            self.points[seat] += points_for(result)
            self.met[seat, rival] += 1
        for number, games in enumerate(rounds, 1):
            for game in games:
                self._lead[game.first] += 1
                self._lead[game.second] -= 1
                self._last_began[game.first] = number

    def lot(self, seat: str) -> bytes:
        """A tie-break that is new in each round, and the same whenever it is asked for."""
        return sha256(f"{self._rounds} {seat}".encode()).digest()

    def rivals_for(self, seat: str, seats: list[str]) -> list[str]:
        """The best first: someone new, with a like score, who is due the other turn."""

        def fit(rival: str) -> tuple[int, int, int]:
            gap = abs(self.points[seat] - self.points[rival])
            return self.met[seat, rival], gap, abs(self._lead[seat] + self._lead[rival])

        return sorted((one for one in seats if one != seat), key=fit)

    def seated(self, one: str, other: str) -> Pairing:
        def claim(seat: str) -> tuple[bool, int, int, bytes]:
            return seat == COMPUTER, self._lead[seat], self._last_began.get(seat, 0), self.lot(seat)

        first, second = sorted([one, other], key=claim)
        return Pairing(first, second)


def _paired(
    waiting: list[str], allowed: Mapping[str, list[str]], steps: Iterator[int]
) -> list[tuple[str, str]] | None:
    """Each in turn takes their best rival who leaves the rest a pairing, while `steps` last."""
    if not waiting:
        return []
    seat, free = waiting[0], {*waiting}
    for rival, _ in zip((one for one in allowed[seat] if one in free), steps, strict=False):
        rest = _paired([one for one in waiting[1:] if one != rival], allowed, steps)
        if rest is not None:
            return [(seat, rival), *rest]
    return None
