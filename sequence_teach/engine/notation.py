"""Moves, and the forgiving reading of cards, spaces, lines and moves."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import total_ordering
from typing import TypeGuard

from ..language import _
from .arguments import wrong_argument
from .board import BIT, LINES, Line, Space
from .cards import CARDS, Card, rank_of, suit_of
from .errors import NotationError
from .fives import in_order
from .words import quoted

LONGEST_TEXT = 2000

_STANDS_FOR = {
    "S": "♠♤",
    "H": "♥♡❤❣🖤🤍",
    "D": "♦♢◆◇🔶🔷🔸🔹",
    "C": "♣♧☘🍀",
    "-": "\u2013\u2014\u2212",
    " ": ",;",
    "": "\ufe0e\ufe0f\ufeff\u200b",  # the invisible marks that come with a pasted emoji
}
_PLAIN = {ord(sign): plain for plain, signs in _STANDS_FOR.items() for sign in signs}
# Only a word that has to be a card is looked up here, so d2 is a space wherever a space belongs.
_CARD_SPELLED = {card: card for card in CARDS} | {
    suit_of(card) + rank_of(card): card for card in CARDS
}
# "7 H" and "H 7" are one card and "c 5" one space, but "7 H5" is a 7 and the space h5.
_RANK = "(?:10|[2-9TJQKA])"
_SPLIT_CARD = re.compile(rf"(?<!\S)(?:{_RANK} [SHDC]|[SHDC] {_RANK})(?!\S)", re.IGNORECASE)
_SPLIT_SPACE = re.compile(r"(?<![^\s-])([A-J]) (\d\d?)(?![^\s-])", re.IGNORECASE)


def _is_list_of_text(value: object) -> TypeGuard[Sequence[str]]:
    return isinstance(value, list | tuple) and all(isinstance(word, str) for word in value)


@total_ordering
@dataclass(frozen=True, slots=True)
class Move:
    """A play (a card and a space), a swap (a card alone) or a pass (neither).

    `lines` names the fives to lock, and is empty unless there is a choice.
    """

    card: Card | None = None
    space: Space | None = None
    lines: tuple[Line, ...] = ()

    def __post_init__(self) -> None:
        if not isinstance(self.card, str | None):
            raise wrong_argument("A move's card", "text, such as '7H'", self.card)
        if not isinstance(self.space, str | None):
            raise wrong_argument("A move's space", "text, such as 'd6'", self.space)
        if not _is_list_of_text(self.lines):
            raise wrong_argument("A move's lines", "a list, such as ['c5-g5']", self.lines)
        object.__setattr__(self, "lines", tuple(self.lines))

    def __str__(self) -> str:
        if self.card is None:
            return "pass"
        if self.space is None:
            return f"swap {self.card}"
        return " ".join((self.card, self.space, *self.lines))

    def __repr__(self) -> str:
        return f"<Move {self}>"

    def __lt__(self, other: "Move") -> bool:
        """Moves sort as their notation does, so that `max` can settle a tie of (score, move)."""
        return str(self) < str(other) if isinstance(other, Move) else NotImplemented


PASS = Move()


def _words(text: object, example: str) -> list[str]:
    if _is_list_of_text(text):
        text = " ".join(text)
    if not isinstance(text, str):
        raise NotationError(
            _("{text} should be text, such as '{example}'.", text=quoted(text), example=example)
        )
    if len(text) > LONGEST_TEXT:
        raise NotationError(
            _("{text} is too long: the limit is {n} characters.", text=quoted(text), n=LONGEST_TEXT)
        )
    tidy = re.sub(" ?- ?", "-", " ".join(text.translate(_PLAIN).split()))
    tidy = _SPLIT_CARD.sub(lambda card: card[0].replace(" ", ""), tidy)
    return _SPLIT_SPACE.sub(r"\1\2", tidy).split()


def _card(word: str) -> Card:
    card = _CARD_SPELLED.get(word.upper().replace("T", "10"))
    if card is None:
        raise NotationError(
            # Translators: the letters are typed as they are: S is ♠, H is ♥, D is ♦ and C is ♣.
            _(
                "{text} is not a card. Write a rank (2 to 10, J, Q, K or A) "
                "and then a suit (S, H, D or C), such as 7H.",
                text=quoted(word),
            )
        )
    return card


def _space(word: str) -> Space:
    if word.lower() not in BIT:
        raise NotationError(
            _(
                "{text} is not a space. Write a column (a to j) "
                "and then a row (1 to 10), such as d6.",
                text=quoted(word),
            )
        )
    return word.lower()


def _line(word: str) -> Line:
    first, _dash, last = word.lower().partition("-")
    for line in f"{first}-{last}", f"{last}-{first}":
        if line in LINES:
            return line
    raise NotationError(
        _(
            "{text} is not a line of five. "
            "Name both ends of five spaces in a straight line, such as c5-g5.",
            text=quoted(word),
        )
    )


def read_cards(text: object) -> tuple[Card, ...]:
    return tuple(map(_card, _words(text, "4H 2S JD")))


def read_spaces(text: object) -> tuple[Space, ...]:
    return tuple(map(_space, _words(text, "c5 d5")))


def read_lines(text: object) -> tuple[Line, ...]:
    """The lines named, in reading order."""
    return in_order(map(_line, _words(text, "c5-g5")))


def read_move(text: object) -> Move:
    words = _words(text, "7H d6")
    match [word.lower() for word in words]:
        case ["pass"]:
            return PASS
        case ["swap", _]:
            return Move(_card(words[1]))
        case [first, _, *_] if first not in ("pass", "swap"):
            return Move(_card(words[0]), _space(words[1]), read_lines(words[2:]))
    raise NotationError(
        # Translators: what is in quotes is typed as it is, so keep it in English.
        _(
            "{text} is not a move. Write a card and a space ('7H d6'), "
            "a swap ('swap 7H') or 'pass'.",
            text=quoted(text),
        )
    )
