"""A teacher's own lesson, as docs/lessons.md has it: written with no code, and then taught."""

import tomllib

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PATIENCE, PHONE, Board, until_alive

from ..authoring.test_lesson_files import SAMPLE
from .fit import faults
from .test_classroom import reply_to, saved_by, tap_link, type_in
from .test_live_class import class_link, expect_grid, press
from .test_site_class import new_page  # noqa: F401

pytestmark = pytest.mark.slow

WORDS = "<img src=x onerror=alert(1)> Zoë"


def fits(page, may_scroll=False):
    assert faults(page, may_scroll) == []


def fill(board, **boxes):
    for key, text in boxes.items():
        board.table.locator(f'[data-key="{key}"]').fill(text)


@pytest.mark.parametrize("host", [pytest.param("jupyter", marks=pytest.mark.thorough), "site"])
def test_three_steps_are_written_on_a_phone_tried_and_printed(visit):
    page = visit("teacher", size=PHONE)
    until_alive(page)
    tap_link(page, "Write a lesson")
    page.wait_for_url("**/write-a-puzzle*")
    until_alive(page)
    editor, trial = Board(page), Board(page, 1)
    page.get_by_label("The lesson's title").fill("Mind the gap")
    page.get_by_role("button", name="Add words").click()  # with the title still being typed
    fill(editor, text=f"{WORDS}\n\nLook at their lines.")
    fits(page)
    editor.press("keep")
    expect(editor.table).to_contain_text("Saved as step 1")
    fits(page)

    tap_link(page, "Move or change the steps")
    page.get_by_role("button", name="Add an exercise").click()
    expect(editor.part("board")).to_be_visible()
    editor.press("brush green")
    for space in "h3", "h4", "h6", "h7":
        editor.click(space)
    for menu, value in ("card", "9D"), ("card", "3S"), ("goal", "block 1"):
        editor.choose(menu, value)
    expect(editor.part("note")).to_contain_text("Right: 9♦ on h5")
    fits(page)
    editor.press("save")
    fill(editor, text="Stop green!", hint=WORDS, moral="Always stop a four.")
    fits(page)
    editor.press("keep")
    expect(editor.table).to_contain_text("Saved as step 2")
    editor.press("another")
    editor.choose("goal", "chosen 1")
    editor.pick(1)
    editor.click("c1")
    editor.press("save")
    fill(editor, text="Play your 3♠ on the top row.")
    editor.press("keep")
    expect(editor.table).to_contain_text("Saved as step 3")

    page.reload()
    until_alive(page)
    tap_link(page, "Steps")
    with reply_to(page):
        page.get_by_role("button", name="Move step 3 up").click()
    steps = page.locator(".sq-steps strong")
    expect(steps).to_contain_text([f"1. {WORDS}", "2. Play your", "3. Stop green!"])
    fits(page, may_scroll=True)

    tap_link(page, "Try")
    expect(trial.part("reading").locator("p")).to_have_text([WORDS, "Look at their lines."])
    fits(page)
    trial.press("start")
    trial.click("c1")
    trial.press("next")
    trial.press("hint")
    expect(trial.part("note")).to_contain_text(WORDS)
    fits(page)

    tap_link(page, "Share")
    fits(page)
    file = tomllib.loads(saved_by(page, "Download file").path().read_text("utf-8"))
    assert (file["title"], file["exercise"][1]["answers"]) == ("Mind the gap", ["3S c1"])
    page.get_by_role("button", name="Set it as work").click()
    expect(page.get_by_text("Your own lesson can't fit in a code")).to_be_visible(timeout=PATIENCE)
    assert "Look at their lines." in saved_by(page, "Worksheet").path().read_text("utf-8")


def test_a_file_is_opened_in_jupyter_and_taught_live_on_the_site(site, new_page, new_server):  # noqa: F811
    teacher, pupil, school = new_page(LAPTOP), new_page(PHONE), new_server()
    teacher.goto(school.url("write-a-puzzle"))
    until_alive(teacher)
    teacher.get_by_label("Open a file").set_input_files(SAMPLE)
    expect(teacher.locator(".sq-steps > li")).to_have_count(8, timeout=PATIENCE)
    fits(teacher, may_scroll=True)
    tap_link(teacher, "Share")
    teacher.get_by_role("button", name="Teach this live").click()
    expect(teacher.get_by_text("Work: Fours & <forks>")).to_be_visible(timeout=PATIENCE)
    teacher.goto(f"{school.url('live-class')}&site={site.address}")
    press(teacher, "Start a class")

    pupil.goto(class_link(teacher))
    type_in(pupil, "Your name", "Ana")
    press(pupil, "Join the class")
    board = Board(pupil)
    expect(board.part("reading")).to_contain_text("Four in a line is one chip", timeout=PATIENCE)
    fits(pupil, may_scroll=True)
    board.press("start")
    board.click("h5")
    expect(board.part("note")).to_contain_text("Always stop a four.")
    board.press("next")
    board.press("start")
    board.click("b1")
    press(teacher, "Pupils")
    expect_grid(teacher, "Ana✓✕")
