"""Guess the move that the "Beat your family" card makes, and see the rule behind it."""

from functools import cached_property

from ...analysis.odds import held_gaps
from ...bots import family
from ...coach.deeds import deed_of
from ...coach.effect import Effect, own_line
from ...coach.facts import Clears, Deed, Threat
from ...coach.stakes import stake_of
from ...coach.words.deeds import deed_clause
from ...coach.words.stakes import stake_sentence
from ...coach.words.voice import Telling, Voice, sentence
from ...engine.board import LINES
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.words import listing, spelled
from ...wording.family_card import words_of
from ...wording.moves import direction, has_corner
from .base import require
from .moves import MoveGoal


class ByTheCard(MoveGoal):
    """Any move that the deciding rule allows is right. The last rule only picks one of them."""

    sets_swaps_aside = False

    @cached_property
    def ruling(self) -> family.Ruling:
        return family.by_the_card(self.view)

    @cached_property
    def example(self) -> Move:
        return self.ruling.chosen[0]

    def check(self) -> None:
        require(not self.view.is_over and self.ruling.rule, "a turn on which a rule applies")

    def merit(self, move: Move, after: State) -> int:
        return move in self.ruling.allowed

    def explain(self, move: Move, right: bool) -> Said:
        if not right:
            return self.missed(move, self.view.after(move).state)
        if not self.speaks_to_mover:
            return Said(f"That's {self._rule()}.") + self._why(move, played=True)
        said = Said(f"Yes, that's {self._rule()}.") + self._why(move, played=True)
        if move.space == self.example.space:
            return said
        how = "But rule 6 picks" if move not in self.ruling.chosen else "Our game goes on with"
        card = pretty(self.example.card or "")
        return said + Said(f"{how} the {card}, on the marked space.", [self.example.space or ""])

    def missed(self, move: Move, after: State) -> Said:
        return Said(f"This one is {self._rule()}.") + self._why(self.example, played=False)

    def idea(self) -> str:
        return f"Use {self._rule()}. {words_of(self.ruling.rule or family.BUILD, self.view.rules)}"

    def _rule(self) -> str:
        rule = self.ruling.rule or family.BUILD
        return f"rule {family.RULES.index(rule) + 1}, {rule.title}"

    def _why(self, move: Move, played: bool) -> Said:
        effect, rule = Effect(self.view, move), self.ruling.rule
        full, line = family.fullest_line(self.view, move) if rule is family.BUILD else (0, "")
        if line:
            seen = effect.after if played else self.view
            gaps, has_chips = held_gaps(seen, line), any(s in seen.chips for s in LINES[line])
            parts = {"the corner": has_corner(line), "your chips": has_chips, "your cards": gaps}
            counted = listing(part for part, counts in parts.items() if counts)
            said = f"That's {spelled(full)} in this {direction(line)}, counting {counted}."
            return Said(said, [line], ghosts=dict.fromkeys(gaps, self.state.side))
        voice = Voice(self.view, move, Telling.PLAYED if played else Telling.IDEA)
        stake = stake_of(effect, (), ()) if rule is family.STOP else None
        news = stake_sentence(voice, stake) if isinstance(stake, Threat) else ""
        deed: Deed = deed_of(effect, (), None)[1]
        if rule is family.CLEAR:
            deed = Clears(own_line(effect.after, family.fullest_line(self.view, move)[1]))
        does = sentence(deed_clause(voice, deed))
        return voice.drawing + news + does
