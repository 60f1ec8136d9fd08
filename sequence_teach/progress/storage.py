"""Where events are kept between visits."""

from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from .events import Event

Take = Callable[[Event], None]


class StorageError(Exception):
    """The events can't be read or written just now. The message is for the learner."""


class Storage(Protocol):
    """An append-only list of events, which other notebooks may be adding to."""

    @property
    def name(self) -> str:
        """Where it is, for messages."""

    @property
    def damaged(self) -> list[int]:
        """The numbers of the lines that could not be read."""

    def catch_up(self, take: Take) -> None:
        """Pass on each event that was added since last time. One may come twice."""

    def writing(self, take: Take) -> AbstractContextManager[list[Event]]:
        """Catch up, and then add the events that the block leaves in the list, as one step."""


class NoStorage:
    """For progress that is only looked at, such as a pupil's file in a report."""

    name = "memory"

    @property
    def damaged(self) -> list[int]:
        return []

    def catch_up(self, take: Take) -> None:
        pass

    def writing(self, take: Take) -> AbstractContextManager[list[Event]]:
        return nullcontext([])
