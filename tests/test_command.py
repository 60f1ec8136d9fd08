"""The real command, without a browser."""

import json
import socket
import time
from itertools import chain
from urllib.error import HTTPError
from urllib.request import ProxyHandler, Request, build_opener

import psutil
import pytest

from tools.harness.browser import course

fetch = build_opener(ProxyHandler({})).open


def sockets_of(server):
    """By process. On Windows the command is a launcher, and the server is below it."""
    command = psutil.Process(server.process.pid)
    return {one: one.net_connections() for one in [command, *command.children(recursive=True)]}


def test_it_finds_a_free_port_on_loopback_asks_for_the_token_and_stops_cleanly(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        taken = busy.getsockname()[1]
        with course(tmp_path, "--port", str(taken)) as server:
            assert "/voila/render/00-start-here.ipynb?token=" in server.address
            assert (server.folder / "play.ipynb").exists()
            before = sockets_of(server)
            (listening,) = [c.laddr for c in chain(*before.values()) if c.status == "LISTEN"]
            assert listening.ip == "127.0.0.1"
            assert server.root == f"http://127.0.0.1:{listening.port}"
            assert listening.port != taken

            with pytest.raises(HTTPError, match="403"):
                fetch(f"{server.root}/api/kernels")
            request = Request(f"{server.root}/api/kernels?token={server.token}", data=b"{}")
            assert json.load(fetch(request))["name"] == "python3"
            kernel = sockets_of(server).keys() - before.keys()
            assert kernel

            server.interrupt()
            assert server.process.wait(30) == 0
            assert not any(process.is_running() for process in kernel)


def test_lab_on_the_port_asked_for(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as probe:
        port = probe.getsockname()[1]
    with course(tmp_path, "--lab", "--port", str(port)) as server:
        assert server.address.startswith(f"http://127.0.0.1:{port}/lab/tree/00-start-here.ipynb?")
        assert b"JupyterLab" in fetch(server.address).read()


def test_it_stops_while_a_page_is_still_loading(tmp_path):
    with course(tmp_path, "--port", "0") as server, fetch(server.address):
        while not server.kernels():
            time.sleep(0.01)
        server.interrupt()
        assert server.process.wait(30) == 0
