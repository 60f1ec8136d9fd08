"""What the tests of the static site do again and again."""

from playwright.sync_api import expect

from sequence_teach.exercises.course_sets import find_set
from tools.harness.browser import PATIENCE, Board, until_alive

from ..boards import lesson_on
from ..learner import solve_step
from ..test_notebooks import sets_in


def open_tab(phone, address):
    page = phone.new_page()
    page.goto(address)
    until_alive(page)
    return page


def reload(page):
    page.reload()
    until_alive(page)


def go_to(page, name):
    """By the nav."""
    nav = page.get_by_role("navigation")
    nav.get_by_role("link", name=name).click()
    expect(nav.locator("[aria-current=page]")).to_have_text(name, timeout=PATIENCE)
    until_alive(page)


def until_kept_offline(page):
    page.wait_for_function(
        "() => document.documentElement.dataset.offline && navigator.serviceWorker.controller",
        timeout=PATIENCE,
    )


def solve_first(page, notebook):
    """The first exercise of the lesson on show."""
    board, twin = Board(page), lesson_on(find_set(sets_in(notebook)[0], main=True))
    while not twin.attempt.solved:
        goal = twin.attempt.task.goal
        for each in twin, board:
            solve_step(each, goal)
    expect_solved(page, 1)


def expect_solved(page, count):
    expect(Board(page).table.locator("[data-state=solved]")).to_have_count(count)


def deal(page, opponent):
    board = Board(page)
    board.press(f"opponent {opponent}")
    board.press("deal")
    return board


def aim(board):
    """Pick up a plain card, and say where it can go."""
    expect(board.part("task")).to_contain_text("Your turn")
    lit = board.table.locator("[role=gridcell][data-mark=lit]")
    for card in board.table.locator(".sq-card:not([aria-label*=jack])").all():
        if not lit.count():
            board.press(card.get_attribute("data-key"))
    return lit.first.get_attribute("data-space")


def expect_moves(board, count):
    expect(board.part("tab").locator(".sq-badge")).to_have_count(count)


def take_turn(board):
    """Returns the list of moves, once the computer has replied."""
    before = board.part("tab").locator(".sq-badge").count()
    board.click(aim(board))
    expect_moves(board, before + 2)
    return board.part("tab").text_content()
