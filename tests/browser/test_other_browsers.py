"""A short run in Firefox and in WebKit: open, play, save a file, and go on to a lesson."""

import json

import pytest
from selenium.webdriver import ActionChains
from selenium.webdriver.support.wait import WebDriverWait

from tools.harness.browser import PATIENCE, course
from tools.harness.other_browsers import firefox, webkit

from .conftest import if_installed

pytestmark = pytest.mark.slow

COLOUR_AT = """
  const canvas = document.querySelector(".sq-canvas canvas"), box = canvas.getBoundingClientRect();
  const scale = canvas.width / box.width, [x, y] = arguments;
  const at = [(x - box.x) * scale, (y - box.y) * scale];
  return [...canvas.getContext("2d").getImageData(...at, 1, 1).data];
"""
FITS = """
  const board = document.querySelector(".sq-board").getBoundingClientRect();
  const foot = document.querySelector(".sq-foot").getBoundingClientRect();
  return board.width > 500 && board.right < foot.left && foot.bottom <= innerHeight;
"""


@pytest.mark.parametrize("start", [firefox, webkit])
def test_open_play_and_save_a_file(start, tmp_path):
    def find(selector):
        return wait.until(lambda _: browser.find_element("css selector", selector))

    saved = tmp_path / "sequence-progress.txt"
    with if_installed(start(tmp_path)) as browser, course(tmp_path, "--port", "0") as server:
        wait = WebDriverWait(browser, PATIENCE / 1000, poll_frequency=0.1)
        browser.set_window_size(1366, 850)
        browser.get(server.url("00-start-here"))
        find(".sq-table[data-live]")
        space = find("[data-space=f5]")
        box = browser.execute_script("return arguments[0].getBoundingClientRect().toJSON()", space)
        low_left = round(box["x"] + 0.15 * box["width"]), round(box["y"] + 0.55 * box["height"])
        before = browser.execute_script(COLOUR_AT, *low_left)
        assert before[3] == 255  # it has been painted
        mouse = ActionChains(browser)
        mouse.w3c_actions.pointer_action.move_to_location(*low_left).click()
        mouse.perform()
        assert "You win!" in find(".sq-note [data-tone=right]").text
        wait.until(lambda _: browser.execute_script(COLOUR_AT, *low_left) != before)

        assert browser.execute_script(FITS)

        find(".course-nav > button").click()
        find(".course-menu [data-live] [data-key=keeping] > summary").click()
        find(".course-menu [data-key='save progress']").click()
        wait.until(lambda _: saved.exists() and saved.read_text("utf-8"))
        events = [json.loads(line) for line in saved.read_text("utf-8").splitlines()]
        assert [one["answers"] for one in events if one.get("solved")] == [["4H f5"]]

        (first_kernel,) = server.kernels()
        find(".course-nav > a").click()
        find(".sq-paths a[href^='03-sequences']").click()
        wait.until(lambda _: len(browser.find_elements("css selector", "[data-live]")) == 7)
        assert first_kernel not in server.kernels()
