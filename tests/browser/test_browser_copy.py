"""The browser's copy of progress: carried over, large, full and refused."""

import json
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PATIENCE, PHONE, Board, until_alive

from ..progress.test_long_log import old_log
from .menu import give_name, menu_of, save_work
from .test_classroom import STORED, saved_by, until_mirrored, until_stored

pytestmark = pytest.mark.slow

SAMPLE = Path(__file__).parents[1] / "samples" / "browser-storage-1.json"
NO_STORAGE = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); }"


def lines_in(download):
    return download.path().read_text("utf-8").splitlines()


def test_what_an_earlier_release_stored_is_carried_over_whole(visit, server):
    old = json.loads(SAMPLE.read_text("utf-8"))
    lines = [line for key, line in old.items() if key.startswith("sequence-teach 1 ")]
    page = visit("00-start-here", size=PHONE)
    Board(page)
    page.evaluate("old => Object.assign(localStorage, old)", old)
    page.reload()
    offer = page.get_by_role("alertdialog")
    expect(offer.get_by_role("button")).to_have_text(
        ["Continue as Zoë?", "Continue as Ben?", "Not me", "Forget this device"], timeout=PATIENCE
    )
    assert {*page.evaluate(STORED)} >= {*lines}
    assert not [key for key in page.evaluate("Object.keys(localStorage)") if " 1 " in key]
    assert not server.progress_file.exists()

    offer.get_by_role("button", name="Continue as Zoë?").click()
    expect(Board(page).table.locator("[data-state=solved]")).to_have_count(1)
    expect(Board(page, 1).cell("e9")).to_have_attribute("data-chip", "blue")
    with menu_of(page) as menu:
        expect(menu.get_by_label("My table's rules")).to_have_value("black-wild")
    hers = {json.loads(line)["id"] for line in lines if '"Ben"' not in line}
    assert {json.loads(line).get("id") for line in lines_in(save_work(page))} > hers
    # Each is there once, with the two covers and her choice of herself.
    until_stored(page, lambda stored: len(stored) == len(lines) + 3)


def test_over_10_mb_is_restored_and_the_browser_then_gives_it_to_a_new_server(
    visit, server, tmp_path
):
    page = visit("00-start-here")
    Board(page).click("f5")
    later = {"type": "note", "learner": "a", "time": "2026-01-01", "text": "x" * 100_000}
    notes = "".join(json.dumps(later | {"id": f"note {n}"}) + "\n" for n in range(105))
    log = old_log(13, 120)
    (tmp_path / "year.jsonl").write_text(log + notes.replace('"a"', json.dumps(owner_of(log))))
    with menu_of(page, "Keep your work") as menu:
        menu.get_by_label("Restore from a file").set_input_files(tmp_path / "year.jsonl")
        page.get_by_role("alertdialog").get_by_role("button", name="Yes").click()
    until_stored(page, lambda lines: any('"merge"' in line for line in lines) and len(lines) > 120)

    page.goto("about:blank")
    server.stop_kernels()
    server.progress_file.unlink()
    page.goto(server.url("00-start-here"))
    page.get_by_role("button", name="Continue").first.click(timeout=PATIENCE)
    expect(Board(page).table.locator("[data-state=solved]")).to_have_count(1)
    kept = server.progress_file.read_text()
    assert (kept.count('"type":"game"'), kept.count('"type":"note"')) == (13, 105)


def owner_of(log):
    return json.loads(log.splitlines()[-1])["learner"]


def test_a_full_browser_says_so_and_can_still_save_a_file_with_no_kernel(visit, server):
    page = visit("00-start-here")
    devtools = page.context.new_cdp_session(page)
    devtools.send("Storage.overrideQuotaForOrigin", {"origin": server.root, "quotaSize": 1})
    board = Board(page)
    board.click("i8")
    board.click("f5")
    expect(board.part("warning")).to_contain_text("storage is full")
    server.stop_kernels()
    tries = [line for line in lines_in(saved_by(page, "Save my work")) if '"attempt"' in line]
    assert sorted(json.loads(line)["solved"] for line in tries) == [False, True]
    board.part("warning").get_by_role("button", name="OK").click()
    expect(page.get_by_text("storage is full")).to_have_count(0)


def test_a_browser_that_refuses_storage_says_so_and_can_still_save_a_file(visit):
    page = visit("00-start-here")
    Board(page).click("f5")
    with menu_of(page, "Keep your work") as menu:
        expect(menu.locator("[data-if-no-storage]")).to_be_hidden()
    page.add_init_script(NO_STORAGE)
    page.reload()
    Board(page).pick(0)
    with menu_of(page, "Keep your work") as menu:
        expect(menu.locator("[data-if-no-storage]")).to_be_visible()
    assert sum('"solved":true' in line for line in lines_in(save_work(page))) == 1


def test_forgetting_reaches_a_tab_that_is_open_and_one_that_comes_back(browser, server, visit):
    with browser.new_context() as computer:
        home, lesson, away = (computer.new_page() for _ in range(3))
        home.goto(server.url("00-start-here"))
        until_alive(home)
        give_name(home, "Ana")
        until_mirrored(home, "Ana")
        for page in lesson, away:
            page.goto(server.url("00-start-here"))
            until_alive(page)
            with menu_of(page) as menu:
                expect(menu.get_by_label("Who is learning?")).to_contain_text("Ana")
        away.goto("about:blank")

        home.on("dialog", lambda dialog: dialog.accept())
        with menu_of(home, "Keep your work") as menu:
            menu.get_by_role("button", name="Forget this device").click()
        away.goto(server.url("00-start-here"))
        until_alive(away)
        for page in lesson, away:
            with menu_of(page) as menu:
                expect(menu.get_by_label("Who is learning?")).to_have_value("")
        Board(lesson).click("f5")
        until_mirrored(home, '"solved":true')
        assert not [line for line in home.evaluate(STORED) if "Ana" in line]
