"""A review's three sentences, its luck, and habits over several games."""

import re
from statistics import fmean

import pytest
from markupsafe import escape

import sequence_teach as sq
from sequence_teach.coach.principles import Principle
from sequence_teach.engine.cards import DECK, JACKS
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import Choice, choose_record
from sequence_teach.review.habits import commonest_habit
from sequence_teach.review.judging import Review
from sequence_teach.review.luck import draws_in
from sequence_teach.review.story import story_of
from sequence_teach.review.summary import ReviewSummary
from tools.measure.expert import game

from ..boards import review_of


def story(record):
    return story_of(Choice("", "", Review(record), 0, True, ""))


def stacked(start, first):
    """The same deal, with one card of the pile brought to the top."""
    pile = [*start.draw_pile]
    pile.insert(0, pile.pop(first))
    return sq.Position.setup(**start.to_dict() | {"draw_pile": " ".join(pile)})


def test_a_draws_luck_averages_zero_over_the_pile_and_a_jack_is_lucky():
    start = sq.Position.deal(seed=3)
    move = start.legal_moves()[0]
    records = (sq.GameRecord(stacked(start, n), [move]) for n in range(len(start.draw_pile)))
    draws = [draws_in(record)[-1] for record in records]
    assert fmean(draw.luck for draw in draws) == pytest.approx(0, abs=1e-5)
    assert all(draw.luck > 0.05 for draw in draws if draw.cards[0] in ("JD", "JC"))


def test_the_draw_that_shuffles_the_discards_is_nobodys_luck():
    discards = [*DECK]
    for card in "2S", "3S":
        discards.remove(card)
    start = sq.Position.setup(hands=["2S", "3S"], discards=discards)
    assert draws_in(sq.GameRecord(start, ["2S b1"]))[-1].luck == 0


def test_one_sides_luck_is_the_others_bad_luck_and_expert_makes_no_slip():
    record = game(1, "expert", "beginner")
    blue, green = (Review(record, seat).account for seat in (0, 1))
    assert blue.luck == pytest.approx(-green.luck)
    assert pytest.approx(0, abs=1e-6) == blue.our_play < blue.their_play == -green.our_play


def test_the_jacks_in_the_story_are_those_that_were_dealt_and_drawn():
    numbers, told = ["none", "one", "two", "three", "four", "five", "six", "seven", "eight"], 0
    for seed in range(8):
        record = game(seed, "steady", "steady")
        if said := re.search(r"(\w+) drew (\w+) jacks, and \w+ drew (\w+)", story(record).decided):
            played = [
                (p.turn, m.card) for p, m in zip(record.positions, record.moves, strict=False)
            ]
            last, hands = record.positions[-2], record.positions[-2].hands
            jacks = [
                sum(
                    card in JACKS
                    for card in (*hands[seat], *(c for s, c in played[:-1] if s == seat))
                )
                for seat in (last.turn, 1 - last.turn)
            ]
            assert said.groups() == (["you", "green"][last.turn], *(numbers[n] for n in jacks))
            told += 1
    assert told


def test_a_repeated_fault_is_named_once_with_its_lesson():
    start = sq.Position.setup(hands=["JD JC 2S 3S 4S 5S 6S", "2H 3H 4H 5H 6H 7H 8H"])
    record = sq.GameRecord(start, ["JD j4", "2H e6", "JC a7", "3H f6"])
    progress = Progress()
    choose_record(progress, record)
    html = ReviewSummary(progress).html()
    assert html.count("spent a jack too cheaply") == html.count("data-grade") == 1
    assert html.count(escape(Principle.SAVE_JACK.words)) == html.count("14-jack-timing.ipynb") == 1
    assert "See also move 3." in html


@pytest.mark.parametrize(
    ("players", "rules"), [(2, "black-wild"), (3, "official"), (4, "red-wild")]
)
def test_the_story_says_who_won_and_what_decided_it(players, rules):
    record = game(2, *["casual"] * 3, players=players, rules=rules)
    told, winner = story(record), record.positions[-1].winner
    ours = "Your side" if players == 4 else "You"
    assert told.result == f"{ours if winner == 'blue' else winner.title()} won."
    assert re.fullmatch(r"[A-Z][^.]+\.", told.decided)


def test_a_player_who_never_removes_a_chip_is_told_to():
    start = sq.Position.setup(hands=["JS JH JS 2S 10S 6C 9C", "QH AC 7H 9H 4C 3H 5C"], seed=3)
    moves = ["6C a2", "QH g7", "2S b1", "AC f8", "10S j2", "7H i5", "9C a5", "9H e7"]
    review = Review(sq.GameRecord(start, moves))
    for turn in review.turns[1:]:
        assert (turn.opinion.best.card[0], turn.grade != "good") == ("J", True)
    said = " ".join(moment.words for moment in story(review.record).to_work_on)
    assert said.count("You missed") == said.count("take off with a one-eyed jack") == 1


def test_a_game_with_a_four_that_no_card_can_finish_is_reviewed():
    start = sq.Position.setup(blue="h8 c3", green="h3 h4 h6 h7", hands=["9D 9D JD JD JC JC 2S"])
    progress = Progress()
    choose_record(progress, sq.GameRecord(start, ["JD b1"]))
    assert "Nobody has won yet." in ReviewSummary(progress).html()
    assert review_of(progress).screen().task.startswith("Move 1: ")


@pytest.mark.parametrize(
    ("counts", "trend"),
    [
        ([3, 3, 1, 0], "fading"),
        ([1, 0, 2, 2], "growing"),
        ([2, 2, 2, 2], "steady"),
        ([3, 1], "too soon"),
    ],
)
def test_whether_the_commonest_habit_is_fading(counts, trend):
    jacks, building = Principle.SAVE_JACK, Principle.FULLEST
    games = [{jacks: n, building: 9} if n else {building: 9} for n in counts]
    found = commonest_habit(games)
    assert (found.principle, found.trend) == (jacks, trend)
    assert (found.games, found.out_of) == (len(counts) - counts.count(0), len(counts))


def test_with_no_slips_there_is_no_habit():
    assert commonest_habit([{}, {}]) is None
