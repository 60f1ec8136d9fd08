"""Goals that are met by choosing an answer."""

from abc import abstractmethod
from collections.abc import Collection, Iterable

from ...drawing.scene import Mark
from ...engine.board import BIT, CARD_AT, CORNERS, LINES, SPACES, SPACES_OF, XY, Line, Space
from ...engine.cards import pretty
from ...engine.fives import fits
from ...engine.notation import read_cards, read_spaces
from ...engine.table import SIDES
from ...engine.words import counted, listing, spelled
from ...wording.moves import direction
from .base import Goal

YES, NO = "Yes", "No"


def numbers_around(number: int, step: int = 1) -> list[str]:
    """Four options. Where the right one comes among them varies with the number."""
    first = number - step * min((number * 7 + 1) // 3 % 4, number // step)
    return [str(first + step * index) for index in range(4)]


class Question(Goal):
    @abstractmethod
    def truth(self) -> tuple[str, str]:
        """The right answer, and the reason for it."""

    def is_right(self, answer: str) -> bool:
        return answer == self.truth()[0]

    def explain(self, answer: str, right: bool) -> str:
        return self.truth()[1]

    def giveaways(self) -> Collection[Line]:
        """Sequences to draw unlocked until the question is answered."""
        return ()

    def solution(self) -> str:
        answer, reason = self.truth()
        return f"{reason} Choose “{answer}”."


class Copies(Question):
    """How many spaces show the card in `about`?"""

    def options(self) -> Iterable[str]:
        return "0124"

    def truth(self) -> tuple[str, str]:
        (card,) = read_cards(self.about)
        spaces = SPACES_OF[card]
        if not spaces:
            return "0", f"No space shows {pretty(card)}: the jacks are not on the board at all."
        return str(len(spaces)), f"{pretty(card)} is on {listing(spaces)}."

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return dict.fromkeys(SPACES_OF[read_cards(self.about)[0]], Mark.NOTED)

    def hints(self) -> tuple[str, str]:
        return "Find a run of that suit on the board.", "Follow the run one card at a time."


class CardOn(Question):
    """Which card does the space in `about` show? The other options are its neighbours."""

    @property
    def space(self) -> Space:
        return read_spaces(self.about)[0]

    def options(self) -> Iterable[str]:
        x, y = XY[self.space]
        near = [s for s in CARD_AT if abs(XY[s][0] - x) + abs(XY[s][1] - y) <= 1]
        return sorted({pretty(CARD_AT[space]) for space in near})

    def truth(self) -> tuple[str, str]:
        card, space = pretty(CARD_AT[self.space]), self.space
        return card, f"Column {space[0]} meets row {space[1:]} at {card}."

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return {self.space: Mark.NOTED}

    def hints(self) -> tuple[str, str]:
        return (
            f"Find {self.space[0]} along the top, and go down to row {self.space[1:]}.",
            "If a chip is there, the card is still printed along the top of the space.",
        )


class IsSequence(Question):
    """Are the spaces in `about` a sequence?"""

    def options(self) -> Iterable[str]:
        return YES, NO

    def noted(self) -> tuple[Space, ...]:
        return tuple(space for space in SPACES if space in read_spaces(self.about))

    def giveaways(self) -> Collection[Line]:
        return [line for line in self.view.sequences if LINES[line] == self.noted()]

    def truth(self) -> tuple[str, str]:
        spaces, state = self.noted(), self.state
        line = f"{spaces[0]}-{spaces[-1]}"
        if gaps := [space for space in spaces if BIT[space] & state.open_spaces]:
            return NO, f"There is no chip on {listing(gaps)}, and a sequence can't have a gap."
        sides = {state.owner(space) for space in spaces if space not in CORNERS}
        if len(sides) > 1:
            colours = listing(SIDES[side] for side in sorted(sides))
            return NO, f"These chips are {colours}. All five must be the same colour."
        if len(spaces) != 5:
            return NO, f"That is {spelled(len(spaces))} spaces, and a sequence is exactly five."
        if LINES.get(line) != spaces:
            return NO, "There are five, but they are not side by side in one straight line."
        side = sides.pop()
        if line not in state.sequences[side]:
            other = next(old for old in state.sequences[side] if not fits(line, [old]))
            return NO, f"It shares more than one space with the sequence {other}."
        chips = f"five {SIDES[side]} chips"
        if set(spaces) & set(CORNERS):
            chips = f"four {SIDES[side]} chips and a free corner"
        return YES, f"{line} is {chips} in one {direction(line)}."

    def hints(self) -> tuple[str, str]:
        return (
            "Count them: are there five? A free corner counts as one.",
            "They must be one colour, in one straight line, with no gap.",
        )


class HandAfter(Question):
    """How many cards does the learner hold when a turn is over?"""

    def options(self) -> Iterable[str]:
        size = len(self.view.hand)
        return map(str, range(size - 1, size + 2))

    def truth(self) -> tuple[str, str]:
        size = len(self.view.hand)
        return str(
            size
        ), f"You play one card and draw one, so you hold {counted(size, 'card')} again."

    def hints(self) -> tuple[str, str]:
        return "Count the cards in your hand now.", "The last part of a turn is to draw a card."
