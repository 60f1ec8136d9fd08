"""The file of saved work, which the browser writes, and carrying on from one."""

import unicodedata
from dataclasses import dataclass

from .events import ClassEvent, Event, is_deletion
from .learner import Learner
from .lines import FORMAT, as_line
from .progress import Progress
from .settings import ASKED

_RESTORED = "Your progress is restored."
_LEFT_OUT = (
    "The file has a class that you deleted for good, so that was not brought back.",
    "The file has {count} classes that you deleted for good, so those were not brought back.",
)
_GONE = (
    "You deleted a class before you saved the file, so it has now gone from here too.",
    "You deleted {count} classes before you saved the file, so they have now gone from here too.",
)


@dataclass(frozen=True)
class SavedFile:
    """All that the browser needs besides the learner's lines."""

    name: str
    first_line: str


def saved_file(learner: Learner) -> SavedFile:
    first_line = as_line({"format": FORMAT}).decode().rstrip()
    return SavedFile(text_file_name(f"sequence progress {learner.name}"), first_line)


def text_file_name(words: str) -> str:
    return f"{file_stem(words)}.txt"


def file_stem(words: str) -> str:
    """Only letters and digits are kept, so that a name can't lead to another folder."""
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in words)
    return "-".join("".join(letters).split())


def carry_on_from(progress: Progress, events: list[Event], damaged: int = 0) -> str:
    """Merge saved events in and become their learner. Returns a few words on how it went."""
    history = progress.history
    kept = {lesson for one in history.learners for lesson in one.taught.keys() - one.deleted}
    is_news = progress.restore(events)
    name = progress.me.name
    if not name:
        progress.set(ASKED, True)
    welcome = f"Welcome back, {name}." if name else "Welcome back."
    of_classes = [one for one in events if isinstance(one, ClassEvent)]
    deletions = {one.lesson for one in of_classes if is_deletion(one)}
    left_out = ({one.lesson for one in of_classes} - deletions) & progress.me.deleted
    sentences = [
        welcome,
        _RESTORED if is_news else "" if left_out else "It was all here already.",
        _about(left_out, _LEFT_OUT),
        "The rest was here already." if left_out and not is_news else "",
        _about(deletions & kept, _GONE),
        f"Damaged lines skipped: {damaged}." if damaged else "",
    ]
    return " ".join(filter(None, sentences))


def _about(lessons: set[str], wordings: tuple[str, str]) -> str:
    """The wording for one class or for several, or nothing for none."""
    return wordings[len(lessons) > 1].format(count=len(lessons)) if lessons else ""
