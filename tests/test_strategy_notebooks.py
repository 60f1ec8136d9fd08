"""The strategy lessons' numbers come from the engine, and the lab bears out their advice."""

import re
from fractions import Fraction
from html import unescape
from math import comb

import pytest

import sequence_teach as sq
from sequence_teach.coach.principles import Principle
from sequence_teach.engine.board import LINES_THROUGH
from sequence_teach.engine.cards import DECK, JACKS
from sequence_teach.exercises.chapters import CHAPTERS, STRATEGY
from sequence_teach.exercises.course_sets import exercise_ids, main_route
from sequence_teach.lab.results import STUDY, stored
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress

from .test_notebooks import text

HAND = len(sq.Position.deal(2).view().hand)


def chance_of_one(outs, unseen, cards):
    return 1 - Fraction(comb(unseen - outs, cards), comb(unseen, cards))


def odds_row(cards):
    return " | ".join(f"{float(chance_of_one(outs, 60, cards)):.0%}" for outs in (1, 2, 4, 6, 8))


@pytest.mark.parametrize(
    ("name", "claim"),
    [
        ("11-centre-and-corners", f"is in {len(LINES_THROUGH['e5'])} lines of five"),
        ("11-centre-and-corners", f"is in only {len(LINES_THROUGH['b1'])}."),
        ("14-jack-timing", f"Only {sum(card in JACKS for card in DECK)} of the {len(DECK)}"),
        ("15-counting-cards", f"green holds {HAND} cards"),
        ("15-counting-cards", f"Green holds one | {odds_row(HAND)} |"),
        ("15-counting-cards", f"You draw one next | {odds_row(1)} |"),
    ],
)
def test_numbers_come_from_the_engine(name, claim):
    assert claim in text(name)


def test_most_starting_hands_have_no_jack():
    assert "more than half of all starting hands have no jack" in text("15-counting-cards")
    assert chance_of_one(sum(card in JACKS for card in DECK), len(DECK), HAND) < 0.5


@pytest.mark.parametrize(
    ("name", "advice", "habit", "wins"),
    [
        ("11-centre-and-corners", "often near the centre", "centre", True),
        ("11-centre-and-corners", "Save a chip by using a corner", "corners", True),
        ("11-centre-and-corners", "try its diagonal first", "diagonals", True),
        ("12-blocking", Principle.STOP.words, "block", True),
        ("12-blocking", "Don't block every one", "block-first", False),
        ("13-double-threats", "Cross your lines", "crossing", True),
        ("14-jack-timing", "Save a wild jack", "save-wild", True),
        ("14-jack-timing", "on green's four at once", "remove-at-once", True),
        ("15-counting-cards", "Swap dead cards straight away", "swap", True),
        ("16-teams", "Build on your partner's lines", "partner", True),
        ("17-quiet-moves", "Think twice before you block with a wild", "expert-saving", True),
        ("17-quiet-moves", "Count the cards in your hand", "expert-quiet", True),
    ],
)
def test_the_advice_is_what_the_lab_found(name, advice, habit, wins):
    low, high = stored()[habit].interval
    assert advice in text(name)
    assert low > 0.5 if wins else high < 0.5


@pytest.mark.parametrize("principle", Principle)
def test_a_principle_is_taught_and_recapped_in_the_coachs_words(principle):
    lesson = text(CHAPTERS[principle.lesson].notebook)
    taught, recap = lesson.split("## What you can do now")
    assert f"**{principle.words}**" in taught
    assert f"**{principle.words}**" in recap


@pytest.mark.parametrize("principle", Principle)
def test_the_last_lesson_lists_each_principle_beside_a_link_to_its_lesson(principle):
    assert 'sq.page("principles")' in text("18-beat-your-family", "code")
    groups = unescape(page_class("principles")(Progress()).html()).split("<dt>")
    (group,) = (group for group in groups if principle.words in group)
    assert f'href="{CHAPTERS[principle.lesson].link}"' in group


def test_what_the_bots_score_is_left_to_the_lab():
    for chapter in STRATEGY:
        prose = [line for line in text(chapter.notebook).splitlines() if "|" not in line]
        assert re.findall(r"\d%", " ".join(prose)) == []


def test_no_exercise_on_the_route_hurries_a_card_with_one_space_left():
    assert stored()["use-up"].interval[1] < 0.5
    assert "counting-use-it-first" in {*exercise_ids("counting")} - {*main_route("counting")}


def test_a_fork_is_called_a_sure_win_only_for_the_last_sequence():
    assert "You need just **one more sequence**" in text("13-double-threats")


def test_what_the_lab_says_of_its_plots():
    scores = stored()
    assert f"the three won {scores['five'].share:.1%}" in text("strategy-lab")
    fixes = [name for name in scores if name.startswith("five")]
    assert min(fixes, key=lambda name: abs(scores[name].share - 0.5)) == "five-more-cards"
    for jack in "wild-jack", "removing-jack":
        assert round((scores[jack].share - 0.5) / (scores["first"].share - 0.5)) == 2
    for name, (low, high, _) in STUDY.items():
        assert max(low, scores[name].interval[0]) <= min(high, scores[name].interval[1])
