"""The way round the app view: where people land, the nav, Back, and the Menu."""

import pytest
from playwright.sync_api import expect

from sequence_teach.exercises.course_sets import find_set, main_route
from sequence_teach.progress.events import Place, Tried
from tools.harness.browser import PATIENCE, PHONE, SIDEWAYS, SMALL_PHONE, Board, resize, until_alive

from .conftest import on_both_hosts, on_the_site_too_when_thorough
from .fit import faults, losses
from .route import MAIN_BUTTON, Walker
from .waiting import until


def expect_screen(page, address):
    shown = page.locator(".course-screen:visible")
    expect(shown).to_have_attribute("data-address", address, timeout=PATIENCE)


def expect_exercise(page, number):
    dots = page.locator(".course-screen:visible .sq-dot")
    expect(dots.nth(number - 1)).to_have_attribute("aria-current", "true")


@on_both_hosts
def test_the_first_win_and_then_next_back_a_reload_and_more_practice(visit, host, served):
    page = visit("00-start-here")
    board, walker = Board(page), Walker(page)
    walker.look()
    board.click("f5")
    expect(board.part("note")).to_contain_text("You win!")
    page.locator(MAIN_BUTTON).dblclick()
    expect_screen(page, "#step-2")
    walker.go_on()
    page.reload()
    expect(page.get_by_role("heading", name="Perfect!")).to_be_visible(timeout=PATIENCE)
    page.get_by_role("button", name="More practice").click()
    walker.go_on()
    expect_exercise(page, 2)
    for _ in range(2):
        page.get_by_role("button", name="Back").click()
    expect_screen(page, "#step-3")
    kernels = served.kernels if host == "jupyter" else list
    first_kernel = kernels()
    walker.go_on()
    page.wait_for_url("**/01-the-board.*")
    until_alive(page)
    until(page, lambda: not set(first_kernel) & set(kernels()))


@pytest.mark.slow
@on_the_site_too_when_thorough
def test_the_browsers_back_and_forward_go_an_exercise_or_a_step_at_a_time(visit):
    page = visit("03-sequences", size=PHONE)
    until_alive(page)
    exercises = page.locator(".course-screen:visible .sq-dot").count()
    assert exercises > 1
    for number in range(1, exercises + 1):
        expect_exercise(page, number)
        Walker(page).go_on()
    expect_screen(page, "#step-2")
    for number in range(exercises, 0, -1):
        page.go_back()
        expect_screen(page, "#step-1")
        expect_exercise(page, number)
    page.go_forward()
    expect_exercise(page, 2)


@pytest.mark.slow
@on_the_site_too_when_thorough
def test_someone_who_comes_back_lands_at_home_and_the_nav_leads_everywhere(visit, served):
    page = visit("00-start-here", size=PHONE)
    Board(page).click("f5")
    page.reload()
    until_alive(page)
    expect_screen(page, "#step-1")
    page.goto(served.url("00-start-here"))
    expect_screen(page, "#map")
    nav = page.get_by_role("navigation")
    for name, notebook in ("Play", "play"), ("Puzzles", "puzzles"), ("Rules", "rules-reference"):
        nav.get_by_role("link", name=name).click()
        page.wait_for_url(f"**/{notebook}.*")
        expect(nav.locator("[aria-current=page]")).to_have_text(name)
    until_alive(page)
    page.get_by_role("link", name="Settle a dispute").click()
    expect_screen(page, "#Settle-a-dispute")
    page.go_back()
    expect_screen(page, "#Questions")
    nav.get_by_role("link", name="Learn").click()
    expect_screen(page, "#map")


@pytest.mark.slow
@on_the_site_too_when_thorough
def test_large_print_is_larger_loses_nothing_and_holds_on_the_next_page(visit):
    page = visit("12-blocking", size=PHONE)
    size = "task => parseFloat(getComputedStyle(task).fontSize)"
    usual = Board(page).part("task").evaluate(size)
    assert faults(page) == []
    page.get_by_role("button", name="Menu").click()
    page.get_by_role("switch", name="Large print").click()
    page.get_by_role("button", name="Close the menu").click()
    expect(page.get_by_role("button", name="Menu", exact=True)).to_be_focused()
    assert losses(page) == []
    expect(Board(page).part("foot")).to_be_in_viewport(ratio=1)
    page.get_by_role("link", name="Puzzles").click()
    page.wait_for_url("**/puzzles.*")
    assert Board(page).part("task").evaluate(size) >= 1.2 * usual
    assert losses(page) == []


@pytest.mark.slow
@on_the_site_too_when_thorough
def test_continue_and_the_finish_both_lead_to_an_exercise_that_was_skipped(visit):
    skipped = find_set("jacks/remove", main=True).exercises[-1]
    others = [name for name in main_route("jacks") if name != skipped.id]
    tries = [Tried(name, [], solved=True, misses=0, hints=0, shown=False) for name in others]
    place = Place("jacks/which", find_set("jacks/which", main=True).exercises[-1].id)
    page = visit("00-start-here", size=PHONE, saved=[*tries, place])
    page.get_by_role("link", name="Continue").click(timeout=PATIENCE)
    expect_screen(page, "#step-2")
    expect(page.locator(".sq-task:visible")).to_have_text(skipped.steps[0].text)
    page.evaluate("location.hash = '#step-5'")
    page.get_by_role("button", name="Go back for the rest").click()
    expect(page.locator(".sq-task:visible")).to_have_text(skipped.steps[0].text)


@pytest.mark.slow
@on_the_site_too_when_thorough
def test_on_a_short_phone_the_task_and_the_buttons_are_in_view_together(visit):
    page = visit("15-counting-cards", size=SMALL_PHONE)
    board = Board(page)
    for size in SMALL_PHONE, SIDEWAYS:
        resize(page, size)
        for part in "task", "board", "foot":
            expect(board.part(part)).to_be_in_viewport(ratio=0.98)
