"""What comes out of a file: work and problems, each with where it was found."""

from dataclasses import dataclass, field

from ...engine.words import printable
from ...language import _
from ..assignment import Assignment
from ..hand_in import HandIn

REPORT_NAME = "class-report"


@dataclass
class Found:
    source: str  # exactly where it was, in words for the teacher
    path: tuple[str, ...] = field(default=(), kw_only=True)  # the folders and files that it was in
    caption: str = field(default="", kw_only=True)  # its sender, or its row's other short cells
    owner: str = field(default="", kw_only=True)  # shared by all that a platform has of one pupil
    notes: tuple[str, ...] = field(default=(), kw_only=True)  # on any code page that it was read in


@dataclass
class Work(Found):
    item: HandIn | Assignment
    is_seat: bool = field(default=False, kw_only=True)  # it came from a pupil's page, live


@dataclass
class Problem(Found):
    cause: str


@dataclass
class Blank(Problem):
    """Something with no sign of a hand-in. Beside the same pupil's work, it is no loss."""


@dataclass
class NoHandIn(Blank):
    """It could be read, and there is nothing more to say of it."""

    cause: str = field(default_factory=lambda: _("There is no hand-in in it."))


@dataclass
class Damaged(Problem):
    """A hand-in that can't be unpacked."""

    letters: str


def hand_ins_among(found: list[Found]) -> list[HandIn]:
    return [one.item for one in found if isinstance(one, Work) and isinstance(one.item, HandIn)]


def pupils_among(found: list[Found]) -> set[str]:
    return {hand_in.learner for hand_in in hand_ins_among(found)}


def with_note(found: list[Found], note: str) -> list[Found]:
    for result in found if note else ():
        result.notes += (printable(note),)
    return found


def notes_among(found: list[Found]) -> list[str]:
    """Each note once. How a file with no sign of a hand-in was read is of no interest."""
    notes = (note for result in found if not isinstance(result, Blank) for note in result.notes)
    return [*dict.fromkeys(notes)]


def all_blank(found: list[Found]) -> bool:
    return all(isinstance(one, Blank) for one in found)
