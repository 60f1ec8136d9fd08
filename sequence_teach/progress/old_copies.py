"""The copies that are kept beside the log when it is rewritten with lines that can't be read."""

import json
import secrets
import shutil
from collections.abc import Iterable
from pathlib import Path

_JOINED_ROWS = b'"name":"joined rows"'  # a setting with pupils' ids. The log has its latest value


def new_copy_name(log: Path) -> Path:
    return log.with_stem(f"progress-old-{secrets.token_hex(4)}")


def erase_from_copies(log: Path, lessons: Iterable[str]) -> None:
    """Take out those classes' lines. They are matched as text, since some may be half-written."""
    marks = [_JOINED_ROWS, *(f'"lesson":{json.dumps(one)}'.encode() for one in lessons)]
    for copy in [*log.parent.glob("progress-old-*.jsonl")]:
        lines = copy.read_bytes().splitlines(keepends=True)
        kept = [line for line in lines if not any(mark in line for mark in marks)]
        if kept != lines:
            draft = copy.with_suffix(".new")
            draft.write_bytes(b"".join(kept))
            shutil.copymode(copy, draft)
            draft.replace(copy)
