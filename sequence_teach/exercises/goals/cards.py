"""Goals that are met by pointing at every right card in the hand."""

from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass

from ...engine.board import SPACES_OF, Space
from ...engine.cards import JACKS, RANKS, Card, pretty, rank_of
from ...engine.said import Said
from ...engine.state import State
from ...engine.view import View
from ...language import N_, _, listing
from ...wording.jacks import goes_by_eyes, how_to_tell_jacks, what_a_jack_does
from .base import Goal, Verdict, Words, require, worded


@dataclass
class CardGoal(Goal[Card]):
    right: Collection[Card]
    explain: Callable[[Card], str]  # why a card is right or wrong
    clues: tuple[Words, Words]  # the two hints
    marks_spaces: bool = False  # whether explanations and the second hint mark a card's spaces
    caption: Words = ""  # for cards that stand for something other than a hand

    def candidates(self) -> Iterable[Card]:
        return dict.fromkeys(self.view.hand)

    def is_right(self, answer: Card) -> bool:
        return answer in self.right

    def judge(self, answer: Card) -> Verdict:
        return Verdict(self.is_right(answer), Said(self.explain(answer), self._spaces(answer)))

    def hints(self) -> tuple[Said, Said]:
        first, second = map(worded, self.clues)
        return Said(first), Said(second, self._spaces(self.right_answers[0]))

    def solution(self) -> Said:
        return Said(_("Tap {cards}.", cards=listing(map(pretty, self.right_answers))))

    def _spaces(self, card: Card) -> tuple[Space, ...]:
        return SPACES_OF[card] if self.marks_spaces else ()

    def hand_label(self) -> str:
        return worded(self.caption) or super().hand_label()

    def read(self, stored: str) -> Card:
        return stored

    def label(self, answer: Card) -> str:
        return pretty(answer)


def open_spaces_of(state: State, card: Card) -> list[Space]:
    return [space for space in SPACES_OF[card] if state.is_open(space)]


def wild(view: View) -> CardGoal:
    """The wild jacks."""
    return _jacks(view, view.state.table.wild_jacks)


def removing(view: View) -> CardGoal:
    """The jacks that remove a chip."""
    return _jacks(view, set(JACKS) - view.state.table.wild_jacks)


def _jacks(view: View, right: Collection[Card]) -> CardGoal:
    def explain(card: Card) -> str:
        if card not in JACKS:
            return _("The {card} is an ordinary card. Only jacks are special.", card=pretty(card))
        return what_a_jack_does(view.rules, card)

    # The eyes are drawn to match the table, so they would give away what real cards don't.
    caption = "" if goes_by_eyes(view.rules) else N_("At your table, the eyes don't count")
    hints = (lambda: how_to_tell_jacks(view.rules)[0], lambda: how_to_tell_jacks(view.rules)[1])
    return CardGoal(view, right, explain, hints, caption=caption)


def dead(view: View) -> CardGoal:
    """The cards with both spaces covered."""
    right = [card for card in view.hand if view.state.is_dead(card)]
    require(right, _("It needs a dead card in the hand."))

    def explain(card: Card) -> str:
        if card in right:
            return _("The {card} is dead: both its spaces are covered.", card=pretty(card))
        if card in JACKS:
            return _("A jack has no spaces of its own, so it's never dead.")
        return _("The {card} isn't dead: it still has an open space.", card=pretty(card))

    hints = (
        N_("Take one card at a time, and find both of its spaces."),
        N_("Look at these two spaces."),
    )
    return CardGoal(view, right, explain, hints, marks_spaces=True)


def last_space(view: View) -> CardGoal:
    """The cards that one more chip could kill."""
    right = [card for card in view.hand if len(open_spaces_of(view.state, card)) == 1]
    require(right, _("It needs a card in the hand with one space left."))

    def explain(card: Card) -> str:
        spaces = open_spaces_of(view.state, card)
        if card in JACKS:
            return _("A jack has no spaces of its own, so it never dies.")
        if card in right:
            return _("The {card} has only one space left.", card=pretty(card))
        if spaces:
            return _("The {card} still has both its spaces.", card=pretty(card))
        return _("The {card} has no space left. It's dead already.", card=pretty(card))

    hints = (
        N_("Take one card at a time, and see how many of its spaces are open."),
        N_("Look at these two spaces."),
    )
    return CardGoal(view, right, explain, hints, marks_spaces=True)


# Translators: to cut is to take one card from the deck, to see who deals.
_THE_CUT = N_("The card that each player cut, in clockwise order")


def dealer(view: View) -> CardGoal:
    """Who deals? The hand stands for the cards that the players cut."""
    lowest = _lowest(view.hand)

    def explain(card: Card) -> str:
        if card == lowest:
            return _("{card} is the lowest card, so that player deals.", card=pretty(card))
        ace = Said(_("An ace counts as the highest card.") if rank_of(card) == "A" else "")
        lower = _("The lowest card deals, and there is a lower one than {card}.", card=pretty(card))
        return (ace + lower).text

    hints = N_("The lowest card deals."), N_("Aces are high, and suits don't matter.")
    return CardGoal(view, [lowest], explain, hints, caption=_THE_CUT)


def starter(view: View) -> CardGoal:
    """Who starts? The hand stands for the cards that the players cut."""
    lowest = _lowest(view.hand)
    first = view.hand[(view.hand.index(lowest) + 1) % len(view.hand)]

    def explain(card: Card) -> str:
        deals = _("{card} is lowest and deals.", card=pretty(lowest))
        starts = N_("The player after the dealer starts, and that is not {card}.")
        if card == first:
            starts = N_("{card} is next clockwise, on the dealer's left, and starts.")
        return f"{deals} {_(starts, card=pretty(card))}"

    hints = N_("First find the dealer: the lowest card."), N_("The next player clockwise starts.")
    return CardGoal(view, [first], explain, hints, caption=_THE_CUT)


def _lowest(cut: tuple[Card, ...]) -> Card:
    ranks = [RANKS.index(rank_of(card)) for card in cut]
    is_alone = ranks and ranks.count(min(ranks)) == 1
    require(is_alone, _("It needs one card that is lower than all the others."))
    return cut[ranks.index(min(ranks))]
