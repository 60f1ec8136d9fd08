"""Coming back, and the pages that show progress."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PATIENCE, PHONE, TO_ITS_SCREEN, Board, until_alive

from .conftest import on_the_site_too_when_thorough
from .menu import give_name, menu_of
from .test_course import in_both

pytestmark = pytest.mark.slow


@on_the_site_too_when_thorough
def test_a_reload_and_continue_both_return_to_the_same_exercise(visit):
    page = visit("06-winning")
    Board(page, 1).press("go 1")
    page.reload()
    for visit_number in range(2):
        if visit_number:
            page.get_by_role("link", name="Play", exact=True).click()
            Board(page).press("deal")
            page.get_by_role("link", name="Learn", exact=True).click()
            page.get_by_role("link", name="Continue: 6. Winning").click(timeout=PATIENCE)
        board = Board(page, 1)
        expect(board.part("task")).to_contain_text("Nine in a row")
        expect(board.table).to_be_in_viewport(ratio=0.95)


def test_a_killed_kernel_returns_to_the_same_game(visit, server):
    page = visit("playing-tonight")
    board = Board(page, 2)
    plain = board.table.locator(".sq-card:not([aria-label*=jack])").first
    board.press(plain.get_attribute("data-key"))
    board.click(board.table.locator("[data-mark=lit]").first.get_attribute("data-space"))
    expect(board.part("tab").locator(".sq-badge")).to_have_count(2)
    moves = board.part("tab").text_content()
    server.stop_kernels()
    page.reload()
    expect(Board(page, 2).part("tab")).to_have_text(moves)


@pytest.mark.parametrize("size", [PHONE, LAPTOP], ids=["phone", "laptop"])
@on_the_site_too_when_thorough
def test_someone_who_comes_back_sees_continue_their_game_and_todays_puzzle(visit, served, size):
    page = visit("00-start-here", size=size)
    Board(page).click("f5")
    game = Board(page, 1)
    game.press(game.table.locator(".sq-card").first.get_attribute("data-key"))
    space = game.table.locator("[data-mark=lit]").first.get_attribute("data-space")
    game.click(space)

    page.goto("about:blank")
    page.goto(served.url("00-start-here"))
    until_alive(page)
    for name in "Continue", "Back to your game", "Today's puzzle", "Playing tonight?":
        expect(page.get_by_role("link", name=name)).to_be_in_viewport(ratio=1)
    assert page.evaluate("document.documentElement.scrollWidth") <= size[0]
    expect(page.get_by_role("link", name="Rules reference")).to_have_count(0)  # the nav has it
    assert Axe().run(page).response["violations"] == []

    page.get_by_role("link", name="Back to your game").click()
    expect(game.cell(space)).to_be_in_viewport()
    expect(game.cell(space)).to_have_attribute("data-chip", "blue")
    page.go_back()
    page.get_by_role("link", name="Today's puzzle").click()
    page.wait_for_url("**/puzzles.*")
    daily = Board(page).table.locator('[data-key="mode daily"]')
    expect(daily).to_have_attribute("aria-pressed", "true")


@on_the_site_too_when_thorough
def test_the_menu_keeps_a_fold_open_and_explains_a_wrong_file_in_view(visit):
    page = visit("play", size=PHONE)
    give_name(page, "Ana")
    with menu_of(page, "Keep your work") as menu:
        photo = {"name": "cat.jpg", "mimeType": "image/jpeg", "buffer": b"\xff\xd8\xff"}
        menu.get_by_label("Restore from a file").set_input_files(photo)
        expect(menu.get_by_text("It is not a file of saved work.")).to_be_in_viewport(ratio=1)
        menu.get_by_label("Type a name").fill("Ben")
        menu.get_by_role("button", name="Add a person").click()
        expect(menu.get_by_label("Who is learning?")).to_contain_text("Ben")
        expect(menu.get_by_role("button", name="Forget this device")).to_be_visible()
        for summary in menu.locator("summary").all():
            summary.evaluate("summary => summary.parentElement.open = true")
        assert Axe().run(page).response["violations"] == []


@in_both
def test_picking_a_name_and_following_a_link_on_the_map(visit, lab):
    page = visit("00-start-here", lab)
    board = Board(page)
    board.click("f5")
    give_name(page, "<b>Zoë</b>")
    with menu_of(page) as menu:
        menu.get_by_label("Type a name").fill("Ben")
        menu.get_by_role("button", name="Add a person").click()
        expect(board.part("who")).to_have_text("Ben")
        expect(board.table.locator("[data-state=solved]")).to_have_count(0)
        menu.get_by_label("Who is learning?").select_option(label="<b>Zoë</b>")
        expect(board.table.locator("[data-state=solved]")).to_have_count(1)

    if not lab:
        page.get_by_role("link", name="Learn", exact=True).click()
    page.evaluate("window.samePage = true")
    page.locator(".sq-paths").get_by_role("link", name="4. Jacks").press("Enter")
    expect(page.get_by_role("heading", name="The wild jack")).to_be_visible(timeout=30_000)
    assert page.evaluate("Boolean(window.samePage)") == lab


@on_the_site_too_when_thorough
def test_the_saved_reference_works_offline_on_a_phone_and_its_card_prints_on_one_page(visit):
    page = visit("rules-reference", size=PHONE)
    page.get_by_text("Your table's rules:").click()
    page.get_by_label("How many of you?").select_option("11")
    with page.expect_download() as download:
        page.get_by_role("button", name="Save with a rules card").click()
    html = download.value.path().read_text("utf-8")
    page.goto("about:blank")
    page.set_content(html)
    expect(page.get_by_role("heading", name="Sequence for 11")).to_be_visible()
    assert page.evaluate("document.documentElement.scrollWidth") <= PHONE[0]
    page.evaluate("document.querySelectorAll('.sq-later, .sq-answers').forEach(e => e.remove())")
    for paper in "A4", "Letter":
        assert b"/Count 1\n" in page.pdf(format=paper)


@on_the_site_too_when_thorough
def test_the_rules_tests_results_lead_to_a_miss_and_back_and_to_a_new_sitting(visit):
    page = visit("10-rules-test", size=PHONE)
    board = Board(page)
    board.press("hint")
    board.press("next")
    page.locator(".sq-score").evaluate(TO_ITS_SCREEN)
    expect(page.locator(".sq-score")).to_contain_text("0 of 14 right")
    page.get_by_role("button", name="Question 1: missed").click()
    expect(board.table.get_by_text("Question 1 of 14: missed")).to_be_visible()
    page.get_by_role("button", name="Done").click()
    page.get_by_role("button", name="Take the test again").click()
    expect(board.table.get_by_text("Question 1 of 14", exact=True)).to_be_visible()
    page.get_by_role("button", name="Back", exact=True).click()
    page.get_by_role("button", name="Go back to my last results").click()
    expect(page.locator(".sq-score")).to_contain_text("0 of 14 right")
