"""How much one file may make us read, however it is packed."""

from dataclasses import dataclass, field, replace

from ...engine.errors import NotationError
from ...language import N_, _, ngettext

LARGEST_FILE = 8_000_000  # Jupyter's messages stop at 10 MB
LARGEST_UNPACKED = 100_000_000  # for a file and everything inside it
LARGEST_DOCUMENT = 25_000_000  # a .docx or .xlsx, unpacked: it takes ten times that in memory
MOST_FILES = 10_000  # folders and messages count too
MOST_ROWS = 50_000  # of a table, not counting blank ones
DEEPEST = 8  # archives and messages, one inside another
DEEPEST_FOLDER = 30
DEEPEST_XML = 256  # tags in a .docx or .xlsx, one inside another
MOST_PROBLEMS = 2000  # that are named one by one

# Translators: It ends "This is too large to be …".
A_HAND_IN = N_("a hand-in")


class LimitError(NotationError):
    """There is more in a file than will be read."""


def too_large(most: int) -> LimitError:
    return LimitError(
        _(
            "It is over the limit of {n} MB unpacked. Add the hand-ins in smaller batches.",
            n=most // 10**6,
        )
    )


def too_many() -> LimitError:
    return LimitError(
        ngettext(
            "It is over the limit of {n} file. Add the hand-ins in smaller batches.",
            "It is over the limit of {n} files. Add the hand-ins in smaller batches.",
            MOST_FILES,
        )
    )


def too_deep() -> LimitError:
    return LimitError(
        _(
            "It is nested too deeply: the limit is {archives} archives or messages, "
            "and {folders} folders. Take it out, and add it by itself.",
            archives=DEEPEST,
            folders=DEEPEST_FOLDER,
        )
    )


@dataclass
class Allowance:
    """What is left of the limits. Whatever is refused uses none of it."""

    size: int = LARGEST_UNPACKED
    files: int = MOST_FILES

    def take_bytes(self, size: int) -> None:
        if size > self.size:
            raise too_large(LARGEST_UNPACKED)
        self.size -= size

    def take_files(self, count: int) -> None:
        if count > self.files:
            raise too_many()
        self.files -= count


@dataclass(frozen=True)
class Place:
    """Where the reading has got to."""

    source: str
    allowance: Allowance = field(default_factory=Allowance)
    containers: int = 0
    folders: int = 0

    def at(self, name: str) -> "Place":
        return replace(self, source=f"{self.source}/{name}" if self.source else name)

    def part(self, label: str) -> "Place":
        return replace(self, source=f"{self.source}, {label}")

    def in_container(self) -> "Place":
        if self.containers >= DEEPEST:
            raise too_deep()
        return replace(self, containers=self.containers + 1)

    def in_folder(self) -> "Place":
        if self.folders > DEEPEST_FOLDER:
            raise too_deep()
        return replace(self, folders=self.folders + 1)
