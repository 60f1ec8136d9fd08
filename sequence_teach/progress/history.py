"""Everyone's events on this computer. Trouble with the storage is a warning, never an error."""

import gc
import secrets
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import replace
from datetime import UTC, datetime, timedelta

from .events import Event, Named, Setting, Tried
from .learner import Learner
from .storage import NoStorage, Storage, StorageError

PICKED = "picked"  # the setting that is saved when someone picks their name from the list


def new_id() -> str:
    return secrets.token_hex(8)


class History:
    """It doesn't know who is at any board: that is each board's own `Progress`."""

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or NoStorage()
        self.learners: dict[str, Learner] = {}
        self.events: list[Event] = []  # in the order that they came
        self.trouble = ""  # why the storage isn't working
        self._newcomer = Learner(new_id())
        self._seen: set[str] = set()
        self._unsaved: list[Event] = []
        self._last_pick: Event | None = None
        self._latest_time = self._last_try = ""
        self.catch_up()

    @property
    def likeliest_learner(self) -> Learner:
        """Whoever typed or picked their name last, or else the first there was, or a newcomer."""
        if self._last_pick:
            return self.learners[self._last_pick.learner]
        return next(iter(self.learners.values()), self._newcomer)

    def named(self, name: str) -> Learner | None:
        alike = (one for one in self.learners.values() if one.name.casefold() == name.casefold())
        return next(alike, None)

    def catch_up(self) -> None:
        """Take in what other notebooks have saved."""
        try:
            with _collector_paused():
                self.storage.catch_up(self._take)
        except StorageError as error:
            self.trouble = str(error)

    def add(self, event: Event, whose: Callable[[], Learner]) -> None:
        """`whose` is asked after catching up, as another notebook may just have begun the log."""
        self._write(lambda: [self._stamped(event, whose())])

    def merge(self, events: Iterable[Event]) -> None:
        """Add events that were saved elsewhere, leaving out those that are here already."""
        self._write(lambda: [*{e.id: e for e in events if e.id not in self._seen}.values()])

    def _write(self, make: Callable[[], list[Event]]) -> None:
        new = None
        try:
            with self.storage.writing(self._take) as events:
                new = make()
                events += [*self._unsaved, *new]
            self._unsaved, self.trouble = [], ""
        except StorageError as error:
            # Kept for the next try. A part that did reach the disk is known again by its id.
            new = make() if new is None else new
            self._unsaved += new
            self.trouble = str(error)
        for event in new:
            self._take(event)

    def _stamped(self, event: Event, learner: Learner) -> Event:
        # Merging goes by time, so no two may tie. And the latest setting must win, even if it
        # is made on a server whose clock is behind the last one's.
        after = self._last_try if isinstance(event, Tried) else self._latest_time
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        with suppress(ValueError, OverflowError):
            next_instant = datetime.fromisoformat(after) + timedelta(milliseconds=1)
            now = max(now, next_instant.isoformat(timespec="milliseconds"))
        if isinstance(event, Tried):
            self._last_try = now
        self.learners.setdefault(learner.id, learner)
        return replace(event, id=new_id(), learner=learner.id, time=now)

    def _take(self, event: Event) -> None:
        if event.id in self._seen:
            return
        self._seen.add(event.id)
        self.events.append(event)
        if event.learner not in self.learners:
            self.learners[event.learner] = Learner(event.learner)
        self.learners[event.learner].apply(event)
        if isinstance(event, Tried):
            return
        self._latest_time = max(self._latest_time, event.time)
        is_pick = isinstance(event, Named) or (isinstance(event, Setting) and event.name == PICKED)
        if is_pick and not (self._last_pick and event.time < self._last_pick.time):
            self._last_pick = event


@contextmanager
def _collector_paused() -> Iterator[None]:
    """Looking for garbage among events that are all being kept would double a long log's load."""
    was_on = gc.isenabled()
    gc.disable()
    try:
        yield
    finally:
        if was_on:
            gc.enable()
