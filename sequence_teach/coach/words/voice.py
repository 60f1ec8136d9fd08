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
from ...wording.moves import direction, gaps_in, has_corner
from ..facts import OwnLine, TheirLine
from ..principles import Principle


class Telling(Enum):
    IDEA = auto()  # leads to the move without naming it
    MOVE = auto()  # names the move, whose space is marked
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


def fours_drawn(view: View, lines: Sequence[Line]) -> Said:
    return Said(threats=[*lines, *(gap for line in lines for gap in gaps_in(view.state, line))])


class Voice:
    """Each method that names something draws it, so clauses are worded in the order of reading."""

    def __init__(
        self, view: View, move: Move, telling: Telling, detail: Detail = Detail.CARDS
    ) -> None:
        self.view, self.move, self.telling, self.detail = view, move, telling, detail
        self.drawing = Said()

    @property
    def play(self) -> str:
        """The subject of a clause about the move."""
        card = self.move.card or ""
        if self.telling is Telling.MOVE:
            return f"your {pretty(card)} here"
        return f"your {kind_of_jack(self.view.rules, card)}" if card in JACKS else "one move"

    def mark(self, *named: Space | Line | None) -> None:
        self.drawing += Said(named=[name for name in named if name])

    def this(self, line: Line) -> str:
        """A line in purple, told from any other that runs the same way."""
        way, drawn = direction(line), [name for name in self.drawing.named if name in LINES]
        self.mark(line)
        is_second = line not in drawn and way in map(direction, drawn)
        return f"this other {way}" if is_second else f"this {way}"

    def own(self, own: OwnLine) -> str:
        """As `this`, with a pale chip on each gap whose card is held, the move's own among them."""
        is_played = self.move.card not in JACKS and self.move.space in LINES[own.line]
        gaps = [*own.held, *([self.move.space] if is_played and self.move.space else [])]
        self.drawing += Said(ghosts=dict.fromkeys(gaps, self.view.state.side))
        return self.this(own.line)

    def red(self, line: Line) -> str:
        """A rival's line is purple if another is red already."""
        if self.drawing.threats:
            return self.this(line)
        self.drawing += Said(threats=[line])
        return in_red([line])

    def theirs(self, theirs: TheirLine) -> str:
        rival, where = SIDES[theirs.rival], self.red(theirs.line)
        if has_corner(theirs.line):
            return f"{rival}'s {spelled(theirs.chips - 1)} and the corner in {where}"
        return f"{rival}'s {spelled(theirs.chips)} in {where}"
