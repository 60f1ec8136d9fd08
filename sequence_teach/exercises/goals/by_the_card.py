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
from ...engine.board import LINES, Line
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...language import N_, _, listing, ngettext
from ...wording.family_card import words_of
from ...wording.moves import Direction, direction, has_corner
from .base import require
from .moves import MoveGoal

_PARTS = (
    # Translators: an item of the list in "That's four in this row, counting {parts}."
    N_("the corner"),
    # Translators: an item of the list in "That's four in this row, counting {parts}."
    N_("your chips"),
    # Translators: an item of the list in "That's four in this row, counting {parts}."
    N_("your cards"),
)


def _how_full(line: Line, full: int, parts: str) -> str:
    match direction(line):
        case Direction.ROW:
            # Translators: {parts} is such as "the corner, your chips and your cards".
            return ngettext(
                "That's one in this row, counting {parts}.",
                "That's {spelled} in this row, counting {parts}.",
                full,
                parts=parts,
            )
        case Direction.COLUMN:
            # Translators: {parts} is such as "the corner, your chips and your cards".
            return ngettext(
                "That's one in this column, counting {parts}.",
                "That's {spelled} in this column, counting {parts}.",
                full,
                parts=parts,
            )
        case Direction.DIAGONAL:
            # Translators: {parts} is such as "the corner, your chips and your cards".
            return ngettext(
                "That's one in this diagonal, counting {parts}.",
                "That's {spelled} in this diagonal, counting {parts}.",
                full,
                parts=parts,
            )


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
        applies = not self.view.is_over and self.ruling.rule
        require(applies, _("It needs a turn on which a rule applies."))

    def merit(self, move: Move, after: State) -> int:
        return move in self.ruling.allowed

    def explain(self, move: Move, right: bool) -> Said:
        if not right:
            return self.missed(move, self.view.after(move).state)
        why = self._why(move, played=True)
        if not self.speaks_to_mover:
            # Translators: {title} is the rule's name on the "Beat your family" card.
            return self._naming_rule(N_("That's rule {n}, {title}.")) + why
        # Translators: {title} is the rule's name on the "Beat your family" card.
        said = self._naming_rule(N_("Yes, that's rule {n}, {title}.")) + why
        if move.space == self.example.space:
            return said
        instead = N_("But rule 6 picks the {card}, on the marked space.")
        if move in self.ruling.chosen:
            instead = N_("Our game goes on with the {card}, on the marked space.")
        return said + Said(_(instead, card=pretty(self.example.card or "")), [self.key_space])

    def missed(self, move: Move, after: State) -> Said:
        # Translators: "this one" is the turn. {title} is the name of the rule that decides it.
        rule = self._naming_rule(N_("This one is rule {n}, {title}."))
        return rule + self._why(self.example, played=False)

    def idea(self) -> str:
        # Translators: {title} is the rule's name on the "Beat your family" card.
        use = self._naming_rule(N_("Use rule {n}, {title}."))
        return (use + words_of(self.ruling.rule or family.BUILD, self.view.rules)).text

    def _naming_rule(self, message: str) -> Said:
        rule = self.ruling.rule or family.BUILD
        return Said(_(message, n=family.RULES.index(rule) + 1, title=_(rule.title)))

    def _why(self, move: Move, played: bool) -> Said:
        effect, rule = Effect(self.view, move), self.ruling.rule
        full, line = family.fullest_line(self.view, move) if rule is family.BUILD else (0, "")
        if line:
            seen = effect.after if played else self.view
            gaps, has_chips = held_gaps(seen, line), any(s in seen.chips for s in LINES[line])
            parts = zip(_PARTS, (has_corner(line), has_chips, gaps), strict=True)
            said = _how_full(line, full, listing(_(part) for part, counts in parts if counts))
            return Said(said, [line], ghosts=dict.fromkeys(gaps, self.state.side))
        voice = Voice(self.view, move, Telling.PLAYED if played else Telling.IDEA)
        stake = stake_of(effect, (), ()) if rule is family.STOP else None
        news = stake_sentence(voice, stake) if isinstance(stake, Threat) else ""
        deed: Deed = deed_of(effect, (), None)[1]
        if rule is family.CLEAR:
            deed = Clears(own_line(effect.after, family.fullest_line(self.view, move)[1]))
        does = sentence(deed_clause(voice, deed))
        return voice.drawing + news + does
