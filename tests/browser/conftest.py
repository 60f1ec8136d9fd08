import os
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, NotInstalledError, chromium, course, run_all
from tools.harness.site import built_site, serve_site

expect.set_options(timeout=20_000)  # tests run side by side, so any one of them may be slowed


@contextmanager
def if_installed(program):
    """Skip the test on a machine without that program. CI has to have them all."""
    with ExitStack() as stack:
        try:
            found = stack.enter_context(program)
        except NotInstalledError as error:
            (pytest.fail if os.environ.get("CI") == "true" else pytest.skip)(str(error))
        yield found


@pytest.fixture(scope="package")
def browser():
    with if_installed(chromium()) as found:
        yield found


@pytest.fixture(scope="package")
def server(browser, tmp_path_factory):
    with course(tmp_path_factory.mktemp("home"), "--port", "0") as running:
        yield running


@pytest.fixture
def new_server():
    with ExitStack() as stack:

        def new_server(port="0"):
            home = Path(stack.enter_context(tempfile.TemporaryDirectory()))
            return stack.enter_context(course(home, "--port", port))

        yield new_server


@pytest.fixture
def visit(browser, server):
    """Open a notebook with its boards running. A script error or an outside request fails."""
    pages, problems = [], []

    def watch(request):
        if request.url.startswith("http") and not request.url.startswith(server.root):
            problems.append(request.url)

    def visit(notebook, lab=False, size=LAPTOP, **options):
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        pages.append(page)
        # Jupyter says this when a page is left before its widgets have loaded.
        page.on("pageerror", lambda error: error.message == "Cannot send" or problems.append(error))
        page.on("request", watch)
        page.goto(server.url(notebook, lab))
        if lab:
            run_all(page)
        return page

    yield visit
    found = list(problems)
    for page in pages:
        page.close()
    server.stop_kernels()
    server.progress_file.unlink(missing_ok=True)
    assert found == []


@pytest.fixture(scope="session")
def site_folder(tmp_path_factory, worker_id):
    """The static site, built by the real command once for a whole run. Don't write in it."""
    mine = tmp_path_factory.getbasetemp()
    shared = mine if worker_id == "master" else mine.parent
    with FileLock(shared / "site.lock"), if_installed(built_site(shared / "site")) as folder:
        return folder


@pytest.fixture
def site(site_folder):
    """A server of this test's own, and so a browser's store that is empty."""
    with serve_site(site_folder) as served:
        yield served
