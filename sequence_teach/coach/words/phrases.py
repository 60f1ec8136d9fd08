"""Phrases that fill the coach's blanks. Each has one part in a sentence, so it never inflects."""

from collections.abc import Sequence
from enum import Enum, auto

from ...engine.board import Line
from ...engine.rules import Rules
from ...language import N_, _, pgettext
from ...wording.jacks import goes_by_eyes
from ...wording.moves import Direction, direction

Blanks = dict[str, str]


class Which(Enum):
    """How a line is told from the others that are drawn."""

    THIS = auto()
    OTHER = auto()
    PURPLE = auto()
    RED = auto()


_LINES = {
    (Which.THIS, Direction.ROW): (
        # Translators: this and its like fill {line} in the coach's sentences, as a subject or a
        # direct object. Each is five spaces that the board marks.
        N_("this row"),
        # Translators: this and its like fill {in_line} in the coach's sentences.
        N_("in this row"),
    ),
    (Which.THIS, Direction.COLUMN): (N_("this column"), N_("in this column")),
    (Which.THIS, Direction.DIAGONAL): (N_("this diagonal"), N_("in this diagonal")),
    (Which.OTHER, Direction.ROW): (N_("this other row"), N_("in this other row")),
    (Which.OTHER, Direction.COLUMN): (N_("this other column"), N_("in this other column")),
    (Which.OTHER, Direction.DIAGONAL): (N_("this other diagonal"), N_("in this other diagonal")),
    (Which.PURPLE, Direction.ROW): (N_("the purple row"), N_("in the purple row")),
    (Which.PURPLE, Direction.COLUMN): (N_("the purple column"), N_("in the purple column")),
    (Which.PURPLE, Direction.DIAGONAL): (N_("the purple diagonal"), N_("in the purple diagonal")),
    (Which.RED, Direction.ROW): (N_("the red row"), N_("in the red row")),
    (Which.RED, Direction.COLUMN): (N_("the red column"), N_("in the red column")),
    (Which.RED, Direction.DIAGONAL): (N_("the red diagonal"), N_("in the red diagonal")),
}


def line_blanks(which: Which, line: Line) -> Blanks:
    """{line} and {in_line}, for a sentence to take whichever it needs."""
    name, place = _LINES[which, direction(line)]
    return {"line": _(name), "in_line": _(place)}


def red_blanks(lines: Sequence[Line]) -> Blanks:
    if lines[1:]:
        return {"line": _("the red lines"), "in_line": _("in the red lines")}
    return line_blanks(Which.RED, lines[0])


def your_jack_as_subject(rules: Rules, wild: bool) -> str:
    if goes_by_eyes(rules):
        if wild:
            return pgettext("subject", "your two-eyed jack")
        return pgettext("subject", "your one-eyed jack")
    if wild:
        return pgettext("subject", "your wild jack")
    return pgettext("subject", "your removing jack")


def your_jack_as_object(rules: Rules, wild: bool) -> str:
    if goes_by_eyes(rules):
        if wild:
            return pgettext("direct object", "your two-eyed jack")
        return pgettext("direct object", "your one-eyed jack")
    if wild:
        return pgettext("direct object", "your wild jack")
    return pgettext("direct object", "your removing jack")


def a_jack_as_object(rules: Rules, wild: bool) -> str:
    if goes_by_eyes(rules):
        if wild:
            return pgettext("direct object", "a two-eyed jack")
        return pgettext("direct object", "a one-eyed jack")
    if wild:
        return pgettext("direct object", "a wild jack")
    return pgettext("direct object", "a removing jack")


def a_wild_jack_as_subject(rules: Rules) -> str:
    if goes_by_eyes(rules):
        return pgettext("subject", "a two-eyed jack")
    return pgettext("subject", "a wild jack")
