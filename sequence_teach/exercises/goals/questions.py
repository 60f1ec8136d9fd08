"""Goals that are met by choosing an answer, and the questions about the board itself."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ...engine.board import CARD_AT, CORNERS, LINES, SPACES, SPACES_OF, XY, Line, Space
from ...engine.cards import Card, pretty
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...engine.view import View
from ...language import N_, _, listing, ngettext
from ...wording.moves import Direction, direction
from .base import Goal, Verdict, Words, require, worded

# An option has a token and a label. Logs and hand-ins store the token, so it never changes.
YES, NO = "Yes", "No"
YES_OR_NO = {YES: N_("Yes"), NO: N_("No")}

_FIVE_CHIPS = {
    Direction.ROW: N_("That's five {side} chips in one row."),
    Direction.COLUMN: N_("That's five {side} chips in one column."),
    Direction.DIAGONAL: N_("That's five {side} chips in one diagonal."),
}
_FOUR_AND_A_CORNER = {
    Direction.ROW: N_("That's four {side} chips and a free corner in one row."),
    Direction.COLUMN: N_("That's four {side} chips and a free corner in one column."),
    Direction.DIAGONAL: N_("That's four {side} chips and a free corner in one diagonal."),
}


@dataclass
class Question(Goal[str]):
    offered: Mapping[str, Words]  # the options' labels, by token
    right: str  # a token
    reason: Words  # said after any answer
    clues: tuple[Words, Words]  # the two hints
    marked: Collection[Space | Line] = ()  # along with the reason
    giveaways: Collection[Line] = ()  # sequences to draw unlocked until it is answered
    ghosts: Mapping[Space, int] = field(default_factory=dict)  # along with the reason

    @property
    def labels(self) -> dict[str, str]:
        return {token: self.label(token) for token in self.offered}

    @property
    def _why(self) -> Said:
        return Said(worded(self.reason), self.marked, ghosts=self.ghosts)

    def candidates(self) -> Iterable[str]:
        return self.offered

    def is_right(self, answer: str) -> bool:
        return answer == self.right

    def judge(self, answer: str) -> Verdict:
        return Verdict(self.is_right(answer), self._why)

    def hints(self) -> tuple[Said, Said]:
        first, second = map(worded, self.clues)
        return Said(first), Said(second)

    def solution(self) -> Said:
        return self._why + _("Choose “{answer}”.", answer=self.label(self.right))

    def read(self, stored: str) -> str:
        return stored

    def label(self, answer: str) -> str:
        return worded(self.offered[answer])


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
    where = N_("No space shows {card}: the jacks are not on the board at all.")
    if spaces:
        where = N_("The {card} is on these two spaces.")

    def reason() -> str:
        return _(where, card=pretty(card))

    # Translators: a run is cards of one suit, which lie in order on the board.
    hints = N_("Find a run of that suit on the board."), N_("Follow the run one card at a time.")
    return Question(view, numbers([0, 1, 2, 4]), str(len(spaces)), reason, hints, marked=spaces)


def card_on(view: View, space: Space) -> Question:
    """Which card does the space show? The other options are its neighbours."""
    (x, y), column, row = XY[space], space[0], space[1:]
    near = [s for s in CARD_AT if abs(XY[s][0] - x) + abs(XY[s][1] - y) <= 1]
    labels = {card: card for card in sorted(pretty(CARD_AT[s]) for s in near)}
    right = pretty(CARD_AT[space])

    def reason() -> str:
        return _("Column {column} meets row {row} at {card}.", column=column, row=row, card=right)

    hints = (
        lambda: _("Find {column} along the top, and go down to row {row}.", column=column, row=row),
        N_("If a chip is there, the card is still printed along the top of the space."),
    )
    return Question(view, labels, right, reason, hints, marked=[space])


def is_sequence(view: View, given: tuple[Space, ...]) -> Question:
    """Are these spaces a sequence?"""
    spaces = tuple(space for space in SPACES if space in given)
    require(len(spaces) > 1, _("It needs two spaces or more."))
    right, reason = _judge_spaces(view.state, spaces)
    hints = (
        N_("Count them: are there five? A free corner counts as one."),
        N_("They must be one colour, in one straight line, with no gap."),
    )
    locked = [line for line in view.sequences if LINES[line] == spaces]
    return Question(view, YES_OR_NO, right, reason, hints, noted=spaces, giveaways=locked)


def _judge_spaces(state: State, spaces: tuple[Space, ...]) -> tuple[str, Words]:
    """YES or NO, and the reason. The spaces are in reading order."""
    line = f"{spaces[0]}-{spaces[-1]}"
    if gaps := sum(map(state.is_open, spaces)):
        return NO, lambda: ngettext(
            "One space has no chip, and a sequence can't have a gap.",
            "Some spaces have no chip, and a sequence can't have a gap.",
            gaps,
        )
    sides = {state.owner(space) for space in spaces if space not in CORNERS}
    if len(sides) > 1:
        # Translators: {sides} is such as "blue and green".
        mixed = N_("These chips are {sides}. All five must be the same colour.")
        return NO, lambda: _(mixed, sides=listing(map(side_name, sorted(sides))))
    if len(spaces) != 5:
        return NO, lambda: ngettext(
            "That's one space, and a sequence is exactly five.",
            "That's {spelled} spaces, and a sequence is exactly five.",
            len(spaces),
        )
    if LINES.get(line) != spaces:
        return NO, N_("There are five, but they are not side by side in one straight line.")
    side = sides.pop()
    if line not in state.sequences[side]:
        return NO, N_("It shares more than one chip with the locked sequence.")
    made_of = _FOUR_AND_A_CORNER if set(spaces) & set(CORNERS) else _FIVE_CHIPS
    return YES, lambda: _(made_of[direction(line)], side=side_name(side))


def hand_after(view: View) -> Question:
    """How many cards does the learner hold when a turn is over?"""
    size = len(view.hand)
    require(size, _("It needs a card in the hand."))

    def reason() -> str:
        return ngettext(
            "You play one card and draw one, so you hold one card again.",
            "You play one card and draw one, so you hold {spelled} cards again.",
            size,
        )

    hints = (
        N_("Count the cards in your hand now."),
        N_("The last part of a turn is to draw a card."),
    )
    return Question(view, numbers([size - 1, size, size + 1]), str(size), reason, hints)
