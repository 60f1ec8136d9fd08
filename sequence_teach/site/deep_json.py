"""JSON that is nested too deeply is a RecursionError elsewhere, but it stops Pyodide for good."""

import json
from itertools import accumulate
from typing import Any

DEEPEST = 200
_loads = json.loads
_NOT_STRUCTURE = bytes({*range(256)} - {*b'"[]{}'})


def loads(text: str | bytes, **options: Any) -> Any:
    """For the place of json.loads. It does what it can in C, since a long log comes through it."""
    raw = text.encode(errors="replace") if isinstance(text, str) else text
    marks = raw.replace(b"\\\\", b"").replace(b'\\"', b"").translate(None, _NOT_STRUCTURE)
    if len(marks) > DEEPEST:
        brackets = b"".join(marks.replace(b'""', b"").split(b'"')[::2])
        if any(depth > DEEPEST for depth in accumulate(1 if b in b"[{" else -1 for b in brackets)):
            raise RecursionError
    return _loads(text, **options)
