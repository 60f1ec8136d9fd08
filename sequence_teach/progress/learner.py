"""What the log's events add up to for one person."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from ..engine.rules import PRESETS
from .log import Event

_COMMON = {"id": str, "learner": str, "time": str}
_FIELDS: dict[str, dict[str, type]] = {
    "learner": {"name": str},
    "setting": {"name": str, "value": str},
    "place": {"set": str, "exercise": str},
    "attempt": {
        "exercise": str, "answers": list, "solved": bool,
        "misses": int, "hints": int, "shown": bool,
    },
    "puzzle": {"name": str, "puzzle": dict},
    "assignment": {"key": str, "code": str, "file": str},
    "skip": {"exercise": str, "assignment": str},
    "game": {
        "game": str, "table": str, "deal": dict, "seats": list, "aids": bool, "pace": str,
        "moves": str, "forgot": list, "result": str,
    },
}  # fmt: skip
_SHAPES = {
    kind: (itemgetter(*_COMMON, *fields), (*_COMMON.values(), *fields.values()))
    for kind, fields in _FIELDS.items()
}


def is_event(value: Any) -> bool:
    """An event of a kind that this version doesn't know is not damage: it is passed over."""
    try:
        if value["type"] not in _SHAPES:
            return all(isinstance(value[name], str) for name in _COMMON)
        fields, types = _SHAPES[value["type"]]
        return tuple(map(type, fields(value))) == types
    except (KeyError, TypeError):
        return False


# Of these kinds, only the latest event with the same value in this field matters.
_LATEST_BY = {
    "learner": "type", "setting": "name", "place": "set",
    "puzzle": "name", "assignment": "key", "game": "game",
}  # fmt: skip


def slot_of(event: Event) -> str:
    kind = event["type"]
    return f"{kind} {event[_LATEST_BY[kind]]}" if kind in _LATEST_BY else str(event["id"])


def stars_for(misses: int, hints: int, shown: bool) -> int:
    return 1 if shown else 2 if misses or hints else 3


@dataclass
class Learner:
    id: str
    name: str = ""
    events: dict[str, Event] = field(default_factory=dict)  # by slot: all that still matter
    settings: dict[str, str] = field(default_factory=dict)
    stars: dict[str, int] = field(default_factory=dict)  # the best for each exercise solved
    tries: dict[str, list[tuple[str, bool]]] = field(default_factory=dict)  # each time; clean?
    work: dict[str, list[Event]] = field(default_factory=dict)  # each assignment's attempts, skips
    places: dict[str, str] = field(default_factory=dict)  # the open exercise of each set
    finished: set[str] = field(default_factory=set)  # the tables where a game reached its end
    last: str = ""  # the set or table used last
    _last_time: str = ""
    _latest: dict[str, dict[str, Event]] = field(default_factory=dict)  # by kind

    @property
    def games(self) -> dict[str, Event]:
        """Each at its latest, oldest first."""
        return self._in_order("game")

    @property
    def assignments(self) -> dict[str, Event]:
        """The current one is last."""
        return self._in_order("assignment")

    @property
    def puzzles(self) -> dict[str, Event]:
        """Those they have written, by id."""
        return {name: e["puzzle"] for name, e in self._in_order("puzzle").items() if e["puzzle"]}

    @property
    def clean(self) -> dict[str, bool]:
        """Was the latest try at each exercise right, unaided?"""
        return {name: max(tries[::-1], key=itemgetter(0))[1] for name, tries in self.tries.items()}

    def _in_order(self, kind: str) -> dict[str, Event]:
        return dict(sorted(self._latest.get(kind, {}).items(), key=lambda one: one[1]["time"]))

    @property
    def preset(self) -> str:
        """ "My table's rules"."""
        chosen = self.settings.get("rules", "")
        return chosen if chosen in PRESETS else "official"

    def apply(self, event: Event) -> None:
        """Events may come in any order, as they do when an older file is restored."""
        kind, time = event["type"], event["time"]
        if kind == "attempt":
            self.events[event["id"]] = event
            self._attempted(event)
            return
        slot = slot_of(event)
        if kind == "game" and event["result"]:
            self.finished.add(event["table"])
        if slot in self.events and time < self.events[slot]["time"]:
            return
        self.events[slot] = event
        match kind:
            case "place":
                self.places[event["set"]] = event["exercise"]
            case "skip":
                self.work.setdefault(event["assignment"], []).append(event)
            case "setting":
                self.settings[event["name"]] = event["value"]
            case "learner":
                self.name = event["name"]
            case "game" | "assignment" | "puzzle":
                latest = self._latest.setdefault(kind, {})
                latest.pop(event[_LATEST_BY[kind]], None)  # so that a tie in time goes to it
                latest[event[_LATEST_BY[kind]]] = event
        if kind in ("place", "game") and time >= self._last_time:
            self.last, self._last_time = event["set" if kind == "place" else "table"], time

    def _attempted(self, event: Event) -> None:
        exercise = event["exercise"]
        stars = event["solved"] and stars_for(event["misses"], event["hints"], event["shown"])
        self.tries.setdefault(exercise, []).append((event["time"], stars == 3))
        if stars > self.stars.get(exercise, 0):
            self.stars[exercise] = stars
        if "assignment" in event:
            self.work.setdefault(str(event["assignment"]), []).append(event)
