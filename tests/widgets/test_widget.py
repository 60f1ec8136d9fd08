"""The widget's Python side. What only a browser can show is in tests/browser."""

import json
import re
import subprocess
import sys
from xml.etree import ElementTree

import pytest
from IPython.core.interactiveshell import InteractiveShell
from ipywidgets import widget_serialization

import sequence_teach as sq
from sequence_teach.app.requests import Ready
from sequence_teach.drawing.scene import Scene
from sequence_teach.games.table_names import TABLE_NAMES
from sequence_teach.games.tables import TABLES
from sequence_teach.notebook import picture, register_displays
from sequence_teach.widgets.canvas import Painter

from ..windows import on


@pytest.fixture
def batches(monkeypatch):
    sent = []
    manager = Painter().canvas._canvas_manager
    monkeypatch.setattr(manager, "_send_custom", lambda commands, _=(): sent.append(commands))
    return sent


def test_a_click_is_one_small_batch_that_names_its_canvas(batches):
    board = sq.lesson("turn/play")
    assert (board.shown, board.canvas) == ({}, "")
    board._handle_custom_msg({"open": "pane"}, [])
    on(board).send(Ready())
    on(board).click("h5")
    whole, change = batches
    assert change[0] == whole[0]
    assert board.canvas in change[0][1][0]
    assert len(change) < len(whole) / 10
    sent = json.loads(json.dumps(board.shown))["tabletop"]
    words = "blue chip, last move, right"
    assert sent["spaces"]["h5"] == {
        "chip": "blue",
        "locked": False,
        "mark": "right",
        "words": words,
    }
    assert sent["last"] == "h5"


def test_painting_goes_on_after_an_exception(batches, monkeypatch):
    painter = Painter()
    with monkeypatch.context() as patch:
        patch.setattr(painter, "_draw", lambda shape: 1 / 0)
        with pytest.raises(ZeroDivisionError):
            painter.paint(Scene())
    assert batches == []
    painter.paint(Scene())
    assert len(batches) == 1


def test_a_bug_is_owned_up_to_on_the_board_and_logged(monkeypatch, caplog):
    board = sq.lesson("turn/play")
    monkeypatch.setattr(board.pane.session, "click", lambda space: 1 / 0)
    board._handle_custom_msg({"kind": "click", "space": "h5"}, [])
    assert board.shown["status"]["warning"].startswith("Sorry, the course has a bug here. You can")
    assert "ZeroDivisionError" in caplog.text


def test_a_large_request_comes_in_parts_and_an_abandoned_one_does_no_harm():
    page = sq.page("map")
    request = b'{"kind": "upload", "key": "restore", "names": ["a.txt"]}'
    line = b'{"type": "learner", "id": "1", "learner": "a", "time": "2027", "name": "Ana"}'
    parts = [(1, 0, b"x" * 99), (0, 0, request), (1, 0, line[:30]), (1, 30, line[30:])]
    for part, offset, content in parts:
        page._handle_custom_msg({"part": part, "offset": offset}, [memoryview(content)])
    page._handle_custom_msg({"parts": 2}, [])
    assert page.shown["remark"] == "Welcome back, Ana. Your progress is restored."


def test_the_menu_is_made_on_request_and_the_board_follows_it():
    board = sq.lesson("jacks/wild")
    for what in "pane", "menu":
        board._handle_custom_msg({"open": what}, [])
    on(widget_serialization["from_json"](f"IPY_MODEL_{board.menu}", None)).press("rules=black-wild")
    assert board.shown["tabletop"]["cards"][0]["name"].startswith("jack of spades, two eyes")


def test_a_closed_widget_is_drawn_no_more():
    board, page = sq.lesson("jacks/wild"), on(sq.page("map"))
    before = board.pane.shown
    board.close()
    page.press("rules=black-wild")
    assert board.pane.shown is before


def test_a_position_is_a_picture_in_a_notebook():
    shell = InteractiveShell.instance()
    try:
        register_displays()
        position = sq.Position.setup(blue="c5", hands=["JD JS"])
        for seen in position, position.view():
            svg = shell.display_formatter.format(seen)[0]["image/svg+xml"]
            texts = [node.text for node in ElementTree.fromstring(svg).iter() if node.text]
            assert {"WILD", "REMOVE", "FREE", "j", "10"} <= set(texts)
    finally:
        InteractiveShell.clear_instance()


def test_a_jacks_face_follows_the_rules():
    assert "WILD" in picture(sq.Position.setup(hands=["JH"], rules="red-wild"))
    assert "REMOVE" in picture(sq.Position.setup(hands=["JH"]))


def test_the_boards_of_one_notebook_follow_a_page():
    board, page = on(sq.lesson("jacks/wild")), on(sq.page("map"))
    assert board.shown.tabletop.cards[0].name.startswith("jack of diamonds, two eyes")
    page.press("rules=black-wild")
    assert board.shown.tabletop.cards[0].name.startswith("jack of spades, two eyes")
    board.pick(0)
    board.click("f5")
    assert re.search(r'(?s)4\. Jacks.*?<progress .*?value="(\d+)"', page.shown.html)[1] == "1"
    page.press("add=Ben")
    assert board.screen.heading.dots[0].state == "to do"


def test_the_names_that_a_cell_checks_are_those_of_the_tables():
    assert {*TABLE_NAMES} == {*TABLES, "friends"}


def test_a_lessons_cells_load_neither_the_app_nor_a_canvas():
    cells = 'sq.lesson("jacks/wild"), sq.play("jacks"), sq.page("finish/jacks")'
    script = f"import sys, sequence_teach as sq; {cells}; print(*sys.modules)"
    loaded = subprocess.check_output([sys.executable, "-c", script], text=True).split()
    assert "anywidget" in loaded
    assert not {"sequence_teach.app.app", "cattrs", "ipycanvas", "jinja2", "numpy"} & {*loaded}


@pytest.mark.parametrize("call", [sq.page, sq.play])
def test_an_unknown_name(call):
    with pytest.raises(sq.SequenceError, match="Choose from"):
        call("zzz")
