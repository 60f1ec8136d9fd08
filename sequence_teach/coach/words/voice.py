"""How one reason is being told, and the drawing of all that its words have named so far."""

from enum import Enum, IntEnum, auto

from ...engine.board import LINES, Line, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.table import side_name
from ...engine.view import View
from ...language import _, capitalised, spelled
from ...wording.jacks import is_wild
from ...wording.moves import direction, has_corner
from ..facts import OwnLine, TheirLine
from .phrases import Blanks, Which, line_blanks, red_blanks, your_jack_as_subject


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
    """A deed or a contrast that stands by itself."""
    return capitalised(clause)


class Voice:
    """Each method that names something draws it, so clauses are worded in the order of reading."""

    def __init__(
        self, view: View, move: Move, telling: Telling, detail: Detail = Detail.CARDS
    ) -> None:
        self.view, self.move, self.telling, self.detail = view, move, telling, detail
        self.drawing = Said()
        self.names_move = telling in (Telling.MOVE, Telling.PLAYED)
        self.removes = view.state.is_removal(move)

    def say(self, message: str, /, **blanks: object) -> str:
        """A marked message about the move, which is its {play}."""
        return _(message, play=self.play, **blanks)

    @property
    def play(self) -> str:
        card, rules = self.move.card or "", self.view.rules
        if self.names_move:
            # Translators: it fills {play}, as a subject: that card, played on the marked space.
            return _("your {card} here", card=pretty(card))
        if card in JACKS:
            return your_jack_as_subject(rules, is_wild(rules, card))
        if self.telling is Telling.MISSED:
            # Translators: it fills {play}, as a subject: a better move than the one that was made.
            return _("another move")
        # Translators: it fills {play}, as a subject: a certain move, which a hint doesn't name.
        return _("one move")

    def mark(self, *named: Space | Line | None) -> None:
        self.drawing += Said(named=[name for name in named if name])

    def own(self, own: OwnLine, beside: TheirLine | None = None) -> Blanks:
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
        is_like_red = way in map(direction, filter(None, red))
        which = Which.OTHER if is_second else Which.PURPLE if is_like_red else Which.THIS
        return line_blanks(which, own.line)

    def red(self, line: Line) -> Blanks:
        """A rival's line is purple if another is red already."""
        if self.drawing.threats:
            which = Which.OTHER if self._has_another_like(line) else Which.PURPLE
            self.mark(line)
            return line_blanks(which, line)
        self.drawing += Said(threats=[line])
        return red_blanks([line])

    def theirs(self, theirs: TheirLine) -> str:
        """As a direct object."""
        side, red = side_name(theirs.rival), self.red(theirs.line)
        if self.detail is Detail.LINES:
            return red["line"]
        if has_corner(theirs.line):
            # Translators: it fills {target} or {theirs}, as a direct object. {in_line} is such as
            # "in the red row".
            return _("{side}'s way to the corner {in_line}", side=side, **red)
        # Translators: it fills {target} or {theirs}, as a direct object. {spelled} is a number of
        # chips, "two" or "three". {in_line} is such as "in the red row".
        return _("{side}'s {spelled} {in_line}", side=side, spelled=spelled(theirs.chips), **red)

    def _has_another_like(self, line: Line) -> bool:
        purple = (other for other in self.drawing.named if other in LINES and other != line)
        return direction(line) in map(direction, purple)
