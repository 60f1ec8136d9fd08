"""A real JupyterHub on loopback, with the course's own configuration."""

import json
import os
import secrets
import subprocess
import tempfile
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.error import URLError
from urllib.request import ProxyHandler, Request, build_opener

from playwright.sync_api import Page

from sequence_teach.launch.server import LOOPBACK, free_port

from .browser import PROGRAM_PATH, ROOT, program

# Added to the shipped configuration, in place of a school's own logins and spawner.
_ON_LOOPBACK = """
load_subconfig({shipped!r})
c.JupyterHub.bind_url = "http://{host}:{ports[0]}"
c.JupyterHub.hub_bind_url = "http://{host}:{ports[1]}"
c.ConfigurableHTTPProxy.api_url = "http://{host}:{ports[2]}"
c.JupyterHub.authenticator_class = "dummy"
c.DummyAuthenticator.password = {secret!r}
c.Authenticator.allow_all = True
c.JupyterHub.spawner_class = "simple"
c.SimpleLocalProcessSpawner.home_dir_template = {home!r} + "/{{username}}"
c.Spawner.args = ["--allow-root"]
c.JupyterHub.services = [{{"name": "load", "api_token": {secret!r}}}]
scopes = ["admin:users", "admin:servers", "access:servers"]
c.JupyterHub.load_roles = [{{"name": "load", "services": ["load"], "scopes": scopes}}]
"""


@dataclass
class Hub:
    url: str
    secret: str
    home: Path
    process: "subprocess.Popen[bytes]"

    def ask(self, path: str, method: str = "GET") -> bytes:
        headers = {"Authorization": f"token {self.secret}"}
        request = Request(f"{self.url}/{path}", headers=headers, method=method)
        with build_opener(ProxyHandler({})).open(request, timeout=300) as response:
            return bytes(response.read())

    def start_server(self, name: str) -> None:
        self.ask(f"hub/api/users/{name}", "POST")
        self.ask(f"hub/api/users/{name}/server", "POST")
        while not json.loads(self.ask(f"hub/api/users/{name}"))["server"]:
            time.sleep(1)

    def log_in(self, page: Page, name: str, root: str = "") -> None:
        """`root` is another way to the hub than its own address."""
        page.goto(f"{root or self.url}/hub/login?next=/hub/home")
        page.fill("[name=username]", name)
        page.fill("[name=password]", self.secret)
        page.click("#login_submit")
        page.wait_for_url("**/hub/home")


@contextmanager
def hub(more_config: str = "") -> Iterator[Hub]:
    command = [program("jupyterhub")]
    program("configurable-http-proxy")  # which the hub starts
    with tempfile.TemporaryDirectory() as home:
        ports, secret = [free_port(0) for _ in range(3)], secrets.token_hex(16)
        shipped = str(ROOT / "binder" / "jupyterhub_config.py")
        config = _ON_LOOPBACK.format(
            shipped=shipped, host=LOOPBACK, ports=ports, secret=secret, home=home
        )
        Path(home, "jupyterhub_config.py").write_text(config + more_config)
        with Path(home, "log").open("wb") as log:
            process = subprocess.Popen(
                command, cwd=home, env=os.environ | {"PATH": PROGRAM_PATH}, stdout=log, stderr=log
            )
        running = Hub(f"http://{LOOPBACK}:{ports[0]}", secret, Path(home), process)
        try:
            while not _answers(running):
                if process.poll() is not None:
                    raise RuntimeError(f"The hub stopped:\n{Path(home, 'log').read_text()[-2000:]}")
                time.sleep(0.3)
            yield running
        finally:
            process.terminate()
            process.wait(120)


def _answers(running: Hub) -> bool:
    with suppress(URLError, ConnectionError):
        return bool(running.ask("hub/api/users"))
    return False
