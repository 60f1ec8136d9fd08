"""Lessons and whole games by clicks, against the real command."""

import re

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.exercises.chapters import LESSONS, START, STRATEGY
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.games.game import HUMAN, Game
from sequence_teach.games.panel import headline
from tools.harness.browser import LAPTOP, PHONE, Board

from ..boards import lesson_on
from ..learner import make_move, solve_step
from .conftest import on_the_site_too_when_thorough
from .route import Walker

in_both = pytest.mark.parametrize("lab", [False, True], ids=["voila", "lab"])
in_both_when_thorough = pytest.mark.parametrize(
    "lab", [False, pytest.param(True, marks=pytest.mark.thorough)], ids=["voila", "lab"]
)


@pytest.mark.slow
@pytest.mark.longest
@pytest.mark.parametrize(
    ("size", "motion"),
    [(PHONE, "no-preference"), pytest.param(LAPTOP, "reduce", marks=pytest.mark.thorough)],
    ids=["phone", "laptop"],
)
def test_from_the_first_click_to_the_end_of_the_rules_by_the_main_button(
    visit, server, size, motion
):
    # Fixed deals, so that a failure can be repeated.
    for chapter in START, *LESSONS:
        notebook = server.folder / f"{chapter.notebook}.ipynb"
        seeded = re.sub(r'(sq\.play\(\\"[\w-]+\\")\)', r"\1, seed=1)", notebook.read_text("utf-8"))
        notebook.write_text(seeded, "utf-8")
    page = visit(START.notebook, size=size, reduced_motion=motion)
    for chapter in START, *LESSONS:
        Walker(page).lesson(chapter.notebook)
    page.get_by_role("link", name="Learn", exact=True).click()
    expect(page.locator(".sq-path [data-done]")).to_have_count(len(LESSONS))
    expect(page.locator(".sq-path [aria-current]")).to_contain_text(STRATEGY[0].title)
    expect(page.get_by_role("link", name="Continue")).to_be_in_viewport()


@pytest.mark.slow
@pytest.mark.thorough
@on_the_site_too_when_thorough
def test_the_strategy_lessons_by_the_main_button_on_a_phone(visit):
    page = visit(STRATEGY[0].notebook, size=PHONE)
    for chapter in STRATEGY:
        Walker(page).lesson(chapter.notebook)


@pytest.mark.slow
def test_in_jupyterlab_a_lesson_is_an_ordinary_notebook(visit):
    page = visit("04-jacks", lab=True)
    board, twin = Board(page, 1), lesson_on(find_set("jacks/remove", main=True))
    goal = twin.attempt.task.goal
    for each in twin, board:
        solve_step(each, goal)
    expect(board.part("said")).to_have_text(twin.screen().note.text)
    board.show()
    for part in "task", "board", "foot":
        expect(board.part(part)).to_be_in_viewport(ratio=1)
    expect(page.locator(".course-screen, .course-nav")).to_have_count(0)
    board.table.get_by_role("button", name="Mute sound").click()
    expect(Board(page).part("mute")).to_have_attribute("aria-pressed", "true")


@pytest.mark.slow
@in_both_when_thorough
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
    board.table.get_by_role("button", name="Options").click()
    with page.expect_download() as download:
        board.table.get_by_role("link", name="Save game").click()
    assert sq.GameRecord.read(download.value.path()) == twin.record()


@on_the_site_too_when_thorough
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


@on_the_site_too_when_thorough
def test_the_editor_settles_a_dispute_and_its_menus_show_only_what_was_kept(visit):
    board = Board(visit("rules-reference"))
    board.choose("table", "3 3")
    board.press("brush red")
    for space in "d6", "i5":
        board.click(space)
    board.choose("card", "7H")
    expect(board.part("note")).to_contain_text("7♥ is dead")
    expect(board.table.get_by_label("Add a card")).to_have_value("")
    board.choose("table", "2 2")
    expect(board.part("note")).to_contain_text("two sides has no red chips")
    expect(board.table.locator("[data-key=table]")).to_have_value("3 3")
