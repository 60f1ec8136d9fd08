"""Why a removing jack takes one chip, and not another."""

from collections.abc import Collection, Iterator

from ..engine.board import CARD_AT, LINE_STEP, LINES, Line
from ..engine.notation import Move
from . import facts
from .effect import Effect
from .facts import WhyThatChip
from .threats import their_fours


def why_that_chip(
    effect: Effect, fine: Collection[Move], other: Effect | None
) -> WhyThatChip | None:
    """The first thing that sets this chip apart from one that might have been taken instead."""
    view, card = effect.view, effect.move.card
    spaces = {space for line in _aimed_at(effect) for space in LINES[line]}
    moves = [
        m for m in view.legal_moves() if m.card == card and m.space in spaces - {effect.move.space}
    ]
    others = [other] if other and other.removes else [Effect(view, move) for move in moves]
    for why in _merits(effect):
        if not all(_shares(why, one) for one in others):
            return why
    if moves and all(move in fine for move in moves):
        return facts.AnyChip()
    return next(_merits(effect), None)


def _aimed_at(effect: Effect) -> list[Line]:
    """The fours that the jack stops, or else the first line that it spoils."""
    stopped = [line for lines in effect.stopped.values() for line in lines]
    return stopped or [one.line for one in effect.blocked[:1]]


def _merits(effect: Effect) -> Iterator[WhyThatChip]:
    view, card = effect.view, CARD_AT[effect.move.space or ""]
    if sum(map(len, effect.stopped.values())) > 1 and not their_fours(view, effect.after):
        yield facts.InEveryFour()
    opened = effect.fullest
    steps = {LINE_STEP[line] for line in _aimed_at(effect)}
    also = [theirs for theirs in effect.blocked if LINE_STEP[theirs.line] not in steps]
    if opened and opened.full >= 3:
        yield facts.InYourWay(opened)
    yield from (facts.AlsoIn(theirs) for theirs in also if theirs.chips == 3)
    if card not in view.unseen:
        yield facts.Irreplaceable(card)
    yield from (facts.AlsoIn(theirs) for theirs in also if theirs.chips == 2)
    if opened:
        yield facts.InYourWay(opened)


def _shares(why: WhyThatChip, other: Effect) -> bool:
    """Whether as much can be said for taking the other chip."""
    match why:
        case facts.InYourWay(own):
            return other.fullness >= own.full
        case facts.AlsoIn(theirs):
            return any(
                isinstance(one, facts.AlsoIn) and one.theirs.chips >= theirs.chips
                for one in _merits(other)
            )
    return any(type(one) is type(why) for one in _merits(other))
