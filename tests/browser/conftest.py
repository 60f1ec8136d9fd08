import os
import tempfile
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest
from filelock import FileLock
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PHONE, NotInstalledError, chromium, course, run_all
from tools.harness.saved_progress import progress_in, restore_on_site
from tools.harness.site import built_site, serve_site

from .problems import note_problems

expect.set_options(timeout=20_000)  # tests run side by side, so any one of them may be slowed

ON_A_PHONE = {"viewport": {"width": PHONE[0], "height": PHONE[1]}, "has_touch": True}
on_both_hosts = pytest.mark.parametrize(
    "host", ["jupyter", pytest.param("site", marks=pytest.mark.slow)]
)
on_the_site_too_when_thorough = pytest.mark.parametrize(
    "host", ["jupyter", pytest.param("site", marks=[pytest.mark.slow, pytest.mark.thorough])]
)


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
def host():
    """See `on_both_hosts`."""
    return "jupyter"


@pytest.fixture
def served(host, request):
    return request.getfixturevalue("site" if host == "site" else "server")


@pytest.fixture
def visit(browser, host, served):
    """Open a notebook with its boards running. A script error or an outside request fails."""
    pages, problems = [], []

    def visit(notebook, lab=False, size=LAPTOP, saved=(), **options):
        """`saved` are events that the learner has saved before."""
        page = browser.new_page(viewport={"width": size[0], "height": size[1]}, **options)
        pages.append(page)
        note_problems(page.context, served.address if host == "site" else served.root, problems)
        if saved and host == "site":
            page.goto(served.url("rules-reference"))
            restore_on_site(page, *saved)
        elif saved:
            progress = progress_in(served.progress_file.parent)
            for event in saved:
                progress.save(event)
        page.goto(served.url(notebook, lab) if lab else served.url(notebook))
        if lab:
            run_all(page)
        return page

    yield visit
    found = list(problems)
    for page in pages:
        page.close()
    if host == "jupyter":
        served.stop_kernels()
        served.progress_file.unlink(missing_ok=True)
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


@pytest.fixture
def phone(browser, site):
    """A browser for the site, whose tabs share their storage. It fails as `visit` does."""
    problems = []
    with browser.new_context(**ON_A_PHONE) as context:
        note_problems(context, site.address, problems)
        yield context
        assert problems == []
