"""The course is held to answer_key/, and released `best` answers outlast the coach."""

import re
import tomllib
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.classroom.hand_in import Try
from sequence_teach.classroom.marking import Marker
from sequence_teach.engine.rules import PRESETS
from sequence_teach.exercises.course_sets import read_exercise
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import exercise_of

from ..exercise_sets import all_sets

# Only this first part knows the package's insides. Answers are the strings that logs store.

EXERCISES = {one.id: one for found in all_sets() for one in found.exercises}
BEST_EXERCISES = [one for one in EXERCISES.values() if one.steps[0].goal == "best"]
BEST_PUZZLES = [exercise_of(puzzle) for puzzle in bank.by_id().values() if puzzle.goal == "best"]


class Step:
    """The step that a learner with this preset reaches by giving the earlier answers."""

    def __init__(self, exercise, earlier=(), preset="official"):
        self._suits = Suits(exercise, PRESETS[preset])
        self._goal = Marker(self._suits.exercise).replay(earlier).task.goal
        self.options, self.right = list(self._goal.options()), set(self._goal.answers)

    def stored(self, answer):
        return self._suits.as_written(answer)

    def feedback(self, answer):
        verdict = self._goal.judge(self._goal.read(answer))
        return verdict.right, verdict.why.text

    def shown(self):
        return str(self._goal.example)


def mark(exercise, answers):
    """What the class report makes of one try."""
    return Marker(exercise).mark([Try("", "", exercise.id, tuple(answers), False)]).result


# The tests.

FILES = sorted((Path(__file__).parent / "answer_key").glob("*.toml"))
ENTRIES = [pair for file in FILES for pair in tomllib.loads(file.read_text("utf-8")).items()]
KEY = dict(ENTRIES)
every_entry = pytest.mark.parametrize("name", KEY)

# A preset changes only the jacks' suits in an exercise: wild for wild, and removing for removing.
JACKS = {
    "official": {},
    "red-wild": {"JD": "JH", "JC": "JD", "JS": "JS", "JH": "JC"},
    "black-wild": {"JD": "JS", "JC": "JC", "JS": "JH", "JH": "JD"},
}
SET_THEIR_OWN_JACKS = {"house-red-wild", "house-black-wild", "house-bigger-hands"}


def steps_of(name):
    """The right answers, by the answers that come before them."""
    entry = KEY[name]
    later = {tuple(path.split(", ")): right for path, right in entry.get("after", {}).items()}
    return {(): entry.get("any") or entry["all"]} | later


def test_every_exercise_has_one_entry():
    assert sorted(name for name, _ in ENTRIES) == sorted(EXERCISES)
    for name, entry in ENTRIES:
        assert set(entry) - {"why"} in ({"all"}, {"any"}, {"any", "after"}), name


def at_table(preset, name, answers):
    jacks = {} if name in SET_THEIR_OWN_JACKS else JACKS[preset]
    return tuple(re.sub("J[SHDC]", lambda jack: jacks.get(jack[0], jack[0]), a) for a in answers)


@every_entry
def test_the_right_answers_are_exactly_the_keys(name):
    for earlier, right in steps_of(name).items():
        step = Step(EXERCISES[name], earlier)
        assert {option for option in step.options if step.feedback(option)[0]} == set(right)
        for preset in PRESETS:
            step = Step(EXERCISES[name], at_table(preset, name, earlier), preset)
            assert step.right == set(at_table(preset, name, right)), (preset, earlier)
            assert set(map(step.stored, step.right)) == set(right), (preset, earlier)


@every_entry
def test_the_keys_answers_solve_it_and_fewer_do_not(name):
    exercise, steps = EXERCISES[name], steps_of(name)
    paths = [(*earlier, answer) for earlier, right in steps.items() for answer in right]
    solutions = [KEY[name]["all"]] if "all" in KEY[name] else [p for p in paths if p not in steps]
    for answers in solutions:
        assert mark(exercise, answers) == "first try", answers
        assert mark(exercise, answers[:-1]) == "skipped", answers


def test_another_coach_changes_no_released_verdict_or_mark(change_the_coach):
    released = BEST_EXERCISES + BEST_PUZZLES[::20]  # the bank's own tests see that all are stored
    before = {exercise.id: Step(exercise).right for exercise in released}
    change_the_coach()
    for exercise in released:
        step, right = Step(exercise), before[exercise.id]
        assert step.right == right, exercise.id
        assert step.shown() in right
        wrong = next(option for option in step.options if option not in right)
        assert [mark(exercise, [one]) for one in (step.shown(), wrong)] == ["first try", "wrong"]
        for option in step.options:
            is_right, words = step.feedback(option)
            assert is_right == (option in right)
            assert words.startswith("Good move!") == is_right


@pytest.mark.parametrize("preset", JACKS)
def test_another_coach_changes_no_verdict_at_any_table(change_the_coach, preset):
    change_the_coach()
    for exercise in BEST_EXERCISES:
        right = at_table(preset, exercise.id, KEY[exercise.id]["any"])
        assert Step(exercise, (), preset).right == set(right)


def test_a_released_answer_has_its_reason():
    step = Step(EXERCISES["quiet-clear-1"])
    assert "your J♠ here opens this row for you" in step.feedback("JS e4")[1]
    assert "your one-eyed jack opens this row" in step.feedback("4C c2")[1]


@pytest.mark.parametrize("exercise", BEST_EXERCISES, ids=lambda one: one.id)
def test_lesson_17s_hints_draw_a_line(exercise):
    idea, _ = exercise.steps[0].asked_of(exercise.position.view()).hints()
    assert any("-" in name for name in (*idea.named, *idea.threats))
    assert "coach" not in idea.text


def test_only_best_takes_stored_answers():
    with pytest.raises(sq.SequenceError, match="works out its own answers"):
        read_exercise(
            {"id": "mine", "goal": "score", "text": "Go.", "hands": ["4H"], "answers": ["4H f5"]}
        )
