"""The file of saved work, which the browser writes, and carrying on from one."""

import unicodedata
from dataclasses import dataclass

from .events import Event
from .learner import Learner
from .lines import FORMAT, as_line
from .progress import Progress
from .settings import ASKED


@dataclass(frozen=True)
class SavedFile:
    """All that the browser needs besides the learner's lines."""

    name: str
    first_line: str


def saved_file(learner: Learner) -> SavedFile:
    first_line = as_line({"format": FORMAT}).decode().rstrip()
    return SavedFile(text_file_name(f"sequence progress {learner.name}"), first_line)


def text_file_name(words: str) -> str:
    """Only letters and digits are kept, so that a name can't lead to another folder."""
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in words)
    return "-".join("".join(letters).split()) + ".txt"


def carry_on_from(progress: Progress, events: list[Event], damaged: int = 0) -> str:
    """Merge saved events in and become their learner. Returns a few words on how it went."""
    is_news = progress.restore(events)
    name = progress.me.name
    if not name:
        progress.set(ASKED, True)
    welcome = f"Welcome back, {name}." if name else "Welcome back."
    news = "Your progress is restored." if is_news else "It was all here already."
    lost = f" Damaged lines skipped: {damaged}." if damaged else ""
    return f"{welcome} {news}{lost}"
