"""Sentences about a row, a column or a diagonal. Their genders differ, so each has its own."""

from collections.abc import Collection
from typing import NamedTuple

from ...engine.board import LINES, Line
from ...language import N_, _
from ...wording.moves import Direction, direction


class ByDirection(NamedTuple):
    row: str
    column: str
    diagonal: str
    several: str = ""  # for fives that don't all lie along one

    def of(self, lines: Collection[Line], /, **blanks: object) -> str:
        first, *others = lines
        if any(len({*LINES[first]} & {*LINES[other]}) <= 1 for other in others):
            return _(self.several, **blanks)
        along = {
            Direction.ROW: self.row,
            Direction.COLUMN: self.column,
            Direction.DIAGONAL: self.diagonal,
        }
        return _(along[direction(first)], **blanks)


MAKES_A_SEQUENCE = ByDirection(
    # Translators: in this folder's sentences, {card} is such as "7♥" or "two-eyed jack".
    N_("The {card} makes a sequence in your row."),
    N_("The {card} makes a sequence in your column."),
    N_("The {card} makes a sequence in your diagonal."),
)
MAKES_ONE_WITH_A_CORNER = ByDirection(
    N_("With the free corner, the {card} makes a sequence in your row."),
    N_("With the free corner, the {card} makes a sequence in your column."),
    N_("With the free corner, the {card} makes a sequence in your diagonal."),
)
WINS = ByDirection(
    N_("That wins at once: the {card} finishes your row."),
    N_("That wins at once: the {card} finishes your column."),
    N_("That wins at once: the {card} finishes your diagonal."),
)
WINS_WITH_A_CORNER = ByDirection(
    N_("That wins at once: the {card} and the free corner finish your row."),
    N_("That wins at once: the {card} and the free corner finish your column."),
    N_("That wins at once: the {card} and the free corner finish your diagonal."),
)
NO_NEED_TO_BLOCK = ByDirection(
    N_("There's no need to block {side}'s row."),
    N_("There's no need to block {side}'s column."),
    N_("There's no need to block {side}'s diagonal."),
    N_("There's no need to block {side}'s lines."),
)
BLOCKS_TOO = ByDirection(
    N_("The same chip blocks {side}'s row."),
    N_("The same chip blocks {side}'s column."),
    N_("The same chip blocks {side}'s diagonal."),
    N_("The same chip blocks {side}'s lines."),
)
FILLS_THEIR_GAP = ByDirection(
    N_("The {card} fills the gap in {side}'s row."),
    N_("The {card} fills the gap in {side}'s column."),
    N_("The {card} fills the gap in {side}'s diagonal."),
    N_("The {card} fills the gap in {side}'s lines."),
)
MAKES_FOUR_TOO = ByDirection(
    # Translators: "It" is the move, and "four" is four chips of the five that a sequence needs.
    N_("It makes four in your row too."),
    N_("It makes four in your column too."),
    N_("It makes four in your diagonal too."),
)
LEAVES_THEIR_GAP = ByDirection(
    N_("Making four in your row would leave that gap open."),
    N_("Making four in your column would leave that gap open."),
    N_("Making four in your diagonal would leave that gap open."),
)
WINS_NEXT_TURN = ByDirection(
    N_("Your {card} wins next turn, in the marked row."),
    N_("Your {card} wins next turn, in the marked column."),
    N_("Your {card} wins next turn, in the marked diagonal."),
    N_("Your {card} wins next turn, in the marked lines."),
)
MAKES_FOUR_AND_KEEPS = ByDirection(
    # Translators: {card} and {kept} are each such as "7♥" or "two-eyed jack".
    N_("The {card} makes four in your row, and you keep the {kept} for the gap."),
    N_("The {card} makes four in your column, and you keep the {kept} for the gap."),
    N_("The {card} makes four in your diagonal, and you keep the {kept} for the gap."),
)
CLEARS_THE_WAY = ByDirection(
    N_("That chip was blocking your row, and you hold the {card} for its space."),
    N_("That chip was blocking your column, and you hold the {card} for its space."),
    N_("That chip was blocking your diagonal, and you hold the {card} for its space."),
)
MAKES_FOUR_AND_NEEDS = ByDirection(
    # Translators: {cards} is such as "9♦ or a two-eyed jack".
    N_("The {card} makes four in your row, which then needs {cards}."),
    N_("The {card} makes four in your column, which then needs {cards}."),
    N_("The {card} makes four in your diagonal, which then needs {cards}."),
    N_("The {card} makes four in your lines, which then need {cards}."),
)
