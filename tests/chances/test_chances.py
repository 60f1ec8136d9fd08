"""The probability lesson, held to sums done another way."""

import json
import re
from itertools import takewhile
from math import comb
from pathlib import Path

import pytest

from sequence_teach.chances.deals import DEALS, Deals
from sequence_teach.chances.situations import ONE_GAP
from sequence_teach.engine.errors import SequenceError
from sequence_teach.exercises.checkpoints import Go, goes_at, mark_of, record
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress
from tools.harness.saved_progress import progress_in

from ..classroom.live.classes import Class, words
from ..lesson_plans import LESSON_PLANS

KEY = {
    "outs": {"cards": "2", "jacks": "3", "unseen": "93"},
    "none": {
        "first": "88", "level 1": "95", "second": "87", "level 2": "89", "level 3": "85",
        "level 4": "80", "level 5": "75", "level 6": "71", "level 7": "67", "hold": "33",
    },
    "why": {"draw": "5"},
}  # fmt: skip


def step(name, progress):
    return page_class(f"chances/{name}")(progress)


def at_least_one(outs, unseen):
    return 1 - comb(unseen - outs, 7) / comb(unseen, 7)


def numbers_in(text):
    return {round(float(number)) for number in re.findall(r"\d+(?:\.\d+)?", text)}


def test_the_key_is_right():
    assert float(ONE_GAP.chance) == pytest.approx(at_least_one(5, 104 - 7 - 4))
    assert round(100 * at_least_one(5, 93)) == int(KEY["none"]["hold"])
    for cards in range(1, 8):
        assert round(100 * comb(88, cards) / comb(93, cards)) == int(KEY["none"][f"level {cards}"])


def test_nothing_shows_an_answer_before_the_pupil_has_given_it():
    cells = json.loads((Path(__file__).parents[2] / "notebooks/chances.ipynb").read_bytes())
    prose = " ".join("".join(cell["source"]) for cell in cells["cells"])
    progress = Progress()
    pages = {name: step(name, progress) for name in KEY}
    to_come = [(name, *each) for name in KEY for each in KEY[name].items()]
    while to_come:
        name, question, answer = to_come[0]
        pages[name].press(f"answer {question}=1000")  # which brings up its hint
        secrets = {int(later) for *_, later in to_come if int(later) > 10}
        shown = prose + " ".join(words(page.html()) for page in pages.values())
        assert not secrets & numbers_in(shown), question
        pages[name].press(f"answer {question}={answer}")
        del to_come[0]
    assert {67, 33} <= numbers_in(words(pages["none"].html()))


@pytest.mark.parametrize("name", KEY)
def test_each_question_takes_the_keys_answer_and_no_other(name):
    page = asking(next(iter(KEY[name])))
    for question, answer in KEY[name].items():
        page.press(f"answer {question}={int(answer) + 2}")
        assert f"It isn't {int(answer) + 2}." in words(page.html())
        page.press(f"answer {question}={answer}")
        assert "It isn't" not in words(page.html())
    assert page.controls() == []


def test_the_answer_is_offered_after_two_misses():
    page = asking("draw")
    for wrong in 33, 50:
        assert "Show me" not in page.html()
        page.press(f"answer draw={wrong}")
    assert "Show me" in page.html()
    page.press("show draw")
    assert "5% is the chance for just one card" in page.html()


def asking(question, progress=None):
    """The question's page, with those before it answered."""
    name = next(name for name in KEY if question in KEY[name])
    page, key = step(name, progress or Progress()), KEY["outs"] | KEY[name]
    for earlier in takewhile(question.__ne__, key):
        page.press(f"answer {earlier}={key[earlier]}")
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
    }
)
def test_another_number_is_wrong_and_is_repeated_as_typed(question, typed):
    page = asking(question)
    page.press(f"answer {question}={typed}")
    assert goes_at(page.progress.me, question) == ["wrong"]
    assert f"It isn't {typed}" in words(page.html())


P_NONE, ADDING, JACKS = "That's P(none).", "Did you add", "Did you forget the jacks?"


@pytest.mark.parametrize(
    ("question", "name", "answers"),
    [
        ("hold", P_NONE, "67|67%|66.98|0.67|.67|0,670|2/3|67/100|0.67%"),
        ("hold", ADDING, "38|37.6%|37|35/93|0.376|39|0.389|35|7/20|661|6.61"),
        ("hold", JACKS, "15|14.6%|0.146|1/7|85|14/93"),
        ("draw", P_NONE, "95|88/93|0.946|67"),
        ("draw", ADDING, "38|35/93|0.38"),
        ("draw", JACKS, "2|2.2%|2/93|0.0215"),
        ("jacks", JACKS, "0|0%|0/4"),
        ("first", JACKS, "91|91/93|97.8%|0.98"),
        ("second", JACKS, "90|90/92|45/46"),
        ("level 1", JACKS, "98|91/93|0.978"),
        ("level 2", JACKS, "95.7|92.6%|8190/8556"),
        ("level 2", ADDING, "189|189.2%|1.89|16187/8556"),
        ("level 7", ADDING, "62|58/93|0.61|165"),
        ("level 7", "That's the chance of an out.", "33|1/3"),
    ],
)
def test_a_usual_mistake_is_named_in_any_form(question, name, answers):
    page = asking(question)
    for typed in answers.split("|"):
        page.press(f"answer {question}={typed}")
        said = words(page.html())
        assert name in said, typed
        assert sum(each in said for each in (P_NONE, ADDING, JACKS)) <= 1


@each({"hold": "50|0.25|1/2|34", "draw": "7|10", "first": "80|5", "level 3": "70|0.5"})
def test_another_wrong_answer_is_not_taken_for_a_usual_mistake(question, typed):
    page = asking(question)
    page.press(f"answer {question}={typed}")
    assert not any(name in words(page.html()) for name in (P_NONE, ADDING, JACKS))


def levels_of(page):
    return re.findall(r"no out so far is ([\d.]+)%", page.html())


def test_the_calculator_goes_on_from_its_result_and_the_tree_grows_with_each_answer(home):
    page = asking("level 1", progress_in(home))
    for cards in range(1, 8):
        page.press("answer second=87")  # it is asked only before the second level
        total = re.search(r'aria-label="Start with" value="(.*?)"', page.html())[1]
        page.press(f"calculate={total or 100}\n{89 - cards}\n{94 - cards}")
        assert len(levels_of(page)) == cards - 1
        offered = re.search(r'data-place="answer" value="(.*?)"', page.html())[1]
        page.press(f"answer level {cards}={offered}")
        assert levels_of(step("none", progress_in(home))) == levels_of(page)
    assert levels_of(page) == [f"{100 * comb(88, n) / comb(93, n):.1f}" for n in range(1, 8)]


@pytest.mark.parametrize(
    ("boxes", "said"),
    [
        ("88\n\n93", "88 ÷ 93 = 0.9462"),
        ("88/93\n87/92\n", "88/93 × 87/92 = 0.8948"),
        ("\n20\n2", "20 ÷ 2 = 10 "),
        ("94,6%\n87\n92", "94,6% × 87 ÷ 92 = 89.46"),
        ("0\n5\n", "0 × 5 = 0 "),
    ],
)
def test_the_calculator_does_the_sum_that_it_is_given(boxes, said):
    page = asking("level 2")
    page.press(f"calculate={boxes}")
    assert said in words(page.html()) + " "


@pytest.mark.parametrize(
    ("boxes", "cause"),
    [("5", "at least two"), ("5\n2\n0", "divide by 0"), ("5\ntwo\n", "isn't a number")],
)
def test_the_calculator_says_what_is_wrong(boxes, cause):
    with pytest.raises(SequenceError, match=cause):
        asking("level 2").press(f"calculate={boxes}")


def test_a_level_can_be_shown_and_costs_no_mark():
    page = asking("level 7")
    for action in "answer level 7=1", "answer level 7=2":
        assert "Show me" not in page.html()
        page.press(action)
    assert "Show me" in page.html()
    for action in "show level 7", "show level 7", "answer hold=33":
        page.press(action)
    assert mark_of(goes_at(page.progress.me, "hold")) == "✓"


def test_the_next_learner_sees_nothing_of_the_last_ones_working():
    (progress := Progress()).add_learner("Ana")
    page = asking("level 3", progress)
    page.press("calculate=89.5\n86\n91")
    progress.add_learner("Ben")
    asking("level 3", progress)
    assert "84.5" not in page.html()
    progress.add_learner("Cy")
    assert "First, finish counting the outs." in page.html()


def test_a_lesson_that_an_earlier_release_finished_opens_finished():
    progress = Progress()
    for name, answer in ("first", "88"), ("second", "87"), ("hold", "33"):
        record(progress, name, Go.RIGHT, answer)
    page = step("none", progress)
    assert (page.controls(), len(levels_of(page))) == ([], 7)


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
