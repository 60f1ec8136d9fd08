"""A real ntfy server on loopback. Nothing here ever uses the public one."""

import json
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.request import ProxyHandler, build_opener

from sequence_teach.launch.server import LOOPBACK

from .browser import program

_OPENER = build_opener(ProxyHandler({}))


@dataclass(frozen=True)
class Relay:
    root: str

    def publish(self, topic: str, message: str) -> None:
        _OPENER.open(f"{self.root}/{topic}", message.encode()).close()

    def messages(self, topic: str) -> list[str]:
        """All that it has kept, as anyone who knows the topic can read them."""
        with _OPENER.open(f"{self.root}/{topic}/json?poll=1&since=all") as reply:
            return [json.loads(line)["message"] for line in reply]

    def answers(self) -> bool:
        with suppress(OSError), _OPENER.open(f"{self.root}/v1/health"):
            return True
        return False


@contextmanager
def ntfy(*options: str, port: int = 0) -> Iterator[Relay]:
    """It has its default limits, unless the options change them."""
    with socket.create_server((LOOPBACK, port)) as free:
        address = f"{LOOPBACK}:{free.getsockname()[1]}"
    with tempfile.TemporaryDirectory() as folder:
        (settings := Path(folder, "server.yml")).touch()  # in place of the machine's own
        command = program("ntfy"), "serve", "--config", str(settings), "--listen-http", address
        with subprocess.Popen([*command, *options], stderr=subprocess.DEVNULL) as process:
            try:
                relay = Relay(f"http://{address}")
                while not relay.answers():
                    if process.poll() is not None:
                        raise RuntimeError("ntfy stopped as it started.")
                    time.sleep(0.05)
                yield relay
            finally:
                process.kill()
