"""Goals about the next card: the explanation is the count of unseen cards that proves them."""

from abc import abstractmethod
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cached_property

from ...analysis.force import distinct_replies
from ...analysis.lines import fours
from ...analysis.odds import Threat, next_seat, own_threat, ready_spaces, threat
from ...analysis.solver import prospects, safety
from ...coach.principles import Principle
from ...engine.board import CARD_AT, LINES, Line, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said, a_marked_space
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from ...wording.moves import (
    any_of,
    best_line,
    direction,
    longest_run,
    new_sequences,
    percent,
)
from ..reasons.defend import Defence
from ..reasons.outs import why_outs
from ..reasons.reason import Reason
from .base import require
from .moves import MoveGoal


def outs_of(view: View, found: Threat) -> str:
    return f"{spelled(len(found.outs))} of the {len(view.unseen)} cards you haven't seen"


def gaps_of(state: State, found: Threat) -> list[Space | Line]:
    """The lines that are one chip short, and their gaps."""
    return [*fours(state, found.side), *found.spaces]


def all_seen(found: Threat) -> str:
    """The gaps that only a jack can fill, which is what a counter of cards would notice."""
    gone = dict.fromkeys(pretty(CARD_AT[s]) for s in found.spaces if CARD_AT[s] not in found.outs)
    return f" No {listing(gone, 'or')} is left." if gone else ""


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
            return Said(f"That works, but so does your {card}. Save your jack.")
        return self.disproof(move)

    def _point(self, move: Move) -> Said:
        advice = self.jack_advice(move)
        if advice and move.card in JACKS:  # it is right, but not the move to learn
            card = pretty(self.example.card or "")
            cheaper = f"That works, but so does the {card} on the marked space."
            said = Said(cheaper, [self.key_space])
            if move.space == self.key_space:
                said = Said(f"That works, but so does the {card} on the same space.")
            return Reason(Principle.SAVE_JACK, said).said()
        reason = self.reason(move)
        if advice and not new_sequences(self.state, self.view.after(move).state):
            reason = reason._replace(aside=Said("There's no need to spend your jack."))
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
            return f"Your {pretty(plain)} works just as well, and saves the jack."
        jack_would_do = any(answer.card in JACKS for answer in self.right_answers)
        return "And that saves your jack." if jack_would_do else ""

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
        require(chance, "a next opponent who may hold a card that completes a sequence")
        require(self.top_merit > 1 - chance, "a move that lowers the next opponent's chance")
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
        made = new_sequences(self.state, self.view.after(move).state)
        scored = " It makes your sequence too." if made else ""
        now = "Now no card will do!"
        if left.outs:
            now = f"Now it's {percent(left.chance)}.{all_seen(left)}"
        said = (
            f"{SIDES[before.side].title()} needed {any_of(self.state, before.outs)}: "
            f"{outs_of(self.view, before)}. With {self._held()} in its hand, "
            f"that's a chance of {percent(before.chance)}. {now}{scored}"
        )
        return Said(said, gaps_of(self.view.after(move).state, left))

    def _held(self) -> str:
        return spelled(self.view.hand_sizes[next_seat(self.view)])

    def disproof(self, move: Move) -> Said:
        after, before = self.view.after(move).state, self._threat()
        space, start = move.space or "", ""
        if new_sequences(self.state, after):
            start = "That makes a sequence, but doesn't win."
        elif self.state.is_placement(move) and len(longest_run(after, self.state.side, space)) >= 5:
            start = "That overlaps your sequence too much to count."
        elif space in before.spaces and CARD_AT[space] not in before.outs:
            start = f"No {pretty(CARD_AT[space])} was left for that gap."
        return Said(start) + self.missed(move, after)

    def missed(self, move: Move, after: State) -> Said:
        left = self._threat(move)
        if self.is_puzzle:
            return self._still_open(left, after)
        said = (
            f"{SIDES[left.side].title()} can still finish with {any_of(after, left.outs)}. "
            f"With {self._held()} in its hand, that's a chance of {percent(left.chance)}. "
            f"You can get it down to {percent(1 - Fraction(self.top_merit))}."
        )
        return Said(said, gaps_of(after, left))

    def _still_open(self, left: Threat, after: State) -> Said:
        fewest = len(self._threat(self.example).outs)
        said = f"{SIDES[left.side].title()} can still finish with {any_of(after, left.outs)}."
        better = "You can stop that altogether."
        if fewest:
            outs = counted(len(left.outs), "card")
            better = f"That's {outs}, and you can cut it to {spelled(fewest)}."
        return Said(f"{said} {better}", threats=gaps_of(after, left))

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        left, unavoidable = self._threat(move), self._threat(self.example).spaces
        finishing = [reply for reply in self.replies(move) if reply.space in left.spaces]
        if not finishing:
            return None
        reply = min(finishing, key=lambda m: (m.space in unavoidable, m.card in JACKS))
        return reply, "Watch!"

    def idea(self) -> str:
        before = self._threat()
        name = SIDES[before.side].title()
        if not self.state.is_placement(self.example):
            return f"{name} is one chip short. Which chip can it least afford to lose?"
        if len(before.spaces) > 1:
            return f"{name} has more than one gap. Count the unseen cards for each."
        (line, *_) = fours(self.state, before.side)
        return f"{name} needs just one more chip in a {direction(line)}. Find the gap."

    def _threat(self, move: Move | None = None) -> Threat:
        return threat(self.view.after(move) if move else self.view, next_seat(self.view))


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
            card = pretty(CARD_AT[space]) if CARD_AT[space] in after.hand else "wild jack"
            line, _ = best_line(after.state, self.state.side, space)
            said = (
                f"Now this line needs just one more chip, and you still hold your {card} for it. "
                "If nobody blocks you, the sequence is yours."
            )
            return Said(said, [line or space, space])
        return self.odds(move) + "No move does better."

    def jack_advice(self, move: Move) -> str:
        after = self.view.after(move)
        ready = ready_spaces(after)
        keeps_jack_to_finish = ready and all(CARD_AT[space] not in after.hand for space in ready)
        return "" if keeps_jack_to_finish else super().jack_advice(move)

    def odds(self, move: Move) -> Said:
        hope = self.hope(move)
        needed = any_of(self.state, hope.outs)
        said = (
            f"Now you need {needed}. That's {outs_of(self.view, hope)}: "
            f"{percent(hope.chance)} on your next draw."
        )
        if self.is_puzzle:
            said = f"Now you need to draw {needed}: {counted(len(hope.outs), 'card')}."
        return Said(said + all_seen(hope), gaps_of(self.view.after(move).state, hope))

    def missed(self, move: Move, after: State) -> Said:
        better = "Another move leaves you holding the card to finish."
        if self.top_merit < 1 and self.is_puzzle:
            most = counted(len(self.hope(self.example).outs), "card")
            better = f"Another move leaves {most} to hope for."
        elif self.top_merit < 1:
            better = f"Another move gives {percent(Fraction(self.top_merit))}."
        hope = self.hope(move)
        if hope.outs:
            return self.odds(move) + better
        if hope.spaces:
            return Said(f"No card is left for {a_marked_space(hope.spaces)}. {better}", hope.spaces)
        return Said(f"None of your lines is just one chip short. {better}")

    def disproof(self, move: Move) -> Said:
        after = self.view.after(move).state
        did = Said() if self.hope(move).outs else self.told(move)
        return did + self.missed(move, after)

    def idea(self) -> str:
        after, hope = self.view.after(self.example), self.hope(self.example)
        if not self.state.is_placement(self.example):
            return "One of their chips is in your way."
        if ready_spaces(after):
            return "Look for a line with two gaps, where you hold a card for each."
        made = [line for line in fours(after.state, hope.side) if self.key_space in LINES[line]]
        if len(made) > 1:
            return "One chip can give you more than one way to finish."
        return "Which of your threes can become a four? For each, count the cards left for its gap."


class Assist(Outs):
    """Give the partner who plays next the best chance of holding a card that completes a five."""

    def check(self) -> None:
        require(self.view.players > self.view.sides, "a partner")
        super().check()

    def merit(self, move: Move, after: State) -> Fraction:
        return self.hope(move).chance

    def hope(self, move: Move) -> Threat:
        return threat(self.view.after(move), next_seat(self.view, partner=True))

    def proof(self, move: Move) -> Said:
        return self.odds(move) + "No move does better."

    def jack_advice(self, move: Move) -> str:
        return Proved.jack_advice(self, move)  # this proof names no jack that is kept

    def odds(self, move: Move) -> Said:
        hope = self.hope(move)
        held = spelled(self.view.hand_sizes[next_seat(self.view, partner=True)])
        said = (
            f"Your partner needs {any_of(self.state, hope.outs)}: {outs_of(self.view, hope)}. "
            f"With {held} in hand, that's a chance of {percent(hope.chance)}.{all_seen(hope)}"
        )
        return Said(said, gaps_of(self.view.after(move).state, hope))

    def idea(self) -> str:
        return "Leave your side one chip short, on a gap whose cards your partner may hold."
