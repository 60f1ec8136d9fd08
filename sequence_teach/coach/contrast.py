"""Why a move is better than another: the one that was played, or else the obvious one."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from ..analysis.lines import finishing_spaces
from ..analysis.odds import cards_for, ready_spaces
from ..engine.board import CARD_AT, LINE_STEP, Space
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..wording.moves import gaps_in
from . import facts
from .deeds import plain_moves
from .effect import Effect, Topic, is_yours_alone, main_fault, own_line
from .facts import Contrast, Deed, Flaw, Gap
from .threats import their_fours


def obvious_rival(effect: Effect) -> Effect | None:
    """The move that a beginner would make instead: a sequence, or else the longest line.

    Another gap of the same line counts only if it can wait, since otherwise it is the same idea.
    """
    view, space = effect.view, effect.move.space
    ready = ready_spaces(view)
    scoring = [Effect(view, move) for move in view.legal_moves() if move.space in ready]
    same_line = [gap for own in effect.built[:1] for gap in own.held]
    same_idea = {space, *(gap for gap in same_line if not _can_wait(effect, gap))}
    others = [one for one in scoring + plain_moves(view) if one.move.space not in same_idea]

    def appeal(one: Effect) -> tuple[bool, bool, int, int]:
        chips = max((own.chips for own in one.built), default=0)
        return bool(one.made), not one.spends_jack, chips, one.fullness

    return max(others, key=appeal, default=None)


def _can_wait(effect: Effect, space: Space | None) -> bool:
    """Whether the mover keeps the last card for that space, and has used one that isn't."""
    return is_yours_alone(effect.after, space) and not is_yours_alone(
        effect.view, effect.move.space
    )


def contrast_with(effect: Effect, deed: Deed, other: Effect, fine: Collection[Move]) -> Contrast:
    found = next(_flaws(effect, deed, other), Contrast(other.move, None))
    return replace(found, is_close=other.move in fine)


def _flaws(effect: Effect, deed: Deed, other: Effect) -> Iterator[Contrast]:
    """Each is true of the other move, and the one that says most comes first."""
    view, move = effect.view, other.move
    card = CARD_AT[move.space] if move.space else None
    if effect.after.winner or view.state.is_free_swap(effect.move) or not move.card:
        return
    if other.swaps:
        if not view.state.is_free_swap(move) and not effect.swaps:
            yield Contrast(move, Flaw.TAKES_THE_TURN)
        return
    if (move.card, move.space) == (effect.move.card, effect.move.space):
        yield Contrast(move, Flaw.OTHER_FIVE)
    # Of the two kinds of jack, the wild one is the one to keep.
    saves_jack = other.spends_jack and (not effect.spends_jack or (other.places and effect.removes))
    if saves_jack and other.places and card in view.hand:
        yield Contrast(move, Flaw.CARD_WOULD_DO, card=card)
    if other.made and not effect.made:
        yield from _why_wait(effect, other)
    if isinstance(deed, facts.Stops) and other.closed:
        left = finishing_spaces(other.after.state, deed.rival)
        if left and deed.gap in (Gap.ALL, Gap.ONE_SIDES):
            yield Contrast(move, Flaw.LEAVES_A_GAP)
        if deed.gap in (Gap.WINNING, Gap.LIKELIER) and {*effect.closed[deed.rival]} <= {*left}:
            yield Contrast(move, Flaw.WRONG_GAP)
    if saves_jack and (other.made or other.broken or effect.spends_jack or their_fours(view, view)):
        yield Contrast(move, Flaw.SPENDS_JACK)
    if saves_jack:
        yield Contrast(move, Flaw.CHEAP_REMOVAL if other.removes else Flaw.CHEAP_WILD)
    if effect.made:
        if not other.made and cards_for(view.state, [effect.move.space or ""], view.unseen):
            yield Contrast(move, Flaw.GAP_AT_RISK)
        return
    held = sum(card in JACKS and card not in view.state.table.wild_jacks for card in view.hand)
    if effect.removes and held > 1 and not (other.spends_jack or effect.closed):
        yield Contrast(move, Flaw.JACK_TO_SPARE)
    if other.removes:
        yield from _worse_chip(effect, deed, other)
    elif not (effect.closed or effect.broken or other.closed or other.made):
        yield from _worse_line(effect, deed, other)
    if isinstance(deed, facts.Stops) and (deed.own or deed.why) and other.closed == effect.closed:
        yield Contrast(move, Flaw.STOPS_IT_TOO)


def _waits(other: Effect) -> Contrast:
    card = CARD_AT[other.move.space or ""]
    flaw = Flaw.HOLDS_BOTH if other.view.hand.count(card) > 1 else Flaw.CAN_WAIT
    return Contrast(other.move, flaw, card=card)


def _why_wait(effect: Effect, other: Effect) -> Iterator[Contrast]:
    view, move, card = effect.view, other.move, CARD_AT[other.move.space or ""]
    if move.space in ready_spaces(effect.after):
        if is_yours_alone(view, move.space):
            yield _waits(other)
        if other.spends_jack and card in view.unseen and not effect.closed:
            yield Contrast(move, Flaw.MAY_DRAW, card=card)
    if effect.closed and not other.after.winner:
        yield Contrast(move, Flaw.NO_WIN_YET)


def _worse_chip(effect: Effect, deed: Deed, other: Effect) -> Iterator[Contrast]:
    card = CARD_AT[other.move.space or ""]
    match deed:
        case facts.Stops(why=facts.Irreplaceable()) | facts.Spoils(why=facts.Irreplaceable()):
            if card in effect.view.unseen:
                yield Contrast(other.move, Flaw.REPLACEABLE, card=card)
        case facts.Clears(own) | facts.SetsUpWin(own) | facts.Stops(why=facts.InYourWay(own)):
            if other.fullness < own.full:
                yield Contrast(other.move, Flaw.OPENS_LESS)


def _worse_line(effect: Effect, deed: Deed, other: Effect) -> Iterator[Contrast]:
    view, move, after = effect.view, other.move, effect.after
    best, rival = (next(iter(one.built), None) for one in (effect, other))
    is_tempting = rival and rival.full >= 3 and (not best or rival.chips >= best.chips)
    draws_two = isinstance(deed, facts.Forks) or (isinstance(deed, facts.Builds) and deed.second)
    spends_another = move.card != effect.move.card and not draws_two  # a third line is one too many
    if spends_another and main_fault(other, effect) is Topic.KEEP_CARD:
        for line in sorted(other.given_up, key=other.given_up.__getitem__)[-1:]:
            own = own_line(after, line)
            kept = [CARD_AT[gap] for gap in own.held if gap != move.space]
            if own.full >= 3 and move.card in kept:
                yield Contrast(move, Flaw.CARD_NEEDED, own=own, card=move.card)
    if rival and is_tempting:
        if _can_wait(effect, move.space) and not effect.removes:
            yield _waits(other)
        for gap in gaps_in(other.after.state, rival.line):
            if CARD_AT[gap] not in (*view.unseen, *other.after.hand) and not draws_two:
                yield Contrast(move, Flaw.CARD_GONE, own=rival, card=CARD_AT[gap])
    three = any(theirs.chips == 3 for theirs in other.blocked)
    good_lines = {LINE_STEP[own.line] for own in other.own_lines if own.full >= 3}
    match deed:
        case facts.Builds(own, second) if second:
            if rival and not three and len(good_lines) <= 1:
                yield Contrast(move, Flaw.ONE_LINE)
        case facts.Spoils(theirs) | facts.Builds(spoils=facts.TheirLine() as theirs):
            if theirs.chips == 3 and not three and other.fullness >= 3:
                yield Contrast(move, Flaw.NO_BLOCK)
        case facts.Builds(own) | facts.Clears(own) | facts.SetsUpWin(own):
            if rival and not rival.held and own.held and rival.chips >= max(own.chips, 3):
                yield Contrast(move, Flaw.NO_MORE_CARDS, own=rival)
    if not isinstance(deed, facts.Builds) and all(
        one.fullness < 3 for one in (effect, other, *plain_moves(view))
    ):
        yield Contrast(move, Flaw.NOTHING_MUCH)
    if not rival:
        yield Contrast(move, Flaw.NO_LINE)
    elif other.fullness < effect.fullness:
        yield Contrast(move, Flaw.SHORTER, own=other.fullest)
