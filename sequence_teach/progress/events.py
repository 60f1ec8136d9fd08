"""What can happen to a learner's progress. Each event is one line of the log."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

from .clock import LAST_ORDER, order_at
from .converter import WRONG_SHAPE, strict_converter


@dataclass(slots=True, kw_only=True)
class Event:
    """Its id, learner, time and order are filled in when it is saved."""

    kind: ClassVar[str]  # its "type" in the log
    id: str = ""
    learner: str = ""
    time: str = ""  # by the clock, which may be wrong
    order: int = 0  # greater than that of all that the learner had done before

    @property
    def slot(self) -> str:
        """Of a learner's events with the same slot, only the latest matters."""
        return self.id


@dataclass(slots=True)
class Named(Event):
    kind = "learner"
    name: str

    @property
    def slot(self) -> str:
        return "learner learner"


@dataclass(slots=True)
class Merged(Event):
    """The learner has said that another is the same person."""

    kind = "merge"
    other: str


@dataclass(slots=True)
class Chose(Event):
    """A new value for a `Setting`."""

    kind = "choice"
    name: str
    value: object  # any JSON, which is checked when the setting is read

    @staticmethod
    def slot_for(name: str) -> str:
        return f"setting {name}"

    @property
    def slot(self) -> str:
        return self.slot_for(self.name)


@dataclass(slots=True)
class ChoseText(Chose):
    """A setting as earlier releases saved it. The line is passed on as it came."""

    kind = "setting"
    value: str


@dataclass(slots=True)
class Place(Event):
    """The learner has moved to an exercise."""

    kind = "place"
    set: str
    exercise: str

    @property
    def slot(self) -> str:
        return f"place {self.set}"


@dataclass(slots=True)
class Tried(Event):
    kind = "attempt"
    exercise: str
    answers: list[Any]
    solved: bool
    misses: int  # before this try
    hints: int
    shown: bool
    assignment: str = ""
    counts: bool = False  # towards the assignment's mark, as the exercise wasn't yet solved


@dataclass(slots=True)
class Skipped(Event):
    kind = "skip"
    exercise: str
    assignment: str


@dataclass(slots=True)
class Joined(Event):
    """The learner has opened an assignment."""

    kind = "assignment"
    key: str
    code: str
    file: str

    @property
    def slot(self) -> str:
        return f"assignment {self.key}"


@dataclass(slots=True)
class WrotePuzzle(Event):
    """A step of a lesson. It has no slot by name, since two servers may each have used that."""

    kind = "puzzle"
    name: str
    puzzle: dict[str, Any]  # as in a lesson's file; empty if this takes something back
    takes_back: str = ""  # the id of a save, or of an unsave
    lesson: str = ""  # whose step it is. One with none is a puzzle, in the writer's first lesson


@dataclass(slots=True)
class WroteCode(Event):
    """A function or bot as it was checked, with its helpers."""

    kind = "code"
    check: str
    source: str
    passed: bool
    assignment: str = ""


@dataclass(slots=True)
class Played(Event):
    """A whole game so far.

    Each time that a board opens a game, a new sitting begins. A save replaces only the saves that
    it grew from, so a game that was carried on in two places is kept both ways.
    """

    kind = "game"
    game: str
    table: str
    deal: dict[str, Any]
    seats: list[Any]
    aids: bool
    pace: str
    moves: str
    forgot: list[Any]
    result: str
    undrawn: bool = False  # the last person to move has still to draw, at a real table
    is_retake: bool = False  # it was carried on from a game that had ended, which is kept too
    stood_in: list[int] = field(default_factory=list)  # moves that the computer made for them
    is_played_out: bool = False  # the computer had their seat at the end
    sitting: str = ""  # format 1 has none
    follows: dict[str, int] = field(default_factory=dict)  # each earlier sitting's last order

    @property
    def slot(self) -> str:
        return " ".join(filter(None, ["game", self.game, self.sitting, self.result and "over"]))

    @property
    def lineage(self) -> dict[str, int]:
        """For each sitting that led here, this one included, the order of its last save."""
        lineage = self.follows | {self.sitting: self.order}
        return lineage | {self._branch: self.order}

    @property
    def _branch(self) -> str:
        # In format 1 a stale tab could save over a finished game, so that one stands apart.
        return self.sitting or ("over" if self.result else "")

    def replaces(self, other: "Played") -> bool:
        return self.id != other.id and self.lineage.get(other._branch, -1) >= other.order


@dataclass(slots=True)
class Rushed(Event):
    """A personal best at Rush. Each score has a slot, so a later but lower one can't hide it."""

    kind = "rush"
    found: int
    timed: bool

    @property
    def slot(self) -> str:
        return f"rush {self.found} {'timed' if self.timed else 'untimed'}"


@dataclass(slots=True)
class Resat(Event):
    """The learner has begun the rules test again."""

    kind = "resit"
    takes_back: str = ""  # the id of another, if this only undoes that one


@dataclass(slots=True)
class InClass(Event):
    """The pupil has agreed to send their work to a live class."""

    kind = "in class"
    address: str
    key: str  # only whoever has it can write to their row
    assignments: list[str] = field(default_factory=list)  # the keys of those that the class has had
    question: str = ""
    vote: str = ""  # on that question
    followed: str = ""  # the teacher's last call to an exercise
    left: bool = False
    move: str = ""  # the latest thing that they have told the dealer of their game, as text

    @property
    def slot(self) -> str:
        return "in class"


@dataclass(slots=True)
class ClassEvent(Event):
    """A part of a live class as its teacher keeps it, which goes when the class is deleted."""

    lesson: str


@dataclass(slots=True)
class Taught(ClassEvent):
    """The teacher's plan for a live class, as it stood."""

    kind = "class"
    plan: dict[str, Any]  # empty if this deletes the class

    @property
    def slot(self) -> str:
        return f"class {self.lesson}"


@dataclass(slots=True)
class Heard(ClassEvent):
    """A pupil's work in a live class as hand-ins, which is how earlier releases kept it."""

    kind = "class row"
    pupil: str
    hand_ins: list[str]

    @property
    def slot(self) -> str:
        return f"class row {self.lesson} {self.pupil}"


@dataclass(slots=True)
class Received(ClassEvent):
    """New lines from one seat of a live class. They are the pupil's events, not the teacher's."""

    kind = "class lines"
    seat: str
    lines: list[str]


@dataclass(slots=True)
class Archived(ClassEvent):
    """A seat's lines, packed. It has no slot by seat, since a later one may hold fewer."""

    kind = "class archive"
    seat: str
    packed: str  # base 64 of zlib of the lines
    until: int  # the order of the last `Received` that it replaces


@dataclass(slots=True)
class Added(ClassEvent):
    """What was found in a file that the teacher added to the class's report."""

    kind = "class file"
    file: str  # an id, which is the same if the same file is added again
    name: str
    found: list[Any]  # this and the name are empty once the file is taken out

    @property
    def slot(self) -> str:
        return f"class file {self.lesson} {self.file}"


@dataclass(slots=True)
class Dealt(ClassEvent):
    """A game between two of the class, as it stood."""

    kind = "class game"
    round: int  # from 1
    board: int  # its place in the round, from 0
    dealer: dict[str, Any]
    benched: dict[str, str] = field(default_factory=dict)  # by the teacher: each seat's last word

    @property
    def slot(self) -> str:
        return f"class game {self.lesson} {self.round} {self.board}"


@dataclass(slots=True)
class Reached(Event):
    """One of a pupil's standings, which a live class is sent in place of the work behind it."""

    kind = "standing"
    name: str
    first: int
    second: int


@dataclass(slots=True)
class Unknown(Event):
    """From a later release. It means nothing here, but is passed on as it came."""

    line: dict[str, Any] = field(default_factory=dict)


_KINDS = (
    Named, Merged, Chose, ChoseText, Place, Tried, Skipped, Joined, WrotePuzzle, Played, Rushed,
    Resat, InClass, Taught, Heard, Received, Archived, Added, Dealt, Reached, WroteCode,
)  # fmt: skip
_STAMP = {"id", "learner", "time"}
_CONVERTER = strict_converter(omit_if_default=True)
_READERS = {kind.kind: _CONVERTER.get_structure_hook(kind) for kind in _KINDS}


def is_deletion(event: Event) -> bool:
    return isinstance(event, Taught) and not event.plan


def read_event(line: Any) -> Event | None:
    """The event in a line of the log, or None if the line is damaged."""
    event: Event
    try:
        if not line.keys() >= _STAMP:
            return None
        if reader := _READERS.get(line["type"]):
            event = reader(line, None)
        else:
            event = _CONVERTER.structure(line | {"line": line}, Unknown)
    except WRONG_SHAPE:
        return None
    event.order = event.order or order_at(event.time)
    return event if 0 <= event.order <= LAST_ORDER else None


def line_of(event: Event) -> dict[str, Any]:
    if isinstance(event, Unknown):
        return event.line
    stamp = {"type": event.kind, "id": event.id, "learner": event.learner, "time": event.time}
    line: dict[str, Any] = stamp | _CONVERTER.unstructure(event)
    if line.get("order") == order_at(event.time):
        del line["order"]
    return line
