"""A first visit to the static site: what comes when, and what is said if it doesn't."""

import re

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PATIENCE, Board, until_alive

from .fit import faults
from .on_site import deal, expect_moves, expect_solved, go_to, open_tab, solve_first, take_turn
from .test_screens import objections

pytestmark = pytest.mark.slow

EVER_SEEN = """window.seen = new Set();
(function look() {
  for (const board of document.querySelectorAll(".sq-board")) {
    if (!board.checkVisibility({ opacityProperty: true, visibilityProperty: true })) continue;
    seen.add(board.closest(".sq-table").querySelectorAll("[data-state=solved]").length);
  }
  requestAnimationFrame(look);
})()"""


def tap(page, part, across=0.5, down=0.5):
    box = part.bounding_box()
    page.touchscreen.tap(box["x"] + across * box["width"], box["y"] + down * box["height"])


def bytes_sent(site):
    return sum(size for _, size in site.sent)


def test_the_first_board_waits_for_python_with_no_alarm_and_keeps_its_taps(phone, site):
    site.held = "wasm"
    page = phone.new_page()
    page.clock.install()
    page.goto(site.address)
    table, loading = page.locator(".sq-table").first, page.locator(".site-loading")
    expect(table.locator(".site-picture > img")).to_be_visible()
    expect(loading).to_contain_text("Loading the course")
    page.wait_for_function("() => document.querySelector('.site-loading progress').value > 0.1")
    assert faults(page) == []
    assert objections(page) == []

    tap(page, table.locator(".sq-card").first)
    tap(page, table.locator(".sq-grid"), 0.55, 0.45)  # f5, by where it is drawn
    expect(loading).to_contain_text("Got it")
    for _ in range(30):
        page.clock.fast_forward("02:00")
    assert "".join(page.get_by_role("alert").all_inner_texts()).strip() == ""
    expect(loading).to_be_visible()
    expect(page.locator("[data-live]")).to_have_count(0)

    site.release.set()
    expect(Board(page).part("note")).to_contain_text("You win!")
    expect(loading).to_be_hidden()


def test_the_first_board_takes_150_kb_and_python_7_mb_with_the_rest_left_for_later(phone, site):
    site.held = "worker"
    page = phone.new_page()
    page.goto(site.address)
    picture = page.locator(".site-picture > img").first
    expect(picture).to_be_visible()
    picture.evaluate("picture => picture.decode()")
    assert bytes_sent(site) <= 150_000

    site.missing = "offline.js"  # which would fetch everything
    site.release.set()
    Board(page).click("f5")
    go_to(page, "Learn")
    page.locator(".sq-paths").get_by_role("link", name="4. Jacks").click()
    page.wait_for_url("**/04-jacks.html*")
    solve_first(page, "04-jacks")
    until_alive(page)
    assert bytes_sent(site) <= 7_000_000
    packed = {re.split("[/.]", name)[1] for name, _ in site.sent if name.endswith(".bin")}
    assert packed == {"wasm", "standard", "course"}


def test_the_longest_language_is_within_the_same_7_mb(browser, site):
    site.missing = "offline.js"
    with browser.new_page(locale="fr") as page:
        page.goto(site.address)
        Board(page).click("f5")
    assert any(name.endswith("catalog.bin") for name, _ in site.sent)
    assert bytes_sent(site) <= 7_000_000


def test_someone_who_comes_back_never_sees_a_newcomers_board(phone, site):
    first = open_tab(phone, site.address)
    Board(first).click("f5")
    first.close()
    phone.add_init_script(EVER_SEEN)
    page = open_tab(phone, site.address)
    expect(page.get_by_role("link", name="Continue")).to_be_in_viewport()
    assert page.evaluate("[...seen]") == []
    expect(page.get_by_role("link", name="Your first win")).to_be_visible()  # not so in JupyterLab
    page.goto(site.url("00-start-here") + "#step-1")
    expect_solved(page, 1)
    page.wait_for_function("() => seen.size")
    assert page.evaluate("[...seen]") == [1]


def try_again(page, site):
    expect(page.get_by_text("Part of the course hasn\u2019t arrived")).to_be_visible()
    expect(page.get_by_text("isn\u2019t answering")).to_have_count(0)
    site.missing, site.is_down = "nothing", False
    with page.expect_navigation():
        page.get_by_role("button", name="Try again").click()
    until_alive(page)
    expect(page.get_by_role("button", name="Try again")).to_have_count(0)


@pytest.mark.parametrize(
    "part",
    [
        "wasm.*",
        *(
            pytest.param(part, marks=pytest.mark.thorough)
            for part in (
                "main.*.js",
                "en.*.00-start-here.*",
                "en.*.words.*",
                "worker.*",
                "emscripten.*",
                "course.*",
            )
        ),
    ],
)
def test_a_start_that_is_cut_short_says_so_and_can_be_tried_again(browser, site, part):
    site.missing = next(site.folder.glob(f"files/{part}")).name
    with browser.new_page() as page:
        page.goto(site.address)
        try_again(page, site)
        Board(page).click("f5")
        expect_solved(page, 1)


def test_a_game_whose_opponent_has_not_arrived_says_so_and_carries_on_later(browser, site):
    site.missing = "numpy"
    with browser.new_page() as page:
        page.goto(site.url("play"))
        board = deal(page, "steady")
        moves = take_turn(board)
        board.reveal("hint").click()
        try_again(page, site)
        expect(board.part("tab")).to_have_text(moves)
        board.press("hint")
        expect(board.table.locator(".sq-note [data-tone=coach]")).to_be_visible()
        expect_moves(board, 2)


def test_a_line_that_drops_before_all_has_come_leaves_the_page_and_its_work(phone, site):
    site.missing = "offline.js"
    page = open_tab(phone, site.address)
    Board(page).click("f5")
    site.is_down = True
    page.get_by_role("navigation").get_by_role("link", name="Puzzles").click()
    page.get_by_role("button", name="Try again").click(timeout=PATIENCE)
    expect_solved(page, 1)
    try_again(page, site)
    go_to(page, "Puzzles")


def test_a_tap_is_kept_though_its_page_is_left_before_python_comes(phone, site):
    site.held = "wasm"
    page = phone.new_page()
    page.goto(site.address)
    tap(page, page.locator("[data-space=f5]").first)
    page.get_by_role("navigation").get_by_role("link", name="Play").click()
    expect(page.get_by_text("Who will you play?")).to_be_visible()
    page.go_back()
    site.release.set()
    expect_solved(page, 1)
