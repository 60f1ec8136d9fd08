"""Everyone's progress on this computer. Trouble with the disk is a warning, never an error."""

import os
import secrets
import unicodedata
from datetime import UTC, datetime
from functools import cache
from pathlib import Path
from typing import Any

from platformdirs import user_data_path

from ...engine.errors import SequenceError
from ...engine.words import counted, listing
from .learner import Learner, is_event
from .log import Event, Log, NewerFormatError

LONGEST_NAME = 40


def new_id() -> str:
    return secrets.token_hex(8)


class Progress:
    def __init__(self, folder: Path | None = None) -> None:
        """Without a folder, nothing is saved."""
        self.learners: dict[str, Learner] = {}
        self.changes = 0
        self._log = Log(folder / "progress.jsonl", self._take) if folder else None
        self._seen: set[str] = set()
        self._unsaved: list[Event] = []
        self.chosen_last = ""
        self._trouble = ""
        self.me = Learner(new_id())
        self.catch_up()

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
                self._log.catch_up()
        except (OSError, NewerFormatError) as error:
            self._trouble = self._explain(error)
        self._adopt()

    def save(self, kind: str, **fields: Any) -> None:
        event = None
        if self._log:
            try:
                with self._log.writing() as events:
                    self._adopt()
                    event = self._event(kind, fields)
                    events += [*self._unsaved, event]
                self._unsaved, self._trouble = [], ""
            except (OSError, NewerFormatError) as error:
                # Kept for the next try. A part that did reach the disk is known again by its id.
                event = event or self._event(kind, fields)
                self._unsaved.append(event)
                self._trouble = self._explain(error)
        self._take(event or self._event(kind, fields))

    def set(self, name: str, value: str) -> None:
        self.save("setting", name=name, value=value)

    def switch_to(self, learner_id: str) -> None:
        if learner_id in self.learners:
            self.me = self.learners[learner_id]
            self.save("learner", name=self.me.name)

    def add_learner(self, name: str) -> None:
        """Switch to the person of that name, who may be new."""
        name = _tidy(name)
        learner = self._named(name) or Learner(new_id(), name)
        self.learners[learner.id] = learner
        self.switch_to(learner.id)

    def rename(self, name: str) -> None:
        name = _tidy(name)
        if self._named(name) not in (None, self.me):
            raise SequenceError(f"Someone here is already called {name}. Pick them from the list.")
        self.save("learner", name=name)

    def _named(self, name: str) -> Learner | None:
        alike = (one for one in self.learners.values() if one.name.casefold() == name.casefold())
        return next(alike, None)

    def _adopt(self) -> None:
        """Until this notebook has a learner, it is whoever picked their name last."""
        if self.me.id not in self.learners and self.learners:
            self.me = self.learners[self.chosen_last or next(iter(self.learners))]

    def _event(self, kind: str, fields: dict[str, Any]) -> Event:
        now = datetime.now(UTC).isoformat(timespec="milliseconds")
        self.learners.setdefault(self.me.id, self.me)
        return {"type": kind, "id": new_id(), "learner": self.me.id, "time": now, **fields}

    def _take(self, event: Any) -> bool:
        if not is_event(event):
            return False
        if event["id"] not in self._seen:
            self._seen.add(event["id"])
            self.changes += 1
            who = event["learner"]
            if who not in self.learners:
                self.learners[who] = Learner(who)
            self.learners[who].apply(event)
            if event["type"] == "learner":
                self.chosen_last = who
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


def _tidy(name: str) -> str:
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
