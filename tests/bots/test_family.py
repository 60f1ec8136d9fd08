"""The "Beat your family" card is played to the letter, and lesson 18 is one whole game of it."""

from html import unescape
from itertools import pairwise

import pytest

import sequence_teach as sq
from sequence_teach.bots.family import CardPlayer, by_the_card
from sequence_teach.bots.match import play_out
from sequence_teach.coach.principles import Principle
from sequence_teach.exercises.course_sets import sets_of
from sequence_teach.lab.results import stored
from sequence_teach.notebook import page_class
from sequence_teach.progress.progress import Progress

FOUR, WINNING_FOUR = "h3 h4 h6 h7", "h3 h4 h6 h7 b8 c8 d8 e8 f8"


@pytest.mark.parametrize(
    ("hand", "blue", "green", "rule", "moves"),
    [
        ("7H 4C", "c4 d4 f4 g4", "d6 i5", "Free swap", {"swap 7H"}),
        ("JD 4C 9D", "c4 d4 f4 g4", FOUR, "Make a sequence", {"4C e4"}),
        ("JD 9D", "c4 d4 f4 g4", FOUR, "Make a sequence", {"JD e4"}),
        ("JD JS 9D", "", FOUR, "Stop a four", {"9D h5"}),
        ("JD JS 2S", "", FOUR, "Stop a four", {"JS h3", "JS h4", "JS h6", "JS h7"}),
        ("JD 2S", "", WINNING_FOUR, "Stop a four", {"JD h5"}),
        ("JD 4C", "c4 d4", FOUR, "Build", {"4C e4"}),
        ("JS 4C 2C", "c4 d4 f4", "e4", "Take off a chip", {"JS e4"}),
        ("JS 4C", "c4 d4 f4", "e4", "Build", {"4C c2"}),
        ("8C KS 6C 4H", "", "", "Build", {"6C c4"}),  # three held in a row, and the most central
    ],
)
def test_the_first_rule_that_applies_decides(hand, blue, green, rule, moves):
    ruling = by_the_card(sq.Position.setup(hands=[hand], blue=blue, green=green).view())
    assert (ruling.rule.title, {*map(str, ruling.chosen)}) == (rule, moves)


@pytest.mark.parametrize(
    ("players", "rules"), [(2, "black-wild"), (3, "red-wild"), (12, "official")]
)
def test_it_can_finish_a_game_at_any_table(players, rules):
    end = play_out(sq.Position.deal(players, rules=rules, seed=1), [CardPlayer(1)] * 3)
    assert end.state.turns_played < 500


@pytest.mark.parametrize(("hand", "moves"), [("7H 2S JS", {"2S"}), ("7H JS", {"7H"})])
def test_where_a_swap_costs_the_turn_it_comes_last(hand, moves):
    view = sq.Position.setup(hands=[hand], green="d6 i5", rules="black-wild").view()
    assert {move.card for move in by_the_card(view).chosen} == moves


def test_the_lesson_is_one_game_from_the_deal_to_the_win():
    positions = [one.position for found in sets_of("family") for one in found.exercises]
    afters = [one.view().after(by_the_card(one.view()).chosen[0]) for one in positions]
    for (after, _), (_, following) in pairwise(zip(afters, positions, strict=True)):
        replied = after.after(following.last_move)
        assert (replied.chips, replied.sequences) == (following.chips, following.sequences)
        assert replied.hand == following.view().hand[:-1]
    assert (positions[0].chips, afters[-1].winner) == ({}, "blue")


def test_the_card_has_six_rules_and_its_scores_on_screen_and_on_paper():
    page = page_class("family-card")(Progress())
    for html in page.html(), page.download()[1]:
        assert html.count("<li>") == 6
        assert Principle.STOP.words in unescape(html).split("<li>")[3]
        assert f"{stored()['card-steady'].share:.0%} against steady" in html
