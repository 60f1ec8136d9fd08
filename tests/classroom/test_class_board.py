"""An assignment teaches: the lesson's words, parts of lessons, short games and Rush."""

import pytest

from sequence_teach.classroom.assignment import from_code, join
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.codes import Recipe, read_code, write_code
from sequence_teach.classroom.exports import report_html
from sequence_teach.classroom.hand_in import hand_in_of, write_hand_in
from sequence_teach.classroom.readings import reading_for
from sequence_teach.classroom.spreadsheets import report_csv
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles.editions import edition
from sequence_teach.ui.screen import Banner

from ..learner import give, make_move, misses_at, solve_step
from .live.classes import words
from .test_report import SAMPLES, grid, report_of


def board_for(**recipe):
    progress = Progress()
    progress.rename("Ana")
    join(progress, from_code(write_code(Recipe(**recipe))))
    return ClassBoard(progress)


def report_on(board):
    return report_of(a=write_hand_in(hand_in_of(board.progress.me, board.source.assignment)))


def test_a_novice_reads_the_steps_words_first_and_can_read_them_again():
    board = board_for(lessons=("jacks",))
    reading = board.screen().reading
    assert "wild" in reading
    solve_step(board, goal := board.exercises.attempt.task.goal)
    assert not board.exercises.attempt.solved  # the board isn't showing yet
    board.press("start")
    solve_step(board, goal)
    board.press("next")
    assert (board.screen().kind, board.screen().heading.banner) == (
        "lesson",
        Banner("Ana", "1 of 15"),
    )
    assert ClassBoard(board.progress).screen().kind == "lesson"  # a reload
    board.press("read")
    assert board.screen().reading == reading


def test_every_exercise_of_a_lesson_has_words_and_no_link_out_of_the_assignment():
    readings = {name: reading_for(name) for ids in edition()["lessons"].values() for name in ids}
    assert [name for name, html in readings.items() if not html or "<a " in html] == []
    assert "In a class" not in reading_for("start-first-win")


@pytest.mark.parametrize("count", range(1, 11))
def test_a_code_holds_its_parts(count):
    recipe = Recipe(parts=tuple(edition()["parts"])[-count:])
    assert read_code(write_code(recipe)) == recipe


def test_a_short_game_is_played_on_the_board_and_reported():
    board = board_for(parts=("game/start", "rush"))
    play = board.showing.inner.play
    while not play.game.position.is_over:
        view = play.game.position.view(0)
        if play.game.position.turn == 0:
            make_move(board, view, view.legal_moves()[0])
        board.tick()
    outcome = {"blue": "won", "green": "lost", None: "drawn"}[play.game.position.winner]
    assert board.screen().heading.banner == Banner("Ana", "1 of 2")
    assert f"Ana a {outcome}" in words(report_html(report_on(board), whole_page=False))
    assert outcome in report_csv(report_on(board))
    board.press("next")
    board.refresh()
    assert board.source.place == "rush"


def test_going_through_rushs_misses_does_not_leave_rush():
    board = board_for(parts=("rush", "game/start"))
    board.source.go_to(board.exercises, "rush")
    board.refresh()
    board.press("start")
    rush = board.showing.inner
    goal = rush.goal
    give(board, goal, misses_at(goal)[0])
    board.press("stop")
    board.press("replay")
    done = next(button for button in board.screen().buttons if button.label == "Done")
    board.press(done.action)
    board.refresh()
    assert "Again" in [button.label for button in board.screen().buttons]


def test_format_2_keeps_opening():
    report = report_of(a=(SAMPLES / "hand-ins-2.txt").read_bytes())
    assert (grid(report), report.skipped) == ({"Zoë": "rm"}, [])
    assert report.pupils()[0].standings["deals"][0] == 100
