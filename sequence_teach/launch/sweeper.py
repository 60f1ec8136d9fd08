"""A Jupyter server extension that stops the kernels of pages that are gone.

Each Voilà page has a kernel, and asks for it to be stopped on leaving. A phone may never ask, and
a page that is left while it loads can't. Binder's memory would last for only a few such kernels.
"""

import time
from contextlib import suppress
from math import inf
from typing import Any

from jupyter_core.utils import ensure_async
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError
from traitlets import TraitError

PATIENCE = 120  # seconds, for a slow page to load or a lost connection to come back
OVERLAP = 10  # seconds: the next page's kernel starts before the last page lets go of its own
OVERTAKEN = 20
MOST_LOADING = 2


class Sweeper:
    def __init__(self) -> None:
        self._started: dict[str, float] = {}
        self._connected: dict[str, float] = {}  # when each last had a page

    def unwanted(self, connections: dict[str, int], now: float) -> list[str]:
        """`connections` has each page's kernel, and no kernel of JupyterLab's."""
        self._started = {kernel: self._started.get(kernel, now) for kernel in connections}
        self._connected = {
            kernel: now if count else self._connected[kernel]
            for kernel, count in connections.items()
            if count or kernel in self._connected
        }
        newest = max(self._started.values(), default=now)
        left = []
        for kernel, last in self._connected.items():
            moved_on = newest > max(self._started[kernel], last - OVERLAP)
            if not connections[kernel] and (moved_on or now - last > PATIENCE):
                left.append(kernel)
        loading = [kernel for kernel in connections if kernel not in self._connected]
        # Once a later page is up, an earlier one that isn't was probably left as it loaded.
        overtaking = max((self._started[kernel] for kernel in self._connected), default=-inf)
        stale = [
            kernel
            for kernel in loading
            if now - self._started[kernel]
            > (OVERTAKEN if overtaking > self._started[kernel] else PATIENCE)
        ]
        return [*dict.fromkeys(left + stale + loading[:-MOST_LOADING])]


def _load_jupyter_server_extension(app: Any) -> None:
    sweeper, kernels = Sweeper(), app.kernel_manager

    async def sweep() -> None:
        with suppress(HTTPError, KeyError, TraitError):  # one is just stopping, or starting
            notebooks = {one["kernel"]["id"] for one in await app.session_manager.list_sessions()}
            running = await ensure_async(kernels.list_kernels())
            pages = {one["id"]: one["connections"] for one in running if one["id"] not in notebooks}
            for kernel in sweeper.unwanted(pages, time.monotonic()):
                await ensure_async(kernels.shutdown_kernel(kernel, now=True))

    app.io_loop.add_callback(PeriodicCallback(sweep, 500).start)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
