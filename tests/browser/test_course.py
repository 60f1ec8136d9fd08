"""Lessons and whole games by clicks, against the real command."""

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.exercises.chapters import LESSONS, START, STRATEGY
from sequence_teach.exercises.exercise import find_set
from sequence_teach.games.game import HUMAN, Game
from sequence_teach.games.panel import headline
from tools.browser import LAPTOP, PHONE, Board

from ..boards import lesson_on
from ..learner import give, make_move, solve_step
from ..test_notebooks import sets_in

in_both = pytest.mark.parametrize("lab", [False, True], ids=["voila", "lab"])

LAYOUT = """table => {
  const top = table.getBoundingClientRect().top, note = table.querySelector(".sq-note");
  const at = (name) => Math.round(table.querySelector(name).getBoundingClientRect().top - top);
  return {
    places: [".sq-board", ".sq-hand", ".sq-note", ".sq-buttons"].map(at),
    fits: at(".sq-buttons") + table.querySelector(".sq-buttons").offsetHeight <= innerHeight
      && document.body.scrollWidth <= innerWidth,
    clipped: note.scrollHeight > note.clientHeight + 1,
  };
}"""


def work_through(board, name):
    """A wrong answer and then the right one for each exercise, following along in Python."""
    twin = lesson_on(find_set(name))
    board.show()
    for index in range(len(twin.source.exercises)):
        for each in twin, board:
            each.press(f"go {index}")
        while not twin.attempt.solved:
            goal = twin.attempt.task.goal
            expect(board.part("task")).to_have_text(twin.screen().task)
            start = board.table.evaluate(LAYOUT)
            assert (start["fits"], start["clipped"]) == (True, False), twin.screen().task
            for wrong in [option for option in goal.options() if option not in goal.answers][-1:]:
                for each in twin, board:
                    give(each, goal, wrong)
                expect(board.part("said")).to_have_text(twin.screen().note.text)
                assert board.table.evaluate(LAYOUT) == start, twin.screen().note.text
                for each in twin, board:
                    each.press("retry")
            for each in twin, board:
                solve_step(each, goal)
            if twin.attempt.solved:
                assert board.table.evaluate(LAYOUT) == start, twin.screen().note.text
            while twin.screen().pause:
                twin.tick()
            expect(board.part("said")).to_have_text(twin.screen().note.text)
            assert not board.table.evaluate(LAYOUT)["clipped"], twin.screen().note.text
    expect(board.table.locator("[data-state=solved]")).to_have_count(len(twin.source.exercises))


@pytest.mark.slow
def test_from_the_first_page_to_the_rules_test_by_links_and_clicks_alone(visit):
    """On a phone, where the room is tightest: all of it fits, and nothing jumps."""
    page = visit(START.notebook, size=PHONE)
    for chapter in START, *LESSONS:
        if chapter is not START:
            page.get_by_role("link", name=chapter.title, exact=True).last.click()
            page.wait_for_url(f"**/{chapter.link}")
        for index, name in enumerate(sets_in(chapter.notebook)):
            work_through(Board(page, index), name)
    results = page.locator(".sq-page")
    expect(results).to_contain_text("0 of 14 right")  # each was missed once, on purpose
    results.get_by_role("link", name="4. Jacks").click()
    expect(Board(page).table.locator("[data-state=solved]")).to_have_count(4)


@pytest.mark.slow
def test_the_strategy_lessons_by_links_and_clicks_alone(visit):
    page = visit(LESSONS[-1].notebook, size=PHONE)
    for chapter in STRATEGY:
        page.get_by_role("link", name=chapter.title, exact=True).last.click()
        page.wait_for_url(f"**/{chapter.link}")
        for index, name in enumerate(sets_in(chapter.notebook)):
            work_through(Board(page, index), name)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("notebook", "lab"), [("06-winning", False), ("04-jacks", True), ("15-counting-cards", False)]
)
def test_a_lesson_on_a_school_laptop(visit, notebook, lab):
    page = visit(notebook, lab, LAPTOP)
    for index, name in enumerate(sets_in(notebook)):
        work_through(Board(page, index), name)


def test_the_first_win_needs_no_scrolling_and_links_lead_on(visit, server):
    page = visit("00-start-here")
    board = Board(page)
    expect(board.table).to_be_in_viewport(ratio=1)
    board.click("f5")
    expect(board.part("note")).to_contain_text("You win!")
    first_kernel = server.kernels()
    page.get_by_role("link", name="1. The board").first.click()
    expect(Board(page).part("title")).to_have_text("Cards on the board")
    assert not set(first_kernel) & set(server.kernels())


@pytest.mark.slow
@in_both
def test_a_whole_game_against_the_computer(visit, server, lab):
    # The play notebook, with its deal fixed so that the test can follow along.
    source = (server.folder / "play.ipynb").read_text("utf-8")
    (server.folder / "seeded.ipynb").write_text(
        source.replace("sq.play()", "sq.play(seed=3)"), "utf-8"
    )
    page = visit("seeded", lab)
    board = Board(page)
    board.choose("pace", "fast")
    board.press("deal")
    board.show()
    twin, me = Game(sq.Position.deal(seed=3), [HUMAN, "beginner"], seed=3), sq.bot("steady", 0)
    while not twin.position.is_over:
        if twin.bot_to_move:
            twin.play(twin.bot_move())
            continue
        expect(board.part("tab").locator(".sq-badge")).to_have_count(len(twin.log))
        view = twin.position.view()
        move = me.choose(view)
        make_move(board, view, move)
        twin.play(move)
    expect(board.part("task")).to_have_text(headline(twin))
    expect(board.part("tab")).to_contain_text("The hands at the end")
    with page.expect_download() as download:
        board.table.get_by_role("link", name="Save game").click()
    assert sq.GameRecord.read(download.value.path()) == twin.record()


def test_the_curtain_and_undo(visit):
    board = Board(visit("play"))
    board.choose("seat 1", "human")
    board.press("deal")
    expect(board.part("curtain")).to_contain_text("Pass the device to Blue")
    expect(board.part("card")).to_have_count(0)
    board.press("look")
    place = next(
        i
        for i, card in enumerate(board.part("card").all())
        if "jack" not in card.get_attribute("aria-label")
    )
    board.pick(place)
    space = board.table.locator("[data-mark=lit]").first.get_attribute("data-space")
    board.click(space)
    expect(board.part("curtain")).to_contain_text("Pass the device to Green")
    expect(board.part("card")).to_have_count(0)
    board.press("undo")
    expect(board.cell(space)).to_have_attribute("data-chip", "")


def test_the_editor_settles_a_dispute_and_its_menus_show_only_what_was_kept(visit):
    board = Board(visit("rules-reference"))
    board.choose("table", "3 3")
    board.press("brush red")
    for space in "d6", "i5":
        board.click(space)
    board.choose("card", "7H")
    expect(board.part("tab")).to_contain_text("7♥ is dead")
    expect(board.table.get_by_label("Add a card")).to_have_value("")
    board.choose("table", "2 2")
    expect(board.part("note")).to_contain_text("Red chips are only for a third side")
    expect(board.table.locator("[data-key=table]")).to_have_value("3 3")
