"""How one reason is being told, and the drawing of all that its words have named so far."""

from collections.abc import Sequence
from enum import Enum, IntEnum, auto

from ...engine.board import LINES, Line, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import spelled
from ...wording.jacks import kind_of_jack
from ...wording.moves import direction, has_corner
from ..facts import OwnLine, TheirLine
from ..principles import Principle


class Telling(Enum):
    IDEA = auto()  # leads to the move without naming it
    MOVE = auto()  # names the move, whose space is marked
    PLAYED = auto()  # the same, once it has been made
    MISSED = auto()  # as IDEA, to someone who has just played the other move


class Detail(IntEnum):
    LINES = auto()
    COUNTS = auto()
    CARDS = auto()


def sentence(clause: str) -> str:
    return f"{clause[0].upper()}{clause[1:]}."


def because(principle: Principle, clause: str) -> str:
    return f"{principle.words.removesuffix('.')}: {clause}."


def in_red(lines: Sequence[Line]) -> str:
    return "the red lines" if lines[1:] else f"the red {direction(lines[0])}"


class Voice:
    """Each method that names something draws it, so clauses are worded in the order of reading."""

    def __init__(
        self, view: View, move: Move, telling: Telling, detail: Detail = Detail.CARDS
    ) -> None:
        self.view, self.move, self.telling, self.detail = view, move, telling, detail
        self.drawing = Said()
        self.names_move = telling in (Telling.MOVE, Telling.PLAYED)
        self.removes = view.state.is_removal(move)

    @property
    def play(self) -> str:
        """The subject of a clause about the move."""
        card = self.move.card or ""
        if self.names_move:
            return f"your {pretty(card)} here"
        if card in JACKS:
            return f"your {kind_of_jack(self.view.rules, card)}"
        return "another move" if self.telling is Telling.MISSED else "one move"

    def mark(self, *named: Space | Line | None) -> None:
        self.drawing += Said(named=[name for name in named if name])

    def own(self, own: OwnLine, beside: TheirLine | None = None) -> str:
        """A purple line, with a pale chip on each gap whose card is held, the move's among them.

        It is told from any other that runs the same way, such as one that is named `beside` it.
        """
        space, way = self.move.space, direction(own.line)
        gaps = {*own.held} | (
            {space} & {*LINES[own.line]} if self.move.card not in JACKS else set()
        )
        if self.telling is Telling.PLAYED:  # a pale chip would hide that one was taken off
            gaps.discard(space)
        is_second = self._has_another_like(own.line)
        red = [line for line in (*self.drawing.threats, beside and beside.line) if line in LINES]
        ghosts = dict.fromkeys(sorted(filter(None, gaps)), self.view.state.side)
        self.drawing += Said(named=[own.line], ghosts=ghosts)
        if is_second:
            return f"this other {way}"
        return f"the purple {way}" if way in map(direction, filter(None, red)) else f"this {way}"

    def red(self, line: Line) -> str:
        """A rival's line is purple if another is red already."""
        if self.drawing.threats:
            way, is_second = direction(line), self._has_another_like(line)
            self.mark(line)
            return f"this other {way}" if is_second else f"the purple {way}"
        self.drawing += Said(threats=[line])
        return in_red([line])

    def theirs(self, theirs: TheirLine) -> str:
        rival, where = SIDES[theirs.rival], self.red(theirs.line)
        if self.detail is Detail.LINES:
            return where
        if has_corner(theirs.line):
            return f"{rival}'s way to the corner in {where}"
        return f"{rival}'s {spelled(theirs.chips)} in {where}"

    def _has_another_like(self, line: Line) -> bool:
        purple = (other for other in self.drawing.named if other in LINES and other != line)
        return direction(line) in map(direction, purple)
