"""Everyone's events on this computer. Trouble with the storage is a warning, never an error."""

import gc
import secrets
from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from typing import TypeVar

from ..language import N_
from . import clock
from .events import Chose, Event, Merged, Named
from .learner import Learner, in_order
from .settings import PICKED, REMOVED
from .storage import NoStorage, Storage, StorageError

_SLACK = 2000  # lines that no longer matter, which even a short log may have

AnyEvent = TypeVar("AnyEvent", bound=Event)


def new_id() -> str:
    return secrets.token_hex(8)


class History:
    """It doesn't know who is at any board: that is each board's own `Progress`."""

    def __init__(self, storage: Storage | None = None) -> None:
        self.storage = storage or NoStorage()
        self.by_id: dict[str, Learner] = {}  # someone who was merged is here under each id
        self.changes = 0
        self._trouble: StorageError | None = None
        self._newcomer = Learner(new_id())
        self._unsaved: list[Event] = []
        self._last_pick: Event | None = None
        self.catch_up()
        if not self.storage.damaged:  # or the learner would never hear of the damage
            self._erase_deleted()
            self._compact_if_long()

    @property
    def newcomer(self) -> Learner:
        """Someone who has saved nothing yet, and is the same for every board here."""
        if self._newcomer.id in self.by_id:
            self._newcomer = Learner(new_id())
        return self._newcomer

    @property
    def learners(self) -> list[Learner]:
        return [*dict.fromkeys(self.by_id.values())]

    @property
    def people(self) -> list[Learner]:
        """The learners that there are to choose from."""
        return [one for one in self.learners if (one.name or one.has_work) and not is_removed(one)]

    @property
    def likeliest_learner(self) -> Learner | None:
        """Whoever picked their name last, or else the first there was. Nobody after a sign-out."""
        pick = self._last_pick
        if isinstance(pick, Chose) and not PICKED.value_in(pick):
            return None
        learner = self.by_id[pick.learner] if pick else next(iter(self.by_id.values()), None)
        return None if learner and is_removed(learner) else learner

    @property
    def trouble(self) -> str:
        """Why the storage isn't working."""
        return str(self._trouble or "")

    def named(self, name: str) -> list[Learner]:
        return [one for one in self.people if one.name.casefold() == name.casefold()]

    def catch_up(self) -> None:
        """Take in what other notebooks have saved."""
        try:
            with _collector_paused():
                self.storage.catch_up(self._take)
        except StorageError as error:
            self._trouble = error

    def add(self, event: AnyEvent, whose: Callable[[], Learner]) -> AnyEvent:
        return self.add_all([event], whose)[0]

    def add_all(self, events: Sequence[AnyEvent], whose: Callable[[], Learner]) -> list[AnyEvent]:
        """`whose` is asked after catching up, as another notebook may just have begun the log."""
        return self.add_made(lambda: events, whose) if events else []

    def add_made(
        self, make: Callable[[], Sequence[AnyEvent]], whose: Callable[[], Learner]
    ) -> list[AnyEvent]:
        """For events that follow from the latest ones. Nobody else can save while `make` runs."""
        saved: list[AnyEvent] = []

        def stamped() -> Iterator[AnyEvent]:
            learner = whose()
            self.by_id.setdefault(learner.id, learner)
            for event in make():
                time, order = clock.stamp(after=learner.latest_order)
                saved.append(
                    replace(event, id=new_id(), learner=learner.id, time=time, order=order)
                )
                yield saved[-1]

        self._write(stamped)
        return saved

    def merge(self, events: Iterable[Event]) -> bool:
        """Add events that were saved elsewhere. Says whether any was news."""
        ordered = sorted(events, key=in_order)  # a browser keeps them in no order
        return bool(self._write(lambda: ordered))

    def _write(self, make: Callable[[], Iterable[AnyEvent]]) -> list[AnyEvent]:
        def take_news() -> list[AnyEvent]:
            news = [event for event in make() if self._take(event)]
            self._unsaved += news
            self._unsaved = [event for event in self._unsaved if self._matters(event)]
            return news

        news = None
        try:
            with self.storage.locked(self._take):
                news = take_news()
                if self.storage.is_old:
                    self.storage.rewrite(self._live_events())
                else:
                    self.storage.append(self._unsaved)
            self._unsaved, self._trouble = [], None
            self._erase_deleted()
            self._compact_if_long()
        except StorageError as error:
            # Kept for the next try. A part that did reach the disk is known again by its id.
            self._trouble = error
        return take_news() if news is None else news

    def _erase_deleted(self) -> None:
        """If this fails, the next save tries again."""
        if not any(one.needs_erasing for one in self.by_id.values()):
            return
        try:
            with self.storage.locked(self._take):
                deleted = {lesson for one in self.learners for lesson in one.deleted}
                self.storage.rewrite(self._live_events(), erasing=deleted)
        except StorageError as error:
            # Translators: {cause} is mostly the computer's own words, such as "Permission denied".
            message = N_(
                "A deleted class is still on the disk, in {file}: {cause}. "
                "The course will try to erase it again whenever it saves."
            )
            self._trouble = StorageError(message, error.cause, self.storage.name)
        else:
            for one in self.learners:
                one.needs_erasing = False

    def _compact_if_long(self) -> None:
        """If this fails, the log is as it was."""
        live = sum(len(one.events) for one in self.learners)
        if self.storage.length > _SLACK + live * 1.25:
            with suppress(StorageError), self.storage.locked(self._take):
                self.storage.rewrite(self._live_events())

    def _live_events(self) -> Iterator[Event]:
        """The last pick comes last, which is how it is known again."""
        for learner in self.learners:
            yield from (event for event in learner.events.values() if event is not self._last_pick)
        if self._last_pick:
            yield self._last_pick

    def _matters(self, event: Event) -> bool:
        return self.by_id[event.learner].events.get(event.slot) is event

    def _take(self, event: Event) -> bool:
        """Says whether it was news."""
        learner = self._learner(event.learner)
        if not learner.apply(event):
            return False
        self.changes += 1
        if isinstance(event, Merged):
            self._make_one(learner, self._learner(event.other))
        elif isinstance(event, Named) or (isinstance(event, Chose) and event.name == PICKED.name):
            self._last_pick = event
        return True

    def _learner(self, learner_id: str) -> Learner:
        return self.by_id.get(learner_id) or self.by_id.setdefault(learner_id, Learner(learner_id))

    def _make_one(self, learner: Learner, other: Learner) -> None:
        for event in [*other.events.values()]:
            learner.apply(event)
        learner.needs_erasing |= other.needs_erasing
        self.by_id |= {name: learner for name, one in self.by_id.items() if one is other}


def is_removed(learner: Learner) -> bool:
    return learner.setting(REMOVED)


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
