"""A pupil on the site and one in Jupyter play each other, by way of their teacher's server."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PATIENCE, PHONE, Board, resize
from tools.harness.class_games import first_game, join_class, take_turn

from .test_classroom import tap_link
from .test_live_class import class_link, press

pytestmark = pytest.mark.slow

# Worse than any browser: no timer or frame ever comes.
HIDE_THE_TAB = """() => {
  Object.defineProperty(document, "hidden", { value: true });
  window.setTimeout = window.requestAnimationFrame = () => 0;
}"""


def test_two_rounds_through_reloads_a_cut_and_a_hidden_desk(browser, site, new_server):
    teacher, ana, ben = pages = [
        browser.new_page(viewport={"width": x, "height": y}, service_workers="block")
        for x, y in (LAPTOP, PHONE, PHONE)
    ]
    school, bens_server = new_server(), new_server()
    teacher.goto(school.url("live-class"))
    teacher.get_by_role("button", name="Start a class").click(timeout=PATIENCE)
    query = urlsplit(class_link(teacher)).query
    join_class(ana, f"{site.url('assignment')}?{query}", "Ana")
    join_class(ben, f"{bens_server.url('assignment')}&{query}", "<b>Ben")
    expect(teacher.locator(".sq-desk-bar")).to_contain_text("2 pupils")
    assert not any("together" in name for name, _ in site.sent)

    tap_link(ana, "Rules")
    press(teacher, "Play each other")
    ana.wait_for_url("**/assignment.html")
    boards = {"Ana": Board(ana), "<b>Ben": Board(ben)}
    for board in boards.values():
        expect(board.part("banner")).to_contain_text("Round 1")
    teacher.evaluate(HIDE_THE_TAB)
    for _ in range(3):
        take_turn(school, boards)

    for page in teacher, ana:
        page.reload()
    expect(teacher.locator(".sq-matches")).to_contain_text("<b>Ben", timeout=PATIENCE)
    expect(Board(ana).part("banner")).to_contain_text("Round 1")
    ana.route(f"{school.root}/**", lambda route: route.abort())
    press(teacher, "Pause every screen")  # or her listener would go on waiting
    press(teacher, "Paused. Let them go on")
    expect(ana.get_by_text("Your game will carry on")).to_be_visible(timeout=PATIENCE)
    ana.unroute_all()
    expect(ana.get_by_text("Your game will carry on")).to_be_hidden(timeout=PATIENCE)
    while (dealer := first_game(school)).is_playing:  # an uneven game is soon over
        take_turn(school, boards, ("steady", "random")[dealer.position.turn])
    expect(teacher.locator(".sq-results tbody tr")).to_have_count(2)

    tap_link(ana, "Review")
    expect(ana.get_by_role("slider", name="Your chance to win")).to_be_visible(timeout=PATIENCE)
    press(teacher, "Next round")
    ana.wait_for_url("**/assignment.html")
    expect(Board(ana).part("banner")).to_contain_text("Round 2")

    resize(ana, LAPTOP)
    tap_link(ana, "Rules")
    expect(ana.get_by_text("Your game with the class is still on.")).to_be_visible(timeout=PATIENCE)
    ana.locator(".course-nav > button").click(trial=True)  # the offer leaves the menu in reach
    ana.get_by_role("button", name="Back to my game").click()
    ana.wait_for_url("**/assignment.html")
    expect(Board(ana).part("banner")).to_contain_text("Round 2")

    press(ben, "Name or code")
    press(ben, "Leave the class")
    expect(teacher.locator(".sq-matches")).to_contain_text("replaced")
    press(teacher, "Stop the games")
    expect(Board(ana).part("banner")).not_to_contain_text("Round")
    for page in pages:
        page.close()
