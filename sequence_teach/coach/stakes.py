"""What is at stake on a turn, and why a move may leave a rival's four standing."""

from collections.abc import Collection

from ..analysis.lines import finishing_spaces
from ..analysis.odds import cards_for, stoppers
from ..engine.board import CARD_AT, LINES, Line, Space
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from ..wording.moves import gaps_in
from .deeds import win_set_up
from .effect import Effect
from .facts import Excuse, Stake, Threat, WinsNext, WinsNow
from .threats import one_for_each_gap, their_fours, was_passed_up

News = tuple[Space, bool]  # a rival's gap, and whether a chip there would win

# Such a four can't be stopped, or needn't be, so it is news only once.
_NOTHING_TO_DECIDE = Excuse.NO_STOP, Excuse.NO_CARD, Excuse.TOO_MANY
_FEW = 4  # outs, as many as there are wild jacks


def stake_of(effect: Effect, fine: Collection[Move], told: Collection[News]) -> Stake | None:
    """`told` has the fours that are no news. One that would win is still a stake, marked old."""
    if effect.after.winner:
        return WinsNow()
    threat = _stopped(effect, fine) if effect.closed else _left(effect, fine, told)
    if win_set_up(effect) and not (threat and (threat.wins or effect.closed)):
        return WinsNext()
    return threat


def old_news(view: View) -> list[News]:
    """The fours that stood on the mover's last turn too."""
    if view.last_move is None:
        return []
    played = {*view.discards[-(view.players - 1) :]}
    if view.players == 2 and view.last_move.space:
        recent = {view.last_move.space}
    else:  # only the cards show where the earlier chips went, and a jack's can be anywhere
        recent = {space for space, card in CARD_AT.items() if card in played or played & {*JACKS}}
    return [
        (gaps_in(view.state, line)[0], _wins(view, rival, line))
        for rival, lines in their_fours(view, view).items()
        for line in lines
        if recent.isdisjoint(LINES[line]) and not any(map(view.state.is_locked, recent))
    ]


def _wins(view: View, rival: int, line: Line) -> bool:
    (gap,) = gaps_in(view.state, line)
    return finishing_spaces(view.state, rival)[gap] >= view.state.needs(rival)


def _drawn(effect: Effect, fours: list[Line]) -> tuple[tuple[Line, ...], tuple[Space, ...]]:
    gaps = (gap for line in fours for gap in gaps_in(effect.view.state, line))
    return tuple(one_for_each_gap(effect.view.state, fours, effect.move.space)), tuple(
        dict.fromkeys(gaps)
    )


def _stopped(effect: Effect, fine: Collection[Move]) -> Threat:
    view = effect.view
    standing = their_fours(view, view)
    winners = [r for r, lines in standing.items() if any(_wins(view, r, line) for line in lines)]
    rivals = tuple(rival for rival in standing if rival in effect.closed or rival in winners)
    lines = [line for rival in rivals for line in standing[rival]]
    is_close = effect.spends_jack and any(move.card not in JACKS and move.space for move in fine)
    closed = tuple(gap for gaps in effect.closed.values() for gap in gaps)
    wins = {*rivals} <= {*winners}
    return Threat(rivals, *_drawn(effect, lines), wins, closed, is_close=is_close)


def _left(effect: Effect, fine: Collection[Move], told: Collection[News]) -> Threat | None:
    """The first rival's fours that are worth a word. Those that would win come before any."""
    view, threats = effect.view, []
    for rival, lines in their_fours(view, effect.after).items():
        winning = [line for line in lines if _wins(view, rival, line)]
        stops = stoppers(view, rival)
        excuse = _excuse(effect, rival, stops, bool(winning))
        is_close = excuse is not Excuse.SWAP_FIRST and any(move in fine for move in stops)
        drawn, gaps = _drawn(effect, winning or lines)
        is_old = excuse in _NOTHING_TO_DECIDE and all((gap, bool(winning)) in told for gap in gaps)
        if winning or not (is_old or excuse is Excuse.SWAP_FIRST):
            outs = len(cards_for(view.state, gaps, view.unseen))
            threat = Threat(
                (rival,), drawn, gaps, bool(winning), (), outs, excuse, is_close, is_old
            )
            threats.append(threat)
    return max(threats, key=lambda threat: (threat.wins, not threat.is_old), default=None)


def _excuse(effect: Effect, rival: int, stops: dict[Move, int], wins: bool) -> Excuse:
    view = effect.view
    gaps = finishing_spaces(view.state, rival)
    outs = cards_for(view.state, gaps, view.unseen)
    excuses = {
        Excuse.SWAP_FIRST: view.state.is_free_swap(effect.move),
        Excuse.NO_CARD: not outs,
        Excuse.NO_STOP: not stops,
        Excuse.ONLY_WILD: {*outs} <= {*JACKS},
        Excuse.PASSED_UP: was_passed_up(view, rival),
        Excuse.TOO_MANY: max(stops.values(), default=0) < len(gaps),
        Excuse.NO_WIN: not wins,
        Excuse.FEW_OUTS: len(outs) <= _FEW,
    }
    return next((excuse for excuse, holds in excuses.items() if holds), Excuse.A_RISK)
