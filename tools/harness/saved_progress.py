"""Progress that is kept in a folder, as a new kernel would find it."""

from pathlib import Path

from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress


def progress_in(folder: Path) -> Progress:
    return Progress(History(LogFile(folder)))
