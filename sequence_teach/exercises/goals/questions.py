"""Goals that are met by choosing an answer, and the questions about the board itself."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ...engine.board import CARD_AT, CORNERS, LINES, SPACES, SPACES_OF, XY, Line, Space
from ...engine.cards import Card, pretty
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import counted, listing, spelled
from ...wording.moves import direction
from .base import Goal, Verdict, require

# An option has a token and a label. Logs and hand-ins store the token, so it never changes.
YES, NO = "Yes", "No"
YES_OR_NO = {YES: "Yes", NO: "No"}


@dataclass
class Question(Goal[str]):
    labels: Mapping[str, str]  # of the options, by token
    right: str  # a token
    reason: str  # said after any answer
    clues: tuple[str, str]  # the two hints
    marked: Collection[Space | Line] = ()  # along with the reason
    giveaways: Collection[Line] = ()  # sequences to draw unlocked until it is answered
    ghosts: Mapping[Space, int] = field(default_factory=dict)  # along with the reason

    @property
    def _why(self) -> Said:
        return Said(self.reason, self.marked, ghosts=self.ghosts)

    def candidates(self) -> Iterable[str]:
        return self.labels

    def is_right(self, answer: str) -> bool:
        return answer == self.right

    def judge(self, answer: str) -> Verdict:
        return Verdict(self.is_right(answer), self._why)

    def hints(self) -> tuple[Said, Said]:
        first, second = self.clues
        return Said(first), Said(second)

    def solution(self) -> Said:
        return self._why + f"Choose “{self.label(self.right)}”."

    def read(self, stored: str) -> str:
        return stored

    def label(self, answer: str) -> str:
        return self.labels[answer]


def numbers(options: Iterable[int]) -> dict[str, str]:
    """Options that are numbers. A number is its own token and label."""
    return {str(number): str(number) for number in options}


def numbers_around(number: int, step: int = 1) -> dict[str, str]:
    """Four options. Where the right one comes among them varies with the number."""
    first = number - step * min((number * 7 + 1) // 3 % 4, number // step)
    return numbers(range(first, first + 4 * step, step))


def copies(view: View, card: Card) -> Question:
    """How many spaces show the card?"""
    spaces = SPACES_OF[card]
    reason = f"No space shows {pretty(card)}: the jacks are not on the board at all."
    if spaces:
        reason = f"The {pretty(card)} is on these two spaces."
    hints = "Find a run of that suit on the board.", "Follow the run one card at a time."
    return Question(view, numbers([0, 1, 2, 4]), str(len(spaces)), reason, hints, marked=spaces)


def card_on(view: View, space: Space) -> Question:
    """Which card does the space show? The other options are its neighbours."""
    (x, y), column, row = XY[space], space[0], space[1:]
    near = [s for s in CARD_AT if abs(XY[s][0] - x) + abs(XY[s][1] - y) <= 1]
    labels = {card: card for card in sorted(pretty(CARD_AT[s]) for s in near)}
    right = pretty(CARD_AT[space])
    reason = f"Column {column} meets row {row} at {right}."
    hints = (
        f"Find {column} along the top, and go down to row {row}.",
        "If a chip is there, the card is still printed along the top of the space.",
    )
    return Question(view, labels, right, reason, hints, marked=[space])


def is_sequence(view: View, given: tuple[Space, ...]) -> Question:
    """Are these spaces a sequence?"""
    spaces = tuple(space for space in SPACES if space in given)
    require(len(spaces) > 1, "two spaces or more")
    right, reason = _judge_spaces(view.state, spaces)
    hints = (
        "Count them: are there five? A free corner counts as one.",
        "They must be one colour, in one straight line, with no gap.",
    )
    locked = [line for line in view.sequences if LINES[line] == spaces]
    return Question(view, YES_OR_NO, right, reason, hints, noted=spaces, giveaways=locked)


def _judge_spaces(state: State, spaces: tuple[Space, ...]) -> tuple[str, str]:
    """YES or NO, and the reason. The spaces are in reading order."""
    line = f"{spaces[0]}-{spaces[-1]}"
    if gaps := sum(map(state.is_open, spaces)):
        empty = "One space has" if gaps == 1 else "Some spaces have"
        return NO, f"{empty} no chip, and a sequence can't have a gap."
    sides = {state.owner(space) for space in spaces if space not in CORNERS}
    if len(sides) > 1:
        colours = listing(SIDES[side] for side in sorted(sides))
        return NO, f"These chips are {colours}. All five must be the same colour."
    if len(spaces) != 5:
        return NO, f"That's {spelled(len(spaces))} spaces, and a sequence is exactly five."
    if LINES.get(line) != spaces:
        return NO, "There are five, but they are not side by side in one straight line."
    side = sides.pop()
    if line not in state.sequences[side]:
        return NO, "It shares more than one chip with the locked sequence."
    if set(spaces) & set(CORNERS):
        return YES, f"That's four {SIDES[side]} chips and a free corner in one {direction(line)}."
    return YES, f"That's five {SIDES[side]} chips in one {direction(line)}."


def hand_after(view: View) -> Question:
    """How many cards does the learner hold when a turn is over?"""
    size = len(view.hand)
    require(size, "a card in the hand")
    reason = f"You play one card and draw one, so you hold {counted(size, 'card')} again."
    hints = "Count the cards in your hand now.", "The last part of a turn is to draw a card."
    return Question(view, numbers([size - 1, size, size + 1]), str(size), reason, hints)
