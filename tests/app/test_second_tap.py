"""Actions that reach Python twice, or late."""

from sequence_teach.app.requests import Click, Press, Tick
from sequence_teach.authoring.step_editor import StepEditor
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.puzzles.position_editor import PositionEditor
from sequence_teach.puzzles.shelf import Shelved

from ..boards import WordsAlreadyRead
from ..classroom.pupils import CODE
from ..progress.test_second_tab import on_step, write_puzzle
from ..tabs import Tab, moves_on, press, take_turn


def before_any_answer(window, *actions):
    seen = window.status.number
    for action in actions:
        window.send(action, seen)


def test_skip_twice_skips_one_and_a_late_click_is_no_miss_on_the_next(home):
    tab = Tab(home)
    press(tab.page("join"), f"start=Ana\n{CODE}")
    board = tab.board(WordsAlreadyRead)
    before_any_answer(board, Press("skip"), Press("skip"), Click("f10"))
    assert (board.screen.heading.title[:2], len(tab.me.work[CODE])) == ("2.", 1)


def test_a_button_acts_once_for_each_screen_that_it_was_seen_on(home):
    tab = Tab(home)
    editor, game = tab.board(StepEditor), tab.table()
    for title in "One", "Two":
        write_puzzle(editor, title)
    write_puzzle(editor, "Three")
    steps = tab.page("my-lesson")
    before_any_answer(steps, *[Press(on_step(steps, "up", 3))] * 2)
    assert [one["title"] for one in Shelved(steps.progress).tables] == ["One", "Three", "Two"]
    for _ in range(6):
        take_turn(game)
    for left in 4, 2:
        before_any_answer(game, Press("undo"), Press("undo"))
        assert len(moves_on(game)) == left


def test_different_taps_before_any_answer_all_count(home):
    tab = Tab(home)
    editor = tab.board(PositionEditor)
    before_any_answer(editor, Click("c5"), Press("brush green"), Click("d5"))
    assert editor.session.position.chips == {"c5": "blue", "d5": "green"}
    lesson = tab.board(lambda progress: Lesson(find_set("turn/play"), progress))
    before_any_answer(lesson, Press("retry"), Click("h5"))
    assert lesson.screen.stars == 3


def test_pause_counts_though_the_computer_has_moved_meanwhile(home):
    board = Tab(home).table("play")
    press(board, "seat 0=steady", "deal")
    before_any_answer(board, Tick(0), Press("pause"))
    assert (len(moves_on(board)), board.screen.pause) == (1, None)


def test_a_press_meant_for_one_learner_does_nothing_to_the_next(home):
    page = Tab(home).page("map")
    press(page, "name=Ana")
    before_any_answer(page, Press("add=Ben"), Press("name=Cleo"))
    assert [one.name for one in page.progress.history.people] == ["Ana", "Ben"]
