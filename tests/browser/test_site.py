"""The whole course on the static site, with one Python behind it, online and offline."""

import io
from contextlib import contextmanager

import pytest
from PIL import Image
from playwright.sync_api import expect

from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.today import todays_puzzle
from tools.harness.browser import ROOT, Board, chromium_path
from tools.harness.site import follow_link

from .conftest import ON_A_PHONE
from .menu import menu_of
from .on_site import (
    deal,
    expect_solved,
    go_to,
    open_tab,
    reload,
    solve_first,
    take_turn,
    until_kept_offline,
)
from .problems import note_problems
from .route import Walker
from .test_frame import expect_screen
from .test_puzzles import solve

pytestmark = pytest.mark.slow


@contextmanager
def no_new_start(page):
    starts = []
    for event in "worker", "load":
        page.on(event, lambda one: starts.append(one.url))
    yield
    assert starts == []


def a_lesson_a_game_and_a_puzzle(page):
    go_to(page, "Learn")
    page.locator(".sq-paths").get_by_role("link", name="3. Sequences").click()
    Walker(page).lesson("03-sequences")
    page.wait_for_url("**/04-jacks.html")

    go_to(page, "Play")
    Board(page).choose("pace", "fast")
    board = deal(page, "expert")
    take_turn(board)
    board.press("hint")
    expect(board.table.locator(".sq-note [data-tone=coach]")).to_be_visible()
    Walker(page).game(board)
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator(".sq-story")).to_contain_text("xpert")
    page.get_by_role("link", name="Move by move").click()
    expect(page.locator(".sq-table .sq-graph")).to_be_in_viewport()

    go_to(page, "Puzzles")
    board = Board(page)
    board.press("mode daily")
    solve(board, todays_puzzle(Progress().me).puzzle)
    go_to(page, "Learn")
    expect(page.get_by_role("link", name="Today's puzzle")).to_contain_text("Solved")


def test_a_lesson_a_game_and_a_puzzle_need_one_start(phone, site):
    site.missing = "offline.js"  # so that each part comes from the host when it is needed
    page = open_tab(phone, site.address)
    with no_new_start(page):
        a_lesson_a_game_and_a_puzzle(page)
    assert sum("numpy" in name for name, _ in site.sent) == 1


@pytest.fixture
def start_browser(browser, site, tmp_path):
    """Each is a new process, on the same profile."""
    problems, launcher = [], browser.browser_type

    def start():
        options = ON_A_PHONE | {"executable_path": chromium_path(launcher)}
        context = launcher.launch_persistent_context(tmp_path / "profile", **options)
        note_problems(context, site.address, problems)
        return context

    yield start
    assert problems == []


@pytest.mark.longest
def test_after_one_visit_it_all_works_offline_in_that_tab_and_in_a_new_browser(start_browser, site):
    with start_browser() as phone:
        page = open_tab(phone, site.address)
        Board(page).click("f5")
        until_kept_offline(page)
        with menu_of(page):
            expect(page.get_by_text("The course works offline")).to_be_visible()
        site.is_down = True
        phone.new_cdp_session(page).send("Network.clearBrowserCache")
        go_to(page, "Puzzles")

    with start_browser() as phone:
        page = open_tab(phone, site.url("chances") + "?from=a-message")
        page.goto(site.address + "#step-1")
        expect_solved(page, 1)
        with no_new_start(page):
            a_lesson_a_game_and_a_puzzle(page)


def test_it_can_be_put_on_a_home_screen(start_browser, site):
    with start_browser() as phone:
        page = phone.new_page()
        page.goto(site.url("play"))
        devtools = phone.new_cdp_session(page)
        assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        manifest = devtools.send("Page.getAppManifest")["manifest"]
        assert manifest["startUrl"] == manifest["scope"] == site.address
        sizes = set()
        for icon in page.request.get(site.address + "manifest.json").json()["icons"]:
            picture = Image.open(io.BytesIO(page.request.get(site.address + icon["src"]).body()))
            assert icon["sizes"] == f"{picture.width}x{picture.height}"
            assert len(picture.convert("RGB").getcolors(100_000)) > 2
            sizes.add(picture.width)
        assert sizes >= {192, 512}


def test_back_and_forward_cross_notebooks_and_a_reload_keeps_the_place(phone, site):
    page = open_tab(phone, site.url("04-jacks"))
    solve_first(page, "04-jacks")
    page.evaluate("location.hash = '#step-2'")
    task = Board(page, 1).part("task").text_content()
    with no_new_start(page):
        go_to(page, "Play")
        moves = take_turn(deal(page, "beginner"))
        go_to(page, "Rules")
        page.get_by_role("link", name="Settle a dispute").click()
        page.go_back()
        expect_screen(page, "#Questions")
        page.go_back()
        expect(page.locator(".sq-tab").first).to_have_text(moves)
        page.go_back()
        expect(page.locator(".sq-task:visible")).to_have_text(task)
        expect_screen(page, "#step-2")
        page.evaluate("history.go(3)")
        expect_screen(page, "#Settle-a-dispute")
        page.evaluate("history.go(-3)")
        expect_screen(page, "#step-2")
    reload(page)
    expect(page.locator(".sq-task:visible")).to_have_text(task)
    page.go_forward()
    expect(page.locator(".sq-tab").first).to_have_text(moves)


def test_every_notebook_opens_with_all_of_its_panes_and_no_warning(phone, site):
    page = open_tab(phone, site.url("rules-reference"))
    notebooks = sorted(path.stem for path in (ROOT / "notebooks").glob("*.ipynb"))
    assert len(notebooks) >= 30
    with no_new_start(page):
        for notebook in notebooks:
            follow_link(page, site.url(notebook))
            warnings = page.locator(".sq-alarm, .sq-warning").all_text_contents()
            assert "".join(warnings) == "", notebook
            assert page.locator("html").get_attribute("data-trouble") is None, notebook
            links = page.locator("a[href]").evaluate_all("all => all.map((link) => link.href)")
            ours = {link.removeprefix(site.address) for link in links if link.startswith(site.root)}
            files = {link.partition("#")[0].partition("?")[0] for link in ours}
            assert [name for name in files if not (site.folder / name).exists()] == [], notebook


def test_all_five_opponents_reply(phone, site):
    page = open_tab(phone, site.url("play"))
    for opponent in "random", "beginner", "casual", "steady", "expert":
        board = deal(page, opponent)
        take_turn(board)
        board.press("new")
