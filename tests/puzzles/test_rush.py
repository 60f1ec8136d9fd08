"""Rush: its positions, its clock, the personal best and the replay."""

import pytest

from sequence_teach.engine.board import CORNERS, LINES
from sequence_teach.progress.lines import read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import rush
from sequence_teach.puzzles.rush import Rush
from sequence_teach.puzzles.sightings import sighting
from tools.harness.saved_progress import progress_in

from ..windows import saved_file


@pytest.fixture
def seconds(monkeypatch):
    passed = [0]
    monkeypatch.setattr(rush, "monotonic", lambda: sum(passed))
    return passed


def gaps(chips, side):
    """Counted from the chips alone."""
    for spaces in LINES.values():
        lacking = [one for one in spaces if one not in CORNERS and chips.get(one) != side]
        assert lacking
        if len(lacking) == 1 and lacking[0] not in chips:
            yield lacking[0]


def find(board, times=1):
    for _ in range(times):
        screen = board.screen()
        board.click(next(gaps(screen.scene.chips, "blue" if "blue" in screen.task else "green")))


def started(progress, *presses):
    board = Rush(progress, seed=0)
    for action in *presses, "start":
        board.press(action)
    return board


def test_each_position_is_new_and_has_one_gap_for_one_side():
    boards, tasks = set(), set()
    for seed in range(600):
        exercise = sighting(seed, found=seed % 30)
        chips, (step,) = exercise.position.chips, exercise.steps
        side, other = ("blue", "green") if "finish" in step.text else ("green", "blue")
        answers = {*step.asked_of(exercise.position.view()).answers}
        assert ({*gaps(chips, side)}, len(answers), [*gaps(chips, other)]) == (answers, 1, [])
        assert len(chips) >= min(12 + 2 * (seed % 30), 48)
        boards.add(frozenset(chips.items()))
        tasks.add(step.text)
    assert (len(boards), len(tasks)) == (600, 2)


def test_a_minute_with_a_miss_and_a_tap_that_comes_too_late(seconds, home):
    board = started(progress_in(home))
    find(board, 3)
    seconds.append(45)
    missed = board.screen().scene.chips
    board.click("a1")
    screen = board.screen()
    assert ({*screen.scene.marks.values()}, screen.clock) == ({"wrong", "answer"}, 15)
    find(board)  # the answer is on show, so it doesn't count
    board.tick()
    assert (board.screen().heading.title, board.screen().scene.chips != missed) == ("3 found", True)
    seconds.append(15)
    board.click(board.goal.right_answers[0])
    assert (board.screen().task, board.screen().note.text) == (
        "You found 3.",
        "That's your best yet!",
    )
    assert Rush(progress_in(home)).screen().heading.status == "Your best: 3"

    board.press("replay")
    assert (board.screen().heading.title, board.screen().scene.chips) == ("Miss 1 of 1", missed)
    find(board)
    assert (board.screen().note.tone, board.screen().scene.hand) == ("right", ())
    for action in "next miss", "start":
        board.press(action)
    find(board, 3)
    seconds.append(60)
    board.tick()
    assert (board.screen().task, board.screen().note.tone) == ("You found 3.", "plain")


def test_with_the_clock_off_it_ends_at_the_third_miss_and_has_its_own_best(seconds):
    board = started(Progress(), "clock")
    for _ in range(3):
        seconds.append(1000)
        find(board, 2)
        board.click("a1")
        assert board.screen().clock is None
        board.tick()
    assert board.screen().heading.status == "Your best: 6"
    assert "third miss" in Rush(board.progress).screen().task
    board.press("clock")
    assert board.screen().heading.status == ""


def test_a_lower_score_made_later_somewhere_else_does_not_hide_the_best(home):
    here = progress_in(home / "here")
    here.add_learner("Ana")
    there = progress_in(home / "there")
    there.restore(read_log(saved_file(here))[0])
    find(started(here), 5)
    find(started(there), 2)
    here.restore(read_log(saved_file(there))[0])
    assert Rush(here).screen().heading.status == "Your best: 5"
