"""A bar for work that turns out to be long. It goes when the work is done."""

import sys
from time import monotonic
from typing import Any

SECONDS_WITHOUT_A_BAR = 2.0
_FORMAT = "{desc} |{bar}| {n_fmt} of {total_fmt}, {remaining} to go"


class ProgressBar:
    """Only for someone who is watching, in a notebook or a terminal. A file or a pipe gets none."""

    def __init__(self, label: str, total: int) -> None:
        self._label, self._total, self._done = label, total, 0
        self._stdout = sys.stdout  # as it is before a bot's prints are caught
        # A notebook shows its stderr in red.
        in_notebook = type(sys.stdout).__module__.startswith("ipykernel")
        self._stream = sys.stdout if in_notebook else sys.stderr
        self._is_watched = in_notebook or bool(sys.stderr and sys.stderr.isatty())
        self._started = monotonic()
        self._bar: Any = None

    def __enter__(self) -> "ProgressBar":
        return self

    def __exit__(self, *_: object) -> None:
        if self._bar is not None:
            self._bar.close()

    def step(self) -> None:
        self._done += 1
        if self._bar is not None:
            self._bar.update()
        elif self._is_watched and monotonic() - self._started >= SECONDS_WITHOUT_A_BAR:
            self._open()

    def print(self, line: str) -> None:
        """Above the bar, which the next step draws again."""
        if self._bar is not None:
            self._bar.clear()
        print(line, file=self._stdout, flush=True)

    def _open(self) -> None:
        from tqdm import tqdm  # the static site has no long work, and so doesn't ship it

        class Threadless(tqdm):  # type: ignore[type-arg]
            monitor_interval = 0

        self._bar = Threadless(
            desc=self._label,
            total=self._total,
            initial=self._done,
            file=self._stream,
            leave=False,
            ncols=79,
            mininterval=0.25,
            miniters=1,
            bar_format=_FORMAT,
        )
