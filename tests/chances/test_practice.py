"""Each pupil's own positions, held to a count of the cards that the page shows."""

import re
from collections import Counter
from fractions import Fraction
from math import comb

import pytest

from sequence_teach.chances.practice import practice_position
from sequence_teach.chances.working import PRACTICE, Working
from sequence_teach.engine.board import CARD_AT
from sequence_teach.exercises.checkpoints import Go, goes_at, mark_of, record
from sequence_teach.progress.events import Chose, Joined
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from tools.harness.saved_progress import progress_in

from ..classroom.live.classes import words
from ..lesson_plans import LESSON_PLANS
from .test_chances import ADDING, JACKS, P_NONE, asking, at_least_one, levels_of, step


def dealt(progress=None, seed=None):
    page = step("your-turn", progress or Progress())
    if seed:
        page.progress.set(PRACTICE, Working(seed=seed))
    else:
        page.press("new game")
    return page


def counted(page):
    """The plain outs, the jacks and the unseen cards, from what a screen reader is told."""
    board, *cards = re.findall(r'role="img" aria-label="(.*?)"', page.html())
    gaps = board.partition("a chip on the ")[2].split(" or ")
    seen = Counter(card.partition(",")[0] for card in cards)
    jacks = 4 - sum("two eyes" in card for card in cards)
    return sum(2 - seen[gap] for gap in gaps), jacks, 104 - len(cards)


def count(page):
    plain, jacks, unseen = counted(page)
    page.press(f"answer outs={plain + jacks}")
    page.press(f"answer unseen={unseen}")
    return plain + jacks, unseen


def finish(page):
    percent = round(100 * at_least_one(*count(page)))
    page.press(f"answer chance={percent}")
    assert "Try another game" in page.html()
    return percent


def marks(page):
    return [mark_of(goes_at(page.progress.me, name)) for name in ("outs", "chance")]


@pytest.mark.parametrize(
    "seeds",
    [range(1, 13), pytest.param(range(13, 600), marks=[pytest.mark.slow, pytest.mark.thorough])],
)
def test_every_mistake_is_named_and_the_right_answer_taken(seeds):
    for seed in seeds:
        page = dealt(seed=seed)
        plain, _, _ = counted(page)
        page.press(f"answer outs={plain}")
        assert JACKS in words(page.html())
        outs, unseen = count(page)
        chance = at_least_one(outs, unseen)
        for name, wrong in (
            (P_NONE, 1 - chance),
            (ADDING, 7 * outs / unseen),
            (ADDING, sum(outs / (unseen - gone) for gone in range(7))),
            (JACKS, at_least_one(plain, unseen)),
        ):
            for typed in f"{wrong:.0%}", f"{wrong:.2f}", Fraction(wrong).limit_denominator(99):
                page.press(f"answer chance={typed}")
                assert name in words(page.html()), (seed, typed)
        page.press(f"answer chance={chance:.2f}")
        assert marks(page) == ["~", "~"]


def test_a_position_could_come_up_in_a_game():
    for seed in range(1, 40):
        view = practice_position(seed).view
        sides = Counter(view.chips.values())
        assert sides["blue"] - sides["green"] in (0, 1)
        assert len(view.discards) == len(view.chips)
        by_jacks = Counter(view.discards) - Counter(CARD_AT[space] for space in view.chips)
        assert set(by_jacks) <= {"JC", "JD"}


def test_a_saved_seed_keeps_its_position():
    progress = Progress()
    progress.save(Chose("chances practice", {"assignment": "", "seed": 66, "done": []}))
    assert counted(step("your-turn", progress)) == (3, 2, 77)


def test_neighbours_differ_and_a_position_goes_with_its_pupil(home):
    assert len({dealt().html() for _ in range(5)}) == 5
    page = dealt(progress_in(home))
    first = page.html()
    page.press("new game")  # a second tap
    (elsewhere := Progress()).restore([*page.progress.me.events.values()])
    for progress in page.progress, progress_in(home), elsewhere:
        assert step("your-turn", progress).html() == first


def test_another_game_has_another_answer_and_changes_no_mark():
    page = dealt()
    first = finish(page)
    page.press("new game")
    page.press("answer outs=50")
    assert "Show me" not in page.html()
    assert finish(page) != first
    assert [goes_at(page.progress.me, name) for name in ("outs", "chance")] == [["right"]] * 2


def test_the_tree_counts_as_a_hint_and_grows_with_the_pupils_answers():
    page = dealt()
    outs, unseen = count(page)
    page.press("tree")
    for cards in range(1, 8):
        assert len(levels_of(page)) == cards - 1
        page.press(f"answer level {cards}={comb(unseen - outs, cards) / comb(unseen, cards):.2f}")
    page.press(f"answer chance={at_least_one(outs, unseen):.1%}")
    assert marks(page) == ["✓", "~"]


def test_the_pictures_are_enough_to_count_by_under_a_familys_rules():
    (progress := Progress()).set(RULES, "red-wild")
    finish(dealt(progress))


def test_a_new_assignment_starts_afresh_and_is_marked():
    page = dealt()
    finish(page)
    tree = asking("level 3", page.progress)
    page.progress.save(Joined("homework", LESSON_PLANS["C. What are the chances?"], ""))
    assert "Deal my game" in page.html()
    page.press("new game")
    finish(page)
    tries = page.progress.me.tries["chances/chance"]
    assert [each.assignment for each in tries] == ["", "homework"]
    asking("first", page.progress)
    assert levels_of(tree) == []


@pytest.mark.parametrize("has_finished", [False, True])
def test_practice_that_an_earlier_release_saved_goes_on_in_its_own_position(has_finished):
    progress = Progress()
    record(progress, "outs", Go.WRONG, "4")
    record(progress, "outs", Go.RIGHT, "7")
    page = step("your-turn", progress)
    if has_finished:
        record(progress, "chance", Go.RIGHT, "44")
    else:
        page.press("answer unseen=90")
        page.press("answer chance=4/9")
    assert "= 44.4%" in page.html()
    page.press("new game")
    finish(page)
    assert marks(page) == ["~", "✓"]
