"""The learner at one board or page, and saving as that learner."""

import os
import unicodedata
from functools import cache
from operator import attrgetter
from pathlib import Path

from platformdirs import user_data_path

from ..engine.errors import SequenceError
from ..engine.words import counted, listing
from .events import Event, Named, Setting
from .history import PICKED, History, new_id
from .learner import Learner
from .log_file import LogFile

LONGEST_NAME = 40


class Progress:
    """Each board has its own. The boards of a notebook share one `History`."""

    def __init__(self, history: History | None = None) -> None:
        """Without a history, nothing outlasts it."""
        self.history = history or History()
        self._me = self.history.likeliest_learner

    @classmethod
    def in_folder(cls, folder: Path) -> "Progress":
        return cls(History(LogFile(folder)))

    @property
    def me(self) -> Learner:
        # A newcomer who has saved nothing gives way to whoever turns up in another notebook.
        if self._me.id not in self.history.learners:
            self._me = self.history.likeliest_learner
        return self._me

    @property
    def warning(self) -> str:
        if self.history.trouble or not self.can_dismiss_warning:
            return self.history.trouble
        lines = self.history.storage.damaged
        where = listing(lines) if len(lines) <= 3 else f"{lines[0]} to {lines[-1]}"
        return (
            f"Skipped {counted(len(lines), 'damaged line')} ({where}) "
            f"in {self.history.storage.name}. The rest of your progress is safe."
        )

    @property
    def can_dismiss_warning(self) -> bool:
        lines = self.history.storage.damaged
        is_news = bool(lines) and self.me.settings.get("damage seen") != str(lines[-1])
        return is_news and not self.history.trouble

    def dismiss_warning(self) -> None:
        if self.can_dismiss_warning:
            self.set("damage seen", str(self.history.storage.damaged[-1]))

    def save(self, event: Event) -> None:
        self.history.add(event, lambda: self.me)

    def set(self, name: str, value: str) -> None:
        self.save(Setting(name, value))

    def follow(self, other: "Progress") -> None:
        """Take on the learner of another board, without saving anything."""
        self._me = other.me

    def switch_to(self, learner_id: str) -> None:
        if learner_id in self.history.learners:
            self._me = self.history.learners[learner_id]
            self.set(PICKED, "yes")  # saving the name again could undo a later renaming

    def restore(self, events: list[Event]) -> bool:
        """Merge in saved events and become their latest learner. Says whether any were new."""
        before = len(self.history.events)
        self.history.merge(events)
        is_news = len(self.history.events) > before
        self.switch_to(sorted(events, key=attrgetter("time"))[-1].learner)
        return is_news

    def add_learner(self, name: str) -> None:
        """Switch to the person of that name, who may be new."""
        name = tidy_name(name)
        if learner := self.history.named(name):
            self.switch_to(learner.id)
        else:
            self.start_afresh(name)

    def start_afresh(self, name: str = "") -> None:
        """Become a new learner, even if someone here has the same name."""
        learner = Learner(new_id())
        self.history.add(Named(name), lambda: learner)
        self._me = learner

    def rename(self, name: str) -> None:
        name = tidy_name(name)
        if (namesake := self.history.named(name)) and namesake is not self.me:
            raise SequenceError(f"Someone here is already called {name}. Pick them from the list.")
        self.save(Named(name))


def tidy_name(name: str) -> str:
    name = " ".join(unicodedata.normalize("NFC", name).split())
    name = "".join(char for char in name if unicodedata.category(char) not in ("Cc", "Cs"))
    if not 1 <= len(name) <= LONGEST_NAME:
        raise SequenceError(f"Type a name first, of up to {LONGEST_NAME} letters.")
    return name


def saved_progress() -> Progress:
    """For a new board: the user's data folder, as whoever picked their name last."""
    home = os.environ.get("SEQUENCE_TEACH_HOME")
    history = _history(Path(home).expanduser() if home else user_data_path("sequence-teach", False))
    history.catch_up()
    return Progress(history)


@cache
def _history(folder: Path) -> History:
    """Read once for all the boards of a notebook."""
    return History(LogFile(folder))
