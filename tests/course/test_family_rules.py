"""A family with house rules is told nothing that is false at its own table."""

import re

import pytest

from sequence_teach.course.any_position import AnyPosition
from sequence_teach.engine.cards import JACKS
from sequence_teach.engine.rules import PRESETS, Rules
from sequence_teach.exercises.attempt import Attempt
from sequence_teach.exercises.chapters import CHAPTERS, STRATEGY
from sequence_teach.exercises.jack_suits import Suits
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from sequence_teach.puzzles import bank
from sequence_teach.puzzles.as_exercise import twin_exercise
from sequence_teach.puzzles.themes import BLURBS
from sequence_teach.wording.jacks import how_to_tell_jacks, what_a_jack_does

from ..exercise_sets import all_sets
from ..tabs import Tab, press
from ..test_notebooks import text as text_of

BY_COLOUR = ["red-wild", "black-wild"]
BY_THE_EYES = r"-eyed|(one|two) eyes?|count the (jack's )?eyes"


@pytest.mark.parametrize(
    ("rules", "jack", "said", "hint"),
    [
        (Rules(), "JD", "has two eyes, so it's wild", "Two eyes put a chip down"),
        (Rules(), "JS", "has one eye, so it takes off", "One eye takes one away"),
        (PRESETS["black-wild"], "JS", "is black, so at this table it's wild", "A black jack puts"),
        (PRESETS["black-wild"], "JD", "is red, so at this table it takes off", "A red one takes"),
        (PRESETS["red-wild"], "JH", "is red, so at this table it's wild", "A red jack puts"),
        (PRESETS["red-wild"], "JC", "is black, so at this table it takes", "A black one takes"),
        (Rules("JS JH"), "JH", "your J♥ is wild", "J♠ and J♥ put a chip down"),
    ],
)
def test_a_jack_is_known_by_the_sign_that_its_table_goes_by(rules, jack, said, hint):
    assert said in what_a_jack_does(rules, jack)
    assert hint in how_to_tell_jacks(rules)[1]


def words_of(exercise):
    attempt = Attempt(exercise)
    goal = attempt.task.goal
    yield from (exercise.moral, *(step.text for step in exercise.steps))
    if exercise.steps[0].goal in ("best", "force") or {*JACKS}.isdisjoint(goal.view.hand):
        return
    yield from (said.text for said in (*goal.hints(), goal.solution()))
    for place in range(len(goal.view.hand)):
        attempt = Attempt(exercise)
        attempt.pick(place)
        yield attempt.note.text
    for answer in goal.right_answers[0], [*goal.candidates()][-1]:
        yield goal.judge(answer).why.text


@pytest.mark.parametrize("preset", [pytest.param("red-wild", marks=pytest.mark.slow), "black-wild"])
def test_no_exercise_goes_by_the_eyes(preset):
    for found in all_sets():
        assert not re.search(BY_THE_EYES, found.title, re.IGNORECASE)
        for exercise in found.exercises:
            said = " ".join(words_of(Suits(exercise, PRESETS[preset]).exercise))
            assert not re.search(BY_THE_EYES, said, re.IGNORECASE), exercise.id


def test_no_strategy_lesson_or_blurb_goes_by_the_eyes():
    lessons = [text_of(chapter.notebook) for chapter in STRATEGY]
    for said in *lessons, *BLURBS.values(), *(chapter.blurb for chapter in CHAPTERS.values()):
        assert not re.search(BY_THE_EYES, said, re.IGNORECASE)


def test_a_twin_puzzle_names_a_changed_jack_by_what_it_does():
    puzzles = bank.by_id()
    twins = (twin_exercise(puzzles[each.twin], each) for each in puzzles.values() if each.twin)
    tasks = " ".join(twin.steps[0].text for twin in twins)
    assert {*re.findall(r"a (\S+) jack", tasks)} == {"wild", "removing"}


def pages_for(name, preset):
    """On screen and on paper, without the names of pictures, whose eyes are redrawn."""
    progress = Progress()
    progress.set(RULES, preset)
    page = page_class(name)(progress)
    return [re.sub(r"<[^>]*>", "", html) for html in (page.html(), page.download()[1])]


@pytest.mark.parametrize("preset", BY_COLOUR)
@pytest.mark.parametrize("name", ["family-card", "rules-card", "reference"])
def test_no_card_goes_by_the_eyes(name, preset):
    for text in pages_for(name, preset):
        assert "wild" in text
        assert not re.search(BY_THE_EYES, text, re.IGNORECASE)


@pytest.mark.parametrize("preset", PRESETS)
def test_the_card_says_to_swap_first_only_where_that_is_free(preset):
    costs_a_turn = preset == "black-wild"
    for text in pages_for("family-card", preset):
        assert ("swap it first" in text) != costs_a_turn
        assert ("A swap costs your turn" in text) == costs_a_turn


def reference(tab):
    return tab.page("reference"), tab.board(AnyPosition)


def put_down(editor, spaces):
    for space in spaces.split():
        editor.click(space)


def verdict(editor):
    return " ".join(getattr(row, "text", row) for row in editor.session.editor.verdict())


@pytest.mark.parametrize(
    ("choices", "side", "result"),
    [
        (["people=3"], "blue", "has won"),
        (["people=4"], "blue", "needs 1 more"),
        (["people=5"], "green", "has won"),
        (["people=7", "sides=3"], "red", "has won"),
        (["people=12", "sides=3", "sides=2"], "blue", "needs 1 more"),
    ],
)
def test_the_editor_judges_for_the_table_on_its_page(home, choices, side, result):
    tab = Tab(home)
    page, editor = reference(tab)
    press(page, *choices)
    press(editor, f"brush {side}")
    put_down(editor, "c5 d5 e5 f5 g5")
    for board in editor, reference(tab.reloaded())[1]:
        assert f"{side.title()} has one sequence (c5-g5, locked) and {result}" in verdict(board)


def test_the_page_and_the_editor_follow_each_other_and_undo_keeps_the_table(home):
    page, editor = reference(Tab(home))
    put_down(editor, "c5 d5 e5 f5 g5 a9")
    press(editor, "table=6 3")
    assert [menu.value for menu in page.page.controls()[:2]] == ["6", "3"]
    press(editor, "undo")
    assert (len(editor.session.editor.position.chips), "has won" in verdict(editor)) == (5, True)
    press(page, "people=2")
    assert "needs 1 more" in verdict(editor)


def test_a_board_that_does_not_fit_the_table_says_so_and_loses_nothing(home):
    page, editor = reference(Tab(home))
    press(page, "people=3")
    press(editor, "brush red")
    put_down(editor, "e5")
    press(page, "people=2")
    assert verdict(editor).startswith("This verdict is for 3 players")
    assert editor.session.editor.position.chips == {"e5": "red"}
    put_down(editor, "e5")
    assert (editor.session.editor.position.players, "verdict" in verdict(editor)) == (2, False)


def test_the_later_choice_of_rules_holds_in_the_editor(home):
    tab = Tab(home)
    page, editor = reference(tab)
    press(editor, "rules=red-wild")
    press(page, "rules=black-wild")
    assert editor.session.editor.position.rules == PRESETS["black-wild"]
    press(editor, "rules=official")
    assert reference(tab.reloaded())[1].session.editor.position.rules == Rules()
    assert tab.me.preset == "black-wild"
