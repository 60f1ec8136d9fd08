"""The home page, its pictures, and the menu."""

import re
import subprocess
import sys
from dataclasses import replace
from xml.etree import ElementTree

import pytest

from sequence_teach.drawing.scene import Scene
from sequence_teach.drawing.svg import lesson_parts_svg, lesson_svg, thumbnail_svg
from sequence_teach.exercises.chapters import CHAPTERS, LESSONS, STRATEGY
from sequence_teach.exercises.course_sets import find_set, main_route
from sequence_teach.games.game import HUMAN
from sequence_teach.progress.events import Place
from sequence_teach.progress.progress import Progress

from ..boards import lesson_on, puzzles_on
from ..classroom.pupils import CODE
from ..learner import solve_step
from ..progress.test_progress import solve
from ..tabs import Tab, named, play_out, take_turn
from .test_pages import page, words

NEWCOMER = """
import sys
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
page_class("map")(Progress()).html()
from sequence_teach.puzzles import bank
print("numpy" in sys.modules, bank.by_id.cache_info().misses)
"""


def home_of(progress):
    return page("map", progress=progress).html()


def big_buttons(html):
    return re.findall(r'sq-big" href="(.*?)" aria-label="(.*?)"', html)


def waiting(html):
    """The words of each tile beside Continue, by its link."""
    tiles = re.findall(r'(?s)sq-tile" href="(.*?)">(.*?)</a>', html.partition("sq-paths")[0])
    return {link: words(inside) for link, inside in tiles}


def stop(html, notebook):
    return re.search(rf'(?s)<li[^>]*><a href="{notebook}.ipynb".*?</li>', html)[0]


def moved_at(tab, name):
    board = tab.table(name)
    if name == "play":
        board.press("deal")
    take_turn(board)
    return board


def test_a_newcomer_is_offered_the_first_win_or_in_jupyterlab_the_first_lesson():
    html = home_of(Progress())
    assert "data-started" not in html
    assert big_buttons(html) == [
        ("00-start-here.ipynb#step-1", "Start: Start here"),
        ("01-the-board.ipynb", "Start: 1. The board"),
    ]
    assert [*waiting(html)] == ["puzzles.ipynb#today", "playing-tonight.ipynb"]


def test_a_newcomers_page_loads_neither_numpy_nor_the_bank():
    run = subprocess.run([sys.executable, "-c", NEWCOMER], capture_output=True, text=True)
    assert run.stdout == "False 0\n", run.stderr


@pytest.mark.parametrize(
    "do",
    [
        lambda tab: solve(tab.page("menu").progress, "start-first-win"),
        lambda tab: moved_at(tab, "play"),
        lambda tab: tab.board(lambda progress: puzzles_on("rated", progress)).press("hint"),
        lambda tab: tab.page("menu").press(f"code={CODE}"),
    ],
    ids=["the first win", "a game", "a puzzle", "an assignment"],
)
def test_whoever_has_done_one_thing_has_been_here_and_goes_on_to_lesson_1(home, do):
    do(tab := named(home, "Ana"))
    html = tab.reloaded().page("map").shown.html
    assert "data-started" in html
    assert big_buttons(html) == [("01-the-board.ipynb", "Continue: 1. The board")]


def test_a_miss_at_the_first_win_leaves_someone_a_newcomer():
    progress = Progress()
    lesson_on(find_set("start/first-win"), progress).click("i8")
    assert progress.me.tries
    assert "data-started" not in home_of(progress)


def test_continue_leads_to_the_board_that_was_left_even_after_a_game_elsewhere(home):
    tab = named(home, "Ana")
    progress = tab.page("menu").progress
    progress.save(Place("jacks/wild", "jacks-wild-first"))
    progress.save(Place("jacks/remove", "jacks-remove-first"))
    moved_at(tab, "play")
    tab = tab.reloaded()
    assert big_buttons(tab.page("map").shown.html) == [
        ("04-jacks.ipynb#continue", "Continue: 4. Jacks")
    ]
    boards = [
        tab.board(lambda progress, name=name: lesson_on(find_set(name), progress))
        for name in ("jacks/wild", "jacks/remove")
    ]
    assert [board.shown.in_use for board in boards] == [False, True]


def test_a_finished_lesson_has_its_stars_and_the_next_is_marked():
    progress = Progress()
    progress.save(Place("jacks/wild", "jacks-wild-first"))
    assert 'aria-current="step"' in stop(home_of(progress), "04-jacks")
    solve(progress, *main_route("jacks"))
    html = home_of(progress)
    assert big_buttons(html) == [("05-dead-cards.ipynb", "Continue: 5. Dead cards")]
    assert html.count("aria-current") == stop(html, "05-dead-cards").count("aria-current") == 1
    assert "3 of 3 stars" in stop(html, "04-jacks")
    assert "The rules 3 of 30 stars" in words(html)


def test_on_the_quick_route_continue_replaces_its_tile_and_the_path_still_has_a_next():
    progress = Progress()
    progress.save(Place("tonight/basics", "turn-first-chip"))
    html = home_of(progress)
    assert big_buttons(html) == [("playing-tonight.ipynb#continue", "Continue: Playing tonight?")]
    assert [*waiting(html)] == ["puzzles.ipynb#today"]
    assert "aria-current" in stop(html, "01-the-board")


def test_with_every_lesson_finished_there_is_nothing_to_continue():
    progress = Progress()
    solve(progress, *(name for c in (*LESSONS, *STRATEGY) for name in main_route(c.topic)))
    assert big_buttons(home_of(progress)) == [("08-first-game.ipynb", "Continue: 8. A whole game")]
    progress.me.finished.add("first-game")
    html = home_of(progress)
    assert (big_buttons(html), "You have finished every lesson." in html) == ([], True)


def test_the_two_latest_games_are_waiting_until_they_end(home):
    def games():
        tiles = waiting(home_of(boards[0].progress))
        return [(link, said) for link, said in tiles.items() if "your game" in said]

    tab = Tab(home)
    boards = [moved_at(tab, name) for name in ("jacks", "play", "tonight")]
    assert games() == [
        ("playing-tonight.ipynb#continue", "Back to your game Playing tonight?"),
        ("play.ipynb#continue", "Back to your game Against Beginner"),
    ]
    play_out(boards[2])
    assert [link for link, _ in games()] == ["play.ipynb#continue", "04-jacks.ipynb#continue"]


def test_a_damaged_game_is_left_off(home):
    progress = moved_at(Tab(home), "tonight").progress
    (saved,) = progress.me.games.values()
    assert saved.seats[0] == HUMAN
    progress.save(replace(saved, game="another", moves="no such move"))
    assert "your game" not in home_of(progress)


def test_todays_puzzle_says_when_it_is_solved():
    progress = Progress()
    solve(progress, "start-first-win")
    assert "Solved" not in waiting(home_of(progress))["puzzles.ipynb#today"]
    board = puzzles_on("daily", progress)
    while not board.attempt.solved:
        solve_step(board, board.attempt.task.goal)
        while board.attempt.pause:
            board.tick()
    assert "Solved" in waiting(home_of(progress))["puzzles.ipynb#today"]


def test_an_assignment_is_waiting_with_its_count():
    html = page("map", f"code={CODE}").html()
    assert waiting(html)["assignment.ipynb"] == "My assignment 0 of 17 done"


def test_the_page_leads_to_every_notebook_but_the_live_class():
    linked = set(re.findall(r'href="([\w-]+)\.ipynb', home_of(Progress())))
    assert {chapter.notebook for chapter in CHAPTERS.values()} - linked == {"live-class"}


def test_jupyterlab_gets_the_whole_menu_after_the_home_page():
    progress = Progress()
    menu = page("menu", "name=Ana", progress=progress).html()
    assert menu in home_of(progress).partition('<div class="sq-in-lab">')[2]
    keys = {"who", "add", "name", "rules", "save progress", "restore", "find", "forget", "code"}
    assert set(re.findall(r'data-key="(.*?)"', menu)) >= keys


def test_the_pictures_differ_use_only_parts_that_exist_and_are_light():
    pictures = [lesson_svg(topic) for topic in CHAPTERS.keys() - {"teacher", "live"}]
    everything = lesson_parts_svg() + "".join(pictures)
    ElementTree.fromstring(f"<all>{everything}</all>")
    assert len(set(pictures)) == len(pictures)
    assert {*re.findall('href="#(.*?)"', everything)} == {*re.findall(' id="(.*?)"', everything)}
    assert len(everything.encode()) < 25_000


def test_a_thumbnail_has_each_chip_in_its_place_and_colour():
    svg = thumbnail_svg(Scene({"b1": "blue", "a2": "green", "j9": "green"}))
    dots = {colour: d for d, colour in re.findall(r'd="([^"]*)" fill="none" stroke="(.*?)"', svg)}
    assert (dots["#1f66d6"], dots["#1b9a4b"]) == ("M21 11h.1", "M11 21h.1M101 91h.1")
