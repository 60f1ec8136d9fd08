"""A Jupyter server extension that stops the kernels of pages that are gone.

Each page of the app view has a kernel, and Binder's memory would last for only a few forgotten
ones. A page holds a socket open from its first line on, however long the rest takes to load, and
the browser closes that socket when the page is left.
"""

import time
from collections import Counter
from contextlib import suppress
from typing import Any

from jupyter_core.utils import ensure_async
from jupyter_server.auth.decorator import ws_authenticated
from jupyter_server.base.handlers import JupyterHandler
from jupyter_server.base.websocket import WebSocketMixin
from jupyter_server.utils import url_path_join
from tornado.ioloop import PeriodicCallback
from tornado.web import HTTPError
from tornado.websocket import WebSocketHandler
from traitlets import TraitError

PATIENCE = 120  # seconds for a lost connection to come back
MOST_UNATTENDED = 10  # kernels with no page: about half of the 2 GB that Binder allows
GOING_AWAY = 1001  # how a browser closes the sockets of a page that is left


class Sweeper:
    def __init__(self) -> None:
        self._pages: Counter[str] = Counter()  # by kernel
        self._left: set[str] = set()
        self._alone_since: dict[str, float] = {}

    def page_opened(self, kernel: str) -> None:
        self._pages += Counter([kernel])

    def page_closed(self, kernel: str, for_good: bool) -> None:
        self._pages -= Counter([kernel])
        if for_good:
            self._left.add(kernel)

    def unwanted(self, connections: dict[str, int], now: float) -> list[str]:
        """The kernels to stop. `connections` has each page's kernel, and none of JupyterLab's."""
        self._left &= connections.keys()
        self._alone_since = {
            kernel: self._alone_since.get(kernel, now)
            for kernel, count in connections.items()
            if not count and not self._pages[kernel]
        }
        alone = sorted(self._alone_since, key=self._alone_since.__getitem__)
        gone = [
            kernel
            for kernel in alone
            if kernel in self._left or now - self._alone_since[kernel] > PATIENCE
        ]
        awaited = [kernel for kernel in alone if kernel not in gone]
        return gone + awaited[:-MOST_UNATTENDED]


class PageSocket(WebSocketMixin, WebSocketHandler, JupyterHandler):
    """Open for as long as a page is. It carries no messages."""

    def initialize(self, sweeper: Sweeper) -> None:
        self._sweeper = sweeper

    @ws_authenticated
    async def get(self, kernel: str) -> None:
        await super().get(kernel)

    def open(self, *args: str, **kwargs: str) -> None:
        super().open()
        self._sweeper.page_opened(self.path_args[0])

    def on_message(self, message: str | bytes) -> None:
        pass

    def on_close(self) -> None:
        self._sweeper.page_closed(self.path_args[0], for_good=self.close_code == GOING_AWAY)


def _load_jupyter_server_extension(app: Any) -> None:
    sweeper, kernels = Sweeper(), app.kernel_manager

    async def sweep() -> None:
        with suppress(HTTPError, KeyError, TraitError):  # one is just stopping, or starting
            notebooks = {one["kernel"]["id"] for one in await app.session_manager.list_sessions()}
            running = await ensure_async(kernels.list_kernels())
            pages = {one["id"]: one["connections"] for one in running if one["id"] not in notebooks}
            for kernel in sweeper.unwanted(pages, time.monotonic()):
                await ensure_async(kernels.shutdown_kernel(kernel, now=True))

    address = url_path_join(app.base_url, r"sequence-teach/page/([\w-]+)")
    app.web_app.add_handlers(".*$", [(address, PageSocket, {"sweeper": sweeper})])
    app.io_loop.add_callback(PeriodicCallback(sweep, 250).start)


def _jupyter_server_extension_points() -> list[dict[str, str]]:
    return [{"module": __name__}]
