"""Guess the move that the "Beat your family" card makes, and see the rule behind it."""

from functools import cached_property

from ...bots import family
from ...coach import threats
from ...coach.effect import Effect, Topic
from ...coach.reasons import main_topic, own, reason_for
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.words import spelled
from ...wording.family_card import words_of
from ...wording.moves import direction, has_corner
from .base import require
from .moves import MoveGoal

_TOPICS = {family.STOP: Topic.DEFEND, family.CLEAR: Topic.CLEAR}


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
        how = "Rule 6 picks" if move not in self.ruling.chosen else "Our game goes on with"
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
            corner = "The corner, your" if has_corner(line) else "Your"
            said = f"{corner} chips and your cards make {spelled(full)} in this {direction(line)}."
            return own(said, effect.after if played else self.view, line)
        reason = reason_for(effect, _TOPICS.get(rule or family.BUILD) or main_topic(effect))
        return (reason.does if played else reason.idea) + threats.drawn(self.view)
