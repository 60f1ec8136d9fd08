"""The file of saved work, which the browser writes, and carrying on from one."""

import unicodedata
from dataclasses import dataclass

from ..language import _, ngettext
from .events import ClassEvent, Event, is_deletion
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
    # The name is the same in any language, since the course tells pupils to look for it.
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
    welcome = _("Welcome back, {name}.", name=name) if name else _("Welcome back.")
    of_classes = [one for one in events if isinstance(one, ClassEvent)]
    deletions = {one.lesson for one in of_classes if is_deletion(one)}
    left_out = ({one.lesson for one in of_classes} - deletions) & progress.me.deleted
    sentences = [welcome]
    if is_news:
        sentences.append(_("Your progress is restored."))
    if left_out:
        sentences.append(_left_out(len(left_out)))
    if not is_news:
        sentences.append(
            _("The rest was here already.") if left_out else _("It was all here already.")
        )
    if gone := deletions & kept:
        sentences.append(_gone(len(gone)))
    if damaged:
        sentences.append(_("Damaged lines skipped: {n}.", n=damaged))
    return " ".join(sentences)


def _left_out(classes: int) -> str:
    return ngettext(
        "The file has a class that you deleted for good, so that was not brought back.",
        "The file has {n} classes that you deleted for good, so those were not brought back.",
        classes,
    )


def _gone(classes: int) -> str:
    return ngettext(
        "You deleted a class before you saved the file, so it has now gone from here too.",
        "You deleted {n} classes before you saved the file, so they have now gone from here too.",
        classes,
    )
