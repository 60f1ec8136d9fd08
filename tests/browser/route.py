"""Go through a lesson in the app view by its main button, checking that each step is in view."""

import re

import pytest
from playwright.sync_api import expect

from sequence_teach.exercises.course_sets import find_set
from tools.harness.browser import Board, until_alive

from ..boards import lesson_on
from ..learner import give, misses_at, solve_step
from ..test_notebooks import steps_in
from .fit import faults

MAIN_BUTTON = '.course-next:visible, [data-key="next"]:visible, [data-key="read on"]:visible'

MOST_TURNS = 150

# The computer needn't take its time here.
HURRY = """() => {
  const usual = (window.usualTimeout = setTimeout), hurried = (ms) => (ms === 1300 ? 60 : ms);
  window.setTimeout = (act, ms, ...rest) => usual(act, hurried(ms), ...rest);
}"""

PLACES = """table => [".sq-board", ".sq-hand", ".sq-words", ".sq-foot"]
  .map((name) => Math.round(table.querySelector(name).getBoundingClientRect().top))"""


class Walker:
    def __init__(self, page):
        self.page = page

    def look(self):
        hidden = faults(self.page)
        assert hidden == [], f"{self.page.url}: {hidden}"

    def go_on(self):
        self.page.locator(MAIN_BUTTON).click()

    def lesson(self, notebook):
        """From its first step, through its finish, to the next notebook."""
        self.page.wait_for_url(re.compile(notebook))
        until_alive(self.page)
        for number, call in enumerate(steps_in(notebook), 1):
            self.step(number, call)
            if "finish/" in call:
                break
        self.go_on()

    def step(self, number, call):
        shown = self.page.locator(".course-screen:visible")
        expect(shown).to_have_attribute("data-address", f"#step-{number}")
        self.look()
        boards = self.page.locator(".sq-table").evaluate_all("all => all.map(t => t.offsetHeight)")
        board = Board(self.page, boards.index(max(boards))) if any(boards) else None
        if name := re.match(r'sq.lesson\("(.*?)"', call):
            self.exercises(board, lesson_on(find_set(name[1], main=True)))
        elif "finish/" not in call:
            if board:
                self.game(board)
            self.go_on()

    def exercises(self, board, twin):
        """A wrong answer and then the right one for each, following along in Python."""
        for _ in twin.source.exercises:
            while not twin.attempt.solved:
                self.answer(board, twin)
            self.go_on()
            twin.press("next")

    def answer(self, board, twin):
        goal = twin.attempt.task.goal
        expect(board.part("task")).to_have_text(twin.screen().task)
        self.look()
        start = board.table.evaluate(PLACES)
        for wrong in misses_at(goal)[-1:]:
            for each in twin, board:
                give(each, goal, wrong)
            expect(board.part("said")).to_have_text(twin.screen().note.text)
            self.look()
            assert board.table.evaluate(PLACES) == start, twin.screen().note.text
            if any(button.action == "retry" for button in twin.screen().buttons):
                for each in twin, board:
                    each.press("retry")
        for each in twin, board:
            solve_step(each, goal)
        while twin.screen().pause:
            twin.tick()
        expect(board.part("said")).to_have_text(twin.screen().note.text)
        self.look()

    def game(self, board):
        """To its end, taking the first move that lights up."""
        self.page.evaluate(HURRY)
        # Not "Take it back", which is offered while a five is chosen from a longer line.
        choices = board.table.locator('.sq-choices > :not([data-key="cancel"])')
        for _ in range(MOST_TURNS):
            expect(board.part("task")).not_to_contain_text("thinking")
            self.look()
            if choices.count():
                board.press(choices.first.get_attribute("data-key"))
            elif board.table.locator(".sq-buttons > .sq-primary").count():
                break
            else:
                self.move(board)
        else:
            pytest.fail(f"The game never ends: {board.table.text_content()}")
        self.page.evaluate("void (window.setTimeout = window.usualTimeout)")

    def move(self, board):
        lit = board.table.locator("[role=gridcell][data-mark=lit]")
        for place in range(board.table.locator(".sq-card").count()):
            if lit.count() or board.table.locator(".sq-choices > *").count():
                break
            board.pick(place)
        if lit.count():
            board.click(lit.first.get_attribute("data-space"))
