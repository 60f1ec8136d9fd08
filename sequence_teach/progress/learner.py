"""What the log's events add up to for one person."""

from bisect import insort
from dataclasses import dataclass, field
from operator import attrgetter
from typing import Any

from .events import (
    Added,
    Archived,
    Chose,
    ClassEvent,
    Dealt,
    Event,
    Heard,
    InClass,
    Joined,
    Named,
    Place,
    Played,
    Received,
    Resat,
    Rushed,
    Skipped,
    Taught,
    Tried,
    WroteCode,
    WrotePuzzle,
    is_deletion,
)
from .settings import RULES, Setting, Value
from .writing import saved_puzzles

in_order = attrgetter("order")


def stars_for(misses: int, hints: int, shown: bool) -> int:
    return 1 if shown else 2 if misses or hints else 3


def is_clean(tried: Tried) -> bool:
    """Whether it was right at once, with no help."""
    return tried.solved and stars_for(tried.misses, tried.hints, tried.shown) == 3


def is_miss(tried: Tried) -> bool:
    """An unsolved try is also saved when help is first asked for, which costs as much."""
    return not (tried.solved or tried.hints or tried.shown)


@dataclass(eq=False)
class KeptSeat:
    """What a teacher has had from one seat of a live class."""

    archive: Archived | None = None
    received: list[Received] = field(default_factory=list)  # since the archive, in order


@dataclass(eq=False)
class Learner:
    id: str
    name: str = ""
    events: dict[str, Event] = field(default_factory=dict)  # by slot: all that still matter
    stars: dict[str, int] = field(default_factory=dict)  # the best for each exercise solved
    tries: dict[str, list[Tried]] = field(default_factory=dict)  # by exercise, in order
    work: dict[str, list[Tried | Skipped]] = field(default_factory=dict)  # by assignment, in order
    places: dict[str, str] = field(default_factory=dict)  # the open exercise of each set
    finished: set[str] = field(default_factory=set)  # the tables where a game reached its end
    best_rush: dict[bool, int] = field(default_factory=dict)  # by whether the clock was on
    resits: list[Resat] = field(default_factory=list)  # of the rules test, in order
    in_class: InClass | None = None
    taught: dict[str, Taught] = field(default_factory=dict)  # their live classes, by lesson
    heard: dict[str, dict[str, Heard]] = field(default_factory=dict)  # by lesson, and then pupil
    seats: dict[str, dict[str, KeptSeat]] = field(default_factory=dict)  # by lesson, and then seat
    added: dict[str, dict[str, Added]] = field(default_factory=dict)  # by lesson, and then file
    dealt: dict[str, dict[tuple[int, int], Dealt]] = field(default_factory=dict)  # by lesson
    deleted: set[str] = field(default_factory=set)  # the lessons of the classes that they deleted
    needs_erasing: bool = False  # an event of one of those has been seen, and may be in the log
    latest_order: int = 0
    _used: dict[str, int] = field(default_factory=dict)  # by set or table, its last use's order
    _saves: dict[str, dict[str, Played]] = field(default_factory=dict)  # by game, and then slot
    _joined: dict[str, Joined] = field(default_factory=dict)
    writing: list[WrotePuzzle] = field(default_factory=list)  # saves and unsaves, in order
    code: list[WroteCode] = field(default_factory=list)  # each version that was checked, in order

    @property
    def has_work(self) -> bool:
        return bool(
            self.tries
            or self.puzzles
            or self.best_rush
            or self.taught
            or any(one.moves for one in self.games.values())
        )

    @property
    def last(self) -> str:
        """The set or table used last."""
        return next(reversed(self.left_off.values()), "")

    @property
    def left_off(self) -> dict[str, str]:
        """For each topic, the set or table that was used last in it. The latest topic is last."""
        topics: dict[str, str] = {}
        for name in sorted(self._used, key=self._used.__getitem__):
            topic = name.partition("/")[0]
            topics.pop(topic, None)
            topics[topic] = name
        return topics

    @property
    def games(self) -> dict[str, Played]:
        """By id, oldest first. A game that went on in two places has a longer id for the second."""
        games = {}
        for game in self._saves:
            first, *others = self.saves_of(game)
            games[game] = first
            games |= {f"{game}-{other.sitting}": other for other in others}
        return dict(sorted(games.items(), key=lambda named: named[1].order))

    def saves_of(self, game: str) -> list[Played]:
        """Those that nothing has replaced, oldest first. There is usually one."""
        saves = sorted(self._saves.get(game, {}).values(), key=in_order)
        return [
            one for n, one in enumerate(saves, 1) if not any(s.replaces(one) for s in saves[n:])
        ]

    @property
    def assignments(self) -> dict[str, Joined]:
        """The current one is last."""
        return {event.key: event for event in sorted(self._joined.values(), key=in_order)}

    @property
    def puzzles(self) -> dict[str, dict[str, Any]]:
        """Those that they have written, by id, as the tables of a puzzle file."""
        return {
            name: one.puzzle | {"id": name} for name, one in saved_puzzles(self.writing).items()
        }

    @property
    def preset(self) -> str:
        """The name of the rules that their own table plays by."""
        return self.setting(RULES)

    def setting(self, setting: Setting[Value]) -> Value:
        return setting.value_in(self.last_choice(setting))

    def last_choice(self, setting: Setting[Any]) -> Chose | None:
        """The event that gave the setting its value, if it has ever been set."""
        event = self.events.get(Chose.slot_for(setting.name))
        return event if isinstance(event, Chose) else None

    def apply(self, event: Event) -> bool:
        """Says whether it was news. Events may come twice, and in any order."""
        if isinstance(event, ClassEvent) and not self._outlasts_deletion(event):
            return False
        slot = event.slot
        known = self.events.get(slot)
        if known and (
            known.id == event.id or (event.order, event.time) < (known.order, known.time)
        ):
            return False
        if isinstance(event, Played) and not self._played(event):
            return False
        if isinstance(event, Received | Archived) and not self._seated(event):
            return False
        self.events[slot] = event
        self.latest_order = max(self.latest_order, event.order)
        match event:
            case Tried():
                self._tried(event)
            case Skipped():
                insort(self.work.setdefault(event.assignment, []), event, key=in_order)
            case Named():
                self.name = event.name
            case Place():
                self.places[event.set] = event.exercise
                self._note_use(event.set, event.order)
            case Joined():
                self._joined[event.key] = event
            case WrotePuzzle():
                insort(self.writing, event, key=in_order)
            case WroteCode():
                insort(self.code, event, key=in_order)
            case Rushed():
                self.best_rush[event.timed] = max(event.found, self.best_rush.get(event.timed, 0))
            case Resat():
                insort(self.resits, event, key=in_order)
            case InClass():
                self.in_class = event
            case Taught():
                self.taught[event.lesson] = event
            case Heard():
                self.heard.setdefault(event.lesson, {})[event.pupil] = event
            case Added():
                self.added.setdefault(event.lesson, {})[event.file] = event
            case Dealt():
                self.dealt.setdefault(event.lesson, {})[event.round, event.board] = event
        return True

    def _tried(self, event: Tried) -> None:
        insort(self.tries.setdefault(event.exercise, []), event, key=in_order)
        stars = stars_for(event.misses, event.hints, event.shown) if event.solved else 0
        if stars > self.stars.get(event.exercise, 0):
            self.stars[event.exercise] = stars
        if event.assignment:
            insort(self.work.setdefault(event.assignment, []), event, key=in_order)

    def _played(self, event: Played) -> bool:
        """A finished game's save is kept even after an undo, as what it earned still stands."""
        saves = self._saves.setdefault(event.game, {})
        if event.result:
            self.finished.add(event.table)
        elif any(one.replaces(event) and one.order > event.order for one in saves.values()):
            return False
        for slot, one in [*saves.items()]:
            if event.replaces(one) and not one.result:
                del saves[slot], self.events[slot]
        saves[event.slot] = event
        self._note_use(event.table, event.order)
        return True

    def _outlasts_deletion(self, event: ClassEvent) -> bool:
        """A deletion replaces all of its class's other events, even those that are later."""
        lesson = event.lesson
        if not is_deletion(event):
            self.needs_erasing |= lesson in self.deleted
            return lesson not in self.deleted
        if lesson not in self.deleted:
            self.deleted.add(lesson)
            for kept in self.heard, self.seats, self.added, self.dealt:
                kept.pop(lesson, None)
            for slot, one in [*self.events.items()]:
                if isinstance(one, ClassEvent) and one.lesson == lesson:
                    del self.events[slot]
                    self.needs_erasing = True
        return True

    def _seated(self, event: Received | Archived) -> bool:
        seat = self.seats.setdefault(event.lesson, {}).setdefault(event.seat, KeptSeat())
        archive = seat.archive
        if isinstance(event, Received):
            if archive and event.order <= archive.until:
                return False
            insort(seat.received, event, key=in_order)
            return True
        if archive and (event.until, event.order) <= (archive.until, archive.order):
            return False
        for replaced in archive, *(one for one in seat.received if one.order <= event.until):
            if replaced:
                self.events.pop(replaced.slot, None)
        seat.archive = event
        seat.received = [one for one in seat.received if one.order > event.until]
        return True

    def _note_use(self, name: str, order: int) -> None:
        if order >= self._used.get(name, 0):
            self._used.pop(name, None)  # so that of two with one order, the later comes last
            self._used[name] = order
