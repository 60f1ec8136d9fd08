"""Whether a learner's work will be here tomorrow, and the file to take away if it won't."""

import unicodedata

from .learner import Learner, in_order
from .lines import log_text


def saved_work(learner: Learner) -> tuple[str, str]:
    """The name and text of the file that **Save my work to a file** writes in the browser."""
    text = log_text(sorted(learner.events.values(), key=in_order))
    return text_file_name(f"sequence progress {learner.name}"), text


def text_file_name(words: str) -> str:
    """Only letters and digits are kept, so that a name can't lead to another folder."""
    letters = (char if unicodedata.category(char)[0] in "LMN" else " " for char in words)
    return "-".join("".join(letters).split()) + ".txt"
