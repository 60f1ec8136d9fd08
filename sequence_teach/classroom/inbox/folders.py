"""Files and folders, the same whether they are on disk or in an archive."""

import re
from collections import defaultdict
from collections.abc import Callable
from functools import partial
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from ...engine.errors import NotationError
from ...engine.files import read_bytes
from ...language import _
from .found import REPORT_NAME
from .limits import A_HAND_IN, DEEPEST_FOLDER, LARGEST_FILE, MOST_FILES, too_many

# What a computer leaves in folders, and a report from last time.
_LITTER = re.compile(
    r"(\.|~\$).*|__MACOSX|thumbs\.db|desktop\.ini"
    rf"|{REPORT_NAME}(-\d{{4}}-\d\d-\d\d-.*)?( ?\(\d+\))?\.(html|csv|xlsx)",
    re.IGNORECASE | re.DOTALL,
)
_LONGEST_NAME = 255


class File(NamedTuple):
    name: str
    size: int
    read: Callable[[], bytes]


class Folder(NamedTuple):
    name: str
    entries: Callable[[], list["File | Folder"]]


_Member = tuple[list[str], File | None]  # its path in steps; None stands for a folder


def on_disk(path: Path) -> File | Folder:
    if path.is_dir():
        return Folder(path.name, partial(_entries_on_disk, path))
    return File(path.name, 0, partial(read_bytes, path, LARGEST_FILE, A_HAND_IN))


def _entries_on_disk(folder: Path) -> list[File | Folder]:
    try:
        paths = [*islice(folder.iterdir(), MOST_FILES + 1)]
        if len(paths) > MOST_FILES:
            raise too_many()
        return [
            on_disk(path)
            for path in sorted(paths)
            if not _LITTER.fullmatch(path.name)
            # A link to a folder could lead round in a circle.
            and (path.is_file() or (path.is_dir() and not path.is_symlink()))
        ]
    except OSError as error:
        # Translators: {cause} is the computer's own message, such as "Permission denied".
        raise NotationError(_("Can't open it: {cause}.", cause=error.strerror)) from None


def folder_of(members: list[tuple[str, File | None]]) -> Folder:
    """An archive's list of paths as a tree. None stands for a folder."""
    return Folder("", partial(_entries_of, [(_steps(path), file) for path, file in members]))


def _steps(path: str) -> list[str]:
    steps = re.split(r"[/\\]+", path, maxsplit=DEEPEST_FOLDER + 2)
    return [step[:_LONGEST_NAME] for step in steps if step not in ("", ".", "..")]


def _entries_of(members: list[_Member]) -> list[File | Folder]:
    files: list[File | Folder] = []
    below: dict[str, list[_Member]] = defaultdict(list)
    for steps, file in members:
        if not steps or _LITTER.fullmatch(steps[0]):
            continue
        if file and len(steps) == 1:
            files.append(file._replace(name=steps[0]))
        else:
            below[steps[0]].append((steps[1:], file))
    return files + [Folder(name, partial(_entries_of, inside)) for name, inside in below.items()]
