"""A short run in Firefox and in WebKit, in Jupyter and on the static site."""

import json

import pytest
from selenium.common import StaleElementReferenceException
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
BOX = "return arguments[0].getBoundingClientRect().toJSON()"
FITS = """
  const board = document.querySelector(".sq-board").getBoundingClientRect();
  const foot = document.querySelector(".sq-foot").getBoundingClientRect();
  return board.width > 500 && board.right < foot.left && foot.bottom <= innerHeight;
"""
NOTE_PROBLEMS = """
  window.problems = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
    addEventListener(type, (event) => problems.push(`${event.message ?? event.reason ?? type}`));
  }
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
        box = browser.execute_script(BOX, space)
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
        wait.until(lambda _: first_kernel not in server.kernels())


@pytest.mark.parametrize("start", [firefox, webkit])
def test_on_the_site_win_change_page_play_the_expert_and_start_offline(start, site, tmp_path):
    def find(selector):
        return wait.until(lambda _: browser.find_element("css selector", selector))

    def click(selector):
        """Where it is on the screen, once a second tap would no longer be ignored."""
        wait.until(lambda _: browser.execute_script(BOX, find(selector))["width"])
        wait.until(lambda _: not browser.find_elements("css selector", ".sq-cover"))
        box, mouse = browser.execute_script(BOX, find(selector)), ActionChains(browser, duration=0)
        middle = round(box["x"] + box["width"] / 2), round(box["y"] + box["height"] / 2)
        mouse.w3c_actions.pointer_action.move_to_location(*middle).click()
        mouse.perform()

    with if_installed(start(tmp_path)) as browser:
        wait = WebDriverWait(browser, PATIENCE / 1000, 0.1, [StaleElementReferenceException])
        browser.set_window_size(1366, 850)
        site.held = "wasm"
        browser.get(site.address)
        click("[data-space=f5]")
        browser.execute_script(NOTE_PROBLEMS)
        site.release.set()
        assert "You win!" in find(".sq-note [data-tone=right]").text
        assert browser.execute_script(FITS)

        click(".course-nav > a[href='play.html']")
        click("[data-live] [data-key='opponent expert']")
        click("[data-key=deal]")
        click(".sq-card:not([aria-label*=jack])")
        click("[data-mark=lit]")
        reply = find("[data-chip=green]").get_attribute("data-space")
        assert browser.execute_script("return window.problems") == []  # and so no page was loaded

        find("html[data-offline]")
        site.is_down = True
        browser.get(site.url("play"))
        find(f"[data-live] [data-space={reply}][data-chip=green]")
        click(".sq-card:not([aria-label*=jack])")
        click("[data-mark=lit]")
        wait.until(lambda _: len(browser.find_elements("css selector", ".sq-tab .sq-badge")) == 4)
        browser.get(site.url("puzzles"))
        find(".sq-table[data-live] .sq-card")
