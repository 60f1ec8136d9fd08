"""The probability lesson, held to sums done another way."""

import json
from math import comb
from pathlib import Path

import pytest

from sequence_teach.chances.deals import Deals, deals_of
from sequence_teach.chances.situations import ONE_GAP, TWO_GAPS
from sequence_teach.chances.sums import read_number
from sequence_teach.classroom.lesson_plans import LESSON_PLANS
from sequence_teach.engine.errors import SequenceError
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress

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


@pytest.mark.parametrize(
    ("typed", "number"), [(" 33 % ", 33), ("33,1", 33.1), (".33", 0.33), ("88/93", 88)]
)
def test_a_number_as_pupils_type_it(typed, number):
    assert read_number(typed) == number


@pytest.mark.parametrize(
    ("typed", "cause"), [("", "empty"), ("lots", "isn't a number"), ("101", "only 100 games")]
)
def test_a_guess_that_is_none_says_why(typed, cause):
    with pytest.raises(SequenceError, match=cause):
        step("guess", Progress()).press(f"guess={typed}")


def test_the_deals_settle_on_the_chance_and_survive_a_reload(home):
    assert Deals(0, 2000).hits / 2000 == pytest.approx(at_least_one(5, 93), abs=0.03)
    page = step("hands", Progress.in_folder(home))
    for hands in 100, 10, 1:
        page.press(f"deal {hands}")
    assert "of 111 hands" in page.html()
    assert step("hands", Progress.in_folder(home)).html() == page.html()


def test_a_class_pools_its_deals_and_the_teacher_reveals_the_chance():
    class_ = Class(LESSON_PLANS["C. What are the chances?"])
    for name, guess, hands in ("Ana", 10, 100), ("Ben", 20, 10):
        progress = class_.join(name).progress
        step("guess", progress).press(f"guess={guess}")
        step("hands", progress).press(f"deal {hands}")
    class_.settle()
    hits = sum(deals_of(one.progress.me).hits for one in class_.members)
    shown = class_.press("tab Deals")
    assert f"in {hits} of our 110 hands" in shown
    assert ("our middle guess, 15%" in shown, "the true chance, " in shown) == (True, False)
    assert f"the true chance, {at_least_one(5, 93):.1%}" in class_.press("chance")
    assert "Ana ✓ ✓ Remove Ben ✓ Remove" in class_.press("tab Pupils")
