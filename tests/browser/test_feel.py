"""Dragging, early lights, motion and sound."""

import io

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from tools.harness.browser import DOUBLE_TAP, Board

pytestmark = pytest.mark.slow

GAME = """
import sequence_teach as sq
table = sq.play(seed=1)
position = sq.Position.setup(blue="b5 c5 d5 e5", green="c8 d8", hands=["4H JD JS 9S", "2C 3C"])
table.pane.session.start(position, ["human", "steady"])
table
"""
FOUR, WILD, REMOVER, NINE = range(4)

# Messages can be held back, and each moving piece and each note is written down.
WATCH = """
Object.assign(window, { held: null, moved: [], notes: 0 });
const { send } = WebSocket.prototype, { animate } = Element.prototype;
const { start } = OscillatorNode.prototype;
WebSocket.prototype.send = function (data) {
  if (held) held.push(() => send.call(this, data));
  else send.call(this, data);
};
Element.prototype.animate = function (...args) {
  moved.push(this.className.replace(/sq-(moving-)?/, ""));
  return animate.apply(this, args);
};
OscillatorNode.prototype.start = function (when) {
  notes++;
  start.call(this, when);
};
"""


class Watched(Board):
    def card(self, place):
        box = self.part("card").nth(place).bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def drag(self, place, to):
        self.page.mouse.move(*self.card(place))
        self.page.mouse.down()
        self.page.mouse.move(*to, steps=3)
        self.page.mouse.up()

    def drag_by_touch(self, place, to):
        touch, start = self.page.context.new_cdp_session(self.page), self.card(place)
        for kind, points in ("Start", [start]), ("Move", [to]), ("End", []):
            touches = [{"x": x, "y": y} for x, y in points]
            touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})

    def hold_messages(self):
        self.page.evaluate("held = []")

    def release_messages(self):
        with self.reply():
            self.page.evaluate("() => { const all = held; held = null; all.forEach(go => go()) }")

    def picture(self):
        return Image.open(io.BytesIO(self.part("board").screenshot())).convert("RGB")

    def motion(self):
        """What has moved since the last call, once it has all gone."""
        expect(self.table.locator(".sq-motion > *, .sq-dragged, .sq-lights > *")).to_have_count(0)
        return self.page.evaluate("moved.splice(0)")

    def notes(self):
        return self.page.evaluate("[notes, notes = 0][0]")

    def await_the_computer(self):
        expect(self.part("task")).to_contain_text("Your turn")


def test_a_game_by_hand(visit, server):
    server.add_notebook("feel", GAME)
    page = visit("feel", has_touch=True)
    page.context.add_init_script(WATCH)
    page.evaluate(f"() => {{ {WATCH} }}")
    game = Watched(page)
    assert not page.evaluate("sequenceTeachSpeaker.audio")

    for place in FOUR, WILD, REMOVER:
        lights_come_early_and_match_the_canvas(game, place)
    a_drop_off_the_board_sends_nothing(game)
    assert (game.motion(), game.notes()) == ([], 0)
    moves_are_seen_and_heard(game)
    reduced_motion_and_the_mute_leave_a_plain_board(game)

    page.reload()
    game = Watched(page)
    page.get_by_role("button", name="Menu").click()
    expect(page.get_by_role("switch", name="Sound")).not_to_be_checked()
    assert game.motion() == []


def lights_come_early_and_match_the_canvas(game, place):
    def differing(one, other):
        return sum(ImageChops.difference(one, other).convert("L").histogram()[12:])

    plain = game.picture()
    game.hold_messages()
    game.page.mouse.click(*game.card(place))
    expect(game.part("card").nth(place)).to_have_attribute("aria-pressed", "true")
    early = game.picture()
    game.release_messages()
    assert game.motion() == []
    painted = game.picture()
    assert differing(early, painted) < differing(plain, painted) / 2  # only edges differ
    game.page.wait_for_timeout(DOUBLE_TAP)
    game.pick(place)


def a_drop_off_the_board_sends_nothing(game):
    game.hold_messages()
    x, y = game.card(FOUR)
    game.drag(FOUR, (x, y + 150))
    assert game.page.evaluate("[held.length, held = null][0]") == 0


def moves_are_seen_and_heard(game):
    game.pick(FOUR)  # the drop must not put it down again
    with game.reply():
        game.drag(FOUR, game.middle("f5"))
    expect(game.cell("f5")).to_have_attribute("data-chip", "blue")
    game.await_the_computer()
    assert game.motion() == ["card", "chip", *["glow"] * 5, "card", "chip"]
    assert game.notes() > 0

    game.press("undo")
    assert (game.motion(), game.notes()) == ([], 0)

    with game.reply():
        game.drag_by_touch(REMOVER, game.middle("c8"))
    expect(game.cell("c8")).to_have_attribute("data-chip", "")
    game.await_the_computer()
    assert game.motion() == ["chip", "card", "card", "chip"]
    assert game.notes() > 0
    game.press("undo")


def reduced_motion_and_the_mute_leave_a_plain_board(game):
    game.page.emulate_media(reduced_motion="reduce")
    game.page.get_by_role("button", name="Menu").click()
    game.page.get_by_role("switch", name="Sound").click()
    game.page.keyboard.press("Escape")
    with game.reply():
        game.drag(WILD, game.middle("h3"))
    expect(game.cell("h3")).to_have_attribute("data-chip", "blue")
    assert (game.motion(), game.notes()) == ([], 0)
