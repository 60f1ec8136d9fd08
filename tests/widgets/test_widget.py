"""The widget's Python side. What only a browser can show is in tests/browser."""

import json
import re
from xml.etree import ElementTree

import pytest
from IPython.core.interactiveshell import InteractiveShell

import sequence_teach as sq
from sequence_teach.drawing.scene import Scene
from sequence_teach.notebook import picture, show_positions_as_pictures
from sequence_teach.widgets.canvas import Painter


@pytest.fixture
def batches(monkeypatch):
    sent = []
    manager = Painter().canvas._canvas_manager
    monkeypatch.setattr(manager, "_send_custom", lambda commands, _=(): sent.append(commands))
    return sent


def test_a_click_is_one_small_batch_that_names_its_canvas(batches):
    board = sq.lesson("turn/play")
    board.handle("ready")
    board.handle("click", "h5")
    whole, change = batches
    assert change[0] == whole[0]
    assert board.fixtures["canvas"] in change[0][1][0]
    assert len(change) < len(whole) / 10
    sent = json.loads(json.dumps(board.screen))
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
    monkeypatch.setattr(board.session, "click", lambda space: 1 / 0)
    board._handle_custom_msg({"kind": "click", "value": "h5"}, [])
    assert board.screen["warning"].startswith("Sorry, the course has a bug here. You can")
    assert "ZeroDivisionError" in caplog.text


def test_two_views_of_one_board_do_not_double_the_computers_pace():
    board = sq.play(seed=1)
    for action in "seat 0=steady", "deal":
        board.handle("press", action)
    for _ in range(2):
        board.handle("tick", 0)
    assert len(board.session.play.game.positions) == 2


def test_a_position_is_a_picture_in_a_notebook():
    shell = InteractiveShell.instance()
    try:
        show_positions_as_pictures()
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
    board, page = sq.lesson("jacks/wild"), sq.page("map")
    assert board.screen["hand"][0]["name"].startswith("jack of diamonds, two eyes")
    page.handle("press", "rules=black-wild")
    assert board.screen["hand"][0]["name"].startswith("jack of spades, two eyes")
    board.handle("pick", 0)
    board.handle("click", "f5")
    assert re.search(r"(?s)04-jacks.ipynb\".*?>.*?<small>(\d+) of", page.screen["html"])[1] == "1"
    page.handle("press", "add=Ben")
    assert board.screen["dots"][0]["state"] == "to do"


@pytest.mark.parametrize("call", [sq.page, sq.play])
def test_an_unknown_name(call):
    with pytest.raises(sq.SequenceError, match="Choose from"):
        call("zzz")
