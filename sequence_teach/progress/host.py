"""What the course is running on, as far as a lesson or a page needs to know."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Host:
    keeps_work: bool = True  # until another day, without a file
    # The course's address on a Binder: what it is built from, and where it is launched.
    repository: str = ""
    commit: str = ""
    launcher: str = ""
    in_browser: bool = False  # it is the static site, which has no server
    site: str = ""  # then its own address, which ends in a slash
