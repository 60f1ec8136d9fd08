"""The probability lesson, in the app view."""

import pytest
from playwright.sync_api import expect

from sequence_teach.chances.working import PRACTICE, Working
from tools.harness.browser import PHONE, until_alive

from .conftest import on_both_hosts
from .steps import Steps

pytestmark = pytest.mark.slow

FULLEST = 66  # its position has the most cards to show, with 5 outs in 77


@on_both_hosts
def test_every_step_fits_before_and_after_its_answers_and_a_reload(visit):
    steps = Steps(visit("chances", size=PHONE, saved=[PRACTICE.set_to(Working(seed=FULLEST))]))
    step = steps.shown

    def answer(number, reply):
        step.locator(".sq-number input").fill(number)
        step.locator(".sq-number input").press("Enter")
        steps.says(reply)

    def miss_twice():
        answer("51", "It isn't 51")
        answer("52", "It isn't 52")

    def multiply(top, bottom, reply):
        step.get_by_label("Multiply by").fill(top)
        step.get_by_label("Divide by").fill(bottom)
        step.get_by_role("button", name="Equals").dblclick()
        steps.says(f"× {top} ÷ {bottom} =")
        steps.press("Check")
        steps.says(reply)

    def be_shown(reply):
        steps.press("Show me")
        steps.says(reply)

    expect(steps.next).not_to_contain_class("sq-primary")
    answer("10", "You guessed 10 in 100")
    expect(steps.next).to_contain_class("sq-primary")
    steps.go_on()
    steps.press("Shuffle and deal")
    steps.says("of 1 hand")
    steps.go_on()
    expect(steps.next).not_to_contain_class("sq-primary")
    steps.press("Deal 100")
    steps.says("of 101 hands")
    expect(steps.next).to_contain_class("sq-primary")
    steps.go_on()
    answer("2", "so there are 2")
    answer("3", "That makes 5 outs")
    miss_twice()
    answer("lots", "isn't a number")
    steps.page.reload()
    until_alive(steps.page)
    steps.says("That makes 5 outs")
    be_shown("Green's hand comes from those")
    steps.go_on()
    answer("91", "Did you forget the jacks?")
    answer("88", "88 times in 93")
    step.get_by_label("Start with").fill("100")
    multiply("88", "93", "is about 94.6%")
    answer("87", "87 times in 92")
    multiply("87", "92", "is about 89.5%")
    levels = step.get_by_role("list", name="A probability tree").get_by_role("listitem")
    expect(levels).to_have_count(3)
    expect(levels.nth(1)).to_contain_text("misses 87 times in 92")
    miss_twice()
    be_shown("is about 84.6%")
    for percent in "79.9", "75.4", "71.1":
        answer(percent, f"is about {percent}%")
    answer("67", "That is P(none)")
    answer("2/3", "That's P(none).")
    answer("35/93", "Did you add the seven chances?")
    answer("33", "You guessed 10%")
    steps.go_on()
    miss_twice()
    be_shown("a little too high")
    steps.go_on()
    miss_twice()
    be_shown("There are 5 outs")
    answer("77", "104 − 27 = 77")
    answer("0.61", "That's P(none).")
    steps.press("Help me with a tree")
    steps.says("5 outs in 77 cards")
    for percent in "93.5", "87.4", "81.5", "76.0", "70.8", "65.9", "61.3":
        answer(percent, f"is about {percent}%")
    answer("39", "= 38.7%")
    steps.press("Try another game")
    steps.says("Count the outs for both")
    steps.go_on()
    steps.says("What you can do now")
