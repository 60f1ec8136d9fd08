"""Goals about the next card: the explanation is the count of unseen cards that proves them."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ...analysis.force import distinct_replies
from ...analysis.lines import fours
from ...analysis.odds import Threat, next_seat, threat
from ...analysis.solver import safety
from ...coach.principles import Principle
from ...engine.board import CARD_AT, Line, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...engine.view import View
from ...language import _, capitalised, listing, ngettext
from ...wording.moves import any_of, longest_run, new_sequences, percent
from ..reasons.defend import Defence
from ..reasons.reason import Reason
from .base import require
from .moves import MoveGoal, one_short


def outs_of(view: View, found: Threat) -> str:
    # Translators: it fills {outs}, as in "Green needed 9♦: {outs}." and "That's {outs}: 5%…".
    return ngettext(
        "one of the {unseen} cards you haven't seen",
        "{spelled} of the {unseen} cards you haven't seen",
        len(found.outs),
        unseen=len(view.unseen),
    )


def gaps_of(state: State, found: Threat) -> list[Space | Line]:
    """The lines that are one chip short, and their gaps."""
    return [*fours(state, found.side), *found.spaces]


def all_seen(found: Threat) -> str:
    """The gaps that only a jack can fill, which is what a counter of cards would notice."""
    gone = dict.fromkeys(pretty(CARD_AT[s]) for s in found.spaces if CARD_AT[s] not in found.outs)
    # Translators: {cards} is such as "9♦" or "9♦ or 4♥".
    return _("No {cards} is left.", cards=listing(gone, "or")) if gone else ""


@dataclass
class Proved(MoveGoal):
    """A goal whose explanation is a proof. The learner is told when a jack could be saved."""

    thrifty: bool = False  # a jack is wrong, even where it works

    def is_right(self, answer: Move) -> bool:
        return super().is_right(answer) and not (self.thrifty and answer.card in JACKS)

    @abstractmethod
    def reason(self, move: Move) -> Reason:
        """The point of a right move, for a puzzle."""

    @property
    def principle(self) -> Principle:
        return self.reason(self.example).principle

    def explain(self, move: Move, right: bool) -> Said:
        if right and self.is_puzzle:
            return self._point(move)
        if right:
            return self.proof(move) + self.jack_advice(move)
        if super().is_right(move):
            card = pretty(self.example.card or "")
            return Said(_("That works, but so does your {card}. Save your jack.", card=card))
        return self.disproof(move)

    def _point(self, move: Move) -> Said:
        advice = self.jack_advice(move)
        if advice and move.card in JACKS:  # it is right, but not the move to learn
            card = pretty(self.example.card or "")
            cheaper = _("That works, but so does the {card} on the marked space.", card=card)
            said = Said(cheaper, [self.key_space])
            if move.space == self.key_space:
                said = Said(_("That works, but so does the {card} on the same space.", card=card))
            return Reason(Principle.SAVE_JACK, said).said()
        reason = self.reason(move)
        if advice and not new_sequences(self.state, self.view.after(move).state):
            reason = reason._replace(aside=Said(_("There's no need to spend your jack.")))
        return reason.said()

    def uncounted(self) -> Move | None:
        """A wrong move that someone who ignored the discards would think as good as any."""
        view = self.view
        forgetful = View(replace(view.state, discards=()), view.seat, view.hand, view.hand_sizes)
        guesses = replace(self, view=forgetful).right_answers
        return next((move for move in guesses if not self.is_right(move)), None)

    def proof(self, move: Move) -> Said:
        return super().explain(move, right=True)

    def disproof(self, move: Move) -> Said:
        return super().explain(move, right=False)

    def jack_advice(self, move: Move) -> str:
        """What to add after a right move, if a plain card and a jack are both right."""
        plain = self.example.card
        if not plain or plain in JACKS or self.view.after(move).winner:
            return ""
        if move.card in JACKS:
            return _("Your {card} works just as well, and saves the jack.", card=pretty(plain))
        jack_would_do = any(answer.card in JACKS for answer in self.right_answers)
        return _("And that saves your jack.") if jack_would_do else ""

    def replies(self, move: Move) -> list[Move]:
        after = self.view.after(move)
        theirs = not after.is_over and after.side_of(after.turn) != after.side
        return distinct_replies(after) if theirs else []


class Defend(Proved):
    """Leave the next opponent the smallest chance of holding a card that completes a sequence."""

    def merit(self, move: Move, after: State) -> Fraction:
        return safety(self.view, move)

    def check(self) -> None:
        chance = self._threat().chance
        require(
            chance, _("It needs a next opponent who may hold a card that completes a sequence.")
        )
        can_lower = self.top_merit > 1 - chance
        require(can_lower, _("It needs a move that lowers the next opponent's chance."))
        super().check()

    @cached_property
    def example(self) -> Move:
        """Of the chips that a jack could take, a puzzle shows the hardest to put back."""

        def cost(move: Move) -> tuple[bool, int]:
            takes = self.is_puzzle and self.state.is_removal(move)
            copies = self.view.unseen.count(CARD_AT[move.space or ""]) if takes else 0
            return move.card in JACKS, copies

        return min(self.right_answers, key=cost)

    def reason(self, move: Move) -> Reason:
        return Defence(self.view, move, self.right_answers).reason(self.uncounted())

    def proof(self, move: Move) -> Said:
        before, left = self._threat(), self._threat(move)
        if not left.spaces:  # nothing is left to count
            return self.reason(move).facts
        after = self.view.after(move).state
        # Translators: {cards} is such as "9♦ or a two-eyed jack", and {outs} is such as "three of
        # the 80 cards you haven't seen".
        needed = _(
            "{side} needed {cards}: {outs}.",
            side=capitalised(side_name(before.side)),
            cards=any_of(self.state, before.outs),
            outs=outs_of(self.view, before),
        )
        said = Said(needed, gaps_of(after, left)) + self._chance_of(before)
        if left.outs:
            # Translators: "it" is the other side's chance.
            said += _("Now it's {chance}.", chance=percent(left.chance))
            said += all_seen(left)
        else:
            # Translators: no card would now give the other side its sequence.
            said += _("Now no card will do!")
        # Translators: "it" is the move.
        scored = _("It makes your sequence too.")
        return said + scored if new_sequences(self.state, after) else said

    def _chance_of(self, found: Threat) -> str:
        # Translators: it counts the cards that the other side holds.
        return ngettext(
            "With one in its hand, that's a chance of {chance}.",
            "With {spelled} in its hand, that's a chance of {chance}.",
            self.view.hand_sizes[next_seat(self.view)],
            chance=percent(found.chance),
        )

    def disproof(self, move: Move) -> Said:
        after, before = self.view.after(move).state, self._threat()
        space, start = move.space or "", ""
        if new_sequences(self.state, after):
            start = _("That makes a sequence, but doesn't win.")
        elif self.state.is_placement(move) and len(longest_run(after, self.state.side, space)) >= 5:
            start = _("That overlaps your sequence too much to count.")
        elif space in before.spaces and CARD_AT[space] not in before.outs:
            start = _("No {card} was left for that gap.", card=pretty(CARD_AT[space]))
        return Said(start) + self.missed(move, after)

    def missed(self, move: Move, after: State) -> Said:
        left = self._threat(move)
        side, cards = capitalised(side_name(left.side)), any_of(after, left.outs)
        # Translators: {cards} is such as "9♦ or a two-eyed jack".
        still = _("{side} can still finish with {cards}.", side=side, cards=cards)
        if self.is_puzzle:
            return Said(still, threats=gaps_of(after, left)) + self._fewer_than(left)
        # Translators: "it" is the other side's chance.
        lower = _("You can get it down to {chance}.", chance=percent(1 - Fraction(self.top_merit)))
        return Said(still, gaps_of(after, left)) + self._chance_of(left) + lower

    def _fewer_than(self, left: Threat) -> str:
        fewest = len(self._threat(self.example).outs)
        if not fewest:
            return _("You can stop that altogether.")
        # Translators: it fills {outs} in "That's {outs}, and you can cut it to one."
        outs = ngettext("one card", "{spelled} cards", len(left.outs))
        # Translators: {outs} is such as "five cards".
        return ngettext(
            "That's {outs}, and you can cut it to one.",
            "That's {outs}, and you can cut it to {spelled}.",
            fewest,
            outs=outs,
        )

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        left, unavoidable = self._threat(move), self._threat(self.example).spaces
        finishing = [reply for reply in self.replies(move) if reply.space in left.spaces]
        if not finishing:
            return None
        reply = min(finishing, key=lambda m: (m.space in unavoidable, m.card in JACKS))
        # Translators: the other side's reply is about to be played on the board.
        return reply, _("Watch!")

    def idea(self) -> str:
        before = self._threat()
        side = capitalised(side_name(before.side))
        if not self.state.is_placement(self.example):
            return _("{side} is one chip short. Which chip can it least afford to lose?", side=side)
        if len(before.spaces) > 1:
            return _("{side} has more than one gap. Count the unseen cards for each.", side=side)
        line, *_others = fours(self.state, before.side)
        return (one_short(before.side, line) + _("Find the gap.")).text

    def _threat(self, move: Move | None = None) -> Threat:
        return threat(self.view.after(move) if move else self.view, next_seat(self.view))
