"""A live class, the whole way, with the teacher and each pupil on a server of their own."""

import csv
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PATIENCE, PHONE, Board, until_alive

from ..classroom.pupils import CODE, Pupil
from .test_classroom import (
    kill,
    reply_to,
    saved_by,
    tap_link,
    type_in,
    unfold,
    until_mirrored,
    work,
)

pytestmark = pytest.mark.slow

BEN = "<b>Ben"


def press(page, name):
    with reply_to(page):
        page.get_by_role("button", name=name, exact=True).first.click()


def choose_code(teacher, code):
    unfold(teacher, "Work:")
    with reply_to(teacher):
        type_in(teacher, "Or a code", code)


def class_link(teacher):
    return teacher.get_by_label("The link", exact=True).input_value()


def expect_status(pupil, words):
    expect(pupil.locator("[data-class-status]")).to_contain_text(words, timeout=PATIENCE)


def expect_grid(teacher, *rows):
    lines = teacher.locator(".sq-room tbody tr")
    expect(lines).to_have_text([f"{row}Remove" for row in rows], timeout=PATIENCE)


def follow(page, link, server):
    """As Binder would, open the link's page on the pupil's own server."""
    page.goto(f"{server.url('assignment')}&{urlsplit(link).query}")
    Board(page)


def vote(page, space):
    board = Board(page)
    expect(board.part("banner")).to_contain_text("Vote")
    expect(board.table).to_be_visible()
    board.click(space)
    expect(board.table).to_contain_text(f"Your vote: 9♦ on {space}")


@pytest.mark.longest
def test_join_work_pause_vote_lose_two_servers_and_report(browser, new_server):
    sizes = LAPTOP, LAPTOP, PHONE, LAPTOP
    pages = [browser.new_page(viewport={"width": x, "height": y}) for x, y in sizes]
    teacher, ana, ben, julia = pages
    pupils, twins = pages[1:], [Pupil(name) for name in ("Ana", BEN, "Юля")]
    school, *servers = (new_server() for _ in pages)
    sent = []

    def replace(server, page):
        kill(server)
        page.goto("about:blank")  # or a request with its old cookie could log the new page out
        successor = new_server(server.root.rpartition(":")[2])
        assert successor.root == server.root
        return successor

    ana.on("request", lambda one: one.url.startswith(school.root) and sent.append(one.url))

    teacher.goto(school.url("live-class"))
    choose_code(teacher, CODE)
    press(teacher, "Start a class")
    link = class_link(teacher)
    assert school.token not in link

    for page, server, twin in zip(pupils, servers, twins, strict=True):
        follow(page, link, server)
        type_in(page, "Your name", twin.progress.me.name)
        expect(page.get_by_text(f"go to the class at {urlsplit(link).netloc}")).to_be_visible()
        assert page is not ana or sent == []
        press(page, "Join the class")
        expect_status(page, "You are in the class.")
    with reply_to(teacher):  # so each restart below has to know the class's members
        teacher.get_by_label("New pupils can join").uncheck()
    for page, twin, script in zip(pupils, twins, ("rr", "rx", "rm"), strict=True):
        work(page, twin, script)
    press(teacher, "Pupils")
    expect_grid(teacher, f"{BEN}✓✕", "Ana✓✓", "Юля✓~")

    tap_link(ben, "Help")  # the vote has to bring both of them back to their boards
    press(ana, "Name or code")
    projector = browser.new_page()
    projector.goto(school.url("live-class"))
    until_alive(projector)
    press(projector, "Pause every screen")
    expect(teacher.get_by_role("button", name="Paused. Let them go on")).to_be_visible()
    projector.close()
    for page in pupils:
        page.keyboard.press("Escape")
        expect(page.get_by_role("dialog", name="Paused")).to_be_visible()
    press(teacher, "Exercise")
    press(teacher, "Show a mistake")
    expect(teacher.locator(".sq-stage")).to_contain_text("mistake, made by 2: 9♦ on f10")
    press(teacher, "Vote on it")
    for page, space in (ana, "f10"), (ben, "f10"), (julia, "h5"), (ana, "h5"):
        vote(page, space)
    expect(teacher.locator(".sq-turnout")).to_have_text("3 of 3 have voted")
    teacher.wait_for_timeout(2000)  # Ana's change of mind shows nowhere until the count
    press(teacher, "Show the votes")
    expect(teacher.locator(".sq-tally li")).to_have_text(["9♦ on h52", "9♦ on f101"])
    expect(Board(ben).table).to_contain_text("the class's three votes")
    press(teacher, "Reveal the answer")
    expect(Board(ana).table).to_contain_text("You got it!")
    press(teacher, "Back to their work")

    # Юля's server dies, and an empty one takes its address.
    until_mirrored(julia, '"vote":"9D h5"')
    follow(julia, link, replace(servers[2], julia))
    julia.get_by_role("button", name="Continue as Юля?").click()
    expect_status(julia, "You are in the class.")
    work(julia, twins[2], "r")
    press(teacher, "Pupils")
    expect_grid(teacher, f"{BEN}✓✕", "Ana✓✓", "Юля✓~✓")

    # So does the teacher's, and her browser has the class.
    school = replace(school, teacher)
    teacher.goto(school.url("live-class"))
    expect(teacher.get_by_role("button", name="Continue")).to_be_visible(timeout=PATIENCE)
    teacher.get_by_role("button", name="Continue").click()
    expect_grid(teacher, f"{BEN}✓✕", "Ana✓✓", "Юля✓~✓")
    expect_status(ana, "You are in the class.")

    # It dies again, while Ana works on. This time its successor is at another address.
    kill(school)
    teacher.get_by_role("button", name="Link", exact=True).click()
    teacher.get_by_role("button", name="Reload the page").first.click()
    rescued = saved_by(teacher, "Save my work to a file").path()
    expect_status(ana, "out of reach")
    work(ana, twins[0], "rs")
    teacher.goto(new_server().url("live-class"))
    until_alive(teacher)
    tap_link(teacher, "Reports")
    teacher.get_by_label("Restore classes from a file").set_input_files(rescued)
    teacher.go_back()
    press(teacher, "Carry on with a new link")
    for page in ana, ben:  # Юля has gone home
        press(page, "Name or code")
        type_in(page, "Your teacher's code or link", class_link(teacher))
        press(page, "Join the class")
        expect_status(page, "You are in the class.")
    work(ben, twins[1], "r")
    press(teacher, "Pupils")
    expect_grid(teacher, f"{BEN}✓✕✓", "Ana✓✓✓↷", "Юляaway✓~✓")

    press(teacher, "End the class")
    press(teacher, "Yes, end it")
    expect_status(ana, "The class has ended, and your teacher has what you did in it.")
    tap_link(teacher, "Read its report")
    text = saved_by(teacher, "Save as CSV").path().read_text("utf-8")
    assert [row[:6] for row in csv.reader(text.splitlines()[1:])] == [
        [BEN, "Live class", CODE, "17", "2", "2"],
        ["Ana", "Live class", CODE, "17", "3", "3"],
        ["Юля", "Live class", CODE, "17", "3", "2"],
    ]
    for page in pages:
        page.close()
