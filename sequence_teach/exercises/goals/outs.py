"""Goals that leave the best chance of a sequence, for the learner or for a partner."""

from fractions import Fraction

from ...analysis.lines import fours
from ...analysis.odds import Threat, next_seat, own_threat, ready_spaces, threat
from ...analysis.solver import prospects
from ...engine.board import CARD_AT, LINES
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...language import N_, _, ngettext
from ...wording.moves import any_of, best_line, percent
from ..reasons.outs import why_outs
from ..reasons.reason import Reason
from .base import for_marked, require
from .proved import Proved, all_seen, gaps_of, outs_of


class Outs(Proved):
    """The best chance of a sequence next turn, if nobody interferes."""

    def merit(self, move: Move, after: State) -> Fraction:
        return prospects(self.view, move)

    def hope(self, move: Move) -> Threat:
        return own_threat(self.view.after(move))

    def reason(self, move: Move) -> Reason:
        wrong = (other for other in self.merits if not self.is_right(other))
        return why_outs(self.view, move, wrong, self.uncounted())

    def proof(self, move: Move) -> Said:
        after = self.view.after(move)
        if ready := ready_spaces(after):
            space = max(ready, key=lambda space: CARD_AT[space] in after.hand)
            line = best_line(after.state, self.state.side, space)[0]
            holds = N_(
                "Now this line needs just one more chip, and you still hold your {card} for it."
            )
            if CARD_AT[space] not in after.hand:
                holds = N_(
                    "Now this line needs just one more chip, "
                    "and you still hold your wild jack for it."
                )
            said = Said(_(holds, card=pretty(CARD_AT[space])), [line or space, space])
            return said + _("If nobody blocks you, the sequence is yours.")
        return self.odds(move) + _("No move does better.")

    def jack_advice(self, move: Move) -> str:
        after = self.view.after(move)
        ready = ready_spaces(after)
        keeps_jack_to_finish = ready and all(CARD_AT[space] not in after.hand for space in ready)
        return "" if keeps_jack_to_finish else super().jack_advice(move)

    def odds(self, move: Move) -> Said:
        hope = self.hope(move)
        needed = any_of(self.state, hope.outs)
        if self.is_puzzle:
            # Translators: {cards} is such as "9♦ or a two-eyed jack".
            said = ngettext(
                "Now you need to draw {cards}: one card.",
                "Now you need to draw {cards}: {spelled} cards.",
                len(hope.outs),
                cards=needed,
            )
        else:
            # Translators: {cards} is such as "9♦ or a two-eyed jack", and {outs} is such as "three
            # of the 80 cards you haven't seen".
            said = _(
                "Now you need {cards}. That's {outs}: {chance} on your next draw.",
                cards=needed,
                outs=outs_of(self.view, hope),
                chance=percent(hope.chance),
            )
        return Said(said, gaps_of(self.view.after(move).state, hope)) + all_seen(hope)

    def missed(self, move: Move, after: State) -> Said:
        better = _("Another move leaves you holding the card to finish.")
        if self.top_merit < 1 and self.is_puzzle:
            better = ngettext(
                "Another move leaves one card to hope for.",
                "Another move leaves {spelled} cards to hope for.",
                len(self.hope(self.example).outs),
            )
        elif self.top_merit < 1:
            better = _("Another move gives {chance}.", chance=percent(Fraction(self.top_merit)))
        hope = self.hope(move)
        if hope.outs:
            return self.odds(move) + better
        if hope.spaces:
            said = for_marked(
                hope.spaces,
                _("No card is left for the marked space."),
                _("No card is left for either marked space."),
                _("No card is left for any marked space."),
            )
            return Said(said, hope.spaces) + better
        return Said(_("None of your lines is just one chip short.")) + better

    def disproof(self, move: Move) -> Said:
        after = self.view.after(move).state
        did = Said() if self.hope(move).outs else self.told(move)
        return did + self.missed(move, after)

    def idea(self) -> str:
        after, hope = self.view.after(self.example), self.hope(self.example)
        if not self.state.is_placement(self.example):
            return _("One of their chips is in your way.")
        if ready_spaces(after):
            return _("Look for a line with two gaps, where you hold a card for each.")
        made = [line for line in fours(after.state, hope.side) if self.key_space in LINES[line]]
        if len(made) > 1:
            return _("One chip can give you more than one way to finish.")
        return _(
            "Which of your threes can become a four? For each, count the cards left for its gap."
        )


class Assist(Outs):
    """Give the partner who plays next the best chance of holding a card that completes a five."""

    def check(self) -> None:
        require(self.view.players > self.view.sides, _("It needs a partner."))
        super().check()

    def merit(self, move: Move, after: State) -> Fraction:
        return self.hope(move).chance

    def hope(self, move: Move) -> Threat:
        return threat(self.view.after(move), next_seat(self.view, partner=True))

    def proof(self, move: Move) -> Said:
        return self.odds(move) + _("No move does better.")

    def jack_advice(self, move: Move) -> str:
        return Proved.jack_advice(self, move)  # this proof names no jack that is kept

    def odds(self, move: Move) -> Said:
        hope = self.hope(move)
        # Translators: {cards} is such as "9♦ or a two-eyed jack", and {outs} is such as "three of
        # the 80 cards you haven't seen".
        needs = _(
            "Your partner needs {cards}: {outs}.",
            cards=any_of(self.state, hope.outs),
            outs=outs_of(self.view, hope),
        )
        # Translators: it counts the cards that the partner holds.
        chance = ngettext(
            "With one in hand, that's a chance of {chance}.",
            "With {spelled} in hand, that's a chance of {chance}.",
            self.view.hand_sizes[next_seat(self.view, partner=True)],
            chance=percent(hope.chance),
        )
        return Said(needs, gaps_of(self.view.after(move).state, hope)) + chance + all_seen(hope)

    def idea(self) -> str:
        return _("Leave your side one chip short, on a gap whose cards your partner may hold.")
