"""Build the static site, and serve it on loopback from a sub-path, as GitHub Pages would."""

import gzip
import mimetypes
import subprocess
import sys
import threading
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from functools import cache
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import Page

from .browser import program, until_alive

REPOSITORY = "https://github.com/example/sequence-teach"
SUB_PATH = "/school/sequence-teach/"
_COMPRESSED = ".html", ".js", ".css", ".json", ".svg", ".txt"
_FOLLOW = """address => {
  const link = Object.assign(document.createElement("a"), { href: address });
  document.body.appendChild(link).click();
  link.remove();
}"""


@contextmanager
def built_site(folder: Path) -> Iterator[Path]:
    """Run the real command, unless it has already filled this folder."""
    program("node")
    if not (folder / "offline.js").exists():  # which it writes last
        command = sys.executable, "-m", "sequence_teach", "site", str(folder)
        subprocess.run([*command, "--repo", REPOSITORY], check=True)
    yield folder


@dataclass
class ServedSite:
    folder: Path  # put another here to publish a new version
    root: str = ""
    is_down: bool = False
    missing: str = "nothing"  # a file with this in its name is not found
    held: str = "nothing"  # one with this in its name waits for `release`
    release: threading.Event = field(default_factory=threading.Event)
    sent: list[tuple[str, int]] = field(default_factory=list)  # each file's name, and its bytes

    @property
    def address(self) -> str:
        return self.root + SUB_PATH

    def url(self, notebook: str) -> str:
        return f"{self.address}{notebook}.html"


@contextmanager
def serve_site(folder: Path) -> Iterator[ServedSite]:
    site = ServedSite(folder)

    class Handler(BaseHTTPRequestHandler):
        def do_GET(self) -> None:
            name = urlsplit(self.path).path.removeprefix(SUB_PATH) or "index.html"
            if site.held in name:
                site.release.wait()
            if site.is_down:
                return
            path = site.folder / name
            if name.startswith("/") or site.missing in name or not path.is_file():
                self.send_error(404)
                return
            content = path.read_bytes()
            self.send_response(200)
            self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "application/binary")
            self.send_header("Cache-Control", "max-age=600")
            if path.suffix in _COMPRESSED:
                content = _compressed(content)
                self.send_header("Content-Encoding", "gzip")
            self.send_header("Content-Length", str(len(content)))
            self.end_headers()
            if self.command == "GET":
                site.sent.append((name, len(content)))
                with suppress(ConnectionError):  # its page has gone
                    self.wfile.write(content)

        def do_HEAD(self) -> None:
            self.do_GET()

        def log_message(self, *_: object) -> None:
            pass

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        site.root = f"http://127.0.0.1:{server.server_port}"
        threading.Thread(target=server.serve_forever, args=(0.05,)).start()
        try:
            yield site
        finally:
            site.release.set()
            server.shutdown()


def follow_link(page: Page, address: str) -> None:
    """As a tap on a link would, wherever on the site that link is."""
    page.evaluate(_FOLLOW, address)
    page.wait_for_url(f"{address}*")
    until_alive(page)


@cache
def _compressed(content: bytes) -> bytes:
    return gzip.compress(content, 6)
