"""The probability lesson, held to sums done another way."""

import json
from itertools import takewhile
from math import comb
from pathlib import Path

import pytest

from sequence_teach.chances.deals import DEALS, Deals
from sequence_teach.chances.situations import ONE_GAP, TWO_GAPS
from sequence_teach.classroom.lesson_plans import LESSON_PLANS
from sequence_teach.engine.errors import SequenceError
from sequence_teach.exercises.checkpoints import Go, goes_at, mark_of, record
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from tools.harness.saved_progress import progress_in

from ..classroom.live.classes import Class, words

KEY = {
    "outs": {"cards": "2", "jacks": "3", "unseen": "93"},
    "none": {"first": "88", "second": "87", "hold": "33"},
    "why": {"draw": "5"},
    "your-turn": {"outs": "7", "chance": "44"},
}


def step(name, progress):
    return page_class(f"chances/{name}")(progress)


def at_least_one(outs, unseen):
    return 1 - comb(unseen - outs, 7) / comb(unseen, 7)


def test_the_chances_and_the_notebooks_figures():
    assert float(ONE_GAP.chance) == pytest.approx(at_least_one(5, 104 - 7 - 4))
    assert float(TWO_GAPS.chance) == pytest.approx(at_least_one(7, 104 - 7 - 7))
    cells = json.loads((Path(__file__).parents[2] / "notebooks/chances.ipynb").read_bytes())[
        "cells"
    ]
    said = f"{len(ONE_GAP.outs)} outs in {ONE_GAP.unseen} cards, and yet green has one in 33%"
    assert any(said in "".join(cell["source"]) for cell in cells)
    assert round(100 * ONE_GAP.chance) == 33


@pytest.mark.parametrize("name", KEY)
def test_each_question_takes_the_keys_answer_and_no_other(name):
    page = step(name, Progress())
    for question, answer in KEY[name].items():
        page.press(f"answer {question}={int(answer) + 2}")
        assert f"It isn't {int(answer) + 2}." in words(page.html())
        page.press(f"answer {question}={answer}")
        assert "It isn't" not in words(page.html())
    assert page.controls() == []


def test_the_answer_is_offered_after_two_misses():
    page = step("why", Progress())
    for wrong in 33, 50:
        assert "Show me" not in page.html()
        page.press(f"answer draw={wrong}")
    assert "Show me" in page.html()
    page.press("show draw")
    assert "5% is the chance for just one card" in page.html()


def asking(question):
    """The question's page, with those before it answered."""
    name = next(name for name in KEY if question in KEY[name])
    page = step(name, Progress())
    for earlier in takewhile(question.__ne__, KEY[name]):
        page.press(f"answer {earlier}={KEY[name][earlier]}")
    return page


def each(answers):
    rows = [(question, typed) for question in answers for typed in answers[question].split("|")]
    return pytest.mark.parametrize(("question", "typed"), rows)


@each(
    {
        "cards": "2 cards|2.0|4/2|\N{FULLWIDTH DIGIT TWO}|\N{ARABIC-INDIC DIGIT TWO}",
        "jacks": "3 Jacks",
        "hold": " 33 % |33,1|33.3|32.99|.33|0,33|1/3|⅓|33⅓%|33 1/3|100/3|1 in 3|33 per cent",
        "draw": "5|5.4|5.3|5.376344086021505|0.05|0.054|5/93|5 out of 93|5 ÷ 93|500/93",
        "chance": "44|44.4%|0.444|4/9",
    }
)
def test_the_right_number_is_right_in_any_form(question, typed):
    page = asking(question)
    page.press(f"answer {question}={typed}")
    assert goes_at(page.progress.me, question) == ["right"]


@each(
    {
        "cards": "2/3|2.4|-2|1 1/2",
        "first": "88/5|87/93|88.5|0.88|5/93",
        "second": "87/93|88/92",
        "hold": "32|34|32.4|33/67|0.32|67%|0.5|0.5%|3.3|-33",
        "draw": "6|4.6|5/104|5/88|5/7|0.5",
        "chance": "45|43.9|44/56",
    }
)
def test_another_number_is_wrong_and_is_repeated_as_typed(question, typed):
    page = asking(question)
    page.press(f"answer {question}={typed}")
    assert goes_at(page.progress.me, question) == ["wrong"]
    assert f"It isn't {typed}" in words(page.html())


def test_a_wrong_share_is_shown_as_the_percentage_that_it_is():
    page = asking("hold")
    page.press("answer hold=33/67")
    assert "It isn't 33/67, which is 49.3%." in words(page.html())


@pytest.mark.parametrize(
    ("question", "typed", "said"),
    [
        ("first", "88/93", "How many cards is that"),
        ("first", "94.6%", "How many cards is that"),
        ("first", "0.95", "How many cards is that"),
        ("jacks", "3 of 4", "How many cards is that"),
        ("first", "88%", "leave out the %"),
        ("hold", "0.33%", "Multiply by 100"),
        ("hold", "0.3", "nearest 1%"),
        ("hold", "1/0", "can't divide by 0"),
        ("hold", "1/2/3", "isn't a number"),
        ("hold", "3 3", "isn't a number"),
        ("hold", "9" * 5000, "isn't a number"),
    ],
    ids=lambda value: value[:12],
)
def test_the_right_idea_in_another_form_or_no_number_costs_no_mark(question, typed, said):
    page = asking(question)
    with pytest.raises(SequenceError, match=said):
        page.press(f"answer {question}={typed}")
    page.press(f"answer {question}={ {'first': 88, 'jacks': 3, 'hold': 33}[question] }")
    assert goes_at(page.progress.me, question) == ["right"]


def test_an_answer_that_an_earlier_release_took_keeps_its_mark():
    page = asking("hold")
    record(page.progress, "hold", Go.RIGHT, "32")
    assert page.controls() == []
    assert mark_of(goes_at(page.progress.me, "hold")) == "✓"


@pytest.mark.parametrize(
    ("typed", "games"),
    [("1/3", 33), ("0.5", 50), ("0.7%", 1), ("1", 1), ("1 in 10", 10), ("20 games", 20), ("0", 0)],
)
def test_a_guess_is_so_many_in_a_hundred(typed, games):
    page = step("guess", Progress())
    page.press(f"guess={typed}")
    assert f"You guessed {games} in 100" in words(page.html())


@pytest.mark.parametrize(
    ("typed", "cause"),
    [("", "empty"), ("lots", "isn't a number")]
    + [(typed, "only 100 games") for typed in ("101", "3/2", "-1")],
)
def test_a_guess_that_is_none_says_why(typed, cause):
    with pytest.raises(SequenceError, match=cause):
        step("guess", Progress()).press(f"guess={typed}")


def test_the_deals_settle_on_the_chance_and_survive_a_reload(home):
    assert Deals(0, 2000).hits / 2000 == pytest.approx(at_least_one(5, 93), abs=0.03)
    page = step("hands", progress_in(home))
    for hands in 100, 10, 1:
        page.press(f"deal {hands}")
    assert "of 111 hands" in page.html()
    assert step("hands", progress_in(home)).html() == page.html()


def test_a_class_pools_its_deals_and_the_teacher_reveals_the_chance():
    class_ = Class(LESSON_PLANS["C. What are the chances?"])
    for name, guess, hands in ("Ana", 10, 100), ("Ben", 20, 10):
        progress = class_.join(name).progress
        step("guess", progress).press(f"guess={guess}")
        step("hands", progress).press(f"deal {hands}")
    class_.settle()
    hits = sum(one.progress.me.setting(DEALS).hits for one in class_.members)
    shown = class_.press("tab Deals")
    assert f"in {hits} of our 110 hands" in shown
    assert ("our middle guess, 15%" in shown, "the true chance, " in shown) == (True, False)
    assert f"the true chance, {at_least_one(5, 93):.1%}" in class_.press("chance")
    assert "Ana ✓ ✓ Remove Ben ✓ Remove" in class_.press("tab Pupils")
