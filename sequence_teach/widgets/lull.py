"""Slow imports, done in the lull after a notebook's last cell, while the browser starts up."""

import asyncio
from importlib import import_module

_QUIET = 0.1  # seconds with no new board, after which the cells have most likely all run
# What ipycanvas needs. Importing it would open a widget, which no browser is there to hear yet.
_SLOW_IMPORTS = "numpy", "PIL.Image"


class Lull:
    _timer: asyncio.TimerHandle | None = None

    def put_off(self) -> None:
        """Another cell has just run."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # not in a kernel
            return
        if self._timer:
            self._timer.cancel()
        self._timer = loop.call_later(_QUIET, _import_all)


def _import_all() -> None:
    for name in _SLOW_IMPORTS:
        import_module(name)
