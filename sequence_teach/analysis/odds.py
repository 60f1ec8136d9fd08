"""Threats, outs and exact chances. Each unseen card is taken as equally likely to be anywhere."""

from collections.abc import Iterable
from fractions import Fraction
from math import comb
from typing import NamedTuple

from ..engine.board import CARD_AT, LINES, Line, Space
from ..engine.cards import JACKS, Card
from ..engine.notation import Move
from ..engine.state import State
from ..engine.view import View
from .lines import finishing_spaces, fours


class Threat(NamedTuple):
    """A side's chance of making a sequence with its next card."""

    side: int
    spaces: dict[Space, int]  # where it would finish, and how many sequences that makes
    outs: tuple[Card, ...]  # the unseen cards that can go there
    chance: Fraction


def cards_for(state: State, spaces: Iterable[Space], cards: Iterable[Card]) -> tuple[Card, ...]:
    """Those of `cards` that could put a chip on one of these open spaces."""
    shown = {CARD_AT[space] for space in spaces}
    wanted = shown | state.table.wild_jacks if shown else shown
    return tuple(card for card in cards if card in wanted)


def jacks_left(view: View) -> tuple[int, int]:
    """How many wild jacks are unseen, and how many removing ones."""
    jacks = [card for card in view.unseen if card in JACKS]
    wild = sum(jack in view.state.table.wild_jacks for jack in jacks)
    return wild, len(jacks) - wild


def chance_to_hold(outs: int, unseen: int, hand: int) -> Fraction:
    """The chance that a hand dealt from the unseen cards has at least one of the outs."""
    return 1 - Fraction(comb(unseen - outs, hand), comb(unseen, hand))


def next_seat(view: View, partner: bool = False) -> int:
    """The first opponent after this view's seat, or the first partner."""
    later = ((view.seat + step) % view.players for step in range(1, view.players + 1))
    return next(seat for seat in later if (view.side_of(seat) == view.side) == partner)


def threat(view: View, seat: int) -> Threat:
    """Another seat's chance of holding a card that completes a sequence."""
    side, spaces, outs = _outs(view, seat)
    chance = chance_to_hold(len(outs), len(view.unseen), view.hand_sizes[seat])
    return Threat(side, spaces, outs, chance)


def own_threat(view: View) -> Threat:
    """This seat's chance next turn: certain with a card in hand, or else that of one draw."""
    side, spaces, outs = _outs(view, view.seat)
    held = cards_for(view.state, spaces, view.hand)
    chance = Fraction(1) if held else Fraction(len(outs), len(view.unseen) or 1)
    return Threat(side, spaces, outs, chance)


def ready_spaces(view: View, sequences: int = 1) -> list[Space]:
    """The spaces where a card in this seat's hand would make at least so many sequences."""
    state = view.state
    return [
        space
        for space, made in finishing_spaces(state, state.table.side_of[view.seat]).items()
        if made >= sequences and cards_for(state, [space], view.hand)
    ]


def winning_spaces(view: View) -> list[Space]:
    state = view.state
    return ready_spaces(view, state.needs(state.table.side_of[view.seat]))


def held_gaps(view: View, line: Line) -> list[Space]:
    """The line's gaps that the ordinary cards in the hand could fill."""
    cards, held = list(view.hand), []
    for gap in filter(view.state.is_open, LINES[line]):
        if CARD_AT[gap] in cards:
            cards.remove(CARD_AT[gap])
            held.append(gap)
    return held


def stoppers(view: View, rival: int) -> dict[Move, int]:
    """The moves that take away some of the rival's finishing spaces, with how many."""
    ways = len(finishing_spaces(view.state, rival))
    spaces = {space for line in fours(view.state, rival) for space in LINES[line]}
    near = (move for move in view.legal_moves() if move.space in spaces)
    taken = {move: ways - len(finishing_spaces(view.after(move).state, rival)) for move in near}
    return {move: count for move, count in taken.items() if count > 0}


def _outs(view: View, seat: int) -> tuple[int, dict[Space, int], tuple[Card, ...]]:
    side = view.state.table.side_of[seat]
    spaces = finishing_spaces(view.state, side)
    return side, spaces, cards_for(view.state, spaces, view.unseen)
