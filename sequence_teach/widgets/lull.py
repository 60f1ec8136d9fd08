"""Slow work that is done in the lull after a notebook's last cell, while the browser starts up."""

import asyncio
from collections.abc import Callable
from importlib import import_module

_QUIET = 0.06  # seconds with no new widget, after which the cells have most likely all run
# What ipycanvas needs. Importing it would open a widget, which no browser is there to hear yet.
_SLOW_IMPORTS = "numpy", "PIL.Image"


class Lull:
    _timer: asyncio.TimerHandle | None = None
    _open_first_pane: Callable[[], object] | None = None

    def put_off(self, open_pane: Callable[[], object]) -> None:
        """Another cell has just made a widget. Only the first one's pane is worth opening early."""
        try:
            loop = asyncio.get_running_loop()
        except RuntimeError:  # not in a kernel
            return
        if self._timer:
            self._timer.cancel()
        self._open_first_pane = self._open_first_pane or open_pane
        self._timer = loop.call_later(_QUIET, _get_ready, self._open_first_pane)


def _get_ready(open_pane: Callable[[], object]) -> None:
    open_pane()
    for name in _SLOW_IMPORTS:
        import_module(name)
