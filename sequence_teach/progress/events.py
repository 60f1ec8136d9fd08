"""What can happen to a learner's progress. Each event is one line of the log."""

from dataclasses import dataclass, field
from typing import Any, ClassVar

import cattrs


@dataclass(slots=True, kw_only=True)
class Event:
    """Its id, learner and time are filled in when it is saved."""

    kind: ClassVar[str]  # its "type" in the log
    id: str = ""
    learner: str = ""
    time: str = ""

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
class Setting(Event):
    kind = "setting"
    name: str
    value: str

    @property
    def slot(self) -> str:
        return f"setting {self.name}"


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
    kind = "puzzle"
    name: str
    puzzle: dict[str, Any]  # as in a puzzle file; empty to take it back

    @property
    def slot(self) -> str:
        return f"puzzle {self.name}"


@dataclass(slots=True)
class Played(Event):
    """A whole game so far, so that no damaged line or second tab can break the others."""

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

    @property
    def slot(self) -> str:
        return f"game {self.game}"


@dataclass(slots=True)
class Unknown(Event):
    """From a later release. It means nothing here, but is passed on as it came."""

    line: dict[str, Any] = field(default_factory=dict)


_KINDS = Named, Setting, Place, Tried, Skipped, Joined, WrotePuzzle, Played
_STAMP = {"id", "learner", "time"}


def _exactly(wanted: type) -> Any:
    """cattrs would turn a damaged 4 into "4"."""

    def check(value: object, _: object) -> object:
        if type(value) is not wanted:
            raise TypeError
        return value

    return check


_CONVERTER = cattrs.Converter(detailed_validation=False, omit_if_default=True)
for _plain in str, int, bool:
    _CONVERTER.register_structure_hook(_plain, _exactly(_plain))
_CONVERTER.register_structure_hook_func(lambda hint: hint == list[Any], _exactly(list))
_CONVERTER.register_structure_hook_func(lambda hint: hint == dict[str, Any], _exactly(dict))
_READERS = {kind.kind: _CONVERTER.get_structure_hook(kind) for kind in _KINDS}


def read_event(line: Any) -> Event | None:
    """The event in a line of the log, or None if the line is damaged."""
    try:
        if not line.keys() >= _STAMP:
            return None
        if reader := _READERS.get(line["type"]):
            event: Event = reader(line, None)
            return event
        return _CONVERTER.structure(line | {"line": line}, Unknown)
    except (AttributeError, KeyError, TypeError):
        return None


def line_of(event: Event) -> dict[str, Any]:
    if isinstance(event, Unknown):
        return event.line
    stamp = {"type": event.kind, "id": event.id, "learner": event.learner, "time": event.time}
    fields: dict[str, Any] = _CONVERTER.unstructure(event)
    return stamp | fields
