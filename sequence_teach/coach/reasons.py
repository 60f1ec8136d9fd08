"""A reason is a principle, the fact that makes it apply, and a contrast with another move."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..language import ENGLISH, _, language, speaking
from . import facts
from .facts import Contrast, Deed, Stake, Threat
from .principles import Principle
from .words.contrasts import contrast_clause
from .words.deeds import deed_clause
from .words.leads import because
from .words.stakes import stake_sentence
from .words.voice import Detail, Telling, Voice, sentence

MOST_WORDS = 35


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
        """The fullest form that fits in so many words of English. Any language says that much."""
        with speaking(ENGLISH):
            for form, detail in self._forms(telling):
                said = form._worded(Voice(self.view, self.move, telling, detail))
                if len(said.text.split()) <= words:
                    break
        if language() == ENGLISH:
            return said
        return form._worded(Voice(self.view, self.move, telling, detail))

    def resting_on(self, point: Stake | Contrast, principle: Principle) -> "Reason":
        return replace(self, principle=principle, point=point, says_principle=True)

    def _forms(self, telling: Telling) -> Iterator[tuple["Reason", Detail]]:
        """From the longest to the shortest."""
        bare = self if self.contrast is self.point else replace(self, contrast=None)
        is_second_best = isinstance(self.deed, facts.Builds) and self.deed.is_second_best
        if telling is Telling.MISSED:  # what was wrong with the move comes before any detail
            yield from ((self, detail) for detail in reversed(Detail))
        elif telling is not Telling.IDEA or is_second_best:  # a first hint keeps to one idea
            yield from ((self, detail) for detail in (Detail.CARDS, Detail.COUNTS))
        yield from ((bare, detail) for detail in reversed(Detail))
        if isinstance(self.stake, Threat):
            bare = replace(bare, stake=replace(self.stake, excuse=None, is_close=False))
            yield bare, Detail.LINES
        if isinstance(self.deed, facts.Stops):
            yield replace(bare, deed=replace(self.deed, why=None, own=None)), Detail.LINES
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
            # Translators: {line} is such as "this row", in the form of a direct object.
            return _("Fill another gap of {line} first.", **voice.own(own))
        return sentence(deed_clause(voice, deed))

    def _main(self, voice: Voice) -> str:
        deed = deed_clause(voice, self.deed)
        if not self.says_principle:
            return sentence(deed)
        return because(self.principle, deed, leaves_a_four=self.point is not None)
