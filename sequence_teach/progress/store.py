"""Everyone's progress on this computer. Trouble with the disk is a warning, never an error."""

import gc
import os
import secrets
import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime, timedelta
from functools import cache
from operator import itemgetter
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from ..engine.errors import NotationError, SequenceError
from ..engine.words import counted, listing
from .learner import Learner, is_event, slot_of
from .log import Event, Log, NewerFormatError, values_in

LONGEST_NAME = 40
_CHOOSING = "learner learner", "setting picked"  # the slots that say who is learning now


def new_id() -> str:
    return secrets.token_hex(8)


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder, nothing is saved."""
        self.learners: dict[str, Learner] = {}
        self.history: list[Event] = []  # in the order that they came
        self._log = Log(folder / "progress.jsonl", self._take) if folder else None
        self._seen: set[str] = set()
        self._unsaved: list[Event] = []
        self.chosen_last = ""
        self._chosen_time = self._latest_time = self._last_try = self._trouble = ""
        self.me = Learner(new_id())
        self.catch_up()

    @property
    def changes(self) -> int:
        return len(self.history)

    @property
    def warning(self) -> str:
        if self._trouble or self._log is None:
            return self._trouble
        lines = self._log.damaged
        if not lines or self.me.settings.get("damage seen") == str(lines[-1]):
            return ""
        where = listing(lines) if len(lines) <= 3 else f"{lines[0]} to {lines[-1]}"
        return (
            f"Skipped {counted(len(lines), 'damaged line')} ({where}) in {self._log.path}. "
            "The rest of your progress is safe."
        )

    @property
    def can_dismiss_warning(self) -> bool:
        return bool(self.warning) and not self._trouble

    def dismiss_warning(self) -> None:
        if self._log and self.can_dismiss_warning:
            self.set("damage seen", str(self._log.damaged[-1]))

    def catch_up(self) -> None:
        """Take in what other notebooks have saved."""
        try:
            if self._log:
                with _collector_paused():
                    self._log.catch_up()
        except (OSError, NewerFormatError) as error:
            self._trouble = self._explain(error)
        self._adopt()

    def save(self, kind: str, **fields: Any) -> None:
        self._add(lambda: [self._event(kind, fields)])

    def restore(self, text: str) -> tuple[list[Learner], int]:
        """Merge in a saved log. Returns whose it was, the latest last, and its damaged lines."""
        try:
            values = values_in(text)
        except NewerFormatError:
            raise NotationError("It is from a newer sequence-teach. Upgrade to open it.") from None
        events: list[Any] = [value for value in values if is_event(value)]
        if not events:
            raise NotationError("It is not a file of saved progress, or there is none in it.")
        self._add(lambda: [*{e["id"]: e for e in events if e["id"] not in self._seen}.values()])
        owners = {event["learner"]: None for event in sorted(events, key=itemgetter("time"))[::-1]}
        found = [self.learners[who] for who in reversed(owners) if who in self.learners]
        return found, len(values) - len(events)

    def _add(self, make: Callable[[], list[Event]]) -> None:
        new = None
        if self._log:
            try:
                with self._log.writing() as events:
                    self._adopt()
                    new = make()
                    events += [*self._unsaved, *new]
                self._unsaved, self._trouble = [], ""
            except (OSError, NewerFormatError) as error:
                # Kept for the next try. A part that did reach the disk is known again by its id.
                new = make() if new is None else new
                self._unsaved += new
                self._trouble = self._explain(error)
        for event in make() if new is None else new:
            self._take(event)

    def set(self, name: str, value: str) -> None:
        self.save("setting", name=name, value=value)

    def switch_to(self, learner_id: str) -> None:
        if learner_id in self.learners:
            self.me = self.learners[learner_id]
            self.set("picked", "yes")  # saving the name again could undo a later renaming

    def add_learner(self, name: str) -> None:
        """Switch to the person of that name, who may be new."""
        name = tidy_name(name)
        if learner := self.named(name):
            self.switch_to(learner.id)
        else:
            self.start_afresh(name)

    def start_afresh(self, name: str = "") -> None:
        """Become a new learner, even if someone here has the same name."""
        self.me = Learner(new_id())
        self.learners[self.me.id] = self.me
        self.save("learner", name=name)

    def rename(self, name: str) -> None:
        name = tidy_name(name)
        if self.named(name) not in (None, self.me):
            raise SequenceError(f"Someone here is already called {name}. Pick them from the list.")
        self.save("learner", name=name)

    def named(self, name: str) -> Learner | None:
        alike = (one for one in self.learners.values() if one.name.casefold() == name.casefold())
        return next(alike, None)

    def _adopt(self) -> None:
        """Until this notebook has a learner, it is whoever picked their name last."""
        if self.me.id not in self.learners and self.learners:
            self.me = self.learners[self.chosen_last or next(iter(self.learners))]

    def _event(self, kind: str, fields: dict[str, Any]) -> Event:
        # Merging goes by time, so no two may tie. And the latest setting must win, even if it
        # is made on a server whose clock is behind the last one's.
        after = self._last_try if kind == "attempt" else self._latest_time
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        with suppress(ValueError, OverflowError):
            next_instant = datetime.fromisoformat(after) + timedelta(milliseconds=1)
            now = max(now, next_instant.isoformat(timespec="milliseconds"))
        if kind == "attempt":
            self._last_try = now
        self.learners.setdefault(self.me.id, self.me)
        return {"type": kind, "id": new_id(), "learner": self.me.id, "time": now, **fields}

    def _take(self, event: Any) -> bool:
        if not is_event(event):
            return False
        if event["id"] not in self._seen:
            self._seen.add(event["id"])
            self.history.append(event)
            who = event["learner"]
            if who not in self.learners:
                self.learners[who] = Learner(who)
            self.learners[who].apply(event)
            if event["type"] != "attempt":
                self._latest_time = max(self._latest_time, event["time"])
                if slot_of(event) in _CHOOSING and event["time"] >= self._chosen_time:
                    self.chosen_last, self._chosen_time = who, event["time"]
        return True

    def _explain(self, error: Exception) -> str:
        path = self._log.path if self._log else ""
        if isinstance(error, OSError):
            cause = error.strerror or "another program is holding it"
            return f"Progress is not being saved to {path}: {cause}. You can carry on."
        return (
            f"Progress is not being saved: {path} is from a newer sequence-teach, "
            "so it is left untouched. Upgrade to use it."
        )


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


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    name = "".join(char for char in name if unicodedata.category(char) not in ("Cc", "Cs"))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise SequenceError(f"Type a name first, of up to {LONGEST_NAME} letters.")
    return name


def saved_progress() -> Progress:
    """The progress in the user's data folder, shared by every board of this kernel."""
    home = os.environ.get("SEQUENCE_TEACH_HOME")
    progress = _opened(Path(home).expanduser() if home else user_data_path("sequence-teach", False))
    progress.catch_up()
    # An open board stays with its learner, but a new one is for whoever picked their name last.
    progress.me = progress.learners.get(progress.chosen_last, progress.me)
    return progress


_opened = cache(Progress)
