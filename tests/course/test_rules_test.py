"""Sittings of the rules test, and its results."""

import re

import pytest

from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.rules_test import lesson_source

from ..classroom.pupils import Pupil
from ..learner import ask_for, give, misses_at, solve_step
from ..tabs import Tab, named, press, restore
from .test_pages import page, words


class Notebook:
    def __init__(self, tab):
        self.tab, self.results = tab, tab.page("test-results")
        self.first, self.second = (self._board(f"test/{part}") for part in ("first", "second"))

    def _board(self, name):
        return self.tab.board(lambda progress: lesson_source(find_set(name, main=True), progress))

    @property
    def said(self):
        self.results.wake()
        return words(self.results.shown.html)

    def sit(self, script="r" * 14):
        for number, letter in enumerate(script):
            board = self.first if number < 7 else self.second
            answer(board, {"r": "", "h": "hint", "s": "show", "m": "miss"}[letter])
            press(board, "next")
        return self


def answer(board, slip=""):
    board.wake()
    with board.app.learner_here():
        session = board.session
        goal = session.attempt.task.goal
        give(session, goal, misses_at(goal)[0]) if slip == "miss" else ask_for(session, slip)
        solve_step(session, goal)


@pytest.mark.parametrize("slip", ["show", "hint", "miss"])
@pytest.mark.parametrize("again", ["retry", "reload", "second tab"])
def test_answering_again_does_not_mend_a_first_try(home, slip, again):
    notebook, other = Notebook(named(home, "Ana")), Notebook(Tab(home))
    answer(notebook.first, slip)
    press(notebook.first, "retry")
    notebook = {"retry": notebook, "reload": Notebook(Tab(home)), "second tab": other}[again]
    answer(notebook.first)
    assert notebook.said.startswith("0 of 14 right without help, with 13 still to try.")
    assert notebook.first.screen.stars == (1 if slip == "show" else 2)
    assert "missed" in notebook.first.screen.heading.status


@pytest.mark.parametrize("slip", ["show", "hint", "miss"])
def test_nothing_takes_away_a_right_first_try(home, slip):
    notebook = Notebook(named(home, "Ana")).sit()
    press(notebook.first, "go 0")
    answer(notebook.first, slip)
    assert notebook.said.startswith("14 of 14 right without help. Full marks.")


def test_each_miss_opens_its_question_and_links_to_its_lesson(home):
    notebook = Notebook(named(home, "Ana")).sit("rhrrrrrrrrrrrm")
    html = notebook.results.shown.html
    assert re.findall(r'href="(.*?)"', html) == ["03-sequences.ipynb", "06-winning.ipynb"]
    keys = re.findall(r'data-key="(open .*?)" data-to-board="(.*?)"', html)
    assert keys == [("open test-diagonal", "test/first"), ("open test-win", "test/second")]
    for (key, _), board, number in zip(
        keys, (notebook.first, notebook.second), (2, 14), strict=True
    ):
        press(notebook.results, key)
        assert board.screen.heading.status.startswith(f"Question {number} of 14: missed")
        assert (board.screen.stars, board.screen.buttons[-1].label) == (0, "Done")


def test_a_new_sitting_starts_clean_and_keeps_the_old_score(home, tmp_path):
    notebook = Notebook(named(home, "Ana")).sit("s" * 13)
    press(notebook.second, "hint")  # and it is left unsolved
    press(notebook.results, "resit", "resit")
    for board, number in (notebook.first, 1), (notebook.second, 8):
        assert board.screen.heading.status == f"Question {number} of 14"
        assert {dot.state for dot in board.screen.heading.dots} == {"to do"}
    notebook.sit()
    restore((elsewhere := Tab(tmp_path / "new")).page("map"), notebook.tab.saved_file())
    for each in notebook, Notebook(Tab(home)), Notebook(elsewhere):
        assert each.said.startswith("14 of 14 right without help.")
        assert "Your earlier goes 0 of 14. The misses were in lesson 1. " in each.said


def test_an_unfinished_sitting_is_listed_as_one(home):
    notebook = Notebook(named(home, "Ana")).sit("r")
    press(notebook.results, "resit")
    assert notebook.said.endswith("Your earlier goes 1 of 14, with 13 not tried.")


def test_starting_again_can_be_undone_and_is_one_learners_own(home):
    ana, ben = (Notebook(named(home, name)).sit("rmr") for name in ("Ana", "Ben"))
    before = ana.said
    press(ana.results, "resit")
    assert (ana.said == before, ben.said == before) == (False, True)
    press((ana := Notebook(ana.tab.reloaded())).results, "undo resit")
    assert ana.said == before


def test_questions_that_were_set_in_class_are_no_part_of_a_sitting():
    pupil = Pupil("Ana", from_code(write_code(Recipe(("test",))))).does("rx")
    said = words(page("test-results", progress=pupil.progress).html())
    assert said == "Your results will appear here as you answer."
