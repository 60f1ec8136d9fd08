"""Luck, measured from the cards alone, so that it averages zero however anyone plays.

A draw's luck is what the card was worth to its player, less the average for the pile that it came
from. The deal's is what a hand was worth on the empty board, less the average of the hands dealt.
"""

from collections import Counter
from statistics import fmean
from typing import NamedTuple

from ..bots.expert import weighed
from ..engine.cards import Card
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.record import GameRecord
from ..engine.view import View


class Draw(NamedTuple):
    number: int  # of the move that it followed, or 0 for the deal
    seat: int
    cards: tuple[Card, ...]
    luck: float  # for that seat, in chance of winning


def draws_in(record: GameRecord) -> list[Draw]:
    positions = record.positions
    steps = zip(positions, record.moves, positions[1:], strict=False)
    draws = [
        _draw(number, before, move, after)
        for number, (before, move, after) in enumerate(steps, 1)
        if move.card and not after.is_over
    ]
    return _deal(positions[0]) + draws


def _deal(start: Position) -> list[Draw]:
    """A game that was set up part-way through wasn't dealt, so its hands are nobody's luck."""
    sizes = start.view().hand_sizes
    worths = [0.0] * start.players
    if not start.chips:
        worths = [
            max(weighed(View(start.state, start.turn, hand, sizes)).values())
            for hand in start.hands
        ]
    return [
        Draw(0, seat, hand, worths[seat] - fmean(worths)) for seat, hand in enumerate(start.hands)
    ]


def _draw(number: int, before: Position, move: Move, after: Position) -> Draw:
    from ..bots.evaluator import chances  # NumPy loads only when it is needed

    view, drawn = before.view(), after.hands[before.turn][-1]
    if not before.draw_pile:  # the discards were shuffled, so the view's count is out of date
        return Draw(number, view.seat, (drawn,), 0)
    pile = Counter((drawn, *after.draw_pile))
    # The evaluator rates a move before its draw, so each card is put in the hand beforehand.
    views = (View(view.state, view.seat, (*view.hand, card), view.hand_sizes) for card in pile)
    worth = dict(zip(pile, map(max, chances([(one, [move]) for one in views])), strict=True))
    return Draw(
        number, view.seat, (drawn,), worth[drawn] - fmean(map(worth.__getitem__, pile.elements()))
    )
