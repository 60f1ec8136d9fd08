"""Pages on slow, old and unlucky devices: the boards come alive, or the page says what to do."""

import json
import re

import pytest
import websocket
from playwright.sync_api import expect

from tools.harness.browser import PATIENCE, Board, course, run_all, until_alive
from tools.harness.line import line_to

from ..classroom.pupils import CODE, NEW_CODE
from .test_course import in_both_when_thorough
from .waiting import until

pytestmark = pytest.mark.slow

JARGON = re.compile(r"(?i)traceback|error|object at 0x|widget|kernel|voil|[45]0\d")
VOILA = "**/voila/static/voila.js"

SLOW_TIMERS = """{
  const later = setTimeout;
  window.setTimeout = (act, wait, ...rest) => later(act, wait === 100 ? 3000 : wait, ...rest);
}"""
# The device freezes just as it starts on the first board's script.
FREEZE = """{
  const addressOf = URL.createObjectURL;
  URL.createObjectURL = (blob) => {
    URL.createObjectURL = addressOf;
    for (const end = Date.now() + 2500; Date.now() < end; );
    return addressOf(blob);
  };
}"""
# What Chromium has, and came to Safari after 16.2.
SAFARI_16_2 = """
  delete AbortSignal.any; delete Promise.withResolvers; delete Promise.try;
  delete Object.groupBy; delete Map.groupBy; delete Array.fromAsync;
  delete URL.canParse; delete URL.parse; delete RegExp.escape; delete Response.json;
  delete String.prototype.isWellFormed; delete String.prototype.toWellFormed;
  delete URLSearchParams.prototype.size; delete Element.prototype.checkVisibility;
  for (const name of ["union", "intersection", "difference", "isSubsetOf"]) {
    delete Set.prototype[name];
  }
  for (const name of ["map", "filter", "find", "some", "every", "forEach", "toArray"]) {
    delete Iterator.prototype[name];
  }
  for (const name of ["Iterator", "OffscreenCanvas", "requestIdleCallback", "CompressionStream"]) {
    delete window[name];
  }
"""
# The page's watch counts its own ticks, so this makes its minute pass in twelve seconds.
IMPATIENT = """{
  const every = setInterval;
  window.setInterval = (act, wait) => every(act, wait === 250 ? 50 : wait);
}"""


@pytest.fixture
def tab(browser, server):
    """A blank tab, whose `loads` has each time that it asked for a notebook's page."""
    with browser.new_context(viewport={"width": 1366, "height": 650}) as context:
        page = context.new_page()
        page.loads = []
        page.on("request", lambda one: one.is_navigation_request() and page.loads.append(one.url))
        yield page
    server.stop_kernels()
    server.progress_file.unlink(missing_ok=True)


def win(page):
    board = Board(page)
    board.click("f5")
    expect(board.part("note")).to_contain_text("You win!")


def notice(page, words):
    expect(page.get_by_text(words)).to_be_in_viewport(ratio=1, timeout=PATIENCE)
    assert not JARGON.search(page.locator("body").inner_text())


def no_notice(page):
    expect(page.locator(".course-notices")).to_have_text("", use_inner_text=True)


@in_both_when_thorough
@pytest.mark.parametrize(
    "device", [SLOW_TIMERS, FREEZE, SAFARI_16_2], ids=["slow timers", "freeze", "old safari"]
)
def test_a_slow_or_old_device_needs_no_second_try(tab, server, device, lab):
    tab.add_init_script(device)
    tab.goto(server.url("00-start-here", lab))
    if lab:
        run_all(tab)
    win(tab)
    assert len(tab.loads) == 1


def test_only_anywidgets_own_deadline_is_lifted(tab, server):
    tab.goto(server.url("00-start-here"))
    until_alive(tab)
    tab.evaluate("window.deadline = AbortSignal.timeout(2000)")
    tab.wait_for_function("deadline.aborted")


def test_a_browser_that_is_too_old_is_told_so(tab, server):
    tab.add_init_script("CSS.supports = (name, value) => !/color-mix/.test(value)")
    tab.goto(server.url("03-sequences"))
    notice(tab, "This browser is too old")
    expect(tab.get_by_text("Safari 16.2")).to_be_visible()
    expect(tab.locator("#rendered_cells")).to_be_hidden()
    assert len(tab.loads) == 1


@pytest.mark.thorough
def test_five_tabs_at_once_all_work_and_each_takes_its_kernel_with_it(tab, server):
    lessons = "01-the-board", "03-sequences", "04-jacks", "06-winning", "12-blocking"
    pages, held = [tab.context.new_page() for _ in lessons], []
    tab.context.route(VOILA, lambda route: held.append(route))
    for page, lesson in zip(pages, lessons, strict=True):
        page.goto(server.url(lesson), wait_until="commit")
    until(tab, lambda: len(held) == 5)
    kernels = server.kernels()
    for route in reversed(held):
        route.continue_()
    for page in pages:
        until_alive(page)
        Board(page).click("a1")
    assert (len(kernels), server.kernels()) == (5, kernels)
    for page in pages[1:]:
        page.close()
    until(tab, lambda: server.kernels() == kernels[:1])


def test_a_page_that_is_left_as_it_loads_does_not_keep_its_kernel(tab, server):
    tab.route("**/voila-style.js*", lambda route: None)  # the first thing that it downloads
    with tab.expect_websocket() as socket:
        tab.goto(server.url("03-sequences"), wait_until="commit")
    tab.wait_for_timeout(2000)
    assert server.kernels() == [socket.value.url.rpartition("/")[2]]
    tab.goto("about:blank")
    until(tab, lambda: server.kernels() == [])


def test_only_the_learner_can_hold_a_kernel(server):
    address = f"ws{server.root[4:]}/sequence-teach/page/any"
    with pytest.raises(websocket.WebSocketBadStatusException, match="403"):
        websocket.create_connection(address, http_no_proxy=["127.0.0.1"])


def test_a_link_that_leads_nowhere_leaves_the_board_working(tab, server):
    tab.goto(server.url("00-start-here"))
    until_alive(tab)
    tab.route("**/play.ipynb", lambda route: route.fulfill(status=204))  # as Stop does
    with tab.expect_response("**/play.ipynb"):
        tab.get_by_role("link", name="Play", exact=True).click(no_wait_after=True)
    win(tab)


def test_the_nav_can_be_used_while_a_page_is_still_coming(tab, server):
    held = []
    server.add_notebook("slow", "import time; time.sleep(60)")
    tab.route("**/play.ipynb", lambda route: held.append(route))
    tab.goto(server.url("slow"), wait_until="commit")
    tab.get_by_role("link", name="Play", exact=True).click(no_wait_after=True)
    until(tab, lambda: held)
    tab.wait_for_timeout(1500)  # in which the page that was cut short must not try again
    held[0].continue_()
    expect(Board(tab).part("faces")).to_be_visible()
    assert len(tab.loads) == 2


def lose(pattern):
    return lambda route, server: route.abort() if pattern in route.request.url else route.fallback()


def stop_the_kernel(route, server):
    if route.request.url.endswith("static/voila.js"):
        server.stop_kernels()
    route.fallback()


def cut_the_page_short(route, server):
    if not route.request.is_navigation_request():
        return route.fallback()
    page = route.fetch()
    return route.fulfill(response=page, body=page.text().partition('<div cell-index="3">')[0])


def never_answer(route, server):
    if not route.request.url.endswith("static/voila.js"):
        route.fallback()


MISHAPS = {
    "a script is lost": lose("static/voila.js"),
    "an extension is lost": lose("labextensions/anywidget"),
    "the canvas is lost": lose("labextensions/ipycanvas"),
    "the kernel is stopped": stop_the_kernel,
    "the page is cut short": cut_the_page_short,
    "a download hangs": never_answer,
}


def befall(tab, server, mishap, loads):
    def act(route):
        unlucky = len(tab.loads) <= loads
        return MISHAPS[mishap](route, server) if unlucky else route.fallback()

    tab.route(re.compile(r"/render/|static/voila\.js|labextensions/(anywidget|ipycanvas)"), act)
    if mishap == "a download hangs":
        tab.add_init_script(IMPATIENT)


IN_CI = "a script is lost", "the kernel is stopped", "the page is cut short"


@pytest.mark.parametrize(
    "mishap",
    [pytest.param(one, marks=() if one in IN_CI else pytest.mark.thorough) for one in MISHAPS],
)
def test_after_two_mishaps_the_page_says_what_to_do_and_its_button_works(tab, server, mishap):
    befall(tab, server, mishap, loads=2)
    tab.goto(server.url("00-start-here"), wait_until="commit")
    notice(tab, "This page didn\u2019t open properly")
    assert len(tab.loads) == 2
    tab.get_by_role("button", name="Try again").dblclick()
    win(tab)
    no_notice(tab)
    assert len(tab.loads) == 3


def test_one_mishap_is_mended_unasked_each_time_and_the_links_assignment_still_counts(tab, server):
    tab.goto(f"{server.url('assignment')}&code={CODE}")
    tab.get_by_label("Your name").fill("Ana")
    tab.keyboard.press("Enter")
    expect(tab.locator(".sq-joined")).to_contain_text(CODE)
    befall(tab, server, "the kernel is stopped", loads=2)
    tab.goto(f"{server.url('assignment')}&code={NEW_CODE}", wait_until="commit")
    tab.get_by_role("button", name="I'm Ana").click(timeout=PATIENCE)
    expect(tab.locator(".sq-joined")).to_contain_text(NEW_CODE)
    until(tab, lambda: tab.evaluate("!history.state?.arrival"))
    befall(tab, server, "a script is lost", loads=4)
    tab.reload(wait_until="commit")
    expect(tab.locator(".sq-joined")).to_contain_text(NEW_CODE, timeout=PATIENCE)
    assert len(tab.loads) == 5


def test_a_network_that_blocks_sockets_ends_in_advice(tab, server):
    tab.add_init_script(IMPATIENT)
    tab.route_web_socket(re.compile(""), lambda socket: socket.close())
    tab.goto(server.url("00-start-here"))
    notice(tab, "try another browser or network")
    assert len(tab.loads) == 2


def test_a_very_late_page_says_so_and_still_comes_alive(tab, server):
    held = []
    tab.add_init_script(IMPATIENT)
    tab.route("**/voila-style.js*", lambda route: held.append(route))
    tab.goto(server.url("00-start-here"), wait_until="commit")
    notice(tab, "This is taking a while")
    notice(tab, "This page didn\u2019t open properly")
    held[-1].continue_()
    win(tab)
    no_notice(tab)
    assert len(tab.loads) == 2


def test_a_page_whose_server_has_gone_is_not_reloaded_into_nothing(tab, tmp_path):
    held = []
    tab.route(VOILA, lambda route: held.append(route))
    with course(tmp_path, "--port", "0") as server:
        tab.goto(server.url("00-start-here"), wait_until="commit")
        until(tab, lambda: held)
    held[0].continue_()
    notice(tab, "We can\u2019t reach the course")
    tab.get_by_role("button", name="Try again").click()
    notice(tab, "We can\u2019t reach the course")
    assert len(tab.loads) == 1


def edited(server, old, new):
    source = (server.folder / "03-sequences.ipynb").read_text("utf-8")
    assert old in source
    (server.folder / "edited.ipynb").write_text(source.replace(old, new, 1), "utf-8")
    return server.url("edited")


@pytest.mark.parametrize(
    ("code", "cause"),
    [("1 / 0 and sq.lesson(", ""), ("sq.lesson('<b>') and sq.lesson(", "called '<b>'")],
    ids=["python's", "ours"],
)
def test_a_mistake_in_an_edited_notebook_spares_the_other_boards(tab, server, code, cause):
    tab.goto(edited(server, "sq.lesson(", code), wait_until="commit")
    notice(tab, "Part of this page didn\u2019t open. Press")
    expect(tab.locator(".course-mistake")).to_contain_text(cause)
    tab.get_by_role("button", name="Carry on anyway").click()
    Board(tab, 2).press("hint")
    no_notice(tab)
    assert not JARGON.search(tab.locator("body").inner_text())


def test_a_mistake_in_a_cell_for_jupyterlab_does_not_trouble_the_app_view(tab, server):
    cell = {"cell_type": "code", "id": "mine", "source": "1 / 0", "execution_count": None}
    cell |= {"outputs": [], "metadata": {"tags": ["lab-only"]}}
    tab.goto(edited(server, "\n ],\n", f",{json.dumps(cell)}],"))
    until_alive(tab)
    expect(Board(tab).table).to_be_visible()
    expect(tab.locator(".course-mistake")).to_be_hidden()
    no_notice(tab)
    assert len(tab.loads) == 1


def test_a_kernel_that_dies_as_the_page_is_made_shows_no_traceback(tab, server):
    tab.add_init_script(IMPATIENT)
    server.add_notebook("dies", "import os; os._exit(1)")
    tab.goto(server.url("dies"), wait_until="commit")
    expect(tab.get_by_role("button", name="Try again")).to_be_visible(timeout=PATIENCE)
    assert not JARGON.search(tab.locator("body").inner_text())


def test_a_missing_or_broken_notebook_leads_back_to_the_start(tab, server):
    (server.folder / "broken.ipynb").write_text("{")
    tab.goto(server.url("broken"))
    notice(tab, "This page can\u2019t be opened")
    tab.goto(server.url("no-such-lesson"))
    notice(tab, "There is no such page")
    tab.get_by_role("link", name="Go to the start").click()
    win(tab)


def test_a_server_that_cannot_start_python_is_asked_twice(tab, server, tmp_path):
    kernel = server.folder.parent / "jupyter_data_dir" / "kernels" / "absent"
    kernel.mkdir(parents=True)
    spec = {"argv": [str(tmp_path / "absent")], "display_name": "Absent", "language": "python"}
    (kernel / "kernel.json").write_text(json.dumps(spec))
    tab.goto(edited(server, '"name": "python3"', '"name": "absent"'), wait_until="commit")
    notice(tab, "This page didn\u2019t open properly")
    assert len(tab.loads) == 2


def test_the_first_page_is_under_2_mb_and_the_largest_later_ones_under_200_kb(tab, server):
    with line_to(server.root) as line:
        limit = 2_000_000
        for notebook in "00-start-here", "09-house-rules", "puzzles":
            tab.goto(server.url(notebook).replace(server.root, line.root))
            until_alive(tab)
            assert 20_000 < line.received() <= limit, notebook
            limit = 200_000
