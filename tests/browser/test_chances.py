"""The probability lesson, in the app view."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PHONE, until_alive

from .conftest import on_both_hosts
from .steps import Steps

pytestmark = pytest.mark.slow


@on_both_hosts
def test_every_step_fits_before_and_after_its_answers_and_a_reload(visit):
    steps = Steps(visit("chances", size=PHONE))
    step = steps.shown

    def answer(number, reply):
        step.locator(".sq-number input").fill(number)
        step.locator(".sq-number input").press("Enter")
        steps.says(reply)

    def miss_twice():
        answer("61", "It isn't 61")
        answer("62", "It isn't 62")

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
    answer("88", "88 times in 93")
    answer("87", "87 times in 92")
    miss_twice()
    answer("33", "You guessed 10%")
    steps.go_on()
    miss_twice()
    be_shown("a little too high")
    steps.go_on()
    miss_twice()
    be_shown("make 7 outs")
    miss_twice()
    be_shown("so the chance is")
    steps.go_on()
    steps.says("What you can do now")
