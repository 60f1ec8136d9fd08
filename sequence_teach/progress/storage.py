"""Where events are kept between visits."""

from collections.abc import Callable, Collection, Iterable
from contextlib import AbstractContextManager, nullcontext
from typing import Protocol

from ..language import _
from .events import Event

Take = Callable[[Event], object]


class StorageError(Exception):
    """The events can't be read or written just now.

    The message and its cause are marked, and worded when shown: one log serves many learners.
    """

    def __init__(self, message: str, cause: str, file: str) -> None:
        super().__init__(message)
        self.message, self.cause, self.file = message, cause, file

    def __str__(self) -> str:
        return _(self.message, cause=_(self.cause), file=self.file)


class Storage(Protocol):
    """A list of events, which other notebooks may be adding to."""

    @property
    def name(self) -> str:
        """Where it is, for messages."""

    @property
    def damaged(self) -> list[int]:
        """The numbers of the lines that could not be read."""

    @property
    def length(self) -> int:
        """In lines."""

    @property
    def is_old(self) -> bool:
        """Whether it is in an earlier format, and so must be rewritten before it is added to."""

    def catch_up(self, take: Take) -> None:
        """Pass on each event that was added since last time. One may come twice."""

    def locked(self, take: Take) -> AbstractContextManager[None]:
        """Catch up, and keep other notebooks out during the block. Writing needs this."""

    def append(self, events: Iterable[Event]) -> None: ...

    def rewrite(self, events: Iterable[Event], erasing: Collection[str] = ()) -> None:
        """Put these in the place of all that is there, in one step.

        `erasing` has the lessons of deleted classes, which no spare copy may keep either.
        """


class NoStorage:
    """For progress that is only looked at, such as a pupil's file in a report."""

    name, length, is_old = "memory", 0, False

    @property
    def damaged(self) -> list[int]:
        return []

    def catch_up(self, take: Take) -> None:
        pass

    def locked(self, take: Take) -> AbstractContextManager[None]:
        return nullcontext()

    def append(self, events: Iterable[Event]) -> None:
        pass

    def rewrite(self, events: Iterable[Event], erasing: Collection[str] = ()) -> None:
        pass
