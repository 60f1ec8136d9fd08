"""On the static site, the browser has the only copy of everyone's work."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.browser import Board, until_alive

from .menu import give_name, menu_of, save_work
from .on_site import (
    aim,
    deal,
    expect_moves,
    expect_solved,
    go_to,
    open_tab,
    reload,
    solve_first,
    take_turn,
)
from .test_browser_copy import NO_STORAGE, lines_in
from .test_classroom import STORED, saved_by, until_mirrored

pytestmark = pytest.mark.slow

SAMPLES = Path(__file__).parents[1] / "samples"
COME_BACK = "document.dispatchEvent(new Event('visibilitychange'))"  # to a tab
# The next save gets as far as its first line, and never ends.
STALL = """() => {
  const put = IDBObjectStore.prototype.put;
  IDBObjectStore.prototype.put = function (...what) {
    const stall = () => (this.count().onsuccess = stall);
    stall();
    window.isSaving = true;
    return put.apply(this, what);
  };
}"""
RELOAD_AT_THE_CHIP = """space => new MutationObserver(() => {
  if (document.querySelector(`[data-space=${space}][data-chip=blue]`)) location.reload();
}).observe(document.body, { subtree: true, childList: true, attributes: true })"""
ANSWER_ABOUT_LASTING = """window.asked = 0;
if (navigator.storage) navigator.storage.persist =
  async () => (asked++, localStorage.agrees === "yes");"""


def solved_in(download):
    return {
        event["exercise"] for event in map(json.loads, lines_in(download)) if event.get("solved")
    }


def restore(page, file, reply):
    with menu_of(page, "Keep your work") as menu:
        menu.get_by_label("Restore from a file").set_input_files(file)
        expect(menu.get_by_text(reply)).to_be_visible()


def test_two_new_tabs_that_save_at_once_are_one_persons(phone, site):
    one = open_tab(phone, site.url("00-start-here"))
    other = open_tab(phone, site.url("02-taking-a-turn"))
    boards = {"f5": Board(one), "g2": Board(other)}
    taps = [(board.page, board.middle(space)) for space, board in boards.items()]
    with boards["f5"].reply(), boards["g2"].reply():
        for page, where in taps:
            page.mouse.click(*where)
    # The later tab's learner has changed under it, so it drops that tap, as any tab would.
    for space, board in boards.items():
        if not board.table.locator("[data-state=solved]").count():
            reload(board.page)  # or the next tap would be half of a double one
            board.click(space)
        expect_solved(board.page, 1)
    assert len(solved_in(save_work(one))) == 2


def test_two_tabs_that_write_at_once_lose_nothing(phone, site):
    one = open_tab(phone, site.url("00-start-here"))
    other = open_tab(phone, site.url("02-taking-a-turn"))
    Board(one).click("i8")  # a miss, after which both tabs are one person's
    with Board(other).reply():
        other.evaluate(COME_BACK)
    taps = [(one, Board(one).middle("f5")), (other, Board(other).middle("g2"))]
    for page, where in taps:
        page.mouse.click(*where)
    for page in one, other:
        expect_solved(page, 1)
    one.close()
    go_to(other, "Learn")
    assert len(solved_in(save_work(other))) == 2
    reload(other)
    assert len(solved_in(save_work(other))) == 2


@pytest.mark.thorough
def test_two_tabs_on_one_game_come_to_agree(phone, site):
    one = open_tab(phone, site.url("play"))
    take_turn(deal(one, "beginner"))
    other = open_tab(phone, site.url("play"))
    moves = take_turn(Board(other))
    one.evaluate(COME_BACK)
    expect(Board(one).part("tab")).to_have_text(moves)
    moves = take_turn(Board(one))
    reload(other)
    expect(Board(other).part("tab")).to_have_text(moves)


def test_a_reload_in_mid_save_keeps_every_move_that_was_shown(phone, site):
    page = open_tab(phone, site.url("play"))
    board = deal(page, "beginner")
    moves, space = take_turn(board), aim(board)
    page.evaluate(STALL)
    page.mouse.click(*board.middle(space))
    page.wait_for_function("() => window.isSaving")
    expect(board.cell(space)).to_have_attribute("data-chip", "")
    reload(page)
    expect(board.part("tab")).to_have_text(moves)

    space = aim(board)
    page.evaluate(RELOAD_AT_THE_CHIP, space)
    with page.expect_event("load"):
        page.mouse.click(*board.middle(space))
    until_alive(page)
    expect_moves(board, 4)
    expect(board.part("tab")).to_contain_text(space)


def test_refused_storage_is_said_and_the_work_lasts_the_visit_and_can_be_saved(phone, site):
    phone.add_init_script(NO_STORAGE)
    page = open_tab(phone, site.address)
    Board(page).click("f5")
    expect(Board(page).part("warning")).to_contain_text("won\u2019t let the course keep your work")
    assert len(solved_in(saved_by(page, "Save my work"))) == 1
    go_to(page, "Rules")
    go_to(page, "Learn")
    expect_solved(page, 1)
    assert len(solved_in(save_work(page))) == 1


def test_full_storage_is_said_a_file_can_be_saved_and_it_catches_up_given_room(phone, site):
    site.missing = "offline.js"
    page = open_tab(phone, site.address)
    devtools, origin = phone.new_cdp_session(page), {"origin": site.root}
    devtools.send("Storage.overrideQuotaForOrigin", origin | {"quotaSize": 1})
    page.evaluate("indexedDB.databases()")
    board = Board(page)
    board.click("f5")
    expect(board.part("warning")).to_contain_text("storage is full")
    assert len(solved_in(saved_by(page, "Save my work"))) == 1
    devtools.send("Storage.overrideQuotaForOrigin", origin)
    give_name(page, "Ana")
    expect(page.get_by_text("storage is full")).to_have_count(0)
    reload(page)
    expect_solved(page, 1)


def test_lasting_storage_is_asked_for_at_the_first_save_and_a_refusal_is_said(phone, site):
    phone.add_init_script(ANSWER_ABOUT_LASTING)
    page = open_tab(phone, site.address)
    assert page.evaluate("asked") == 0
    Board(page).click("f5")
    with menu_of(page, "Keep your work") as menu:
        expect(menu.get_by_text("hasn't promised to keep your work")).to_be_visible()
    assert page.evaluate("asked") == 1

    page.evaluate("localStorage.agrees = 'yes'")
    reload(page)
    give_name(page, "Ana")
    with menu_of(page, "Keep your work") as menu:
        expect(menu.get_by_text("hasn't promised to keep your work")).to_be_hidden()


def test_two_people_share_a_device_and_one_is_removed_and_brought_back(phone, site):
    page = open_tab(phone, site.address)
    Board(page).click("f5")
    give_name(page, "Ana")
    with menu_of(page) as menu:
        menu.get_by_label("Type a name").fill("Ben")
        menu.get_by_role("button", name="Add a person").click()
    expect_solved(page, 0)
    with menu_of(page, "Merge or remove") as menu:
        menu.locator("li", has_text="Ana").get_by_role("button", name="Remove").click()
        expect(menu.get_by_label("Who is learning?")).not_to_contain_text("Ana")
        expect(menu).not_to_contain_text("server")
    reload(page)
    expect_solved(page, 0)
    with menu_of(page, "Merge or remove") as menu:
        expect(menu.get_by_label("Who is learning?")).not_to_contain_text("Ana")
        menu.get_by_role("button", name="Bring back").click()
        menu.get_by_label("Who is learning?").select_option(label="Ana")
    expect_solved(page, 1)


def test_forgetting_the_device_reaches_a_second_tab(phone, site):
    home = open_tab(phone, site.address)
    Board(home).click("f5")
    give_name(home, "Ana")
    lesson = open_tab(phone, site.url("04-jacks"))
    solve_first(lesson, "04-jacks")
    home.on("dialog", lambda dialog: dialog.accept())
    with (
        menu_of(home, "Keep your work") as menu,
        home.expect_event("load"),
        lesson.expect_event("load"),
    ):
        menu.get_by_role("button", name="Forget this device").click()
    for page in home, lesson:
        expect_solved(page, 0)
    assert home.evaluate(STORED) == []
    Board(lesson).click("f5")
    until_mirrored(home, '"solved":true')
    assert not [line for line in home.evaluate(STORED) if "Ana" in line or "jacks" in line]
    assert "Ana" not in home.evaluate("JSON.stringify([localStorage, sessionStorage])")


def test_a_saved_file_goes_from_the_site_to_jupyter_and_back(phone, site, visit):
    page = open_tab(phone, site.url("play"))
    give_name(page, "Zoë")
    moves = take_turn(deal(page, "beginner"))

    jupyter = visit("play")
    until_alive(jupyter)
    restore(jupyter, save_work(page).path(), "Welcome back, Zoë")
    expect(Board(jupyter).part("tab")).to_have_text(moves)
    moves = take_turn(Board(jupyter))

    restore(page, save_work(jupyter).path(), "Your progress is restored")
    expect(Board(page).part("tab")).to_have_text(moves)
    reload(page)
    expect(Board(page).part("tab")).to_have_text(moves)


@pytest.mark.parametrize(
    "sample",
    [
        pytest.param(path, id=path.stem, marks=[pytest.mark.thorough] * (path.stem != "progress-1"))
        for path in sorted(SAMPLES.glob("progress-*"))
    ],
)
def test_a_file_from_an_earlier_release_gives_the_same_work_on_both(phone, site, visit, sample):
    def work_on(page):
        with menu_of(page, "Keep your work") as menu:
            before = menu.locator("[data-reply]").get_attribute("data-reply")
            menu.get_by_label("Restore from a file").set_input_files(sample)
            expect(menu.locator("[data-reply]")).not_to_have_attribute("data-reply", before)
        reload(page)
        events = [json.loads(line) for line in lines_in(save_work(page))[1:]]
        return {event["id"]: event for event in events if event["id"] in sample.read_text("utf-8")}

    in_jupyter = work_on(visit("rules-reference"))
    assert in_jupyter
    assert work_on(open_tab(phone, site.url("rules-reference"))) == in_jupyter


def test_a_teachers_link_that_is_left_unanswered_hides_nobodys_work(phone, site):
    page = open_tab(phone, site.url("01-the-board"))
    solve_first(page, "01-the-board")
    give_name(page, "Ann")
    page = open_tab(phone, site.url("assignment"))
    page.get_by_label("Your name").click()
    expect_solved(open_tab(phone, site.url("01-the-board")), 1)
    page.get_by_role("navigation").get_by_role("link", name="Learn").click()
    page.locator(".sq-paths").get_by_role("link", name="1. The board").click()
    page.wait_for_url("**/01-the-board.html*")
    page.goto(site.url("01-the-board") + "#step-1")
    expect_solved(page, 1)
