"""Goals that are met by counting: unseen cards, outs, and the spaces that a card has left."""

from collections import Counter
from fractions import Fraction
from functools import partial

from ...analysis.odds import Threat, cards_for, next_seat, ready_spaces, threat
from ...engine.board import CARD_AT, Space
from ...engine.cards import DECK, JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...engine.view import View
from ...language import ENGLISH, N_, _, capitalised, listing, ngettext, speaking
from ...wording.jacks import goes_by_eyes
from ...wording.moves import JackKind, any_of, jack_kind, percent
from .base import require
from .cards import open_spaces_of
from .moves import MoveGoal
from .proved import all_seen
from .questions import Question, numbers, numbers_around

# By the kind of jack, and whether the table goes by the eyes.
_JACKS_IN_ALL = {
    (JackKind.WILD, True): N_("The two decks have four two-eyed jacks."),
    (JackKind.WILD, False): N_("The two decks have four wild jacks."),
    (JackKind.REMOVING, True): N_("The two decks have four one-eyed jacks."),
    (JackKind.REMOVING, False): N_("The two decks have four removing jacks."),
}


def unseen(view: View, asked: Card | JackKind) -> Question:
    """How many are unseen of a card, or of one kind of jack?"""
    if isinstance(asked, JackKind):
        cards = [jack for jack in JACKS if jack_kind(view.state, jack) == asked]
        in_all = _JACKS_IN_ALL[asked, goes_by_eyes(view.rules)]
    else:
        cards, in_all = [asked], N_("The two decks have two copies of {card}.")
    total = 2 * len(cards)
    played, held = (sum(card in cards for card in pile) for pile in (view.discards, view.hand))
    left = total - played - held

    def reason() -> str:
        # Translators: each blank is a number of cards, from 0 to 4.
        sums = _(
            "Take away {played} played and {held} in your hand, and that leaves {left}.",
            played=played,
            held=held,
            left=left,
        )
        return f"{_(in_all, card=pretty(cards[0]))} {sums}"

    hints = N_("Look for it among the cards seen."), N_("Your own hand counts as seen.")
    return Question(view, numbers(range(total + 1)), str(left), reason, hints, asks_for_jacks=True)


def out_count(view: View) -> Question:
    """How many unseen cards would give the next opponent a sequence?"""
    danger = _next_threat(view)
    total, plain = len(danger.outs), [card for card in danger.outs if card not in JACKS]
    if goes_by_eyes(view.rules):
        # Translators: an item of the list in "Count {counts}: 5 in all."
        for_jacks = N_("{n} for the two-eyed jacks")
        add_jacks = N_("Count the copies that you haven't seen, and add the two-eyed jacks.")
    else:
        # Translators: an item of the list in "Count {counts}: 5 in all."
        for_jacks = N_("{n} for the wild jacks")
        add_jacks = N_("Count the copies that you haven't seen, and add the wild jacks.")

    def reason() -> str:
        # Translators: an item of the list in "Count {counts}: 5 in all."
        parts = [_("{n} for {card}", n=n, card=pretty(card)) for card, n in Counter(plain).items()]
        parts.append(_(for_jacks, n=total - len(plain)))
        # Translators: {counts} is such as "1 for 9♦ and 4 for the two-eyed jacks".
        count = _("Count {counts}: {n} in all.", counts=listing(parts), n=total)
        return (Said(count) + all_seen(danger)).text

    hints = (
        lambda: _(
            "Find where {side} would finish, and which card is there.", side=side_name(danger.side)
        ),
        add_jacks,
    )
    return Question(view, numbers_around(total), str(total), reason, hints, marked=danger.spaces)


def chance(view: View) -> Question:
    """How likely is the next opponent to hold a card that completes a sequence?"""
    danger, held = _next_threat(view), view.hand_sizes[next_seat(view)]
    require(danger.outs, _("It needs an unseen card that completes the next opponent's sequence."))
    one_draw = Fraction(len(danger.outs), len(view.unseen))
    guesses = sorted([one_draw, danger.chance / 2, danger.chance, (2 + danger.chance) / 3])
    with speaking(ENGLISH):  # a token is the same in every language
        labels = {percent(guess): partial(percent, guess) for guess in guesses}
        right = percent(danger.chance)

    def reason() -> str:
        outs = ngettext(
            "One of the {unseen} cards you haven't seen would do it.",
            "{spelled} of the {unseen} cards you haven't seen would do it.",
            len(danger.outs),
            unseen=len(view.unseen),
        )
        holds = ngettext(
            "{side} holds one card, and any could be one.",
            "{side} holds {spelled} cards, and any could be one.",
            held,
            side=side_name(danger.side),
        )
        so = _("That makes the chance {chance}.", chance=percent(danger.chance))
        return f"{capitalised(outs)} {capitalised(holds)} {so}"

    def estimate() -> str:
        # Translators: {held} is how many cards the opponent holds. "It" is the chance.
        return _(
            "Multiply by the {held} they hold, and divide by the {unseen} unseen cards. "
            "It's a bit less.",
            held=held,
            unseen=len(view.unseen),
        )

    hints = N_("First count the unseen cards that would finish the line, jacks included."), estimate
    return Question(view, labels, right, reason, hints, marked=danger.spaces)


def _next_threat(view: View) -> Threat:
    danger = threat(view, next_seat(view))
    require(danger.spaces, _("It needs a next opponent who is one chip short."))
    return danger


class UseUp(MoveGoal):
    """Play a card that is down to its last space."""

    def merit(self, move: Move, after: State) -> int:
        return move.card is not None and len(open_spaces_of(self.state, move.card)) == 1

    def explain(self, move: Move, right: bool) -> Said:
        after = self.view.after(move).state
        used = _("That was its last open space, so the card is used just in time.")
        return self.told(move) + (used if right else self.missed(move, after))

    def missed(self, move: Move, after: State) -> Said:
        card = pretty(self.example.card or "")
        said = _(
            "But your {card} has only the marked space left. One chip there, and it's dead.",
            card=card,
        )
        return Said(said, [self.key_space])

    def idea(self) -> str:
        return _("One of your cards already has a chip on one of its two spaces.")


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
        kept = Said(
            _("You keep your {card} for the marked space.", card=pretty(CARD_AT[space])), [space]
        )
        risk = _("No unseen card can take that space.")
        if takers:
            # Translators: "it" is a space. {cards} is such as "9♦ or a two-eyed jack".
            risk = ngettext(
                "It could be taken by {cards}: one card.",
                "It could be taken by {cards}: {spelled} cards.",
                len(takers),
                cards=any_of(after, takers),
            )
        return kept + risk + (_("That's the safest order.") if right else _("Try the other order."))

    def missed(self, move: Move, after: State) -> Said:
        return Said(_("Play one card in your line, and keep the card for its last gap."))

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        found = self._gap(move)
        if not found:
            return None
        reply = Move(CARD_AT[found[0]], found[0])
        return (reply, "") if reply in self.view.after(move).legal_moves() else None

    def idea(self) -> str:
        return _("You hold both cards that the line needs. Which one might someone else have too?")

    def _gap(self, move: Move) -> tuple[Space, tuple[Card, ...]] | None:
        """The safest space that the move leaves to finish on, and the cards that could take it."""
        after = self.view.after(move)
        takers = {s: cards_for(after.state, [s], after.unseen) for s in ready_spaces(after)}
        return min(takers.items(), key=lambda item: len(item[1]), default=None)
