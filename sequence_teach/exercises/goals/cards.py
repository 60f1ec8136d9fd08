"""Goals that are met by pointing at every right card in the hand."""

from collections.abc import Iterable

from ...drawing.scene import Mark
from ...engine import refusals
from ...engine.board import SPACES_OF, Space
from ...engine.cards import JACKS, RANKS, Card, pretty, rank_of
from ...engine.words import listing
from .base import Goal


class CardGoal(Goal):
    def options(self) -> Iterable[str]:
        return dict.fromkeys(self.view.hand)

    def solution(self) -> str:
        return f"Click {listing(map(pretty, self.answers))}."


class Wild(CardGoal):
    def is_right(self, answer: str) -> bool:
        return answer in self.state.table.wild_jacks

    def explain(self, answer: str, right: bool) -> str:
        if answer not in JACKS:
            return f"{pretty(answer)} is an ordinary card. Only a jack has a power."
        if answer in self.state.table.wild_jacks:
            return f"{pretty(answer)} shows two eyes, so it is wild."
        return f"{pretty(answer)} shows one eye, so it removes a chip."

    def hints(self) -> tuple[str, str]:
        return "Count the eyes on each jack.", "Two eyes put a chip down. One eye takes one away."


class Removing(Wild):
    def is_right(self, answer: str) -> bool:
        return answer in JACKS and not super().is_right(answer)


class Dead(CardGoal):
    def is_right(self, answer: str) -> bool:
        return self.state.is_dead(answer)

    def explain(self, answer: str, right: bool) -> str:
        if right:
            return f"{pretty(answer)} is dead: {listing(SPACES_OF[answer])} are both covered."
        return str(refusals.cannot_swap(self.state, answer))

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return dict.fromkeys(SPACES_OF[answer], Mark.NOTED)

    def hints(self) -> tuple[str, str]:
        return (
            "Take one card at a time, and find both of its spaces.",
            f"Look at {listing(SPACES_OF[self.answers[0]])}.",
        )


class Dealer(CardGoal):
    """The hand stands for the cards that the players cut, in clockwise order."""

    @property
    def lowest(self) -> Card:
        return min(self.view.hand, key=lambda card: RANKS.index(rank_of(card)))

    def hand_label(self) -> str:
        return "The card that each player cut, in clockwise order"

    def is_right(self, answer: str) -> bool:
        return answer == self.lowest

    def explain(self, answer: str, right: bool) -> str:
        if right:
            return f"{pretty(answer)} is the lowest card, so that player deals."
        ace = "An ace counts as the highest card. " * (rank_of(answer) == "A")
        return f"{ace}The lowest card deals, and there is a lower one than {pretty(answer)}."

    def hints(self) -> tuple[str, str]:
        return "The lowest card deals.", "Aces are high, and suits don't matter."


class Starter(Dealer):
    def is_right(self, answer: str) -> bool:
        hand = self.view.hand
        return answer == hand[(hand.index(self.lowest) + 1) % len(hand)]

    def explain(self, answer: str, right: bool) -> str:
        dealer = f"{pretty(self.lowest)} is lowest and deals"
        if right:
            return (
                f"{dealer}. {pretty(answer)} is next clockwise, on the dealer's left, and starts."
            )
        return f"{dealer}. The player after the dealer starts, and that is not {pretty(answer)}."

    def hints(self) -> tuple[str, str]:
        return "First find the dealer: the lowest card.", "The next player clockwise starts."
