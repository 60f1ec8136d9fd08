"""A board that holds a session hands it parts, and the session builds the only screen."""

from typing import get_args

import pytest

from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.practice import Practice
from sequence_teach.ui.screen import Screen

from ..classroom.test_class_board import board_for
from ..learner import solve_step


def pressed(board, action):
    board.press(action)
    return board


def played_out():
    board = Practice("p2", Progress())
    while not (attempt := board.showing.attempt).solved:
        solve_step(board, attempt.task.goal)
        board.tick()
    return pressed(board, "play out")


# Each with the action of a control that is added to what the inner session would show.
BOARDS = {
    "a puzzle under tabs": (lambda: Practice("all", Progress()), "mode rush"),
    "Rush under tabs": (lambda: pressed(Practice("all", Progress()), "mode rush"), "mode rated"),
    "a notice under tabs": (
        lambda: pressed(Practice("all", Progress()), "mode misses"),
        "mode rush",
    ),
    "a puzzle played out": (played_out, "leave"),
    "the puzzle editor": (lambda: StepEditor(Progress()), "save"),
    "a reading": (lambda: board_for(lessons=("jacks",)), "start"),
    "an exercise after it": (lambda: pressed(board_for(lessons=("jacks",)), "start"), "read"),
    "an assigned game": (lambda: board_for(parts=("game/start",)), "skip"),
    "assigned Rush": (lambda: board_for(parts=("rush",)), "skip"),
    "an assigned notebook": (lambda: board_for(parts=("chances",)), "skip"),
}


@pytest.mark.parametrize(("make", "action"), BOARDS.values(), ids=BOARDS)
def test_a_screen_is_built_once_and_never_copied(make, action, monkeypatch):
    board, built = make(), []
    for kind in get_args(Screen):

        def counting(self, build=kind.__init__, **fields):
            built.append(self)
            build(self, **fields)

        monkeypatch.setattr(kind, "__init__", counting)
    screen = board.screen()
    assert built == [screen]
    assert action in [getattr(control, "action", "") for control in screen.controls()]
