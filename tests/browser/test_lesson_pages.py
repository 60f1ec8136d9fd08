"""The steps of the lessons and of "Playing tonight?" that show a page."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PHONE, Board, resize

from .conftest import on_the_site_too_when_thorough
from .steps import OVERFLOW, Steps

pytestmark = pytest.mark.slow


@on_the_site_too_when_thorough
def test_playing_tonight_fits_any_table_and_ends_at_the_reference(visit):
    steps = Steps(visit("playing-tonight", size=PHONE))
    steps.says("Seven cards each")
    for people, said in ("11", "Play as 10"), ("5", "is a house rule"):
        steps.shown.get_by_label("How many of you?").select_option(people)
        steps.says(said)
    steps.turn_to(5)
    steps.says("Free for every side")
    for fold, said in ("Setting up", "Lowest cut"), ("Jacks", "Place nothing"), ("Fine", "Talk"):
        steps.shown.locator("summary", has_text=fold).click()
        steps.says(said)
    with steps.page.expect_download() as download:
        steps.press("Save to print")
    assert "Sequence for 5" in download.value.path().read_text("utf-8")
    steps.go_on()
    steps.says("Green needs one sequence")
    steps.go_on()
    steps.says("Have fun!")
    steps.next.click()
    steps.page.wait_for_url("**/rules-reference.*")


def test_a_step_is_fitted_again_when_the_window_changes(visit):
    steps = Steps(visit("playing-tonight", size=LAPTOP))
    words = steps.shown.locator(".course-words").first

    def type_size():
        return words.evaluate("words => parseFloat(getComputedStyle(words).fontSize)")

    resize(steps.page, (PHONE[0], 900))
    assert type_size() == 16
    resize(steps.page, (PHONE[0], 600))
    assert steps.page.evaluate(OVERFLOW) == [0, 0]
    assert type_size() < 16
    resize(steps.page, (PHONE[0], 900))
    assert type_size() == 16


@pytest.mark.parametrize(
    ("notebook", "step", "said"),
    [
        ("09-house-rules", 4, "My table's rules"),
        ("09-house-rules", 6, "must wait"),
        ("11-centre-and-corners", 2, "Darker spaces"),
        ("18-beat-your-family", 1, "Take off the chip that matters most"),
    ],
)
def test_a_page_fits_its_step(visit, notebook, step, said):
    steps = Steps(visit(notebook, size=PHONE))
    steps.turn_to(step)
    steps.says(said)


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_finish_bursts_unless_less_motion_is_asked_for(visit, motion):
    steps = Steps(visit("00-start-here", size=PHONE, reduced_motion=motion))
    Board(steps.page).click("f5")
    steps.turn_to(3)
    steps.says("Perfect!")
    chip = steps.shown.locator(".sq-burst i").first
    expect(chip).to_have_css("animation-name", "none" if motion == "reduce" else "sq-burst")
    expect(chip).to_have_css("opacity", "0")
