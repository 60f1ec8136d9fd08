"""The table that a learner is at, which is kept with their progress and so outlasts a reload."""

from dataclasses import dataclass

from ..engine.errors import SequenceError
from ..progress.events import Chose
from ..progress.progress import Progress
from ..progress.settings import Setting
from .hosting import Hosting
from .visiting import Visiting

FriendsTable = Hosting | Visiting


@dataclass(frozen=True)
class _Stored:
    hosting: Hosting | None = None
    visiting: Visiting | None = None


def _is_whole(stored: _Stored) -> bool:
    try:
        if table := stored.hosting or stored.visiting:
            table.channel()
    except (SequenceError, ValueError, IndexError):
        return False
    return True


_TABLE = Setting("friends table", _Stored, _Stored(), _is_whole)


class KeptTable:
    def __init__(self, progress: Progress) -> None:
        self._progress = progress
        self._event: Chose | None = None
        self._table: FriendsTable | None = None

    def get(self) -> FriendsTable | None:
        if (event := self._progress.me.last_choice(_TABLE)) is not self._event:
            stored = _TABLE.value_in(event)
            self._event, self._table = event, stored.hosting or stored.visiting
        return self._table

    def set(self, table: FriendsTable | None) -> None:
        if table != self.get():
            stored = _Stored(hosting=table) if isinstance(table, Hosting) else _Stored(None, table)
            self._progress.set(_TABLE, stored)
