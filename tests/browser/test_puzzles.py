"""Puzzles and the puzzle editor, by clicks."""

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.progress.progress import Progress
from tools.harness.browser import Board

from ..boards import puzzles_on
from ..learner import give, misses_at
from ..puzzles.test_rush import gaps
from .test_course import LAYOUT, in_both_when_thorough

pytestmark = pytest.mark.slow

CHIPS = """table => [...table.querySelectorAll("[data-chip=blue], [data-chip=green]")]
  .map(({ dataset }) => [dataset.space, dataset.chip])"""


@in_both_when_thorough
def test_a_miss_is_refuted_a_forced_win_is_played_out_and_both_are_counted(visit, lab):
    page = visit("puzzles", lab)
    board, puzzle = Board(page), next(one for one in sq.puzzles() if one.turns == 3)
    board.show()
    board.press("mode p2")
    board.table.get_by_label("Type a number").fill(puzzle.id[1:])
    page.keyboard.press("Enter")
    expect(board.part("task")).to_contain_text("Win in three turns")
    twin, start = puzzles_on(puzzle.id, Progress()), board.table.evaluate(LAYOUT)
    assert (start["fits"], start["clipped"]) == (True, False)

    goal = twin.attempt.task.goal
    for each in twin, board:
        give(each, goal, misses_at(goal)[0])
    twin.tick()
    refuted = twin.screen().scene
    expect(board.cell(refuted.last)).to_have_attribute("data-last", "")
    expect(board.cell(refuted.last)).to_have_attribute(
        "data-chip", refuted.chips.get(refuted.last, "")
    )
    while not twin.attempt.solved:
        goal = twin.attempt.task.goal
        for each in twin, board:
            give(each, goal, str(goal.example))
        twin.tick()
        expect(board.part("said")).to_have_text(twin.screen().note.text)
        assert board.table.evaluate(LAYOUT) == start
    expect(page.locator(".sq-page")).to_contain_text("0 of 1 right at the first try")
    board.press("play out")
    expect(board.part("tab")).to_contain_text("2. Green")
    for action in "leave", "mode misses", "early":
        board.press(action)
    expect(board.part("status")).to_have_text("Repeat: not rated")


def test_a_rush_ends_by_its_clock_and_a_double_tap_costs_nothing(visit, server):
    source = "import sequence_teach as sq\nfrom sequence_teach.puzzles import rush\n"
    server.add_notebook("short-rush", f"{source}rush.SECONDS = 8\nsq.practice('rush')")
    board = Board(visit("short-rush"))
    board.press("start")
    expect(board.table.get_by_role("timer")).to_contain_text("0:0")
    chips = dict(board.table.evaluate(CHIPS))
    (gap,) = {*gaps(chips, "blue"), *gaps(chips, "green")}
    board.page.mouse.dblclick(*board.middle(gap))
    expect(board.part("said")).to_have_text("You found 1. That's your best yet!", timeout=20_000)
    expect(board.table.get_by_role("timer")).to_be_hidden()
    expect(board.table.get_by_role("button", name="Replay misses")).to_have_count(0)


def test_a_puzzle_is_made_saved_played_and_downloaded_with_its_words_as_text(visit):
    page = visit("write-a-puzzle")
    editor, title = Board(page), "<img src=x onerror=alert(1)> Zoë"
    editor.press("brush green")
    for space in "h3", "h4", "h6", "h7":
        editor.click(space)
    for menu, value in ("card", "9D"), ("card", "3S"), ("goal", "defend 1"):
        editor.choose(menu, value)
    expect(editor.part("tab")).to_contain_text("Right: 9♦ on h5")
    editor.press("save")
    editor.table.get_by_label("Title").fill(title)
    editor.table.get_by_role("button", name="Save", exact=True).click()
    mine = Board(page, 1)
    expect(mine.part("title")).to_have_text(title)
    mine.click("h5")
    expect(mine.part("note")).to_contain_text("Now no card will do!")
    with page.expect_download() as download:
        editor.table.get_by_role("link", name="Download file").click()
    (puzzle,) = sq.read_puzzles(download.value.path())
    assert (puzzle.title, str(*puzzle.answers)) == (title, "9D h5")
