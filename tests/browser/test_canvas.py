"""The traps of ipycanvas, which only a browser shows."""

import base64
import io

import psutil
import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

from sequence_teach.drawing.board_art import SIZE
from sequence_teach.drawing.scene import Scene
from sequence_teach.drawing.svg import scene_svg
from tools.harness.browser import SMALL_PHONE, Board, until_alive

from .test_course import in_both

pytestmark = pytest.mark.slow

FIRST_WINS = 'import sequence_teach as sq\nsq.lesson("start/first-win")'
BLUE_CHIP_ON_F5 = """canvas => {
  const [red, , blue] = canvas.getContext("2d").getImageData(2 * 390, 2 * 321, 1, 1).data;
  return blue > 180 && red < 80;
}"""


def wait_for_blue_chip(board):
    canvas = board.table.locator("canvas").element_handle()
    board.page.wait_for_function(BLUE_CHIP_ON_F5, arg=canvas)


def pixels(board):
    board.page.wait_for_timeout(300)
    return board.table.locator("canvas").evaluate("canvas => canvas.toDataURL()")


def largest_difference(*pictures):
    """In any colour of any pixel, out of 255."""
    files = (io.BytesIO(base64.b64decode(picture.partition(",")[2])) for picture in pictures)
    difference = ImageChops.difference(*(Image.open(file).convert("RGB") for file in files))
    return max(most for _least, most in difference.getextrema())


def at_rest(page):
    """The first board, at the top of a page that has nothing more to send."""
    until_alive(page)
    page.wait_for_timeout(500)  # for the browser's copy to be compared with the log
    page.evaluate("scrollTo(0, 0)")
    return Board(page)


def sent_to_kernel(page):
    page.evaluate("""() => {
      window.sent = 0;
      const send = WebSocket.prototype.send;
      WebSocket.prototype.send = function (data) { window.sent++; send.call(this, data); };
    }""")
    return lambda: page.evaluate("window.sent")


@in_both
def test_a_board_paints_again_after_a_reload(visit, lab):
    page = visit("00-start-here", lab)
    Board(page, 1)
    if lab:
        page.keyboard.press("Control+s")
        expect(page.locator(".lm-TabBar-tab.jp-mod-dirty")).to_have_count(0)
    page.reload()
    board = Board(page)
    board.click("f5")
    wait_for_blue_chip(board)


def test_repainting_only_the_changes_leaves_no_trace(visit, server):
    server.add_notebook("wins", FIRST_WINS)
    board = Board(visit("wins"))
    start = pixels(board)
    board.click("f5")
    assert largest_difference(pixels(board), start) > 100
    for action in "go 1", "card 0", "go 3", "hint", "hint", "show", "go 0":
        board.press(action)
    # An edge is smoothed a little differently when only a part of the canvas is painted.
    assert largest_difference(pixels(board), start) <= 16


def test_the_canvas_and_the_svg_are_the_same_picture(visit):
    page = visit("play", device_scale_factor=2)
    on_top = f"position:fixed;inset:0;z-index:9999;width:{SIZE / 2}px"
    Board(page).table.locator("canvas").evaluate(
        "(canvas, style) => document.body.append(Object.assign(canvas, { style }))", on_top
    )
    clip = {"x": 8, "y": 8, "width": SIZE / 2 - 16, "height": SIZE / 2 - 16}
    painted = page.screenshot(clip=clip)
    page.goto("about:blank")
    style = f"<style>body{{margin:0}} svg{{width:{SIZE / 2}px;height:auto}}</style>"
    page.set_content(style + scene_svg(Scene(), ""))
    one, other = (
        Image.open(io.BytesIO(png)).convert("L") for png in (painted, page.screenshot(clip=clip))
    )
    far_apart = sum(ImageChops.difference(one, other).histogram()[100:])
    assert far_apart < one.width * one.height / 200


def test_the_wheel_scrolls_and_moving_or_right_clicking_sends_nothing(visit):
    page = visit("00-start-here", size=SMALL_PHONE)
    board = at_rest(page)
    sent, top = sent_to_kernel(page), board.table.bounding_box()["y"]
    page.mouse.move(*board.middle("a1"))
    page.mouse.move(*board.middle("f5"), steps=20)
    expect(board.cell("f5")).to_have_class("sq-hover")
    page.mouse.click(*board.middle("f5"), button="right")
    page.mouse.wheel(0, 60)
    page.wait_for_function(f"document.querySelector('.sq-table').getBoundingClientRect().y < {top}")
    assert sent() == 0


def test_on_a_phone_a_swipe_scrolls_and_a_tap_plays(visit):
    page = visit("00-start-here", size=SMALL_PHONE, has_touch=True, is_mobile=True)
    board = at_rest(page)
    # Board.middle may scroll the page, and leave the swipe no room.
    box, sent = board.cell("f5").bounding_box(), sent_to_kernel(page)
    x, y = box["x"], box["y"]
    touch = page.context.new_cdp_session(page)
    for kind, points in (
        ("Start", [y]),
        *(("Move", [y - d]) for d in range(10, 100, 10)),
        ("End", []),
    ):
        touches = [{"x": x, "y": point} for point in points]
        touch.send("Input.dispatchTouchEvent", {"type": f"touch{kind}", "touchPoints": touches})
        page.wait_for_timeout(60)
    page.wait_for_timeout(1000)
    assert board.cell("f5").bounding_box()["y"] < y - 20
    assert sent() == 0
    page.touchscreen.tap(*board.middle("f5"))
    wait_for_blue_chip(board)


@in_both
def test_the_keyboard_plays_and_tab_leaves_the_board(visit, server, lab):
    server.add_notebook("wins", FIRST_WINS)
    page = visit("wins", lab)
    board = Board(page)
    board.part("top button").last.focus()
    for key in "Tab", "ArrowRight", "ArrowDown", "ArrowUp":
        page.keyboard.press(key)
    expect(board.cell("f5")).to_be_focused()
    expect(board.cell("f5")).to_have_accessible_name("f5, 4 of hearts, the answer")
    page.keyboard.press("Enter")
    expect(board.table.get_by_role("status")).to_contain_text("You win!")
    page.keyboard.press("Tab")
    expect(board.part("card")).to_be_focused()
    board.table.locator("[data-key=next]").focus()
    page.keyboard.press("Enter")
    expect(board.part("task")).to_contain_text("Tap each card")
    expect(board.table.locator("[data-key=next]")).to_be_focused()


@pytest.mark.parametrize(("lab", "advice"), [(False, "Reload the page"), (True, "Restart Kernel")])
def test_a_board_whose_kernel_has_died_says_what_to_do(visit, server, lab, advice):
    page = visit("play", lab)
    board = Board(page)
    for kernel in psutil.Process(server.process.pid).children():
        kernel.kill()
    board.cell("e5").dispatch_event("click")  # Lab's own dialog may already be over the board
    expect(page.locator(".sq-alarm", has_text=advice)).to_be_visible(timeout=15_000)
