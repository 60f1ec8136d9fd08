"""The main thing that a move does, and the principle that it keeps."""

from collections.abc import Collection
from dataclasses import replace

from ..analysis.lines import finishing_spaces, fours, possible_fives
from ..analysis.odds import cards_for, winning_spaces
from ..engine.board import CARD_AT, LINE_STEP, LINES, LINES_THROUGH
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from ..wording.moves import gaps_in, has_corner, run_along
from . import facts
from .effect import Effect, Topic, has_wild_jack, own_line
from .facts import Deed, Gap, OwnLine, TheirLine
from .principles import Principle
from .threats import their_fours
from .which_chip import why_that_chip

_ROOMY = 8  # fives through a space. One in the middle of the board has 20


def deed_of(
    effect: Effect, fine: Collection[Move], other: Effect | None, under_threat: bool = False
) -> tuple[Principle, Deed]:
    """`fine` has the good moves, and `other` is the move that this one is set against.

    When a four is being left alone, a lesser block goes unsaid unless it is all that there is.
    """
    if effect.made:
        return _scores(effect)
    if effect.swaps:
        return Principle.SWAP, facts.Swaps(effect.view.state.is_free_swap(effect.move))
    if effect.broken:
        rival = effect.view.state.owner(effect.move.space or "")
        return Principle.SAVE_JACK, facts.Breaks(rival, effect.broken[0])
    race = win_set_up(effect)
    if effect.closed and not (race and _gap_closed(effect) is Gap.SOME):
        return _stops(effect, fine, other)
    if (fork := _fork(effect)) and not (race and (under_threat or effect.closed)):
        return Principle.FORK, fork
    if race:
        return Principle.CLEAR if effect.removes else Principle.FULLEST, race
    blocked = [] if under_threat and effect.fullness >= 3 else effect.blocked
    if effect.removes:
        return _removes(effect, blocked, fine, other)
    return _places(effect, blocked, fine) if effect.places else (Principle.SWAP, facts.Idles())


def win_set_up(effect: Effect) -> facts.SetsUpWin | None:
    after, side = effect.after, effect.view.state.side
    gaps = () if winning_spaces(effect.view) else winning_spaces(after)
    lines = (line for line in fours(after.state, side) if gaps_in(after.state, line)[0] in gaps)
    return next((facts.SetsUpWin(own_line(after, line)) for line in lines), None)


def plain_moves(view: View) -> list[Effect]:
    """Those that put down a chip with an ordinary card."""
    moves = (move for move in view.legal_moves() if move.space and move.card not in JACKS)
    return [Effect(view, move) for move in moves]


def _scores(effect: Effect) -> tuple[Principle, Deed]:
    lines = tuple(effect.made)
    if effect.after.winner:
        return Principle.WIN, facts.Scores(lines)
    stops, sets_up_a_win = bool(effect.closed), bool(win_set_up(effect))
    deed = facts.Scores(lines, stops, sets_up_a_win, _spare(effect), _needs_jack(effect))
    return Principle.TWICE if deed.stops or deed.spare or lines[1:] else Principle.SCORE, deed


def _needs_jack(effect: Effect) -> bool:
    return effect.spends_jack and CARD_AT[effect.move.space or ""] not in effect.view.hand


def _spare(effect: Effect) -> OwnLine | None:
    """The line that goes on from a five that was chosen out of a longer run."""
    if not effect.move.lines or effect.made[1:]:
        return None
    (five,), after, side = effect.made, effect.after, effect.view.state.side
    spare = {*run_along(after.state, side, five)} - {*LINES[five]}
    lines = (
        own_line(after, line)
        for line in possible_fives(after.state, side)
        if LINE_STEP[line] == LINE_STEP[five]
        and any(s in after.chips for s in spare & {*LINES[line]})
    )
    return max(lines, key=lambda own: (own.full, own.chips), default=None)


def _stops(effect: Effect, fine: Collection[Move], other: Effect | None) -> tuple[Principle, Deed]:
    rival, gap = next(iter(effect.closed)), _gap_closed(effect)
    principle = Principle.COUNT if gap is Gap.LIKELIER else Principle.STOP
    if gap in (Gap.WINNING, Gap.LIKELIER):  # which says why it is this space
        left = finishing_spaces(effect.after.state, rival)
        outs = cards_for(effect.view.state, left, effect.view.unseen)
        return principle, facts.Stops(rival, gap, outs=len(outs))
    if effect.removes:
        why = why_that_chip(effect, fine, other)
        if other and other.removes and other.closed:  # so which chip is the point
            principle = Principle.CLEAR
        return principle, facts.Stops(rival, gap, why)
    own = next((own for own in effect.built if own.full >= 3 and own.chips >= 2), None)
    if own and other and other.closed and not other.spends_jack:
        principle = Principle.TWICE
    elif own and own.chips < 3 and gap is not Gap.SOME:  # too small a thing to say beside a block
        own = None
    return principle, facts.Stops(rival, gap, own=own, needs_jack=_needs_jack(effect))


def _gap_closed(effect: Effect) -> Gap:
    view, after = effect.view, effect.after
    rival, closed = next(iter(effect.closed.items()))
    left = finishing_spaces(after.state, rival)
    if not left:
        return Gap.ONE_SIDES if their_fours(view, after) else Gap.ALL
    most = max(finishing_spaces(view.state, rival).values())
    if most >= view.state.needs(rival) > max(left.values()):
        return Gap.WINNING
    outs = {gap: len(cards_for(view.state, [gap], view.unseen)) for gap in (*closed, *left)}
    return (
        Gap.LIKELIER
        if max(map(outs.__getitem__, closed)) > max(map(outs.__getitem__, left))
        else Gap.SOME
    )


def _removes(
    effect: Effect, blocked: list[TheirLine], fine: Collection[Move], other: Effect | None
) -> tuple[Principle, Deed]:
    own = effect.fullest
    three = next((theirs for theirs in blocked if theirs.chips == 3), None)
    if own and (own.full >= 4 or not blocked or (own.full == 3 and not three)):
        return Principle.CLEAR, facts.Clears(own, three)
    if blocked:
        why = why_that_chip(effect, fine, other)
        return Principle.CLEAR, facts.Spoils(blocked[0], why)
    return Principle.SWAP, facts.Idles()


def _places(
    effect: Effect, blocked: list[TheirLine], fine: Collection[Move]
) -> tuple[Principle, Deed]:
    view, after, side = effect.view, effect.after, effect.view.state.side
    theirs = next(iter(blocked), None)
    three = theirs if theirs and theirs.chips == 3 else None
    own, second, *_ = *effect.built, None, None
    if own and own.full >= 3:
        if three and effect.worth(Topic.BLOCK) * 3 > effect.worth(Topic.BUILD):
            return Principle.TWICE, facts.Builds(own, spoils=three)
        if second and second.full >= 3 and (second.chips >= 2 or second.full >= own.full):
            return Principle.TWICE, facts.Builds(own, second)
        return _one_line(effect, own, second, theirs, fine)
    if three or (theirs and not own):
        return Principle.SPOIL, facts.Spoils(three or blocked[0])
    if own and own.held and not effect.spends_jack:
        return Principle.HAND, _with_cards(own, fine)
    if theirs:
        return Principle.SPOIL, facts.Spoils(theirs)
    fives = len(possible_fives(after.state, side, LINES_THROUGH[effect.move.space or ""]))
    if fives >= _ROOMY:
        return Principle.ROOM, facts.HasRoom(fives)
    uses = [one.fullness for one in plain_moves(view) if one.move.card == effect.move.card]
    return Principle.SWAP, facts.Idles(is_spare=bool(uses) and max(uses) < 3)


def _one_line(
    effect: Effect,
    own: OwnLine,
    second: OwnLine | None,
    theirs: TheirLine | None,
    fine: Collection[Move],
) -> tuple[Principle, Deed]:
    """The fullest line has the most chips, or else is nearly complete with the cards in hand."""
    lines = [line for one in plain_moves(effect.view) for line in one.own_lines]
    most_chips = all(own.chips >= one.chips for one in lines)
    most_cards = own.full >= 4 and all(own.full >= one.full for one in lines)
    if own.chips - has_corner(own.line) > 1 and (most_chips or most_cards):
        jack_finishes = own.chips == own.full == 4 and has_wild_jack(effect.after)
        return Principle.FULLEST, replace(_with_cards(own, fine), jack_finishes=jack_finishes)
    if own.held and not effect.spends_jack:
        return Principle.HAND, _with_cards(own, fine)
    if second:
        return Principle.TWICE, facts.Builds(own, second)
    if theirs:
        return Principle.TWICE, facts.Builds(own, spoils=theirs)
    return Principle.FULLEST, facts.Builds(own, is_second_best=True)


def _with_cards(own: OwnLine, fine: Collection[Move]) -> facts.Builds:
    return facts.Builds(
        own, goes_first=any(Move(CARD_AT[gap], gap) not in fine for gap in own.held)
    )


def _fork(effect: Effect) -> facts.Forks | None:
    before, after, side = effect.view.state, effect.after.state, effect.view.state.side
    old = finishing_spaces(before, side)
    lines = {gaps_in(after, line)[0]: line for line in fours(after, side)}
    new = tuple(own_line(effect.after, line) for gap, line in lines.items() if gap not in old)
    return facts.Forks(new) if new[1:] and effect.places else None
