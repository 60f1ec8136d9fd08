"""A reason is a principle, the fact that makes it apply, and a contrast with another move."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from ..analysis.odds import ready_spaces, stoppers
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from . import facts
from .contrast import contrast_with, obvious_rival
from .deeds import deed_of
from .effect import Effect
from .facts import Contrast, Deed, Excuse, Flaw, Stake, Threat
from .principles import Principle
from .stakes import News, old_news, stake_of
from .words.contrasts import contrast_clause
from .words.deeds import deed_clause
from .words.stakes import stake_sentence
from .words.voice import Detail, Telling, Voice, because, sentence

MOST_WORDS = 35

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


@dataclass(frozen=True)
class Reason:
    view: View
    move: Move
    principle: Principle
    deed: Deed
    stake: Stake | None = None
    contrast: Contrast | None = None
    point: Stake | Contrast | None = None  # what the principle rests on, if that isn't the deed
    says_principle: bool = True  # a move can be good enough without showing one
    says_deed: bool = True  # left out only if the contrast is the point, and there is no room

    def told(self, telling: Telling, words: int = MOST_WORDS) -> Said:
        """The fullest form that fits in so many words."""
        for form, detail in self._forms(telling):
            said = form._worded(Voice(self.view, self.move, telling, detail))
            if len(said.text.split()) <= words:
                break
        return said

    def resting_on(self, point: Stake | Contrast, principle: Principle) -> "Reason":
        return replace(self, principle=principle, point=point, says_principle=True)

    def _forms(self, telling: Telling) -> Iterator[tuple["Reason", Detail]]:
        """From the longest to the shortest."""
        bare = self if self.contrast is self.point else replace(self, contrast=None)
        if telling is Telling.MISSED:  # what was wrong with the move comes before any detail
            yield from ((self, detail) for detail in reversed(Detail))
        elif telling is not Telling.IDEA:  # where another move would lead away from this one
            yield from ((self, detail) for detail in (Detail.CARDS, Detail.COUNTS))
        yield from ((bare, detail) for detail in reversed(Detail))
        if isinstance(self.stake, Threat):
            bare = replace(bare, stake=replace(self.stake, excuse=None, is_close=False))
            yield bare, Detail.LINES
        if isinstance(self.deed, facts.Stops):
            yield replace(bare, deed=facts.Stops(self.deed.rival, self.deed.gap)), Detail.LINES
        if self.contrast and self.contrast is self.point:
            yield replace(bare, says_deed=False), Detail.LINES

    def _worded(self, voice: Voice) -> Said:
        said = [stake_sentence(voice, self.stake)] if self.stake else []
        contrast, was_played = self.contrast, voice.telling is Telling.MISSED
        if contrast and not (contrast.flaw or contrast.is_close or (was_played and not said)):
            contrast = None
        if contrast and contrast is self.point:
            why = contrast_clause(voice, replace(contrast, is_close=False))
            said.append(because(self.principle, why))
            said += [self._after_the_point(voice, contrast)] if self.says_deed else []
        elif contrast and was_played:
            said += sentence(contrast_clause(voice, contrast)), self._main(voice)
        else:
            said.append(self._main(voice))
            said += [sentence(contrast_clause(voice, contrast))] if contrast else []
        return voice.drawing + " ".join(said)

    def _after_the_point(self, voice: Voice, contrast: Contrast) -> str:
        deed, waiting = self.deed, contrast.other.space
        own = deed.own if isinstance(deed, facts.Builds | facts.SetsUpWin) else None
        if own and waiting in own.held and not voice.names_move:
            return f"Fill another gap of {voice.own(own)} first."
        return sentence(deed_clause(voice, deed))

    def _main(self, voice: Voice) -> str:
        deed = deed_clause(voice, self.deed)
        if not self.says_principle:
            return sentence(deed)
        if self.point and self.principle is not Principle.LET_GO:
            keeps_jack = self.principle is Principle.SAVE_JACK
            deed = f"keep yours while {deed}" if keeps_jack else f"instead, {deed}"
        return because(self.principle, deed)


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
