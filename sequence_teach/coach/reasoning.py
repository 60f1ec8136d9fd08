"""Choosing the facts of a reason, and which of them its principle rests on."""

from collections.abc import Collection
from dataclasses import replace

from ..analysis.odds import ready_spaces, stoppers
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.view import View
from . import facts
from .contrast import contrast_with, obvious_rival
from .deeds import deed_of
from .effect import Effect
from .facts import Contrast, Deed, Excuse, Flaw, Stake, Threat
from .principles import Principle
from .reasons import Reason
from .stakes import News, old_news, stake_of

# When one of these is why the other move is worse, it is the point of the reason.
_PRINCIPLES: dict[Excuse | Flaw | None, Principle] = {
    Excuse.NO_STOP: Principle.LET_GO,
    Excuse.TOO_MANY: Principle.LET_GO,
    Excuse.NO_CARD: Principle.COUNT,
    Excuse.ONLY_WILD: Principle.COUNT,
    Flaw.CAN_WAIT: Principle.COUNT,
    Flaw.HOLDS_BOTH: Principle.COUNT,
    Flaw.CARD_GONE: Principle.COUNT,
    Flaw.MAY_DRAW: Principle.SAVE_JACK,
    Flaw.CARD_WOULD_DO: Principle.SAVE_JACK,
    Flaw.CHEAP_WILD: Principle.SAVE_JACK,
    Flaw.CHEAP_REMOVAL: Principle.SAVE_JACK,
    Flaw.SPENDS_JACK: Principle.SAVE_JACK,
}


def reason_for(
    view: View,
    move: Move,
    fine: Collection[Move] = (),
    against: Move | None = None,
    told: Collection[News] | None = None,
    is_best: bool = True,
) -> Reason:
    """Why `move` is good, set against another move or, if it is the best, the obvious one.

    `fine` has all the good moves. `told` has the fours that this learner has heard about. Without
    it, an old four that can't be stopped gets a short reminder if it would win, and otherwise none.
    """
    effect = Effect(view, move)
    other = Effect(view, against) if against else None
    stake = _news(effect, fine, other, told)
    left = stake if isinstance(stake, Threat) and stake.excuse else None
    principle, deed = deed_of(effect, fine, other, under_threat=left is not None)
    reason = Reason(view, move, principle, deed, stake, says_principle=_shows_principle(deed))
    speaks_for_itself = effect.swaps or effect.broken or (effect.made and not other)
    if left and (not other or other.closed):
        of_leaving = None if speaks_for_itself else _principle_of_leaving(effect, deed, left, other)
        return reason.resting_on(left, of_leaving) if of_leaving else reason
    if is_best and not (other or stake):
        other = obvious_rival(effect)
    if not other:
        return reason
    contrast = contrast_with(effect, deed, other, fine)
    if _is_the_point(effect, contrast, against is not None) and not speaks_for_itself:
        principle = _PRINCIPLES[contrast.flaw]
        if principle is Principle.SAVE_JACK or not (left or isinstance(stake, facts.WinsNext)):
            reason = reason.resting_on(contrast, principle)
    return replace(reason, contrast=contrast)


def _shows_principle(deed: Deed) -> bool:
    match deed:
        case facts.Builds(is_second_best=True) | facts.Idles(is_spare=False):
            return False
    return True


def _news(
    effect: Effect, fine: Collection[Move], other: Effect | None, told: Collection[News] | None
) -> Stake | None:
    tries_to_stop = other and other.closed
    known = () if tries_to_stop else old_news(effect.view) if told is None else told
    stake = stake_of(effect, fine, known)
    if not isinstance(stake, Threat) or not stake.excuse:
        return stake
    if stake.is_old and told is not None:
        return None
    if other and not other.closed:  # neither move is about that four
        return replace(stake, is_close=False) if stake.wins else None
    return stake


def _is_the_point(effect: Effect, contrast: Contrast, was_chosen: bool) -> bool:
    """A move that is only obvious isn't, unless it is a sequence or a gap of the same line."""
    principle = _PRINCIPLES.get(contrast.flaw)
    if principle is None or (principle is Principle.SAVE_JACK and effect.spends_jack):
        return False
    gaps = [*ready_spaces(effect.view), *(gap for own in effect.built[:1] for gap in own.held)]
    return was_chosen or contrast.other.space in gaps


def _principle_of_leaving(
    effect: Effect, deed: Deed, threat: Threat, other: Effect | None
) -> Principle | None:
    stops = [other.move] if other else stoppers(effect.view, threat.rivals[0])
    if stops and all(move.card in JACKS for move in stops) and not effect.spends_jack:
        return Principle.SAVE_JACK
    builds = isinstance(
        deed, facts.Builds | facts.SetsUpWin | facts.Forks | facts.Clears | facts.HasRoom
    )
    return None if threat.is_old or not builds else _PRINCIPLES.get(threat.excuse)
