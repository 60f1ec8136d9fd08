"""What the log's events add up to for one person."""

from dataclasses import dataclass, field
from operator import itemgetter
from typing import Any

from ...engine.rules import PRESETS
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


def stars_for(misses: int, hints: int, shown: bool) -> int:
    return 1 if shown else 2 if misses or hints else 3


@dataclass
class Learner:
    id: str
    name: str = ""
    settings: dict[str, str] = field(default_factory=dict)
    stars: dict[str, int] = field(default_factory=dict)  # the best for each exercise solved
    clean: dict[str, bool] = field(default_factory=dict)  # was the latest try right, unaided?
    places: dict[str, str] = field(default_factory=dict)  # the open exercise of each set
    games: dict[str, Event] = field(default_factory=dict)  # each at its latest, oldest first
    finished: set[str] = field(default_factory=set)  # the tables where a game reached its end
    tries: dict[str, list[tuple[str, bool]]] = field(default_factory=dict)  # each time; clean?
    puzzles: dict[str, Event] = field(default_factory=dict)  # those they have written, by id
    last: str = ""  # the set or table used last

    @property
    def preset(self) -> str:
        """ "My table's rules"."""
        chosen = self.settings.get("rules", "")
        return chosen if chosen in PRESETS else "official"

    def apply(self, event: Event) -> None:
        match event["type"]:
            case "attempt":
                exercise = event["exercise"]
                stars = event["solved"] and stars_for(
                    event["misses"], event["hints"], event["shown"]
                )
                self.clean[exercise] = stars == 3
                self.tries.setdefault(exercise, []).append((event["time"], stars == 3))
                if stars > self.stars.get(exercise, 0):
                    self.stars[exercise] = stars
            case "place":
                self.places[event["set"]], self.last = event["exercise"], event["set"]
            case "game":
                self.games.pop(event["game"], None)
                self.games[event["game"]], self.last = event, event["table"]
                if event["result"]:
                    self.finished.add(event["table"])
            case "puzzle":
                self.puzzles[event["name"]] = event["puzzle"]
                if not event["puzzle"]:
                    del self.puzzles[event["name"]]
            case "setting":
                self.settings[event["name"]] = event["value"]
            case "learner":
                self.name = event["name"]
