"""Without a mouse, and by axe's rules."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from sequence_teach.engine.board import XY
from sequence_teach.exercises.exercise import find_set
from tools.harness.browser import PATIENCE, Board

from ..boards import lesson_on
from ..learner import solve_step
from ..test_notebooks import cells, sets_in

pytestmark = pytest.mark.slow


class ByKeyboard(Board):
    def reach(self, selector):
        target = self.table.locator(selector)
        for _ in range(80):
            order = target.evaluate(
                "target => target.compareDocumentPosition(document.activeElement)"
            )
            if order == 0:
                return
            follows_target = order & 4
            self.page.keyboard.press("Shift+Tab" if follows_target else "Tab")
        pytest.fail(f"Tab never reaches {selector}")

    def click(self, space):
        self.reach("[role=gridcell][tabindex='0']")
        (x, y), (to_x, to_y) = (
            XY[self.page.evaluate("document.activeElement.dataset.space")],
            XY[space],
        )
        for key, count in (
            ("Right", to_x - x),
            ("Left", x - to_x),
            ("Down", to_y - y),
            ("Up", y - to_y),
        ):
            for _ in range(count):
                self.page.keyboard.press(f"Arrow{key}")
        with self.reply():
            self.page.keyboard.press("Enter")

    def press(self, action):
        self.reach(f'[data-key="{action}"]')
        with self.reply():
            self.page.keyboard.press("Space")


def test_a_whole_lesson_by_keyboard_alone(visit):
    page = visit("05-dead-cards")
    for index, name in enumerate(sets_in("05-dead-cards")[:2]):
        board, twin = ByKeyboard(page, index), lesson_on(find_set(name, main=True))
        for _ in twin.source.exercises:
            while not twin.attempt.solved:
                expect(board.part("task")).to_have_text(twin.screen().task)
                goal = twin.attempt.task.goal
                for each in twin, board:
                    solve_step(each, goal)
                while twin.screen().pause:
                    twin.tick()
            if twin.screen().buttons[-1].action == "next":
                for each in twin, board:
                    each.press("next")
        board.reach('[data-key="read on"]')
        page.keyboard.press("Enter")
    expect(page.locator("[data-state=solved]")).to_have_count(3)
    expect(page.get_by_role("heading", name="Now play")).to_be_visible()


@pytest.mark.parametrize(
    ("notebook", "theme"),
    [
        ("00-start-here", "light"),
        ("00-start-here", "dark"),
        ("09-house-rules", "light"),
        ("10-rules-test", "dark"),
        ("playing-tonight", "light"),
        ("rules-reference", "dark"),
        ("puzzles", "dark"),
        ("teacher", "light"),
        ("review", "dark"),
    ],
)
def test_axe_finds_nothing_serious(visit, notebook, theme):
    page = visit(notebook, color_scheme=theme)
    widgets = sum("tags" not in cell["metadata"] for cell in cells(notebook, "code"))
    expect(page.locator("[data-live]")).to_have_count(widgets, timeout=PATIENCE)
    if notebook != "teacher":
        Board(page).click("b1")
    for tab in page.get_by_role("button", name="Cards gone").all():
        tab.click()
    found = Axe().run(page, context=".sq, .course-lesson").response["violations"]
    serious = [one for one in found if one["impact"] in ("serious", "critical")]
    assert [(one["id"], one["nodes"][0]["html"]) for one in serious] == []
