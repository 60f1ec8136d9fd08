"""Until the reveal, what a room sees is the same whatever the answer and the marks are."""

import json

import pytest

from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.live import questions
from sequence_teach.classroom.posing import solution_of
from sequence_teach.engine.said import Said
from sequence_teach.exercises.exercise import Step
from sequence_teach.exercises.goals.base import Verdict

from ..learner import give, misses_at, solve_step
from ..lesson_plans import LESSON_PLANS
from .live.classes import Class, words
from .projected import CODES, PLAN_A, PUZZLES, assignment_of, before_the_reveal, sections, stage_of


def change_every_answer(monkeypatch):
    """To the last of the wrong ones, with a reason that points at other things."""
    asked_of = Step.asked_of

    def with_another_answer(step, view):
        goal, why = asked_of(step, view), Said("Because.", ["b2", "c1-c5"], ["h9"])
        backwards = [*goal.candidates()][::-1]
        other = next((one for one in backwards if not goal.is_right(one)), backwards[0])
        vars(goal).update(
            right_answers=(other,),
            answers=(str(other),),
            example=other,
            is_right=other.__eq__,
            judge=lambda answer: Verdict(answer == other, why),
            explain=lambda *_: why,
        )
        return goal

    monkeypatch.setattr(Step, "asked_of", with_another_answer)


def exercise_tabs(class_):
    shown = {}
    class_.press("tab Exercise")
    for name in class_.desk.teaching.assignment.items:
        class_.desk.press(f"exercise={name}")
        shown[name] = stage_of(class_)
    return shown


def votes(class_, assignment):
    """The desk, what pupils are sent and their board: while a vote is open, and once counted."""
    shown, (ana,) = [], class_.members
    for name, item in assignment.items.items():
        if questions.can_vote_on(item.exercise):
            class_.desk._vote_on(name)
            class_.settle()
            ana.votes(str(item.exercise.position.legal_moves()[0]))
            for action in "", "count":
                class_.press(action)
                notice = json.dumps(class_.notice)
                seen = stage_of(class_) + notice + str((ana.screen().scene, ana.screen().note))
                shown.append(seen.replace(class_.plan.notice.question.id, ""))
    return shown


def test_the_lessons_have_every_exercise_of_every_plan():
    in_lessons = {name for code in CODES[1:] for name in from_code(*code.values).items}
    assert {name for code in LESSON_PLANS.values() for name in from_code(code).items} <= in_lessons


@pytest.mark.parametrize("code", CODES)
def test_the_exercise_tab_is_the_same_whatever_the_marks_and_the_answer(code, monkeypatch):
    class_ = Class(code)
    untried = exercise_tabs(class_)
    ana, ben = class_.join("Ana"), class_.join("Ben")
    for name in untried:
        for pupil in ana, ben:
            pupil.board.source.go_to(pupil.board, name)
        solve_step(ben.board, ben.board.attempt.task.goal)
        goal = ana.board.attempt.task.goal
        for miss in misses_at(goal)[:1]:
            give(ana.board, goal, miss)
    class_.settle()
    assert any(column.mistake for column in class_.desk.teaching.sheet.columns)
    assert exercise_tabs(class_) == untried
    empty = Class(code)
    change_every_answer(monkeypatch)
    assert exercise_tabs(empty) == untried


@pytest.mark.parametrize("choice", [*CODES, *PUZZLES])
def test_votes_slides_and_worksheets_are_the_same_whatever_the_answer(choice, monkeypatch):
    assignment, class_ = assignment_of(choice), Class(choice if isinstance(choice, str) else PLAN_A)
    class_.join("Ana")

    def shown():
        slides = sections(exports.projector_html(assignment))
        pages = [*map(before_the_reveal, slides), exports.worksheet_html(assignment)]
        return slides, [*pages, *votes(class_, assignment)]

    with_answers, before = shown()
    change_every_answer(monkeypatch)
    with_other_answers, after = shown()
    assert with_other_answers != with_answers
    assert [place for place, one in enumerate(before) if one != after[place]] == []


def test_a_mistake_is_shown_when_asked_for_and_explained_only_after_the_answer():
    class_ = Class()
    class_.join("Ana").does("rx")
    class_.press("", "tab Exercise", "exercise=blocking-the-gap")
    assert "made by 1: 9♦ on f10. What is wrong with it?" in class_.press("mistake")
    assert "#a560ff" not in stage_of(class_)  # the colour of whatever words point at
    assert "0 of 1 got it at the first try" in class_.press("answer")
    assert "9♦ on f10. Green can still finish" in class_.press("mistake")
    assert "#a560ff" in stage_of(class_)


def test_a_mistake_at_a_later_step_does_not_show_the_first_steps_answer():
    class_, name = Class(*CODES[1].values), "start-block-then-win"
    board = class_.join("Ana").board
    board.source.go_to(board, name)
    solve_step(board, board.attempt.task.goal)
    board.tick()
    give(board, goal := board.attempt.task.goal, misses_at(goal)[0])
    class_.press("", "tab Exercise", f"exercise={name}")
    picture = stage_of(class_).partition("</svg>")[0]
    assert "show the answer first" in class_.press("mistake")
    assert stage_of(class_).partition("</svg>")[0] == picture
    assert "Now make this line of three longer" in class_.press("answer", "mistake")


def test_an_answer_on_show_does_not_carry_over_to_work_set_in_another_tab():
    class_ = Class()
    assert "Right:" in class_.press("tab Exercise", "answer")
    class_.press(f"code={PLAN_A}")
    assert "Right:" not in words(stage_of(class_))


def test_the_answer_key_says_which_space_each_reason_is_about():
    exercise = from_code(LESSON_PLANS["A. Five in a line"]).items["turn-all-your-options"].exercise
    assert solution_of(exercise).why.text == "a6 and c8: That's the 10♣. j9: That's the 5♦."
