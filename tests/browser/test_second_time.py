"""A second learner, and a second tap."""

from functools import partial

import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PHONE, Board, until_alive

from ..classroom.pupils import CODE
from .menu import give_name
from .test_classroom import type_in

pytestmark = pytest.mark.slow

LAG = """(() => {
  const send = WebSocket.prototype.send;
  WebSocket.prototype.send = function (data) { setTimeout(() => send.call(this, data), 300); };
})()"""

# On a busy machine the test's second tap comes late, so timers that should outlast it wait for it.
HOLD_TIME = """gap => {
  const later = setTimeout, { now } = performance, start = performance.now();
  let release;
  const tapped = new Promise((done) => (release = done));
  window.setTimeout = (act, wait, ...rest) =>
    later(wait > gap ? () => tapped.then(() => act(...rest)) : act, wait, ...rest);
  performance.now = () => Math.min(now.call(performance), start + gap);
  window.releaseTime = () => {
    [window.setTimeout, performance.now] = [later, now];
    release();
  };
}"""

# Two people, where swapping a dead card takes the turn. Blue's first card is dead.
TAPS = f"""
import sequence_teach as sq
join = sq.page("join").pane.page
join.press("start=Ana\\n{CODE}")
join.refresh()
game = sq.play()
position = sq.Position.setup(green="d6 i5", hands=["7H 2S", "3S"], rules="black-wild")
game.pane.session.start(position, ["human", "human"])
display(game, sq.assignment(), sq.editor())
"""


def test_each_tab_keeps_its_learner_and_a_class_link_asks(browser, server, visit):
    with browser.new_context(viewport={"width": LAPTOP[0], "height": LAPTOP[1]}) as computer:
        ana, ben = computer.new_page(), computer.new_page()
        for page, name in (ana, "Ana"), (ben, "Ben"):
            page.goto(server.url("00-start-here"))
            until_alive(page)
            give_name(page, name)
        ana.get_by_role("link", name="Learn", exact=True).click()
        ana.locator(".sq-paths").get_by_role("link", name="2. ").first.click()
        Board(ana).click("g2")
        ana.reload()
        expect(ana.get_by_role("button", name="Menu for Ana")).to_be_visible()
        expect(Board(ana).table.locator("[data-state=solved]")).to_have_count(1)

        ben.goto(f"{server.url('assignment')}&code={CODE}")
        expect(ben.get_by_text("Who are you?")).to_be_visible()
        type_in(ben, "Your name", "Cleo")
        expect(Board(ben).part("banner")).to_have_text("Cleo0 of 17")


def test_a_double_tap_counts_once_and_taps_on_different_spaces_all_count(visit, server):
    def twice(act, gap):
        page.evaluate(HOLD_TIME, gap)
        act()
        page.wait_for_timeout(gap)
        act()
        page.evaluate("releaseTime()")

    def tap_on(target):
        target.scroll_into_view_if_needed()
        box = target.bounding_box()
        x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
        return partial(page.touchscreen.tap, x, y)

    def settle():
        expect(page.locator(".sq-cover")).to_have_count(0)
        page.wait_for_timeout(700)

    server.add_notebook("taps", TAPS)
    page = visit("taps", size=PHONE, has_touch=True)
    game, assigned, editor = (Board(page, index) for index in range(3))
    assigned.press("start")
    for number, gap in enumerate([150, 100, 380]):
        if number == 1:
            page.evaluate(LAG)
        game.press("look")
        game.pick(0)
        expect(page.locator(".sq-cover")).to_have_count(0)  # Swap is where that button was
        twice(tap_on(game.table.get_by_role("button", name="Swap 7♥")), gap)
        settle()
        expect(game.part("curtain")).to_contain_text("Pass the device to Green")
        game.press("undo")
        twice(tap_on(assigned.table.get_by_role("button", name="Skip")), gap)
        settle()
        expect(assigned.part("title")).to_contain_text(f"{number + 2}. ")
    page.keyboard.press("Tab")
    assigned.table.get_by_role("button", name="Skip").focus()
    twice(partial(page.keyboard.press, "Enter"), 200)
    settle()
    assert server.progress_file.read_text().count('"type":"skip"') == 4

    for space in "c5", "d5", "e5":
        tap_on(editor.cell(space))()
    twice(tap_on(editor.cell("f5")), 100)
    settle()
    expect(editor.table.locator("[data-chip=blue]")).to_have_count(4)
