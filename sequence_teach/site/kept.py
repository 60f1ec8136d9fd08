"""Work on the site, whose only lasting copy is the lines in the browser's store."""

from collections import defaultdict
from collections.abc import Iterable

from ..progress.events import Event
from ..progress.exchange import Keys, Update, cover_of
from ..progress.history import History
from ..progress.learner import in_order
from ..progress.lines import event_in, text_of
from ..progress.storage import NoStorage, Take


class BrowserLog(NoStorage):
    """A line stays under the learner who saved it, so that no two tabs differ over its place."""

    def __init__(self) -> None:
        self._arrived: list[Event] = []
        self._stored: set[tuple[str, str]] = set()  # the learner and the id of each
        self._changes_stored = 0

    def add_lines(self, lines: Iterable[str]) -> None:
        """One that can't be read, such as a later version's, is left where it is."""
        self._arrived += filter(None, map(event_in, lines))

    def catch_up(self, take: Take) -> None:
        arrived, self._arrived = sorted(self._arrived, key=in_order), []
        for event in arrived:
            self._stored.add((event.learner, event.id))
            take(event)

    def updates(self, history: History) -> list[Update]:
        """What the store lacks. Only the last drops lines, once all that replace them are in."""
        if history.changes == self._changes_stored:
            return []
        events = (event for one in history.learners for event in one.events.values())
        standing = {(event.learner, event.id): event for event in events}
        keep: dict[str, dict[str, str]] = defaultdict(dict)
        drop: Keys = defaultdict(list)
        for learner, key in standing.keys() - self._stored:
            keep[learner][key] = text_of(standing[learner, key])
        for learner, key in self._stored - standing.keys():
            drop[learner].append(key)
        self._stored, self._changes_stored = {*standing}, history.changes
        owners = [*(keep or drop)]
        return [
            Update(one, cover_of(history.by_id[one]), keep[one], drop if one == owners[-1] else {})
            for one in owners
        ]
