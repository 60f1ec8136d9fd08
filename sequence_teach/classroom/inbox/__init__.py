"""Whatever a teacher drops in, in whatever it came: archives, mail, forms and documents.

`opening` tells what a file is and hands it to the module for that container. All the text that
comes out goes to `reader`. Each result is a `found.Work` or a `found.Problem`.

Learners' pages import this package, so it loads `opening` only when a file arrives.
"""

from pathlib import Path

from .found import Found


def unpack(name: str, raw: bytes) -> list[Found]:
    """Each hand-in and assignment in a file, and each part of it that had to be skipped."""
    from .folders import File
    from .opening import open_top

    return open_top(File(name, len(raw), lambda: raw))


def open_path(path: Path) -> list[Found]:
    """The same for a file or a whole folder on disk."""
    from .folders import on_disk
    from .opening import open_top

    return open_top(on_disk(path))
