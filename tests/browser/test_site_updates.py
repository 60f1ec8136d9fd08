"""A new version of the static site arrives whole, and between two pages."""

import shutil

import pytest
from playwright.sync_api import expect

from tools.harness.browser import Board, until_alive
from tools.harness.versions import retitled

from .on_site import deal, go_to, open_tab, reload, take_turn, until_kept_offline

pytestmark = pytest.mark.slow

NEW = "The second version"
# Coming back to the tab is what makes it look. Gives what became of the version that it found.
LOOK_FOR_A_NEW_VERSION = """async () => {
  const registration = await navigator.serviceWorker.ready;
  const found = new Promise((done) => (registration.onupdatefound = done));
  document.dispatchEvent(new Event("visibilitychange"));
  await Promise.race([found, new Promise((_, fail) => setTimeout(fail, 60000, "None found"))]);
  const worker = registration.installing;
  await new Promise((done) => (worker.onstatechange = done));
  return worker.state;
}"""
FILL_UP = """() => {
  IDBObjectStore.prototype.put = () => { throw new DOMException("", "QuotaExceededError") };
}"""


@pytest.fixture
def second(site, tmp_path):
    return retitled(site.folder, NEW, tmp_path / "second")


def test_it_waits_for_the_game_and_for_other_tabs_and_keeps_the_work(phone, site, second):
    page = open_tab(phone, site.url("play"))
    board = deal(page, "expert")
    until_kept_offline(page)
    site.folder = second
    assert page.evaluate(LOOK_FOR_A_NEW_VERSION) == "installed"
    take_turn(board)
    reload(page)
    moves = take_turn(board)
    assert page.title() != NEW

    other = open_tab(phone, site.url("04-jacks"))
    for tab in page, other:
        go_to(tab, "Rules")
        assert tab.title() != NEW
    other.close()

    site.is_down = True  # all of it has come already
    go_to(page, "Play")
    expect(page).to_have_title(NEW)
    expect(Board(page).part("tab")).to_have_text(moves)
    take_turn(board)
    go_to(page, "Puzzles")
    page.go_back()
    page.go_back()
    expect(page.get_by_label("Search the rules")).to_be_visible()
    until_alive(page)
    expect(page).to_have_title(NEW)


@pytest.mark.parametrize("fault", ["an old file", "a language's missing file"])
def test_one_that_is_half_published_is_never_taken(phone, site, second, tmp_path, fault):
    page = open_tab(phone, site.url("play"))
    until_kept_offline(page)
    first, site.folder = site.folder, shutil.copytree(second, tmp_path / "half")

    # Each by itself, since whatever arrives whole is kept for the next try.
    if fault == "an old file":
        shutil.copy(first / "teacher.html", site.folder)
    else:
        next(site.folder.glob("files/en.*.review.json")).unlink()
    for _try in range(2):
        assert page.evaluate(LOOK_FOR_A_NEW_VERSION) == "redundant"
    for name in "Rules", "Puzzles":
        go_to(page, name)
        assert page.title() != NEW

    site.folder = second
    assert page.evaluate(LOOK_FOR_A_NEW_VERSION) == "installed"
    go_to(page, "Play")
    expect(page).to_have_title(NEW)


@pytest.mark.thorough
def test_a_browser_with_no_copy_loads_the_new_version_when_its_own_has_gone(phone, site, second):
    site.missing = "offline.js"
    page = open_tab(phone, site.url("play"))
    moves = take_turn(deal(page, "beginner"))
    site.folder = second
    go_to(page, "Rules")
    expect(page).to_have_title(NEW)
    go_to(page, "Play")
    expect(Board(page).part("tab")).to_have_text(moves)


def test_it_waits_while_there_is_work_that_the_browser_would_not_store(phone, site, second):
    page = open_tab(phone, site.url("play"))
    until_kept_offline(page)
    site.folder = second
    assert page.evaluate(LOOK_FOR_A_NEW_VERSION) == "installed"
    page.evaluate(FILL_UP)
    moves = take_turn(deal(page, "beginner"))
    go_to(page, "Rules")
    go_to(page, "Play")
    expect(Board(page).part("tab")).to_have_text(moves)
    assert page.title() != NEW
