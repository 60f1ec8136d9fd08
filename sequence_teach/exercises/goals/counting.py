"""Goals that are met by counting: unseen cards, outs, and the spaces that a card has left."""

from fractions import Fraction

from ...analysis.odds import Threat, cards_for, next_seat, ready_spaces, threat
from ...engine.board import CARD_AT, Space
from ...engine.cards import DECK, JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from ...wording.jacks import kind_of_jack, wild_jack
from ...wording.moves import JackKind, any_of, jack_kind, percent
from .base import require
from .cards import open_spaces_of
from .moves import MoveGoal
from .proved import all_seen, outs_of
from .questions import Question, numbers, numbers_around


def unseen(view: View, asked: Card | JackKind) -> Question:
    """How many are unseen of a card, or of one kind of jack?"""
    if isinstance(asked, JackKind):
        cards = [jack for jack in JACKS if jack_kind(view.state, jack) == asked]
        name = f"{kind_of_jack(view.rules, cards[0])}s"
    else:
        cards, name = [asked], f"copies of {pretty(asked)}"
    total = 2 * len(cards)
    played, held = (sum(card in cards for card in pile) for pile in (view.discards, view.hand))
    left = total - played - held
    reason = (
        f"The two decks have {spelled(total)} {name}. "
        f"Take away {played} played and {held} in your hand, and that leaves {left}."
    )
    hints = "Look for it among the cards seen.", "Your own hand counts as seen."
    return Question(view, numbers(range(total + 1)), str(left), reason, hints, asks_for_jacks=True)


def out_count(view: View) -> Question:
    """How many unseen cards would give the next opponent a sequence?"""
    danger = _next_threat(view)
    total, plain = len(danger.outs), [card for card in danger.outs if card not in JACKS]
    parts = [f"{plain.count(card)} for {pretty(card)}" for card in dict.fromkeys(plain)]
    parts.append(f"{total - len(plain)} for the {wild_jack(view.rules)}s")
    reason = f"Count {listing(parts)}: {total} in all.{all_seen(danger)}"
    hints = (
        f"Find where {SIDES[danger.side]} would finish, and which card is there.",
        f"Count the copies that you haven't seen, and add the {wild_jack(view.rules)}s.",
    )
    return Question(view, numbers_around(total), str(total), reason, hints, marked=danger.spaces)


def chance(view: View) -> Question:
    """How likely is the next opponent to hold a card that completes a sequence?"""
    danger, held = _next_threat(view), view.hand_sizes[next_seat(view)]
    require(danger.outs, "an unseen card that completes the next opponent's sequence")
    one_draw = Fraction(len(danger.outs), len(view.unseen))
    guesses = sorted([one_draw, danger.chance / 2, danger.chance, (2 + danger.chance) / 3])
    labels = {percent(guess): percent(guess) for guess in guesses}
    right = percent(danger.chance)
    reason = (
        f"{outs_of(view, danger).capitalize()} would do it. {SIDES[danger.side].title()} "
        f"holds {counted(held, 'card')}, and any could be one. That makes the chance {right}."
    )
    hints = (
        "First count the unseen cards that would finish the line, jacks included.",
        f"Multiply by the {held} they hold, and divide by the {len(view.unseen)} unseen cards. "
        "It's a bit less.",
    )
    return Question(view, labels, right, reason, hints, marked=danger.spaces)


def _next_threat(view: View) -> Threat:
    danger = threat(view, next_seat(view))
    require(danger.spaces, "a next opponent who is one chip short")
    return danger


class UseUp(MoveGoal):
    """Play a card that is down to its last space."""

    def merit(self, move: Move, after: State) -> int:
        return move.card is not None and len(open_spaces_of(self.state, move.card)) == 1

    def explain(self, move: Move, right: bool) -> Said:
        after = self.view.after(move).state
        used = "That was its last open space, so the card is used just in time."
        return self.told(move) + (used if right else self.missed(move, after))

    def missed(self, move: Move, after: State) -> Said:
        card = pretty(self.example.card or "")
        said = f"But your {card} has only the marked space left. One chip there, and it's dead."
        return Said(said, [self.key_space])

    def idea(self) -> str:
        return "One of your cards already has a chip on one of its two spaces."


class Secure(MoveGoal):
    """Keep the card that finishes a five, for the gap that the fewest unseen cards could take."""

    def merit(self, move: Move, after: State) -> int:
        found = self._gap(move)
        return len(DECK) - len(found[1]) if found else 0

    def explain(self, move: Move, right: bool) -> Said:
        after, found = self.view.after(move).state, self._gap(move)
        if not found:
            return self.told(move) + self.missed(move, after)
        space, takers = found
        kept = Said(f"You keep your {pretty(CARD_AT[space])} for the marked space.", [space])
        risk = "No unseen card can take that space."
        if takers:
            risk = f"It could be taken by {any_of(after, takers)}: {counted(len(takers), 'card')}."
        return kept + risk + ("That's the safest order." if right else "Try the other order.")

    def missed(self, move: Move, after: State) -> Said:
        return Said("Play one card in your line, and keep the card for its last gap.")

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        found = self._gap(move)
        if not found:
            return None
        reply = Move(CARD_AT[found[0]], found[0])
        return (reply, "") if reply in self.view.after(move).legal_moves() else None

    def idea(self) -> str:
        return "You hold both cards that the line needs. Which one might someone else have too?"

    def _gap(self, move: Move) -> tuple[Space, tuple[Card, ...]] | None:
        """The safest space that the move leaves to finish on, and the cards that could take it."""
        after = self.view.after(move)
        takers = {s: cards_for(after.state, [s], after.unseen) for s in ready_spaces(after)}
        return min(takers.items(), key=lambda item: len(item[1]), default=None)
