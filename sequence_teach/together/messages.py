"""What a dealer and a device tell each other.

Each message is its sender's whole latest state. So one that is lost is made good by the next, and
one that comes twice or late changes nothing.
"""

import json
from dataclasses import dataclass
from typing import TypeVar

from ..engine.table import Table, read_table
from ..progress.converter import WRONG_SHAPE, strict_converter

LONGEST_TEXT = 50_000  # 500 turns, each with a whole hand swapped, would fit
_CONVERTER = strict_converter(omit_if_default=True)

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Intent:
    """From a device to the dealer."""

    count: int = 0  # greater for each later one
    game: str = ""
    number: int = 0  # how many moves come before this one
    move: str = ""
    wants_hints: bool | None = None  # None leaves it as it was


@dataclass(frozen=True)
class Seat:
    """It is empty if it has neither a name nor a bot. With both, the computer is standing in."""

    name: str = ""
    device: str = ""  # only the dealer knows it
    bot: str = ""
    wants_hints: bool = False
    is_away: bool = False

    @property
    def is_empty(self) -> bool:
        return not (self.name or self.bot)

    @property
    def is_computer(self) -> bool:
        """Whether it is the computer's own."""
        return bool(self.bot) and not self.name

    @property
    def is_person(self) -> bool:
        return bool(self.name) and not self.bot


@dataclass(frozen=True)
class Public:
    """What everyone at the table can see."""

    version: int  # greater for each later one
    seats: tuple[Seat, ...]
    sides: int
    rules: object  # as `write_rules` gives them
    game: str = ""  # an id, once the cards are dealt
    moves: str = ""  # with commas between them
    seed: str = ""  # only when the game is over. It is text, since a browser would round it
    by_computer: tuple[int, ...] = ()  # the indexes of its moves; until the end, only the latest

    @property
    def is_playing(self) -> bool:
        return bool(self.game) and not self.seed

    @property
    def table(self) -> Table:
        return read_table(len(self.seats), self.sides, self.rules)

    @property
    def has_hints(self) -> bool:
        return all(seat.wants_hints for seat in self.seats if seat.is_person)


@dataclass(frozen=True)
class Sight:
    """From the dealer to one device. Its seats' Views follow from it, and nothing else does."""

    public: Public
    cards: tuple[tuple[int, str], ...]  # each of its seats, and all that it was dealt or has drawn


def split_moves(moves: str) -> list[str]:
    return moves.split(",") if moves else []


def to_text(message: object) -> str:
    return json.dumps(_CONVERTER.unstructure(message), separators=(",", ":"))


def from_text(text: str, kind: type[Kind]) -> Kind | None:
    """Nothing if it is damaged or too long."""
    try:
        return _CONVERTER.structure(json.loads(text), kind) if len(text) <= LONGEST_TEXT else None
    except (*WRONG_SHAPE, RecursionError):
        return None
