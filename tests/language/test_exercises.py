"""Lessons, their reasons and the probability lesson, in another language."""

import copy
import re
from dataclasses import replace

import pytest

from sequence_teach.chances.typed_numbers import as_typed, read_number
from sequence_teach.classroom.assignment import from_file
from sequence_teach.engine.errors import SequenceError
from sequence_teach.engine.rules import PRESETS
from sequence_teach.exercises.course_sets import find_set, set_title
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession, Phase
from sequence_teach.exercises.step_table import FaultsError, read_step
from sequence_teach.language import _, speaking
from sequence_teach.progress.progress import Progress
from sequence_teach.puzzles import bank
from tools.harness.pseudo import PSEUDO, untranslated

from ..chances.test_chances import KEY, asking, step
from ..languages import english_in_html

pytestmark = pytest.mark.usefixtures("pseudo")

LESSON = """
title = "Mine"
[[exercise]]
id = "own"
text = "Pick your jack, then tap the gap in your line."
goal = "score"
blue = "c5 d5 e5 g5"
hands = ["JD"]
[[exercise]]
borrow = "jacks-wild-first"
"""


def exercise_in(name, wanted):
    return next(one for one in find_set(name).exercises if wanted(one))


def words_of(screen):
    buttons = [button.label for button in (*screen.buttons, *screen.choices)]
    tabs = [row for tab in screen.tabs for row in tab.rows]
    return " ".join([screen.heading.title, screen.task, screen.note.text, *buttons, *tabs])


def test_a_set_that_was_read_in_english_follows_the_language():
    with speaking("en"):
        found = find_set("jacks/wild")
        first = copy.deepcopy(replace(found.exercises[0], strict=True))
    words = found.title, set_title("jacks/wild"), first.steps[0].text, first.moral
    assert all(words)
    assert not untranslated(" ".join([*words, first.assigned_text]))
    with speaking("en"):
        assert found.title == "The wild jack"


def test_a_jack_in_translated_words_wears_the_tables_suit():
    exercise = exercise_in("test/first", lambda one: "J♦" in one.steps[0].text)
    with speaking("en"):
        suited = Suits(exercise, PRESETS["black-wild"]).exercise
    assert re.search("J[♠♣]", suited.steps[0].text)
    assert not untranslated(suited.steps[0].text)


def test_a_teachers_words_stay_as_written_and_borrowed_ones_are_translated():
    with speaking("en"):
        english = from_file.__wrapped__(LESSON)
    for assignment in english, from_file.__wrapped__(LESSON):
        own, borrowed = assignment.own
        assert own.steps[0].text == "Pick your jack, then tap the gap in your line."
        assert borrowed.steps[0].text == _(own.steps[0].text) != own.steps[0].text
        assert (assignment.key, assignment.lesson.tables) == (english.key, english.lesson.tables)


def test_a_change_of_language_rewords_an_exercise_and_keeps_the_work():
    with speaking("en"):
        exercise = exercise_in("dead-cards/official", lambda one: one.steps[1:])
        lesson = replace(find_set("dead-cards/official"), exercises=(exercise,))
        session = ExerciseSession(Lesson(lesson, Progress()))
        session.attempt.hint()
        session.attempt.give(session.attempt.task.goal.answers[0])
        while session.phase is Phase.OTHERS_MOVING:
            session.tick()
    session.refresh()
    assert (session.attempt.step, session.attempt.hints) == (1, 1)
    assert not untranslated(words_of(session.screen()))


@pytest.mark.parametrize("goal", ["score", "defend", "outs", "force"])
def test_a_puzzles_reason_is_translated(goal):
    puzzles = [one for one in bank.by_id().values() if one.goal == goal and one.turns < 3]
    for puzzle in puzzles[::100]:
        asked = puzzle.step.asked_of(puzzle.position.view())
        assert not untranslated(asked.explain_to_anyone(asked.example).text)


def test_a_reason_has_as_many_sentences_in_any_language():
    def sentences(puzzle):
        asked = puzzle.step.asked_of(puzzle.position.view())
        return asked.reason(asked.example).said().text.count(".")

    puzzles = [one for one in bank.by_id().values() if one.goal == "outs"][::20]
    with speaking("en"):
        english = [*map(sentences, puzzles)]
    assert [*map(sentences, puzzles)] == english


def test_the_faults_of_a_step_are_translated():
    table = {"goal": "scor", "titel": "x", "help": "al", "optional": "yes", "moral": "x" * 1001}
    with pytest.raises(FaultsError) as faults:
        read_step(table | {"then": [{"goal": "score"}]})
    said = " ".join(faults.value.causes.values())
    assert not untranslated(said, "scor score titel title al answer lights none yes text")


@pytest.mark.parametrize("question", [one for name in KEY for one in KEY[name]])
def test_a_sum_is_translated(question):
    page = asking(question)
    answer = next(KEY[name][question] for name in KEY if question in KEY[name])
    for typed in "1/8", "0", answer:
        page.press(f"answer {question}={typed}")
        assert not english_in_html(page.html())


@pytest.mark.parametrize(
    ("name", "action"),
    [("guess", "guess=9"), ("hand", "deal 1"), ("hands", "deal 10"), ("your-turn", "new game")],
)
def test_the_other_steps_of_chances_are_translated(name, action):
    page = step(name, Progress())
    assert not english_in_html(page.html())
    page.press(action)
    assert not english_in_html(page.html())


def test_a_number_is_typed_and_shown_as_the_language_writes_it():
    out_of, per_cent = _("in, of, out of").split(", ")[-1], _("per cent, percent").split(", ")[0]
    spaced = "35 %", "35\N{NO-BREAK SPACE}%", "35\N{NARROW NO-BREAK SPACE}%"
    for typed in "0,35", "0.35", *spaced, f"7 {out_of} 20", f"35 {per_cent}", "7 in 20":
        assert read_number(typed).percent == 35
    assert as_typed(1234.5, 2) == "1234,5"
    with pytest.raises(SequenceError, match="0,25"):
        read_number("?")


def test_an_answer_is_saved_the_same_in_any_language():
    saved = []
    for code, typed in ("en", "5.4"), (PSEUDO, "5,4"):
        with speaking(code):
            (page := asking("draw")).press(f"answer draw={typed}")
            saved.append(page.progress.me.tries["chances/draw"][0].answers)
    assert saved[0] == saved[1]
