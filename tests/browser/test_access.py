"""Without a mouse, with a screen reader, and in forced colours. test_screens.py runs axe."""

import io
import re

import pytest
from PIL import Image, ImageChops
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.engine.board import XY
from sequence_teach.exercises.course_sets import find_set
from tools.harness.browser import PHONE, Board

from ..boards import lesson_on
from ..learner import solve_step
from ..test_notebooks import sets_in
from .conftest import on_the_site_too_when_thorough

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
        expect(self.page.locator(".sq-cover")).to_have_count(0)  # or it would be a double press
        with self.reply():
            self.page.keyboard.press("Space")


@on_the_site_too_when_thorough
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
        expect(page.locator(".sq-cover")).to_have_count(0)
        page.keyboard.press("Enter")
    expect(page.locator("[data-state=solved]")).to_have_count(3)
    expect(page.get_by_role("heading", name="Now play")).to_be_visible()


def test_a_game_by_keyboard_and_by_what_a_screen_reader_is_given(visit, server):
    server.add_notebook("game", "import sequence_teach as sq\nsq.play(seed=3)")
    page = visit("game", size=PHONE)
    board = ByKeyboard(page)
    expect(page.get_by_role("button", name="Beginner", pressed=True)).to_be_visible()
    board.press("deal")
    position = sq.Position.deal(seed=3)
    hand = page.get_by_role("group", name="Your hand (you are blue)").get_by_role("button")
    expect(hand).to_have_count(7)
    move = next(one for one in position.legal_moves() if one.card[0] != "J")
    place = position.hands[0].index(move.card)
    board.pick(place)
    expect(hand.nth(place)).to_have_attribute("aria-pressed", "true")
    expect(page.get_by_role("status").filter(has_text=move.space)).to_have_count(1)
    expect(page.get_by_role("gridcell", name=", lit")).to_have_count(2)
    board.click(move.space)
    expect(board.cell(move.space)).to_have_accessible_name(re.compile("blue chip"))
    expect(page.get_by_role("status").filter(has_text="Last move: Green")).to_have_count(1)

    for action in "hint", "undo":  # the keyboard is never left with no place
        board.press(action)
        expect(board.table.locator(":focus")).to_be_visible()
    board.reach(".sq-handle")
    page.keyboard.press("Enter")
    expect(page.get_by_role("button", name="More", expanded=True)).to_be_focused()
    page.keyboard.press("Tab")
    expect(page.get_by_role("button", name="Moves", pressed=True)).to_be_focused()
    page.keyboard.press("Escape")
    expect(page.get_by_role("button", name="More", expanded=False)).to_be_focused()


@on_the_site_too_when_thorough
def test_forced_colours_keep_what_is_chosen_picked_and_seen(visit):
    page = visit("puzzles", forced_colors="active", reduced_motion="reduce")
    board = Board(page)

    def assert_changes(part, change):
        """By a good deal, between two looks at the same place."""
        box, margins = part.bounding_box(), {"x": -6, "y": -6, "width": 12, "height": 12}
        clip = {name: box[name] + margin for name, margin in margins.items()}
        before = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("L")
        part.evaluate(change)
        after = Image.open(io.BytesIO(page.screenshot(clip=clip))).convert("L")
        changed = sum(ImageChops.difference(before, after).histogram()[30:])
        assert changed > before.width * before.height / 25, change

    board.pick(0)
    card, gone = board.part("card").first, board.part("gone > *").first
    card.evaluate("card => (card.style.translate = 'none')")  # or its lift would pass for a mark
    assert_changes(card, "card => (card.ariaPressed = 'false')")
    assert_changes(board.part("modes > *").first, "tab => (tab.ariaPressed = 'false')")
    here = page.get_by_role("navigation").get_by_role("link", name="Puzzles")
    assert_changes(here, "link => link.removeAttribute('aria-current')")
    gone.evaluate("card => (card.dataset.gone = 0)")
    for copies in 1, 2:
        assert_changes(gone, f"card => (card.dataset.gone = {copies})")
