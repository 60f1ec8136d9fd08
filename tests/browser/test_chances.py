"""The probability lesson, in the app view on a phone."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PHONE, until_alive

from .route import Walker

pytestmark = pytest.mark.slow


def test_guess_deal_and_count_with_each_question_in_view(visit):
    page = visit("chances", size=PHONE)
    until_alive(page)
    step = page.locator(".course-step:not([hidden])")

    def answer(number, reply):
        box = step.locator(".sq-number input")
        place, foot = box.bounding_box(), page.locator(".course-foot").bounding_box()
        assert place["y"] + place["height"] <= foot["y"]
        box.fill(number)
        box.press("Enter")
        expect(step).to_contain_text(reply)

    answer("10", "You guessed 10 in 100")
    Walker(page).go_on()
    step.get_by_role("button", name="Shuffle and deal").click()
    expect(step).to_contain_text("of 1 hand")
    Walker(page).go_on()
    step.get_by_role("button", name="Deal 100").click()
    expect(step).to_contain_text("of 101 hands")
    Walker(page).go_on()
    answer("2", "so there are 2")
    answer("4", "It isn't 4")
    page.reload()
    until_alive(page)
    expect(step).to_contain_text("so there are 2")
