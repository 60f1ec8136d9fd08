"""Each refusal, over HTTP, from the real command's server."""

import json
import secrets
import time
from concurrent.futures import ThreadPoolExecutor, as_completed
from http.client import HTTPConnection
from itertools import count
from urllib.parse import urlsplit

import psutil
import pytest

from tools.harness.browser import course

pytestmark = pytest.mark.slow

NOTICE = {"paused": False, "question": None}
STAMPS = count(1)
ANA, BEN = (
    {"learner": name, "name": name, "lines": ["an answer"], "worked": 1} for name in ("ana", "ben")
)


@pytest.fixture(scope="module")
def server(tmp_path_factory):
    with course(tmp_path_factory.mktemp("teacher"), "--port", "0") as running:
        yield running


def ask(server, path, body=None, method="POST", **headers):
    connection = HTTPConnection(urlsplit(server.root).netloc, timeout=60)
    data = body if isinstance(body, bytes | None) else json.dumps(body)
    connection.request(method, path, data, {k.replace("_", "-"): v for k, v in headers.items()})
    reply = connection.getresponse()
    text = reply.read()
    connection.close()
    return reply.status, json.loads(text) if text.startswith(b"{") else None


class Door:
    """A newly opened class, which Ana has joined."""

    def __init__(self, server):
        self.server, self.secret = server, secrets.token_hex(16)
        self.orders = {"lesson": secrets.token_hex(4), "secret": self.secret, "notice": NOTICE}
        self.orders |= {"members": {}, "removed": [], "settled": []}
        self.order(joining=True, ended=False)
        assert self.send(**ANA)[0] == 200

    def order(self, **changes):
        self.orders |= changes | {"stamp": next(STAMPS)}
        body = {"orders": self.orders, "bookmark": {"room": "", "change": 0}}
        return ask(self.server, f"/sequence-teach/class?token={self.server.token}", body)[1]

    def send(self, body=None, key="a" * 32, **fields):
        return ask(self.server, f"/sequence-class/{self.secret}", body or {"key": key, **fields})


@pytest.fixture
def door(server):
    return Door(server)


def refused(status, why):
    return status, {"refused": why}


def test_with_no_class_open_everything_is_refused(tmp_path):
    with course(tmp_path, "--port", "0") as server:
        for path in "", "/", f"/{'0' * 32}", f"/{server.token}", "/../api/contents":
            assert ask(server, f"/sequence-class{path}", {}) == refused(404, "NO_CLASS")
        assert ask(server, "/sequence-class/", method="GET")[0] == 405


def test_only_the_secret_opens_the_door_and_only_until_the_end(door, server):
    letter = {"key": "a" * 32}
    for wrong in "0" * 32, door.secret[:-1], f"{door.secret}/x", server.token, "%C3%A9":
        assert ask(server, f"/sequence-class/{wrong}", letter) == refused(404, "NO_CLASS")
    door.order(ended=True)
    assert door.send(key="b" * 32, **BEN) == refused(404, "NO_CLASS")
    assert door.send(lines=["a late answer"])[1]["is_over"]
    assert door.send(is_last=True) == door.send(seen="") == refused(423, "ENDED")


def test_the_secret_gives_no_way_to_files_kernels_or_the_teachers_view(door, server):
    orders = {"orders": door.orders, "bookmark": {"room": "", "change": 0}}
    for header in {}, {"Authorization": f"token {door.secret}"}:
        for path in "/api/contents", "/api/kernels", "/sequence-teach/class":
            assert ask(server, f"{path}?token={door.secret}", orders, **header)[0] == 403
        for path in "/api/contents", "/api/kernels":
            assert ask(server, f"{path}?token={door.secret}", method="GET", **header)[0] == 403
        for path in "/files/teacher.ipynb", "/voila/render/live-class.ipynb":
            assert ask(server, path, method="GET", **header)[0] in (302, 403)


def test_a_pupil_reads_the_notice_and_nothing_of_anyone_else(door):
    door.send(key="b" * 32, **BEN)
    _, receipt = door.send(seen="")
    del receipt["room"], receipt["version"]
    assert receipt == {"held": [], "is_full": False, "is_over": False, "notice": NOTICE}


def test_joining_can_be_closed_and_a_pupil_removed(door):
    door.order(joining=False)
    assert door.send(key="b" * 32, **BEN) == refused(403, "CLOSED")
    assert door.send()[0] == 200
    door.order(joining=True, removed=["ana"])
    assert door.send(seen="") == refused(410, "REMOVED")
    assert door.send(key="c" * 32, **ANA)[0] == 200  # the removed one may only have posed as Ana


def test_a_full_class(door):
    answers = [door.send(key=secrets.token_hex(16), **ANA)[0] for _ in range(120)]
    assert answers == [200] * 119 + [409]


def test_a_large_message_is_refused_before_it_is_read(door, server):
    path = f"/sequence-class/{door.secret}"
    assert ask(server, path, Content_Length="16001") == refused(413, "TOO_LARGE")
    assert ask(server, path, Transfer_Encoding="chunked") == refused(413, "TOO_LARGE")
    assert door.send(vote="x" * 61) == refused(413, "TOO_LARGE")


def test_a_damaged_message_changes_nothing(door):
    before, key = door.order()["seats"], {"key": "a" * 32}
    bodies = b"hello", b"[" * 15_000, [1], {"key": "short"}, key | {"lines": 3}, key | {"x": 1}
    bodies += key | {"name": ["a"]}, key | {"name": "a\ud800"}
    bodies += (key | {"lines": ["new"], "seen": ""},)
    lines = "new", ["new", 4], ["new", "\ud800"], ["new", "\0"]
    for body in *bodies, key | {"worked": "now"}, *(key | {"lines": one} for one in lines):
        assert door.send(body) == refused(400, "DAMAGED")
    assert door.order()["seats"] == before


def test_too_many_listeners_are_refused_and_the_rest_hear_the_pause(door):
    seen = door.send(seen="")[1]["version"]
    with ThreadPoolExecutor(7) as pool:
        answers = as_completed([pool.submit(door.send, seen=seen) for _ in range(7)])
        assert next(answers).result() == refused(429, "TOO_FAST")
        door.order(notice=NOTICE | {"paused": True})
        assert [one.result()[1]["notice"]["paused"] for one in answers] == [True] * 6


def test_a_listener_is_answered_by_a_move_in_its_own_game_and_no_other(door):
    seen = door.send(seen="")[1]["version"]
    with ThreadPoolExecutor(7) as pool:
        answers = as_completed([pool.submit(door.send, seen=seen) for _ in range(7)])
        next(answers)  # it is refused, so the others are waiting
        door.order(sights={"ben": {"1": "Ben's"}}, sights_until=1)
        door.order(sights={"ana": {"1": "Ana's"}}, sights_since=1, sights_until=2)
        assert [one.result()[1]["notice"]["sights"] for one in answers] == [{"1": "Ana's"}] * 6


def test_only_real_work_counts_as_activity(door, server):
    def last_activity():
        time.sleep(0.01)
        return ask(server, f"/api/status?token={server.token}", method="GET")[1]["last_activity"]

    before = last_activity()
    door.send(**ANA)
    door.send(seen="")
    door.send(key="b" * 32)
    door.order()
    assert last_activity() == before
    door.send(lines=["another answer"])
    assert last_activity() > before


def test_with_a_class_open_the_command_still_listens_on_loopback_alone(door, server):
    command = psutil.Process(server.process.pid)
    sockets = [one for each in (command, *command.children(True)) for one in each.net_connections()]
    assert {one.laddr.ip for one in sockets if one.status == "LISTEN"} == {"127.0.0.1"}
