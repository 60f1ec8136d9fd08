"""A principle with the facts that make it apply, and the words that every goal's reasons share."""

from collections.abc import Callable, Collection, Iterable
from functools import wraps
from typing import NamedTuple, ParamSpec

from ...analysis.lines import fours
from ...analysis.odds import Threat, cards_for, next_seat
from ...coach.principles import Principle
from ...coach.reasons import MOST_WORDS
from ...engine.board import CARD_AT, Line, Space
from ...engine.cards import JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...engine.view import View
from ...language import ENGLISH, N_, _, language, pgettext, speaking
from ...wording.jacks import goes_by_eyes
from ...wording.moves import gaps_in

Given = ParamSpec("Given")

_COPIES = {  # by how many have been played, and how many are held
    (0, 2): N_("You hold both {card} cards."),
    (1, 1): N_("One {card} has gone, and you hold the other."),
    # Translators: one of the two copies of that card has been played.
    (1, 0): N_("One {card} has gone."),
    (2, 0): N_("Both {card} cards have gone."),
}


class Reason(NamedTuple):
    principle: Principle
    facts: Said  # what is at stake, and then what the move does about it
    aside: Said = Said()  # said only if there is room

    @property
    def fits(self) -> bool:
        return len((self.facts + self.aside + self.principle.words).text.split()) <= MOST_WORDS

    def said(self) -> Said:
        has_room = language() != ENGLISH or self.fits  # `as_long_as_english` sees to the others
        return self.facts + (self.aside if has_room else "") + self.principle.words


def as_long_as_english(reason_for: Callable[Given, Reason]) -> Callable[Given, Reason]:
    """The aside goes if the English has no room for it, so that every language says as much."""

    @wraps(reason_for)
    def shortened(*given: Given.args, **named: Given.kwargs) -> Reason:
        reason = reason_for(*given, **named)
        if language() == ENGLISH or not reason.aside.text:
            return reason
        with speaking(ENGLISH):
            fits = reason_for(*given, **named).fits
        return reason if fits else reason._replace(aside=Said())

    return shortened


def card_of(view: View, move: Move) -> str:
    """A jack goes by what it does, since its suit changes with the learner's table."""
    card = move.card or ""
    if card not in JACKS:
        return pretty(card)
    return wild_card(view) if card in view.state.table.wild_jacks else _removing_card(view)


def wild_card(view: View) -> str:
    if goes_by_eyes(view.rules):
        # Translators: it fills {card} in place of a card such as "7♥", as in "The {card} makes
        # four". Word it as a card's name that fits the same sentences, with no article.
        return pgettext("a card's name", "two-eyed jack")
    # Translators: it fills {card}, as "two-eyed jack" does.
    return pgettext("a card's name", "wild jack")


def _removing_card(view: View) -> str:
    if goes_by_eyes(view.rules):
        # Translators: it fills {card}, as "two-eyed jack" does.
        return pgettext("a card's name", "one-eyed jack")
    # Translators: it fills {card}, as "two-eyed jack" does.
    return pgettext("a card's name", "removing jack")


def next_side(view: View) -> str:
    """The name of the side that moves next."""
    return side_name(view.side_of(next_seat(view)))


def fours_at(state: State, side: int, gaps: Collection[Space]) -> list[Line]:
    """The side's fours that lack one of these spaces."""
    return [line for line in fours(state, side) if gaps_in(state, line)[0] in gaps]


def can_win(view: View, danger: Threat) -> bool:
    """Whether an unseen card would win the game for that side."""
    needed = view.state.needs(danger.side)
    winning = (gap for gap, made in danger.spaces.items() if made >= needed)
    return bool(cards_for(view.state, winning, view.unseen))


def scarcest(view: View, gaps: Iterable[Space]) -> Space | None:
    """Of the gaps whose card has been played, the one with the fewest copies left."""
    played = (gap for gap in gaps if CARD_AT[gap] in view.discards)
    return min(played, key=lambda gap: view.unseen.count(CARD_AT[gap]), default=None)


def gone(view: View, card: Card) -> str:
    """A sentence on where the card's two copies are, if either has been seen."""
    copies = view.discards.count(card), view.hand.count(card)
    return _(_COPIES.get(copies, ""), card=pretty(card))
