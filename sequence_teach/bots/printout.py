"""What a learner's bot prints. It makes thousands of moves, so only the two ends are shown."""

import io
from collections import deque
from collections.abc import Callable

FIRST_LINES, LAST_LINES = 20, 5
_WIDEST = 300  # characters of a line


class Printout(io.TextIOBase):
    """A stream that passes on its first lines as they come, and its last ones at `finish`."""

    def __init__(self, show: Callable[[str], None]) -> None:
        self._show = show
        self._count = 0
        self._last: deque[str] = deque(maxlen=LAST_LINES)
        self._unfinished = ""

    def write(self, text: str) -> int:
        *lines, unfinished = (self._unfinished + text).split("\n")
        self._unfinished = unfinished[: _WIDEST + 1]
        for line in lines:
            self._count += 1
            short = line if len(line) <= _WIDEST else f"{line[:_WIDEST]}…"
            (self._show if self._count <= FIRST_LINES else self._last.append)(short)
        return len(text)

    def finish(self) -> None:
        if self._unfinished:
            self.write("\n")
        if self._count > FIRST_LINES + LAST_LINES:
            self._show(f"… It printed {self._count:,} lines in all. These are the last ones:")
        while self._last:
            self._show(self._last.popleft())
