"""The strategy lab: its players, its stored results, and running a test again."""

from dataclasses import asdict

import pytest

from sequence_teach.bots.habits import Habit
from sequence_teach.bots.match import Score
from sequence_teach.bots.steady import Steady
from sequence_teach.lab.experiments import EXPERIMENTS
from sequence_teach.lab.results import measured, stored, verdict
from sequence_teach.lab.trials import Duel, Setting
from sequence_teach.notebook import PAGES, page_class
from sequence_teach.progress.progress import Progress
from tools.content.lab import FIRST_DEALS, score_of
from tools.measure.expert import game

from ..sampling import sampled


@pytest.mark.parametrize("players", [2, 3, 4])
def test_with_no_habit_the_lab_player_is_steady(players):
    for position in game(players, *["casual"] * 3, players=players).positions[:-1]:
        assert Habit(position.view()).moves() == Steady(position.view()).moves()


def test_a_player_against_itself_scores_exactly_half():
    assert {sum(Duel(Habit)(seed, Setting())) for seed in range(10)} == {1}


@pytest.mark.parametrize("name", sampled(EXPERIMENTS, one_in=3))
def test_the_stored_results_are_from_this_code(name):
    assert stored()[name].deals == EXPERIMENTS[name].deals
    first = asdict(score_of(name, FIRST_DEALS))["total"]
    # Two of expert's moves may tie to within rounding, which differs between processors.
    assert abs(first - measured()["first deals"][name]) <= (EXPERIMENTS[name].part == "expert")
    for rules in "red-wild", "black-wild":
        assert set(EXPERIMENTS[name].trial(1, Setting(rules, 4))) <= {0, 0.5, 1}


@pytest.mark.parametrize(
    ("name", "won", "lost", "said"),
    [
        ("centre", 5300, 4700, "Holds"),
        ("centre", 4700, 5300, "Wrong"),
        ("centre", 5020, 4980, "Makes no measurable difference"),
        ("centre", 55, 45, "Too few games to say"),
        ("first", 5400, 4600, "Worth 4 points"),
        ("five", 9000, 1000, "Unfair"),
        ("five", 4900, 5100, "Fair enough"),
    ],
)
def test_verdicts(name, won, lost, said):
    score = Score(won + lost, won, 0, won + lost, won, won)
    assert verdict(EXPERIMENTS[name], score)[0] == said


def test_every_result_is_plotted():
    html = "".join(page_class(name)(Progress()).html() for name in PAGES if name.startswith("lab/"))
    assert all(f"Won {score.share:.1%}" in html for score in stored().values())


def test_a_rerun_goes_in_steps_and_can_be_stopped():
    page = page_class("lab/rerun")(Progress())
    page.STEP = 0
    for action in "test=five", "deals=100", "run", "more", "more", "stop", "more":
        page.press(action)
    assert "2 of 100 deals" in page.html()
    assert "Stopped early" in page.html()
    page.press("run")
    while "data-more" in page.html():
        page.press("more")
    assert (page.score.deals, page.html().count("Unfair")) == (100, 2)
