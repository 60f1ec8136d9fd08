"""A live class's pause and vote, as a pupil's phone and the projector show them."""

import pytest
from playwright.sync_api import expect

from sequence_teach.classroom.codes import Recipe, write_code
from tools.harness.browser import LAPTOP, PHONE, Board

from .test_classroom import type_in
from .test_live_class import choose_code, class_link, expect_status, follow, press

pytestmark = pytest.mark.slow


def seconds_on(clock):
    minutes, seconds = clock.inner_text().split(":")
    return 60 * int(minutes) + int(seconds)


def test_a_pause_and_a_vote_take_rushs_clock_away_and_give_it_back(browser, new_server):
    teacher, ana = (
        browser.new_page(viewport={"width": x, "height": y}) for x, y in (LAPTOP, PHONE)
    )
    teacher.goto(new_server().url("live-class"))
    choose_code(teacher, write_code(Recipe(parts=("rush",))))
    press(teacher, "Start a class")
    follow(ana, class_link(teacher), new_server())
    type_in(ana, "Your name", "Ana")
    press(ana, "Join the class")
    expect_status(ana, "You are in the class.")
    press(teacher, "Vote")
    clock = ana.get_by_role("timer")
    Board(ana).table.get_by_role("button", name="Start").click()
    expect(clock).to_be_visible()

    for away, back in (
        ("Pause every screen", "Paused. Let them go on"),
        ("A puzzle to argue about", "Back to their work"),
    ):
        before = seconds_on(clock)
        press(teacher, away)
        expect(ana.locator(".sq-clock")).to_be_hidden()
        press(teacher, back)
        expect(clock).to_be_visible()
        expect(Board(ana).table).to_contain_text("0 found")
        assert 0 < seconds_on(clock) <= before
    for page in teacher, ana:
        page.close()
