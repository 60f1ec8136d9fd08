"""Measure what docs/expert.md reports, on deals that training never saw.

python -m tools.measure_expert
    [ladder] [tables] [calibration] [thresholds] [quiet] [account] [speed]
"""

import statistics
import sys
from collections import defaultdict
from collections.abc import Iterator
from functools import partial
from itertools import count, islice, pairwise
from typing import Any

import sequence_teach as sq
from sequence_teach.bots import STRATEGIES
from sequence_teach.bots.match import Score, match, recorded, result
from sequence_teach.coach.opinion import BLUNDER, MISTAKE, Opinion, opinion
from sequence_teach.engine.rules import PRESETS
from sequence_teach.engine.table import SIDES_FOR
from sequence_teach.review.judging import Review

from .benchmark import milliseconds, spread
from .mining.quiet import rivals
from .playouts import HORIZON, difference, outcomes, play_all

FIRST_DEAL = 30_000_000
CHECKED: list[tuple[int, int, Any]] = [
    *((2, 2, rules) for rules in (*PRESETS, {"sequences_to_win": 1})),
    (3, 3, "official"),
    (4, 2, "official"),
]
SWITCHES: list[dict[str, Any]] = [
    *({"sequences_to_win": number} for number in (1, 2, 3, 4)),
    {"breakable": True},
]


def summary(score: Score) -> str:
    low, high = score.interval
    return f"{score.share:.1%} ({low:.1%} to {high:.1%}), {score.games} games, {score.drawn} drawn"


def game(seed: int, *names: str, **table: Any) -> sq.GameRecord:
    return recorded(sq.Position.deal(seed=seed, **table), [sq.bot(name, seed) for name in names])


def ladder() -> None:
    for lower, higher in pairwise(STRATEGIES):
        deals = 5000 if higher == "expert" else 1000
        print(f"{higher} against {lower}:", summary(match(higher, lower, deals, FIRST_DEAL)))


def tables() -> None:
    every = [(players, sides) for players, each in SIDES_FOR.items() for sides in each]
    settings = [(*table, rules) for table in every for rules in PRESETS]
    for players, sides, rules in settings + [(n, n, rules) for n in (2, 3) for rules in SWITCHES]:
        table = {"players": players, "sides": sides, "rules": rules}
        print(table, summary(match("expert", "steady", 480 // sides, FIRST_DEAL + 10**6, **table)))


def calibration(games: int = 3000) -> None:
    """The chance that it gave after each move, against how often that side then won."""
    for players, sides, rules in CHECKED:
        seeds = range(FIRST_DEAL + 2 * 10**6, FIRST_DEAL + 2 * 10**6 + games)
        tenths: dict[int, list[tuple[float, float]]] = defaultdict(list)
        for playout in play_all([sq.Position.deal(players, sides, rules, s) for s in seeds]):
            end = playout.position.state
            for side, chance in playout.chances[:-1]:
                tenths[min(int(10 * chance), 9)].append((chance, result(end, side)))
        errors = [statistics.mean(won - p for p, won in tenths[n]) for n in sorted(tenths)]
        print(players, sides, rules, f"worst {100 * max(map(abs, errors)):.1f}:")
        print("  ", *(f"{100 * error:+.1f}" for error in errors))
        print("  ", *(len(tenths[n]) for n in sorted(tenths)))


def _slips(low: float, high: float, **table: Any) -> Iterator[tuple[Opinion, sq.Move]]:
    """From each game between casual and steady, one move that the coach puts in this band."""
    for seed in count(FIRST_DEAL + 3 * 10**6 + int(low * 10**6)):
        record = game(seed, "casual", "steady", "casual", **table)
        judged = [
            (opinion(p.view()), m) for p, m in zip(record.positions, record.moves, strict=False)
        ]
        found = [(one, m) for one, m in judged if one.best.space and low < one.loss(m) <= high]
        if found:
            yield found[seed % len(found)]


def thresholds(moves: int = 40) -> None:
    """Is a move that the coach marks down really worse? Each is played out against the coach's."""
    bands = [(0, MISTAKE), (MISTAKE, BLUNDER), (BLUNDER, 1)]
    checks = [*((2, band) for band in bands), (3, (MISTAKE, 1))]
    for players, (low, high) in checks:
        claimed, short, whole = [], [], []
        for judged, move in islice(_slips(low, high, players=players), moves):
            both = [partial(outcomes, judged.view, one) for one in (judged.best, move)]
            claimed.append(judged.loss(move))
            short.append(difference(*(play(range(96), HORIZON) for play in both)))
            whole.append(difference(*(play(range(1000, 1048)) for play in both))[0])
        found, error = difference(whole, [0] * moves)
        print(
            f"{players} players, {low:.1%} to {high:.0%}: claimed {statistics.mean(claimed):.1%},",
            f"short playouts {statistics.mean(gain for gain, _ in short):.1%},",
            f"whole {found:.1%} (s.e. {error:.1%});",
            f"{sum(gain < 0 for gain, _ in short)} of {moves} came out better,",
            f"{sum(gain < -2 * error for gain, error in short)} clearly",
        )


def quiet(deals: range = range(1000, 1020)) -> None:
    """The bank's quiet moves against their nearest rivals, on new deals and to the end."""
    views = [puzzle.position.view() for puzzle in sq.puzzles() if puzzle.goal == "best"]
    gains = []
    for number, view in enumerate(views):
        own = range(deals.start + 100 * number, deals.stop + 100 * number)
        both = (outcomes(view, move, own) for move in (opinion(view).best, rivals(view)[0]))
        gains.append(difference(*both)[0])
    gain, error = difference(gains, [0] * len(gains))
    print(f"{len(views)} quiet moves win {gain:.1%} more often (s.e. {error:.1%})")


def account(games: int = 600) -> None:
    """Over many games, a review's luck should average out, and leave the difference in play."""
    for names in ("steady", "expert"), ("casual", "steady"), ("beginner", "steady"):
        reviews = [
            Review(game(FIRST_DEAL + 4 * 10**6 + n, *(names[::-1] if n % 2 else names)), n % 2)
            for n in range(games)
        ]
        means = [statistics.mean(part) for part in zip(*(r.account for r in reviews), strict=True)]
        _, error = difference([review.account.luck for review in reviews], [0] * games)
        mistakes = statistics.mean(sum(turn.is_mistake for turn in r.turns) for r in reviews)
        print(names, *(f"{100 * mean:+.1f}" for mean in means), f"s.e. {100 * error:.1f};", end=" ")
        print(f"{mistakes:.1f} mistakes a game")


def speed() -> None:
    records = [game(FIRST_DEAL + n, "expert", "steady") for n in range(50)]
    views, expert = [p.view() for r in records for p in r.positions[:-1]], sq.bot("expert")
    print("A move, ms:", spread([milliseconds(partial(expert.choose, v)) for v in views], 2))
    print("An opinion, ms:", spread([milliseconds(partial(Opinion, v)) for v in views], 2))
    reviews = [milliseconds(partial(getattr, Review(record), "account")) for record in records]
    print("A review of both sides, ms:", spread(reviews))


if __name__ == "__main__":
    parts = {
        part.__name__: part
        for part in (ladder, tables, calibration, thresholds, quiet, account, speed)
    }
    for name in sys.argv[1:] or parts:
        parts[name]()
