"""A live class's mishaps in a browser: the teacher's own trial, a lost kernel, and a late end."""

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PATIENCE, Board, until_alive

from ..classroom.pupils import CODE, Pupil
from .test_classroom import kill, tap_link, type_in, work
from .test_live_class import choose_code, class_link, expect_grid, expect_status, follow, press

pytestmark = pytest.mark.slow


def start_class(teacher, school):
    teacher.goto(school.url("live-class"))
    choose_code(teacher, CODE)
    press(teacher, "Start a class")
    return class_link(teacher)


def join(page, link, server, name):
    follow(page, link, server)
    type_in(page, "Your name", name)
    press(page, "Join the class")
    expect_status(page, "You are in the class.")


def test_the_teacher_can_preview_and_try_the_class_and_is_still_its_teacher(browser, new_server):
    school = new_server()
    with browser.new_context() as window:
        link = start_class(teacher := window.new_page(), school)
        preview = teacher.locator("[data-board=preview]")
        expect(preview).to_be_hidden()
        tap_link(teacher, "See what pupils see")
        expect(preview).to_be_visible()
        work(teacher, Pupil("A pupil"), "r")
        teacher.go_back()
        press(teacher, "Pupils")
        expect(preview).to_be_hidden()
        expect(teacher.get_by_text("Nobody has joined yet.")).to_be_visible()

        join(trial := window.new_page(), link, school, "Trial")
        work(trial, Pupil("Trial"), "r")
        for page in window.new_page(), trial:
            page.goto(school.url("live-class"))
            until_alive(page)
            expect_grid(page, "Trial✓")

        # On a new server, she first carries on as that pupil by mistake.
        kill(school)
        for page in window.pages:
            page.close()
        school, teacher = new_server(school.root.rpartition(":")[2]), window.new_page()
        teacher.goto(school.url("assignment"))
        teacher.get_by_role("button", name="Continue as Trial?").click(timeout=PATIENCE)
        expect(Board(teacher).part("banner")).to_contain_text("Trial")
        teacher.goto(school.url("live-class"))
        teacher.get_by_role("button", name="Continue with my classes?").click(timeout=PATIENCE)
        expect_grid(teacher, "Trialaway✓")


def test_a_pupil_comes_back_by_themselves_and_is_waited_for_at_the_end(browser, new_server):
    school, home, twin = new_server(), new_server(), Pupil("Ana")
    with browser.new_page() as teacher, browser.new_page() as ana:
        join(ana, start_class(teacher, school), home, "Ana")
        press(teacher, "Pupils")
        work(ana, twin, "r")
        press(teacher, "Pause every screen")
        expect(ana.get_by_role("dialog", name="Paused")).to_be_visible()

        # As when a locked phone is woken, and Binder has stopped its kernel.
        home.stop_kernels()
        with ana.expect_event("load", timeout=PATIENCE):
            ana.evaluate("document.dispatchEvent(new Event('visibilitychange'))")
        expect(ana.get_by_role("dialog", name="Paused")).to_be_visible(timeout=PATIENCE)
        press(teacher, "Paused. Let them go on")
        expect(ana.get_by_role("dialog", name="Paused")).to_be_hidden()
        Board(ana)

        ana.route(f"{school.root}/**", lambda request: request.abort())
        work(ana, twin, "m")
        expect_status(ana, "out of reach")
        press(teacher, "End the class")
        press(teacher, "Yes, end it")
        waiting = teacher.get_by_text("We are still waiting for the last work of Ana.")
        expect(waiting).to_be_in_viewport()
        tap_link(teacher, "Read its report")
        expect(teacher.get_by_text("The last work of Ana may be missing")).to_be_visible()
        ana.unroute_all()
        expect_status(ana, "The class has ended, and your teacher has what you did in it.")
        expect(waiting).to_have_count(0)
        expect(teacher.locator(".sq-results tbody tr").first).to_contain_text("✓~")
