"""What the log's events add up to for one person."""

from dataclasses import dataclass, field
from operator import attrgetter, itemgetter
from typing import Any, TypeVar

from ..engine.rules import PRESETS
from .events import Event, Joined, Named, Place, Played, Setting, Skipped, Tried, WrotePuzzle

_Kind = TypeVar("_Kind", Played, Joined, WrotePuzzle)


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
    work: dict[str, list[Tried | Skipped]] = field(default_factory=dict)  # by assignment
    places: dict[str, str] = field(default_factory=dict)  # the open exercise of each set
    finished: set[str] = field(default_factory=set)  # the tables where a game reached its end
    last: str = ""  # the set or table used last
    _last_time: str = ""
    _kept: dict[str, Event] = field(default_factory=dict)  # games, assignments and puzzles, by slot

    @property
    def games(self) -> dict[str, Played]:
        """Each at its latest, oldest first."""
        return {event.game: event for event in self._in_order(Played)}

    @property
    def assignments(self) -> dict[str, Joined]:
        """The current one is last."""
        return {event.key: event for event in self._in_order(Joined)}

    @property
    def puzzles(self) -> dict[str, dict[str, Any]]:
        """The puzzles that they have written, by id."""
        return {event.name: event.puzzle for event in self._in_order(WrotePuzzle) if event.puzzle}

    @property
    def clean(self) -> dict[str, bool]:
        """Whether the latest try at each exercise was right, with no help."""
        return {name: max(tries[::-1], key=itemgetter(0))[1] for name, tries in self.tries.items()}

    @property
    def preset(self) -> str:
        """The name of the rules that their own table plays by."""
        chosen = self.settings.get("rules", "")
        return chosen if chosen in PRESETS else "official"

    @property
    def latest_time(self) -> str:
        return max((event.time for event in self.events.values()), default="")

    def apply(self, event: Event) -> None:
        """Events may come in any order, as they do when an older file is restored."""
        if isinstance(event, Played) and event.result:
            self.finished.add(event.table)
        slot = event.slot
        if slot in self.events and event.time < self.events[slot].time:
            return
        self.events[slot] = event
        match event:
            case Tried():
                self._tried(event)
            case Skipped():
                self.work.setdefault(event.assignment, []).append(event)
            case Setting():
                self.settings[event.name] = event.value
            case Named():
                self.name = event.name
            case Place():
                self.places[event.set] = event.exercise
                self._used(event.set, event.time)
            case Played():
                self._keep(event)
                self._used(event.table, event.time)
            case Joined() | WrotePuzzle():
                self._keep(event)

    def _tried(self, event: Tried) -> None:
        stars = stars_for(event.misses, event.hints, event.shown) if event.solved else 0
        self.tries.setdefault(event.exercise, []).append((event.time, stars == 3))
        if stars > self.stars.get(event.exercise, 0):
            self.stars[event.exercise] = stars
        if event.assignment:
            self.work.setdefault(event.assignment, []).append(event)

    def _used(self, name: str, time: str) -> None:
        if time >= self._last_time:
            self.last, self._last_time = name, time

    def _keep(self, event: Event) -> None:
        self._kept.pop(event.slot, None)  # so that a tie in time goes to the newcomer
        self._kept[event.slot] = event

    def _in_order(self, kind: type[_Kind]) -> list[_Kind]:
        events = [event for event in self._kept.values() if isinstance(event, kind)]
        return sorted(events, key=attrgetter("time"))
