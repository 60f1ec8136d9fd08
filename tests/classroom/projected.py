"""Every exercise that can be assigned, and each place that shows one."""

import re

import pytest

from sequence_teach.classroom.assignment import Assignment, from_code
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import exercise_of
from sequence_teach.puzzles.editions import edition
from sequence_teach.puzzles.written_lesson import WrittenLesson

from ..lesson_plans import LESSON_PLANS

PLAN_A = LESSON_PLANS["A. Five in a line"]
_RECIPES = {
    "start": Recipe(parts=("start/first-win", "start/warm-up")),
    **{topic: Recipe((topic,)) for topic in edition()["lessons"]},
    "puzzles": Recipe((), "", 0, 10),
}
_PUZZLES_A_TEST = 260
_THOROUGH = pytest.mark.slow, pytest.mark.thorough

# The quick tests have plan A. The lessons include the exercises of every other plan.
CODES = [
    pytest.param(PLAN_A, id="plan A"),
    *(
        pytest.param(write_code(recipe), id=name, marks=pytest.mark.slow)
        for name, recipe in _RECIPES.items()
    ),
]
PUZZLES = [
    pytest.param(slice(1251, 1253), id="two puzzles"),
    pytest.param(slice(0, None, 40), id="a sample", marks=pytest.mark.slow),
    *(
        pytest.param(slice(start, start + _PUZZLES_A_TEST), id=f"from {start}", marks=_THOROUGH)
        for start in range(0, len(bank.puzzles()), _PUZZLES_A_TEST)
    ),
]


def assignment_of(choice):
    """From one of `CODES` or of `PUZZLES`."""
    if isinstance(choice, str):
        return from_code(choice)
    exercises = tuple(map(exercise_of, bank.puzzles()[choice]))
    return Assignment(lesson=WrittenLesson("", exercises, ()))


def sections(page):
    return [one.partition("</section>")[0] for one in page.split("<section")[1:]]


def before_the_reveal(slide):
    return re.sub("(?s)<template>.*?</template>", "", slide)


def stage_of(class_):
    """The open tab of the desk."""
    return class_.desk.html().partition('<div class="sq-stage">')[2]
