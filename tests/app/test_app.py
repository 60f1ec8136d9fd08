import subprocess
import sys
from pathlib import Path

import sequence_teach as sq
from sequence_teach.app.requests import Oversized, Press, Ready, Tick

from ..tabs import Tab
from ..windows import on

WITHOUT_JUPYTER = """
import sys
jupyter = "anywidget comm IPython ipycanvas ipykernel ipywidgets jupyter_client jupyter_core"
jupyter += " jupyter_server jupyterlab tornado traitlets voila zmq"
sys.modules |= dict.fromkeys(jupyter.split())  # which makes importing any of them an error
from tests.an_evening import spend_an_evening
from tests.app.bare_host import BareHost
spend_an_evening(BareHost())
print("A good evening")
"""


def test_an_evening_with_no_jupyter():
    command = [sys.executable, "-c", WITHOUT_JUPYTER]
    run = subprocess.run(command, cwd=Path(__file__).parents[2], capture_output=True, text=True)
    assert (run.stderr, run.stdout) == ("", "A good evening\n")


def test_two_views_of_one_board_do_not_double_the_computers_pace():
    board = on(sq.play(seed=1))
    for action in "seat 0=steady", "deal":
        board.press(action)
    for _ in range(2):
        board.send(Tick(0))
    assert len(board.session.play.game.positions) == 2


def test_a_pane_that_comes_alive_late_does_not_undo_a_name_that_was_just_given():
    menu, board = on(sq.page("menu")), on(sq.lesson("jacks/wild"))
    menu.send(Ready(""))
    menu.press("name=Ana")
    board.send(Ready("", is_late=True))  # sent before the browser had heard of Ana
    assert (menu.who.name, board.who.name) == ("Ana", "Ana")


def test_a_name_on_its_way_is_kept_when_another_cell_comes_alive_in_jupyterlab(home):
    Tab(home, "").page("menu").press("add=Ben")
    joining = on(sq.page("join"))
    joining.send(Ready(""))
    seen = joining.shown.status.number
    board = on(sq.assignment())
    board.send(Ready(""))
    joining.send(Press("start=Ana"), seen)
    assert (joining.who.name, board.who.name) == ("Ana", "Ana")


def test_a_menu_that_is_opened_late_is_for_this_tabs_learner_and_not_anothers(home):
    board = on(sq.lesson("jacks/wild"))
    on(sq.page("menu")).press("add=Ana")
    board.send(Ready(board.who.id))
    Tab(home, "").page("menu").press("add=Ben")
    menu = on(sq.page("menu"))
    assert menu.who.name == "Ben"
    menu.send(Ready(board.who.id, is_late=True))
    assert (menu.who.name, board.who.name) == ("Ana", "Ana")


def test_saved_work_past_the_limit_is_refused_by_its_size_alone(home):
    page = Tab(home).page("map")
    page.send(Oversized("years.txt", 60_000_001))
    assert page.shown.remark == (
        "Can't use years.txt. This is too large to be a file for this page: the limit is 60 MB."
    )
