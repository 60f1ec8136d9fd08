"""What the course is running on, as far as a lesson or a page needs to know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Host:
    keeps_work: bool = True  # until another day, without a file
    # The address of the course on a Binder: what it was built from, and where it was launched.
    repository: str = ""
    commit: str = ""
    launcher: str = ""
