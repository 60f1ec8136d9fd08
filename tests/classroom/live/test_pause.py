"""A pause or a vote stops whatever would go on by itself, and costs a pupil nothing."""

import pytest

from sequence_teach.classroom.activities import RUSH
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.puzzles import rush

from ...learner import make_move
from ...puzzles.test_rush import find
from .classes import Class


@pytest.fixture
def seconds(monkeypatch):
    passed = [0]
    monkeypatch.setattr(rush, "monotonic", lambda: sum(passed))
    return passed


def class_at(place):
    class_ = Class(write_code(Recipe(parts=("start/first-win", "game/start", "rush"))))
    ana = class_.join("Ana")
    class_.press("tab Exercise", f"exercise={place}", "call")
    return class_, ana


@pytest.fixture
def rushing(seconds):
    """Ana has found three, and has 40 seconds left."""
    class_, ana = class_at("rush")
    ana.class_board.press("start")
    find(ana.class_board, 3)
    seconds.append(20)
    return class_, ana


def reported(class_):
    class_.settle()
    (row,) = class_.desk.teaching.report.pupils()
    return row.score(RUSH)


@pytest.mark.parametrize(
    ("away", "back"),
    [
        (["pause"], ["go on"]),
        (["puzzle"], ["count", "reveal", "back to work"]),
        (["pause", "puzzle", "pause", "back to work"], ["go on"]),
    ],
)
def test_rushs_clock_stands_still_while_the_teacher_has_the_screen(rushing, seconds, away, back):
    class_, ana = rushing
    class_.press("tab Vote")
    for action in away:
        class_.press(action)
        seconds.append(100)
        ana.class_board.tick()
        assert ana.screen().clock is None
    class_.press(*back)
    assert (ana.screen().heading.title, ana.screen().clock) == ("3 found", 40)
    find(ana.class_board, 2)
    seconds.append(40)
    assert ana.screen().task == "You found 5."
    assert reported(class_) == "5 found"


def test_a_pause_gives_no_free_look_and_no_free_tap(rushing):
    class_, ana = rushing
    before = ana.screen()
    class_.press("pause")
    assert ana.screen().scene.chips == {}
    ana.class_board.click("a1")
    ana.class_board.press("stop")
    class_.press("go on")
    assert ana.screen().scene == before.scene


def test_the_clock_goes_on_once_the_class_is_out_of_reach(rushing, seconds):
    class_, ana = rushing
    class_.press("pause")
    seconds.append(100)
    ana.class_board.hear(None)
    assert ana.screen().clock == 40
    seconds.append(10)
    assert ana.screen().clock == 30


@pytest.mark.parametrize("actions", [["pause"], ["exercise=start-first-win", "call"]])
def test_a_run_that_never_goes_on_is_reported_as_far_as_it_got(rushing, actions):
    class_, ana = rushing
    class_.press(*actions)
    assert reported(class_) == "3 found"
    assert ana.screen().heading.banner.status == "0 of 6"  # so it is still to do


def test_after_a_reload_in_a_pause_the_run_carries_on(rushing, seconds):
    class_, ana = rushing
    class_.press("pause")
    ana.class_board = ClassBoard(ana.progress)
    seconds.append(100)
    class_.press("", "go on")
    assert ana.screen().note.text == "You have found 3 so far, with 40 seconds to go."
    ana.class_board.press("carry on")
    find(ana.class_board)
    assert (ana.screen().heading.title, ana.screen().clock) == ("4 found", 40)
    seconds.append(40)
    assert reported(class_) == "4 found"


def test_the_computer_waits_for_the_end_of_a_pause():
    class_, ana = class_at("game/start")
    game = ana.class_board.showing.inner.play.game
    view = game.position.view(0)
    make_move(ana.class_board, view, view.legal_moves()[0])
    chips = ana.screen().scene.chips
    class_.press("pause")
    assert ana.screen().pause is None
    ana.class_board.tick()
    class_.press("go on")
    assert (ana.screen().scene.chips, bool(ana.screen().pause)) == (chips, True)
    ana.class_board.tick()
    assert len(ana.screen().scene.chips) == len(chips) + 1
