"""The messages of a live class. A line is one of a pupil's events, which only kernels read."""

from dataclasses import dataclass, field
from typing import Any, Literal

# A seat is settled once the class has ended, and its page has sent all that it had.
Presence = Literal["here", "quiet", "away", "settled"]


@dataclass(frozen=True)
class Mail:
    """From a pupil's kernel to their page, with every screen."""

    address: str
    key: str
    learner: str
    name: str
    worked: int
    question: str
    vote: str
    move: str
    tags: list[str]  # one for each line that the seat should have
    totals: list[str]  # those of the tags that are of running totals, which can wait
    lines: dict[str, str]  # by tag: the newest, and any that the page has asked for


@dataclass(frozen=True)
class Letter:
    """From a pupil's page to the class."""

    key: str  # the pupil's own secret
    learner: str = ""  # the id that a new seat should have, and its first name
    name: str = ""
    lines: list[str] = field(default_factory=list)
    worked: int = 0  # changes with anything that they do, even if it makes no line
    question: str = ""
    vote: str = ""
    move: str = ""  # for the dealer of their game
    seen: str | None = None  # asks for the notice, once it is no longer this version
    is_last: bool = False  # the class is over, and the seat has every line
    is_leaving: bool = False


@dataclass(frozen=True)
class Receipt:
    """The answer to a letter. It has the notice if that was asked for, or the class is over."""

    room: str  # if this changes, the seat has lost its lines
    held: list[int]  # the places in the letter of the lines that the seat now has
    is_full: bool
    is_over: bool
    version: str
    notice: dict[str, Any] | None


@dataclass(frozen=True)
class Whereabouts:
    """From the teacher's page to their kernel, which can't tell how it is reached."""

    home: str  # the server's address
    folder: str  # the notebooks' folder on it


@dataclass(frozen=True)
class Orders:
    """The part of the teacher's plan that the server acts on."""

    lesson: str
    stamp: int  # greater for later orders
    secret: str
    notice: dict[str, Any]
    joining: bool
    ended: bool
    members: dict[str, str]  # each seat's id, by its proof
    removed: list[str]
    settled: list[str]
    # What each seat may see of its games, by seat and then round. Only the games that changed
    # between these two stamps are here.
    sights: dict[str, dict[str, str]] = field(default_factory=dict)
    sights_since: int = 0
    sights_until: int = 0


@dataclass(frozen=True)
class Bookmark:
    """The last of a room's changes that the teacher's kernel has had."""

    room: str = ""
    change: int = 0


@dataclass(frozen=True)
class SeatNews:
    id: str
    proof: str  # a hash of its key, which lets its pupil in again but is no use to anyone else
    name: str
    lines: list[str]  # only the new ones
    is_full: bool
    presence: Presence
    question: str
    vote: str
    moves: list[str]  # the last few, since one of a pupil's tabs may be behind another


@dataclass(frozen=True)
class News:
    """From the server to the teacher's kernel: the seats that have changed since a bookmark."""

    lesson: str
    stamp: int  # of the latest orders, which another window may have given
    bookmark: Bookmark
    seats: list[SeatNews]
    gone: list[str]  # the seats that a game need wait for no longer
    sights_until: int  # the room has the games up to this stamp
