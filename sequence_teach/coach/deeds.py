"""The main thing that a move does, and the principle that it keeps."""

from collections.abc import Collection, Iterator

from ..analysis.lines import finishing_spaces, fours, possible_fives
from ..analysis.odds import cards_for, winning_spaces
from ..engine.board import CARD_AT, LINE_STEP, LINES, LINES_THROUGH
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from ..wording.moves import gaps_in, has_corner, run_along
from . import facts
from .effect import Effect, Topic, has_wild_jack, own_line
from .facts import Deed, Gap, OwnLine, WhyThatChip
from .principles import Principle
from .threats import their_fours

_ROOMY = 8  # fives through a space. One in the middle of the board has 20


def deed_of(effect: Effect, fine: Collection[Move], other: Effect | None) -> tuple[Principle, Deed]:
    """`fine` has the good moves, and `other` is the move that this one is set against."""
    if effect.made:
        return _scores(effect)
    if effect.swaps:
        return Principle.SWAP, facts.Swaps(effect.view.state.is_free_swap(effect.move))
    if effect.broken:
        rival = effect.view.state.owner(effect.move.space or "")
        return Principle.SAVE_JACK, facts.Breaks(rival, effect.broken[0])
    if effect.closed:
        return _stops(effect, fine, other)
    if effect.removes:
        return _removes(effect, fine, other)
    return _places(effect) if effect.places else (Principle.SWAP, facts.Idles())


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
    deed = facts.Scores(lines, bool(effect.closed), _spare(effect), _needs_jack(effect))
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
        return principle, facts.Stops(rival, gap)
    if effect.removes:
        why = _why_that_chip(effect, fine, other)
        if other and other.removes and other.closed:  # so which chip is the point
            principle = _WHY.get(type(why), principle)
        return principle, facts.Stops(rival, gap, why)
    own = next((own for own in effect.built if own.full >= 3 and own.chips >= 2), None)
    if own and other and other.closed:
        principle = Principle.TWICE
    return principle, facts.Stops(rival, gap, own=own, needs_jack=_needs_jack(effect))


_WHY: dict[type, Principle] = {
    facts.InEveryFour: Principle.TWICE,
    facts.InYourWay: Principle.CLEAR,
    facts.AlsoIn: Principle.TWICE,
    facts.Irreplaceable: Principle.COUNT,
}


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


def _why_that_chip(
    effect: Effect, fine: Collection[Move], other: Effect | None
) -> WhyThatChip | None:
    """The first thing that sets this chip apart from one that might have been taken instead."""
    view, card = effect.view, effect.move.card
    aimed_at = [line for lines in effect.stopped.values() for line in lines]
    spaces = {space for line in aimed_at or [effect.blocked[0].line] for space in LINES[line]}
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


def _merits(effect: Effect) -> Iterator[WhyThatChip]:
    view, card = effect.view, CARD_AT[effect.move.space or ""]
    if sum(map(len, effect.stopped.values())) > 1 and not their_fours(view, effect.after):
        yield facts.InEveryFour()
    opened = effect.fullest
    # Besides the line that the jack is aimed at.
    aimed_at = [line for lines in effect.stopped.values() for line in lines]
    steps = {LINE_STEP[line] for line in aimed_at or [one.line for one in effect.blocked[:1]]}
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


def _removes(
    effect: Effect, fine: Collection[Move], other: Effect | None
) -> tuple[Principle, Deed]:
    own = effect.fullest
    three = next((theirs for theirs in effect.blocked if theirs.chips == 3), None)
    if own and (own.full >= 4 or not effect.blocked or (own.full == 3 and not three)):
        return Principle.CLEAR, facts.Clears(own, three)
    if effect.blocked:
        why = _why_that_chip(effect, fine, other)
        return _WHY.get(type(why), Principle.SPOIL), facts.Spoils(effect.blocked[0], why)
    return Principle.SWAP, facts.Idles()


def _places(effect: Effect) -> tuple[Principle, Deed]:
    view, after, side = effect.view, effect.after, effect.view.state.side
    if fork := _fork(effect):
        return Principle.FORK, fork
    theirs = next(iter(effect.blocked), None)
    three = theirs if theirs and theirs.chips == 3 else None
    own, second, *_ = *effect.built, None, None
    if own and own.full >= 3:
        if three and effect.worth(Topic.BLOCK) * 3 > effect.worth(Topic.BUILD):
            return Principle.TWICE, facts.Builds(own, spoils=three)
        if second and second.full >= 3 and (second.chips >= 2 or second.full >= own.full):
            return Principle.TWICE, facts.Builds(own, second)
        return _one_line(effect, own, second)
    if three or (theirs and not own):
        return Principle.SPOIL, facts.Spoils(three or effect.blocked[0])
    if own and own.held and not effect.spends_jack:
        return Principle.HAND, facts.Builds(own)
    if theirs:
        return Principle.SPOIL, facts.Spoils(theirs)
    fives = len(possible_fives(after.state, side, LINES_THROUGH[effect.move.space or ""]))
    if fives >= _ROOMY:
        return Principle.ROOM, facts.HasRoom(fives)
    if own and own.full >= max(one.fullness for one in [effect, *plain_moves(view)]):
        return Principle.FULLEST, facts.Builds(own)
    uses = [one.fullness for one in plain_moves(view) if one.move.card == effect.move.card]
    return Principle.SWAP, facts.Idles(is_spare=bool(uses) and max(uses) < 3)


def _one_line(effect: Effect, own: OwnLine, second: OwnLine | None) -> tuple[Principle, Deed]:
    """ "Your fullest line" is said only of one that is, by its chips or with the hand."""
    lines = [line for one in plain_moves(effect.view) for line in one.own_lines]
    is_fullest = all(own.full >= one.full for one in lines) or (
        own.chips >= 3 and all(own.chips >= one.chips for one in lines)
    )
    rests_on_cards = own.held and own.chips - has_corner(own.line) <= 1
    if is_fullest and not rests_on_cards:
        jack_finishes = own.chips == own.full == 4 and has_wild_jack(effect.after)
        return Principle.FULLEST, facts.Builds(own, jack_finishes=jack_finishes)
    if own.held and not effect.spends_jack:
        return Principle.HAND, facts.Builds(own)
    if second or effect.blocked:
        spoils = None if second else effect.blocked[0]
        return Principle.TWICE, facts.Builds(own, second, spoils)
    return Principle.FULLEST, facts.Builds(own, is_second_best=True)


def _fork(effect: Effect) -> facts.Forks | None:
    before, after, side = effect.view.state, effect.after.state, effect.view.state.side
    old = finishing_spaces(before, side)
    lines = {gaps_in(after, line)[0]: line for line in fours(after, side)}
    new = tuple(own_line(effect.after, line) for gap, line in lines.items() if gap not in old)
    return facts.Forks(new) if new[1:] else None
