"""Goals about the next card: the explanation is the count of unseen cards that proves them."""

from collections.abc import Iterable
from dataclasses import dataclass
from fractions import Fraction

from ...analysis.force import distinct_replies
from ...analysis.lines import fours
from ...analysis.odds import Threat, next_seat, own_threat, ready_spaces, threat
from ...analysis.solver import prospects, safety
from ...engine.board import CARD_AT, LINES, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import listing, spelled
from ...wording.moves import (
    any_of,
    best_line,
    direction,
    longest_run,
    new_sequences,
    percent,
    report,
)
from .base import require
from .moves import MoveGoal


def outs_of(view: View, found: Threat) -> str:
    return f"{spelled(len(found.outs))} of the {len(view.unseen)} cards you haven't seen"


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

    def explain(self, move: Move, right: bool) -> str:
        if right:
            return f"{self.proof(move)} {self.jack_advice(move)}".strip()
        if super().is_right(move):
            return f"That works, but so does {pretty(self.example.card or '')}. Save your jack."
        return self.disproof(move)

    def proof(self, move: Move) -> str:
        return super().explain(move, right=True)

    def disproof(self, move: Move) -> str:
        return super().explain(move, right=False)

    def jack_advice(self, move: Move) -> str:
        """What to add after a right move, if a plain card and a jack are both right."""
        plain = self.example.card
        if not plain or plain in JACKS or self.view.after(move).winner:
            return ""
        if move.card in JACKS:
            return f"{pretty(plain)} on {self.key_space} is as good, and saves the jack."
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

    def proof(self, move: Move) -> str:
        before, left = self._threat(), self._threat(move)
        how = "Blocking" if self.state.is_placement(move) else "Removing"
        made = new_sequences(self.state, self.view.after(move).state)
        scored = " It makes your sequence too." if made else ""
        rest = "none."
        if left.outs:
            rest = f"{spelled(len(left.outs))}: {percent(left.chance)}.{all_seen(left)}"
        return (
            f"{SIDES[before.side].title()} needed {any_of(self.state, before.outs)}. "
            f"That is {outs_of(self.view, before)}: a chance of {percent(before.chance)}. "
            f"{how} {move.space} leaves {rest}{scored}"
        )

    def disproof(self, move: Move) -> str:
        after, before = self.view.after(move).state, self._threat()
        space, start = move.space or "", ""
        if new_sequences(self.state, after):
            start = "That makes a sequence, but doesn't win. "
        elif self.state.is_placement(move) and len(longest_run(after, self.state.side, space)) >= 5:
            start = "That overlaps your sequence too much to count. "
        elif space in before.spaces and CARD_AT[space] not in before.outs:
            start = f"No {pretty(CARD_AT[space])} was left for that gap. "
        return start + self.missed(move, after)

    def missed(self, move: Move, after: State) -> str:
        left = self._threat(move)
        return (
            f"{SIDES[left.side].title()} can still finish with {any_of(after, left.outs)}: "
            f"{spelled(len(left.outs))} of {len(self.view.unseen)} unseen cards, a chance of "
            f"{percent(left.chance)}. You can make it {percent(1 - Fraction(self.top_merit))}."
        )

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        left, unavoidable = self._threat(move), self._threat(self.example).spaces
        finishing = [reply for reply in self.replies(move) if reply.space in left.spaces]
        if not finishing:
            return None
        reply = min(finishing, key=lambda m: (m.space in unavoidable, m.card in JACKS))
        return reply, f"Watch {reply.space}."

    def marked(self, move: Move) -> Iterable[Space]:
        return self._threat(move).spaces

    def idea(self) -> str:
        before = self._threat()
        name = SIDES[before.side].title()
        if not self.state.is_placement(self.example):
            return f"{name} is one chip short. Which chip can it least afford to lose?"
        if len(before.spaces) > 1:
            return f"{name} has more than one gap. Count the unseen cards for each."
        (line, *_) = fours(self.state, before.side)
        return f"{name} has four of five spaces in a {direction(line)}. Find the fifth."

    def _threat(self, move: Move | None = None) -> Threat:
        return threat(self.view.after(move) if move else self.view, next_seat(self.view))


class Outs(Proved):
    """The best chance of a sequence next turn, if nobody interferes."""

    def merit(self, move: Move, after: State) -> Fraction:
        return prospects(self.view, move)

    def hope(self, move: Move) -> Threat:
        return own_threat(self.view.after(move))

    def proof(self, move: Move) -> str:
        after = self.view.after(move)
        if ready := ready_spaces(after):
            space = max(ready, key=lambda space: CARD_AT[space] in after.hand)
            card = pretty(CARD_AT[space]) if CARD_AT[space] in after.hand else "your wild jack"
            line, _ = best_line(after.state, self.state.side, space)
            return (
                f"Now {line} lacks only {space}, and you have kept {card} for it. "
                "If nobody interferes, the sequence is certain."
            )
        return f"{self.odds(move)} No move gives more."

    def jack_advice(self, move: Move) -> str:
        after = self.view.after(move)
        ready = ready_spaces(after)
        keeps_jack_to_finish = ready and all(CARD_AT[space] not in after.hand for space in ready)
        return "" if keeps_jack_to_finish else super().jack_advice(move)

    def odds(self, move: Move) -> str:
        hope = self.hope(move)
        return (
            f"Now you need {any_of(self.state, hope.outs)}. That is {outs_of(self.view, hope)}: "
            f"{percent(hope.chance)} on your next draw.{all_seen(hope)}"
        )

    def missed(self, move: Move, after: State) -> str:
        better = "Another move makes it certain."
        if self.top_merit < 1:
            better = f"Another move gives {percent(Fraction(self.top_merit))}."
        hope = self.hope(move)
        if hope.outs:
            return f"{self.odds(move)} {better}"
        if hope.spaces:
            return f"No unseen card can go on {listing(hope.spaces, 'or')}. {better}"
        return f"That leaves no line of yours just one chip short. {better}"

    def disproof(self, move: Move) -> str:
        after = self.view.after(move).state
        did = "" if self.hope(move).outs else f"{report('You', self.state, after, move)} "
        return did + self.missed(move, after)

    def marked(self, move: Move) -> Iterable[Space]:
        return self.hope(move).spaces

    def idea(self) -> str:
        after, hope = self.view.after(self.example), self.hope(self.example)
        if not self.state.is_placement(self.example):
            return "One of their chips is in your way."
        if ready_spaces(after):
            return "Look for a line with two gaps, where you hold a card for each."
        made = [line for line in fours(after.state, hope.side) if self.key_space in LINES[line]]
        if len(made) > 1:
            return "One chip can leave you with more than one gap to draw to."
        return "Find each three that you can make a four. Then count the cards left for its gap."


class Assist(Outs):
    """Give the partner who plays next the best chance of holding a card that completes a five."""

    def check(self) -> None:
        require(self.view.players > self.view.sides, "a partner")
        super().check()

    def merit(self, move: Move, after: State) -> Fraction:
        return self.hope(move).chance

    def hope(self, move: Move) -> Threat:
        return threat(self.view.after(move), next_seat(self.view, partner=True))

    def proof(self, move: Move) -> str:
        return f"{self.odds(move)} No move gives more."

    def jack_advice(self, move: Move) -> str:
        return Proved.jack_advice(self, move)  # this proof names no jack that is kept

    def odds(self, move: Move) -> str:
        hope = self.hope(move)
        return (
            f"Your partner needs {any_of(self.state, hope.outs)}. That is "
            f"{outs_of(self.view, hope)}: a chance of {percent(hope.chance)}.{all_seen(hope)}"
        )

    def idea(self) -> str:
        return "Leave your side one chip short, on a gap whose cards your partner may hold."
