"""When the words say "the marked space", the board marks that space and no other."""

import re

import pytest

from sequence_teach.drawing.scene import Mark
from sequence_teach.engine.board import CORNERS
from sequence_teach.exercises.attempt import Attempt

from ..exercise_sets import all_sets

POINTING = {
    exercise.id: exercise
    for found in all_sets()
    for exercise in found.exercises
    if "marked" in exercise.steps[0].text and exercise.steps[0].goal != "best"
}


def marked(attempt):
    """The marked spaces that the task could be speaking of."""
    scene, task = attempt.scene(), attempt.exercise.steps[0].text
    spaces = {space for space, mark in scene.marks.items() if mark is Mark.NOTED}
    if "marked chip" in task:
        return spaces & scene.chips.keys()
    return spaces & {*CORNERS} if "marked corner" in task else spaces


@pytest.mark.parametrize("exercise", POINTING.values(), ids=POINTING)
def test_help_and_feedback_mark_nothing_more_than_the_task_did(exercise):
    attempt = Attempt(exercise)
    at_first, goal = marked(attempt), attempt.task.goal
    if re.search(r"marked (space|chip|corner)\b", exercise.steps[0].text):
        assert len(at_first) == 1
    for ask in attempt.hint, attempt.hint, attempt.show:
        ask()
        assert marked(attempt) <= at_first
    for answer in goal.options()[:10]:
        attempt = Attempt(exercise)
        attempt.give(answer)
        assert marked(attempt) <= at_first, attempt.note.text


def test_the_other_space_of_a_covered_card_gets_a_pale_chip():
    attempt = Attempt(POINTING["turn-on-top"])
    attempt.give("Yes")
    assert (marked(attempt), attempt.scene().ghosts) == ({"g7"}, {"h2": "blue"})
    assert attempt.note.text == "That space already has a green chip, but the other Q♥ is open."
