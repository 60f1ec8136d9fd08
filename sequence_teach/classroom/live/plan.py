"""What the teacher has decided. Pupils are sent its `Notice`, and nothing else of it."""

from dataclasses import dataclass, field
from datetime import timedelta
from typing import Any, TypeVar

import cattrs

from ...engine.errors import SequenceError
from ...engine.position import Position
from ...engine.view import View
from ...language import ngettext
from ...progress import clock
from ...progress.progress import one_line
from ..assignment import Assignment, from_code, from_file
from .door import DOOR
from .tournament import Pairing

# After this, a class that nobody ended is over. On Binder, which stops a server after six hours, a
# class lasts as long only by moving to a new one.
SCHOOL_DAY = timedelta(hours=8)
LONGEST_CLASS_NAME = 40

Kind = TypeVar("Kind")


@dataclass(frozen=True)
class Played:
    """A move of the class's game."""

    fields: dict[str, Any]  # of the position before it, with no card but the one played
    move: str


@dataclass(frozen=True)
class Question:
    """A position to vote on.

    Each reader words it from `about` or `played`. Its own words are always English, and are for
    a reader who lacks the exercise.
    """

    id: str
    fields: dict[str, Any]  # of the position, with stand-ins for the hidden cards
    seat: int  # the voters'
    task: str
    news: str = ""  # what has just happened in a game
    is_open: bool = True
    votes: dict[str, int] = field(default_factory=dict)  # by move, once they are counted
    right: tuple[str, ...] = ()  # these once they are revealed
    why: str = ""
    named: tuple[str, ...] = ()  # what `why` points at, as in a Said
    threats: tuple[str, ...] = ()
    marked: tuple[str, ...] = ()  # what `task` points at
    aids: bool = True  # a picked card lights its spaces, and cards have labels
    cards_seen: bool = False  # the table of them is shown
    about: str = ""  # the id of its exercise or puzzle
    played: tuple[Played, ...] = ()  # the moves that `news` tells of

    @property
    def view(self) -> View:
        return Position.setup(**self.fields).view(self.seat)


@dataclass(frozen=True)
class Work:
    """An assignment, as its code or its file."""

    code: str = ""
    file: str = ""

    @property
    def assignment(self) -> Assignment | None:
        return from_file(self.file) if self.file else from_code(self.code) if self.code else None


@dataclass(frozen=True)
class Notice:
    work: Work = field(default_factory=Work)
    paused: bool = False
    call: str = ""  # new for each assignment and each call to an exercise, which is followed once
    called_to: str = ""
    question: Question | None = None
    round: int = 0  # the number of the round of games that is being played, if one is


@dataclass(frozen=True)
class SeatNotice(Notice):
    """As one pupil gets it."""

    sights: dict[str, str] = field(default_factory=dict)  # of each of their games, by round


@dataclass(frozen=True)
class GameSoFar:
    opponent: str
    sequences: int  # that it takes to win
    seed: int
    moves: tuple[str, ...] = ()


@dataclass(frozen=True)
class Plan:
    lesson: str  # an id
    started: int  # as an event's order
    home: str  # the address of the server that holds it
    secret: str
    notice: Notice = field(default_factory=Notice)
    earlier: tuple[Work, ...] = ()  # the assignments before the present one
    joining: bool = True
    ended: bool = False
    removed: tuple[str, ...] = ()
    voting_on: str = ""  # the id of the question's exercise or puzzle
    game: GameSoFar | None = None
    name: str = ""  # the teacher's own, such as "7B"
    members: dict[str, str] = field(default_factory=dict)  # each seat's id, by its proof
    settled: tuple[str, ...] = ()  # the seats that have sent all of their work since the end
    rounds: tuple[tuple[Pairing, ...], ...] = ()  # of games between the pupils

    @property
    def address(self) -> str:
        return f"{self.home}{DOOR}/{self.secret}"

    @property
    def is_on(self) -> bool:
        return not self.ended and is_today(self.started)

    @property
    def awaited(self) -> set[str]:
        """Once it has ended, the seats whose last work may be missing."""
        return {*self.members.values()} - {*self.removed, *self.settled} if self.ended else set()


def class_name(typed: str) -> str:
    if len(name := one_line(typed)) > LONGEST_CLASS_NAME:
        raise SequenceError(
            ngettext(
                "A class's name can have up to {n} letter.",
                "A class's name can have up to {n} letters.",
                LONGEST_CLASS_NAME,
            )
        )
    return name


def is_today(order: int) -> bool:
    return clock.now() - clock.moment_of(order) < SCHOOL_DAY


def as_data(value: Plan | Notice) -> dict[str, Any]:
    return dict(cattrs.unstructure(value))


def from_data(data: object, kind: type[Kind]) -> Kind | None:
    """Nothing if it is damaged."""
    try:
        return cattrs.structure(data, kind)
    except (cattrs.BaseValidationError, TypeError):
        return None
