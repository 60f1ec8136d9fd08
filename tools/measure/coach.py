"""Measure what docs/coach.md reports, on deals that training never saw.

python -m tools.measure.coach [grades] [reasons] [hints] [luck]
"""

import sys
from collections import Counter
from collections.abc import Iterator
from itertools import count, islice
from math import log
from random import Random
from statistics import fmean
from time import perf_counter

import numpy as np

import sequence_teach as sq
from sequence_teach.coach.advice import first_hint
from sequence_teach.coach.effect import WEIGHTS, Effect, Topic
from sequence_teach.coach.opinion import opinion
from sequence_teach.engine.cards import JACKS
from sequence_teach.review.judging import Review

from ..content.playouts import difference, outcomes
from .expert import FIRST_DEAL, game

Turn = tuple[sq.View, sq.Move]


def games(first: int, players: int = 2) -> Iterator[list[Turn]]:
    """The turns of each of many games between casual and steady."""
    for seed in count(FIRST_DEAL + first):
        record = game(seed, "casual", "steady", "casual", players=players)
        yield [(p.view(), move) for p, move in zip(record.positions, record.moves, strict=False)]


def accused(with_jack: bool, players: int) -> Iterator[Turn]:
    """From each game, one mistake or blunder, with or without a jack in it or the coach's move."""
    for number, turns in enumerate(games(3 * 10**6, players)):
        for view, move in Random(number).sample(turns, len(turns)):
            judged = opinion(view)
            has_jack = not {*JACKS}.isdisjoint([move.card, judged.better_than(move).card])
            if has_jack == with_jack and judged.grade(move) in ("mistake", "blunder"):
                yield view, move
                break


def grades(moves: int = 60, playouts: int = 300) -> None:
    """Is a move that the coach accuses really worse? Each is played out against the coach's."""
    for players, with_jack in (2, False), (2, True), (3, False), (3, True), (4, False), (4, True):
        claimed: list[float] = []
        measured: list[float] = []
        for view, move in islice(
            accused(with_jack, players), moves if players == 2 else moves // 2
        ):
            judged, seeds = (
                opinion(view),
                range(len(claimed) * playouts, (len(claimed) + 1) * playouts),
            )
            before, after = judged.percents(move)
            claimed.append(before - after)
            ours, theirs = (outcomes(view, one, seeds) for one in (judged.best, move))
            measured.append(100 * difference(ours, theirs)[0])
        _, error = difference(measured, claimed)
        print(
            f"{players} players, {'jack' if with_jack else 'plain'}: claimed {fmean(claimed):.1f},",
            f"measured {fmean(measured):.1f} (s.e. {error:.1f});",
            f"{sum(cost < 0 for cost in measured)} of {len(measured)} did better",
            flush=True,
        )


def reasons(number: int = 60) -> None:
    """Fit the topics' weights to the evaluator's gaps between its move and the one played."""
    topics, sizes = [topic for topic in Topic if topic is not Topic.WIN], []
    gaps: list[float] = []
    for view, move in (turn for turns in islice(games(5 * 10**6), number) for turn in turns):
        judged = opinion(view)
        for other in {move, *Random(len(gaps)).choices(view.legal_moves(), k=2)} - {judged.best}:
            top, low = judged.top, judged.top - judged.gaps[other]
            if 0.05 < low < top < 0.95:
                best, worse = (Effect(view, one).sizes for one in (judged.best, other))
                sizes.append([best[topic] - worse[topic] for topic in topics])
                gaps.append(log(top / (1 - top)) - log(low / (1 - low)))
    fitted = np.linalg.lstsq(np.array(sizes), np.array(gaps))[0]
    print({topic.name: round(float(w), 2) for topic, w in zip(topics, fitted, strict=True)})
    left = gaps - np.array(sizes) @ [WEIGHTS[topic] for topic in topics]
    print(f"WEIGHTS explain {1 - np.mean(left**2) / np.var(gaps):.0%} of the variance of the gaps")


def hints(number: int = 100) -> None:
    """Each principle's share of hints, their length, and the time for one that isn't cached."""
    views = [view for turns in islice(games(6 * 10**6), number) for view, _ in turns]
    sq.advise(views[0])  # which loads NumPy
    given, times = [], []
    for view in views:
        opinion.cache_clear()
        start = perf_counter()
        given.append(sq.advise(view))
        times.append(1000 * (perf_counter() - start))
    for principle, uses in Counter(advice.principle for advice in given).most_common():
        print(f"{principle:18}{uses / len(views):6.1%}")
    words = [len(advice.text.split()) for advice in (*given, *map(first_hint, views))]
    print(f"{len(views)} turns; {fmean(words):.0f} words a hint, and at most {max(words)}")
    times.sort()
    print(f"{fmean(times):.1f} ms a hint; 99 in 100 take under {times[len(times) * 99 // 100]:.1f}")


def luck(number: int = 200) -> None:
    """Over many games, a review's luck should average out."""
    for names in ("steady", "expert"), ("casual", "steady"), ("beginner", "steady"):
        reviews = [
            Review(game(FIRST_DEAL + 4 * 10**6 + n, *(names[::-1] if n % 2 else names)), n % 2)
            for n in range(number)
        ]
        means = [fmean(part) for part in zip(*(one.account for one in reviews), strict=True)]
        _, error = difference([review.account.luck for review in reviews], [0] * number)
        mistakes = fmean(sum(turn.is_mistake for turn in review.turns) for review in reviews)
        lost = [review for review in reviews if review.end.state.winner == 1 - review.side]
        print(names, *(f"{100 * mean:+.1f}" for mean in means), f"s.e. {100 * error:.1f};", end=" ")
        print(f"{mistakes:.1f} mistakes a game;", end=" ")
        print(
            f"{fmean(bool(review.key_moves) for review in lost):.0%} of losses have a key move",
            flush=True,
        )


if __name__ == "__main__":
    parts = {part.__name__: part for part in (grades, reasons, hints, luck)}
    for name in sys.argv[1:] or parts:
        parts[name]()
