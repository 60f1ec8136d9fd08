"""An internet line: a proxy on loopback that counts what comes down it, and can be slow or cut."""

import socket
import socketserver
import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from urllib.parse import urlsplit
from weakref import WeakSet

from sequence_teach.launch.server import LOOPBACK

_PIECE = 8192  # bytes


class Line(socketserver.ThreadingTCPServer):
    daemon_threads, block_on_close = True, False

    def __init__(self, port: int, bytes_a_second: int | None) -> None:
        super().__init__((LOOPBACK, 0), _Connection)
        self.root = f"http://{LOOPBACK}:{self.server_address[1]}"
        self.far_port, self._speed = port, bytes_a_second
        self._received, self._shared = 0, threading.Lock()
        self.is_cut, self.connections = False, WeakSet[socket.socket]()

    def carry(self, size: int) -> None:
        with self._shared:  # every connection waits its turn
            self._received += size
            if self._speed:
                time.sleep(size / self._speed)

    @contextmanager
    def cut(self) -> Iterator[None]:
        """Its connections break, and no new one gets through."""
        self.is_cut = True
        for far in [*self.connections]:
            with suppress(OSError):
                far.shutdown(socket.SHUT_RDWR)
        yield
        self.is_cut = False

    def received(self) -> int:
        """The bytes sent to the browser since the last call, headers and sockets included."""
        with self._shared:
            size, self._received = self._received, 0
        return size


class _Connection(socketserver.BaseRequestHandler):
    server: Line

    def handle(self) -> None:
        if self.server.is_cut:
            return
        with suppress(OSError), socket.create_connection((LOOPBACK, self.server.far_port)) as far:
            self.server.connections.add(far)
            threading.Thread(target=self._send_up, args=(far,), daemon=True).start()
            while data := far.recv(_PIECE):
                self.server.carry(len(data))
                self.request.sendall(data)

    def _send_up(self, far: socket.socket) -> None:
        with suppress(OSError):
            while data := self.request.recv(_PIECE):
                far.sendall(data)
        with suppress(OSError):
            far.shutdown(socket.SHUT_RDWR)


@contextmanager
def line_to(root: str, bytes_a_second: int | None = None) -> Iterator[Line]:
    """Pages under the line's `root` come from the server at this `root`, on this machine."""
    with Line(urlsplit(root).port or 80, bytes_a_second) as line:
        threading.Thread(target=line.serve_forever, daemon=True).start()
        try:
            yield line
        finally:
            line.shutdown()
