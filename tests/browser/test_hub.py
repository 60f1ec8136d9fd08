"""The course on a real JupyterHub."""

import json

import psutil
import pytest
from playwright.sync_api import expect

from tools.harness.browser import Board, until_alive
from tools.harness.hub import hub
from tools.harness.line import line_to

from .conftest import if_installed
from .waiting import until

pytestmark = pytest.mark.slow


def test_on_a_hub_pages_are_small_and_reload_knows_whether_the_server_is_there(browser):
    def kernels():
        return [one["id"] for one in json.loads(running.ask("user/ana/api/kernels"))]

    def press_reload():
        board = Board(page)
        running.ask(f"user/ana/api/kernels/{kernels()[-1]}", "DELETE")
        page.mouse.click(*board.middle("c7"))
        return board.part("alarm").get_by_role("button", name="Reload the page")

    with if_installed(hub()) as running, line_to(running.url) as line, browser.new_page() as page:
        running.start_server("ana")
        running.log_in(page, "ana", line.root)
        line.received()  # the hub's own pages
        page.goto(f"{line.root}/user/ana/")
        until_alive(page)
        assert line.received() <= 2_000_000
        page.get_by_role("link", name="Learn", exact=True).click()
        page.get_by_role("link", name="3. Sequences").first.click()
        page.wait_for_url("**/03-sequences.ipynb")
        until_alive(page)
        assert line.received() <= 200_000
        until(page, lambda: len(kernels()) == 1)

        with page.expect_event("load"):
            press_reload().click()
        Board(page).pick(0)

        page.route("**/static/voila.js", lambda route: route.abort(), times=1)
        page.reload(wait_until="commit")
        until_alive(page)

        reload = press_reload()
        running.ask("hub/api/users/ana/server", "DELETE")
        reload.click()
        expect(page.get_by_text("The server has gone")).to_be_visible()


def test_on_a_hub_a_kernel_needs_no_port_that_a_classmates_could_take(browser):
    name = "a-pupil-whose-home-has-a-path-too-long-for-a-socket"
    with if_installed(hub()) as running, browser.new_page() as page:
        running.start_server(name)
        running.log_in(page, name)
        page.goto(f"{running.url}/user/{name}/")
        until_alive(page)
        processes = psutil.Process(running.process.pid).children(recursive=True)
        (kernel,) = (one for one in processes if "-f" in one.cmdline())
        assert kernel.net_connections("unix")
        assert len(kernel.net_connections("tcp")) <= 1  # which the kernel picks and binds at once
