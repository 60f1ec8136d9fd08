"""Puzzles, the two editors and the rules reference, by clicks."""

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.today import todays_puzzle
from tools.harness.browser import PATIENCE, PHONE, Board, next_frame, until_alive

from ..boards import puzzles_on
from ..learner import give, misses_at
from ..puzzles.test_rush import gaps
from .conftest import on_both_hosts, on_the_site_too_when_thorough
from .test_course import in_both_when_thorough

pytestmark = pytest.mark.slow

CHIPS = """table => [...table.querySelectorAll("[data-chip=blue], [data-chip=green]")]
  .map(({ dataset }) => [dataset.space, dataset.chip])"""
LAYOUT = """table => {
  const box = (name) => table.querySelector(name).getBoundingClientRect();
  const words = table.querySelector(".sq-words"), page = document.documentElement;
  return {
    board: Math.round(box(".sq-board").top - table.getBoundingClientRect().top),
    space: box("[role=gridcell]").width,
    fits: page.scrollHeight <= innerHeight && page.scrollWidth <= innerWidth
      && box(".sq-foot").bottom <= innerHeight && words.scrollHeight <= words.clientHeight + 1,
  };
}"""


def assert_fits(board):
    next_frame(board.page)
    layout = board.table.evaluate(LAYOUT)
    assert layout["fits"]
    assert layout["space"] >= 33 or not board.part("board").is_visible()


def solve(board, puzzle):
    twin = puzzles_on(puzzle.id, Progress())
    while not twin.attempt.solved:
        goal = twin.attempt.task.goal
        for each in twin, board:
            give(each, goal, str(goal.example))
        twin.tick()
        expect(board.part("said")).to_have_text(twin.screen().note.text)


@in_both_when_thorough
def test_a_miss_is_refuted_a_forced_win_is_played_out_and_both_are_counted(visit, lab):
    page = visit("puzzles", lab)
    board, puzzle = Board(page), next(one for one in sq.puzzles() if one.turns == 3)
    board.show()
    board.press("mode p2")
    board.table.get_by_label("Puzzle number").fill(f"No. {puzzle.id[1:]}")
    page.keyboard.press("Enter")
    expect(board.part("task")).to_contain_text("Win in three turns")
    twin, start = puzzles_on(puzzle.id, Progress()), board.table.evaluate(LAYOUT)["board"]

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
        assert board.table.evaluate(LAYOUT)["board"] == start
    expect(page.locator(".sq-rating")).to_contain_text("0 of 1 right at the first try")
    board.press("play out")
    expect(board.part("tab")).to_contain_text("2. Green")
    for action in "leave", "mode misses", "early":
        board.press(action)
    expect(board.part("status")).to_have_text("Repeat: not rated")


@on_both_hosts
def test_every_tab_fits_a_phone_and_find_has_a_button(visit):
    board = Board(visit("puzzles", size=PHONE))
    for action in (
        "mode daily",
        "mode theme",
        "mode misses",
        "mode rush",
        "start",
        "stop",
        "mode p2",
    ):
        board.press(action)
        assert_fits(board)
    for typed, part, said in ("x", "note", "is not a puzzle's"), ("#1535", "title", "No. 1535"):
        board.table.get_by_label("Puzzle number").fill(typed)
        board.table.get_by_role("button", name="Find it").click()
        expect(board.part(part)).to_contain_text(said)


@on_the_site_too_when_thorough
def test_todays_puzzle_is_remembered_and_the_rating_leads_to_progress_and_back(visit):
    page = visit("puzzles", size=PHONE)
    board = Board(page)
    board.press("mode daily")
    solve(board, todays_puzzle(Progress().me).puzzle)
    expect(page.get_by_role("img", name="Streak: 1 in a row")).to_be_visible()
    board.part("status").click()
    expect(page.get_by_role("img", name="Your rating went from 800")).to_be_in_viewport(ratio=1)
    page.locator(".sq-principles button").first.click()
    expect(page.get_by_role("button", name="Themes", pressed=True)).to_be_visible()
    page.goto(f"{page.url.partition('#')[0]}#today")
    page.reload()
    until_alive(page)
    expect(board.part("task")).to_have_text("You solved today's puzzle!")
    board.press("more")
    expect(page.get_by_role("button", name="Rated", pressed=True)).to_be_visible()


@on_the_site_too_when_thorough
def test_the_reference_is_searched_and_its_editor_is_a_tap_away(visit):
    page = visit("rules-reference", size=PHONE)
    box, status = page.get_by_label("Search the rules"), page.locator(".sq-matches")
    shown = page.locator(".sq-questions summary:visible")
    until_alive(page)
    expect(shown).to_have_count(18)
    for typed, question in [
        ("Jokers", "Can a wild jack take a covered space?"),
        ("one eyed", "Can a jack break a sequence?"),
        ("who goes first", "Who starts?"),
        ("9 in a line", "What about six, nine or ten in a row?"),
        ("forgot to pick up", "What if I forget to draw?"),
    ]:
        box.fill(typed)
        expect(shown.filter(has_text=question)).to_be_visible()
        assert shown.count() < 7
    box.fill("zebra")
    expect(status).to_contain_text("No question matches")
    box.fill("dead cards")
    expect(status).to_have_text("One question matches.")
    box.press("Enter")
    expect(shown).to_be_focused()
    page.get_by_text("Your table's rules:").click()
    page.locator(".sq-reference [data-key=rules]").select_option("black-wild")
    expect(page.locator(".sq-questions strong:visible")).to_have_text("Yes.")
    expect(box).to_have_value("dead cards")

    page.get_by_role("link", name="Settle a dispute").click()
    editor = Board(page)
    for space in "b5", "c5", "d5", "e5", "f5", "g5":
        editor.click(space)
    expect(editor.part("note")).to_contain_text("Six in a row is only one sequence")
    assert_fits(editor)


@on_the_site_too_when_thorough
def test_a_family_goes_from_play_to_the_coach_to_a_game_and_back(visit):
    page = visit("play", size=PHONE)
    page.get_by_role("link", name="At a real table? Ask the coach").click()
    expect(page.get_by_role("button", name="Ask the coach")).to_be_visible(timeout=PATIENCE)
    until_alive(page)
    board = Board(page)
    for space in "h3", "h4", "h6", "h7":
        board.click(space)
    for card in "9D", "3S":
        board.choose("card", card)
    board.press("ask")
    expect(board.part("title")).to_have_text("The coach's move")
    assert_fits(board)
    board.press("play out")
    board.click("h5")
    expect(board.cell("h5")).to_have_attribute("data-chip", "blue")
    board.press("edit")
    expect(board.table.locator("[data-chip=blue]")).to_have_count(4)


def test_a_rush_ends_by_its_clock_and_a_double_tap_costs_nothing(visit, server):
    source = "import sequence_teach as sq\nfrom sequence_teach.puzzles import rush\n"
    server.add_notebook("short-rush", f"{source}rush.SECONDS = 8\nsq.practice('rush')")
    board = Board(visit("short-rush"))
    board.press("start")
    expect(board.table.get_by_role("timer")).to_contain_text("0:0")
    chips = dict(board.table.evaluate(CHIPS))
    (gap,) = {*gaps(chips, "blue"), *gaps(chips, "green")}
    board.page.mouse.dblclick(*board.middle(gap))
    expect(board.part("task")).to_have_text("You found 1.", timeout=20_000)
    expect(board.part("said")).to_have_text("That's your best yet!")
    expect(board.table.get_by_role("timer")).to_be_hidden()
    expect(board.table.get_by_role("button", name="Replay misses")).to_have_count(0)
