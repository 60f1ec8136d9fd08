"""Read an exercise's `about` field: the one thing that a goal is told besides the position."""

import re
from typing import TypeAlias

from ...engine.board import CORNERS, LINES, SPIRAL, Line, Space
from ...engine.cards import Card
from ...engine.errors import NotationError
from ...engine.notation import Move, read_cards, read_lines, read_move, read_spaces
from ...engine.rules import whole_number
from ...engine.table import SIDES, Side
from ...engine.words import quoted, unknown
from ...wording.moves import JackKind

About: TypeAlias = (
    Card | Space | Side | JackKind | Move | int | bool | tuple[Card | Space | Line, ...] | None
)


def as_typed(value: object, between: str = " ") -> str:
    """A field may be written as a list, or as a number."""
    return between.join(map(str, value)) if isinstance(value, list) else str(value)


def spaces(text: str) -> tuple[Space, ...]:
    """A line stands for its five."""
    named = (LINES.get(one, (one,)) for one in spaces_and_lines(text))
    return tuple(dict.fromkeys(space for some in named for space in some))


def spaces_and_lines(text: str) -> tuple[Space | Line, ...]:
    names = re.split(r"[\s,;]+", re.sub(r" ?[-\u2013] ?", "-", text[:2000]))
    return tuple(
        one for name in names for one in (read_lines if "-" in name else read_spaces)(name)
    )


def one_card(text: str) -> Card:
    cards = read_cards(text)
    if len(cards) != 1:
        raise NotationError(f"{quoted(text)} should be one card, such as 7H.")
    return cards[0]


def card_or_jacks(text: str) -> Card | JackKind:
    kinds = {kind.value: kind for kind in JackKind}
    try:
        return kinds.get(text) or one_card(text)
    except NotationError:
        raise NotationError(f"{quoted(text)} should be one card, 'wild' or 'removing'.") from None


def one_space(text: str) -> Space:
    named = read_spaces(text)
    if len(named) != 1 or named[0] in CORNERS:
        raise NotationError(f"{quoted(text)} should be one space that shows a card, such as d6.")
    return named[0]


def spiral_space(text: str) -> Space:
    space = one_space(text)
    if space == SPIRAL[-1]:
        raise NotationError(f"The spiral ends at {space}, so no space comes after it.")
    return space


def play_or_swap(text: str) -> Move:
    move = read_move(text)
    if move.card is None:
        raise NotationError("It should be a move with a card, such as '7H d6' or 'swap 7H'.")
    return move


def side(text: str) -> Side:
    return Side(_one_of(text, "side", *SIDES))


def number(text: str) -> int:
    return _number(text, "The number", most=99)


def turns(text: str) -> int:
    return _number(text, "The number of turns", most=3)  # the search's limit


def thrifty(text: str) -> bool:
    return _one_of(text, "option", "thrifty") == "thrifty"


def noticed(text: str) -> bool:
    return _one_of(text, "case", "noticed", "too late") == "noticed"


def _number(text: str, name: str, most: int) -> int:
    return whole_number(int(text) if text.isdecimal() else text, name, 1, most)


def _one_of(text: str, kind: str, *known: str) -> str:
    if text not in known:
        raise NotationError(unknown(text, kind, map(str, known)))
    return text
