"""Every exercise in the course, through the session object."""

import copy
import hashlib
import json
import re
import tomllib
from dataclasses import replace
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import JACKS, pretty
from sequence_teach.engine.rules import PRESETS as RULES
from sequence_teach.exercises.chapters import CHAPTERS, LESSONS, STRATEGY
from sequence_teach.exercises.course_sets import (
    exercise_ids,
    read_exercise,
    sets_of,
)
from sequence_teach.exercises.exercise import ExerciseSet
from sequence_teach.exercises.goals import GOALS
from sequence_teach.exercises.goals.force import Force
from sequence_teach.exercises.goals.pointing import PointGoal
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES as MY_RULES

from ..boards import lesson_on
from ..exercise_sets import all_sets
from ..learner import give, misses_at, solve_step
from ..tables import PRESETS

EXERCISES = [*{one.id: one for found in all_sets() for one in found.exercises}.values()]
every_exercise = pytest.mark.parametrize("exercise", EXERCISES, ids=lambda exercise: exercise.id)


def moments(exercise, preset="official"):
    """The lesson at the start of each step, down every right path."""
    progress = Progress()
    progress.set(MY_RULES, preset)
    stack = [lesson_on(ExerciseSet("test", "Test", (exercise,)), progress)]
    while stack:
        lesson = stack.pop()
        yield lesson
        goal = lesson.attempt.task.goal
        assert goal.answers, f"step {lesson.attempt.step + 1} has no right answer"
        for answer in goal.answers[:1] if isinstance(goal, PointGoal) else goal.answers:
            after = copy.deepcopy(lesson)
            solve_step(after, goal, answer)
            assert after.screen().note.tone == "right"
            while after.screen().pause:
                after.tick()
            if isinstance(goal, Force) and not after.attempt.solved:
                stack.append(after)
                continue
            if after.attempt.solved:
                assert after.screen().heading.dots[0].state == "solved"
            else:
                assert after.attempt.step == lesson.attempt.step + 1
                stack.append(after)


@every_exercise
@pytest.mark.parametrize("preset", PRESETS)
def test_every_right_answer_leads_to_the_end_and_every_wrong_one_is_told_why(exercise, preset):
    for lesson in moments(exercise, preset):
        goal = lesson.attempt.task.goal
        wrong = misses_at(goal)
        lesson = copy.deepcopy(lesson)
        if not wrong:  # any legal move will do, so a wrong answer is an illegal one
            lesson.click("a1")
            assert "free corner" in lesson.screen().note.text
        for answer in wrong:
            lesson.press("retry")
            give(lesson, goal, answer)
            note = lesson.screen().note
            assert (note.tone, lesson.attempt.task.done) == ("wrong", False)
            assert len(note.text.split()) >= 5
            assert note.text.endswith((".", "!"))
            lesson.tick()  # any refutation must be a legal move


@every_exercise
def test_two_hints_and_show_me(exercise):
    for lesson in map(copy.deepcopy, moments(replace(exercise, help="lights"))):
        said = []
        for action in "hint", "hint", "show":
            lesson.press(action)
            said.append(lesson.screen().note.text)
        assert len(set(said)) == 3
        assert all(said)


@every_exercise
def test_the_words_name_only_cards_that_matter(exercise):
    cards = {pretty(card) for card in exercise.position.view().hand}
    for lesson in moments(exercise):
        step, goal = exercise.steps[lesson.attempt.step], lesson.attempt.task.goal
        truth = goal.judge(goal.right_answers[0]).why.text
        for card in re.findall(r"(?:10|[2-9JQKA])[♠♥♦♣]", step.text):
            assert card in cards or card in truth


@pytest.mark.parametrize(
    "exercise",
    [one for one in EXERCISES if one.id.startswith(("start", "board", "turn", "sequences"))],
    ids=lambda exercise: exercise.id,
)
def test_no_jack_or_dead_card_turns_up_before_it_is_taught(exercise):
    for lesson in moments(exercise):
        lesson = copy.deepcopy(lesson)
        view = lesson.attempt.position.view()
        assert not any(card in JACKS or view.state.is_dead(card) for card in view.hand)
        solve_step(lesson, lesson.attempt.task.goal)
        assert not any(held.card in JACKS for held in lesson.screen().scene.hand)


WRITTEN = {
    table["id"]: table
    for file in (Path(sq.__file__).parent / "content").glob("*.toml")
    for found in tomllib.loads(file.read_text("utf-8")).values()
    for table in found.get("exercise", ())
}


def written_steps(exercise):
    return [WRITTEN[exercise.id], *WRITTEN[exercise.id].get("then", ())]


def test_every_jack_in_the_words_is_a_blank():
    """Or else it would keep its suit at a table where the cards change theirs."""
    for exercise in EXERCISES:
        for step in written_steps(exercise):
            words = f"{step['text']} {step.get('moral', '')}"
            assert not re.search(r"J[♠♥♦♣]|(?<!\{)\bJ[SHDC]\b", words), exercise.id


def fingerprint(exercise):
    goals = [(step["goal"], step.get("about", "")) for step in written_steps(exercise)]
    facts = exercise.position.to_dict(), goals
    return hashlib.sha256(json.dumps(facts).encode()).hexdigest()[:10]


def test_an_id_never_changes_its_position_or_goal():
    """A new exercise adds its line to the sample. A changed one needs a new id."""
    sample = Path(__file__).parents[1] / "samples" / "exercise-ids.txt"
    lines = [f"{exercise.id} {fingerprint(exercise)}" for exercise in EXERCISES]
    assert sorted(lines) == sample.read_text().splitlines()
    written = [name for topic in CHAPTERS if topic != "tonight" for name in exercise_ids(topic)]
    assert len(written) == len(EXERCISES)


def test_the_size_of_the_course():
    assert sum(len(exercise_ids(chapter.topic)) for chapter in LESSONS) >= 90
    assert sum(len(exercise_ids(chapter.topic)) for chapter in STRATEGY) >= 60
    assert len(exercise_ids("tonight")) == 12
    assert all(one.review for found in sets_of("test") for one in found.exercises)


@every_exercise
@pytest.mark.parametrize("preset", PRESETS[1:])
def test_jacks_wear_the_suits_of_my_table_and_nothing_else_changes(exercise, preset):
    suits = Suits(exercise, RULES[preset])
    ours, theirs = exercise.position, suits.exercise.position
    if ours.rules.wild_jacks == "JD JC":
        assert theirs.rules == replace(ours.rules, wild_jacks=RULES[preset].wild_jacks)
    answers = suits.exercise.steps[0].asked_of(theirs.view()).answers
    assert tuple(map(suits.as_written, answers)) == exercise.steps[0].asked_of(ours.view()).answers


def test_the_reshuffle_question_agrees_with_the_engine():
    (exercise,) = [one for one in EXERCISES if one.steps[0].goal == "empty-pile"]
    after = exercise.position.play(exercise.steps[0].about)
    assert (exercise.position.draw_pile, after.discards, after.is_over) == ((), (), False)
    assert len(after.hands[0]) == len(exercise.position.hands[0])


@every_exercise
def test_what_a_proof_relies_on_is_on_screen(exercise):
    counting = {"defend", "outs", "force", "assist", "secure", "unseen", "out-count", "chance"}
    assert exercise.cards_seen or counting.isdisjoint(step.goal for step in exercise.steps)


def test_every_goal_is_used():
    assert {step.goal for exercise in EXERCISES for step in exercise.steps} | {"chosen"} == set(
        GOALS
    )


@pytest.mark.parametrize(
    ("field", "reason"),
    [
        ({"goal": "scor"}, "Did you mean 'score'"),
        ({"help": "all"}, "answer, lights or none"),
        ({"hand": "7H"}, "Did you mean 'hands'"),
    ],
)
def test_a_faulty_exercise_is_named(field, reason):
    with pytest.raises(sq.SequenceError, match=reason):
        read_exercise({"id": "mine", "goal": "score", "text": "Go."} | field)


def test_an_unknown_lesson():
    with pytest.raises(sq.SequenceError, match="Did you mean 'board/cards'"):
        sq.lesson("board/card")
    with pytest.raises(sq.SequenceError, match="no lesson"):
        sq.lesson("../../pyproject")
