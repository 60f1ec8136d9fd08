"""A principle with the facts that make it apply, and the words that every goal's reasons share."""

from collections.abc import Collection, Iterable
from typing import NamedTuple

from ...analysis.lines import fours
from ...analysis.odds import Threat, cards_for
from ...coach.principles import Principle
from ...coach.reasons import MOST_WORDS
from ...engine.board import CARD_AT, LINES, Line, Space
from ...engine.cards import JACKS, Card, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.view import View
from ...wording.jacks import kind_of_jack
from ...wording.moves import direction, gaps_in


class Reason(NamedTuple):
    principle: Principle
    facts: Said  # what is at stake, and then what the move does about it
    aside: Said = Said()  # said only if there is room

    def said(self) -> Said:
        whole = self.facts + self.aside + self.principle.words
        fits = len(whole.text.split()) <= MOST_WORDS
        return whole if fits else self.facts + self.principle.words


def card_of(view: View, move: Move) -> str:
    """A jack goes by what it does, since its suit changes with the learner's table."""
    card = move.card or ""
    return kind_of_jack(view.rules, card) if card in JACKS else pretty(card)


def shape(lines: Collection[Line]) -> str:
    """A row, column or diagonal if the fives all lie along one, or else "lines"."""
    first, *others = lines
    is_one = all(len({*LINES[first]} & {*LINES[other]}) > 1 for other in others)
    return direction(first) if is_one else "lines"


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
    name = pretty(card)
    return {
        (0, 2): f"You hold both {name} cards.",
        (1, 1): f"One {name} has gone, and you hold the other.",
        (1, 0): f"One {name} has gone.",
        (2, 0): f"Both {name} cards have gone.",
    }.get((view.discards.count(card), view.hand.count(card)), "")
