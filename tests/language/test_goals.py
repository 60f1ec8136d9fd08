"""A goal's words follow the language, and its answers don't."""

import pytest

import sequence_teach as sq
from sequence_teach.exercises.exercise import Step
from sequence_teach.exercises.goals import GOALS, about_label, read_about
from sequence_teach.language import language, speaking
from tools.harness.pseudo import PSEUDO, untranslated

from ..exercise_sets import all_sets

FIRST_OF_EACH = {
    exercise.steps[0].goal: exercise for found in all_sets() for exercise in found.exercises[::-1]
}


def words_of(goal):
    candidates = [*goal.candidates()]
    answers = goal.right_answers[0], *candidates[:2], *candidates[-2:]
    said = *goal.hints(), goal.solution(), *(goal.judge(answer).why for answer in answers)
    return " ".join([goal.hand_label(), *map(goal.label, answers), *(one.text for one in said)])


@pytest.mark.parametrize("name", FIRST_OF_EACH)
def test_a_goal_that_was_set_in_english_follows_a_change_of_language(name, pseudo):
    exercise = FIRST_OF_EACH[name]
    step, view = exercise.steps[0], exercise.position.view()
    with speaking("en"):
        goal = step.asked_of(view)
        stored = goal.options(), goal.answers
        words_of(goal)
    again = step.asked_of(view)
    assert (again.options(), again.answers) == stored
    assert words_of(goal) == words_of(again)
    assert untranslated(words_of(goal)) == []


def test_a_chance_is_stored_as_english_writes_it(pseudo, monkeypatch):
    monkeypatch.setattr("sequence_teach.language.formats.language", french_for_pseudo)
    goal = Step("chance", "Go.").asked_of(sq.Position.setup(green="c5 d5 e5 f5").view())
    (token,) = goal.answers
    assert token.removesuffix("%").isdecimal()
    assert goal.label(token).split() == [token[:-1], "%"]


def french_for_pseudo():
    """French puts a space before its per cent sign, where the pseudo-language doesn't."""
    return "fr" if language() == PSEUDO else language()


def test_the_story_between_the_turns_of_a_force_follows_the_language(pseudo):
    exercise = FIRST_OF_EACH["force"]
    with speaking("en"):
        goal = exercise.steps[0].asked_of(exercise.position.view())
        sequel = goal.sequel(goal.example)
        assert untranslated(sequel.story)
    assert sequel.story
    assert untranslated(sequel.story) == []


def test_a_teacher_is_told_what_a_goal_needs(pseudo):
    view = sq.Position.setup(hands=["7H 2S"]).view()
    for name, kind in GOALS.items():
        step = Step(name, "Go.")
        objection = step.objection(view) if kind.optional or not kind.read else ""
        assert untranslated(f"{objection.replace(name, '')} {about_label(name)}") == []


@pytest.mark.parametrize(
    ("name", "about"),
    [
        ("scor", ""),
        ("count", ""),
        ("talk", "7H"),
        ("count", "7H"),
        ("seat", "0"),
        ("fault", "pass"),
    ],
)
def test_a_teacher_is_told_what_is_wrong_with_an_about(name, about, pseudo):
    with pytest.raises(sq.SequenceError) as error:
        read_about(name, about)
    assert untranslated(str(error.value), allowed=f"{name} score blue green red") == []
