"""The solver against a plain brute force, on seeded positions under every kind of rule."""

from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.analysis.force import OverBudgetError, Search, stubbornest
from sequence_teach.analysis.lines import finishing_spaces, fork_spaces
from sequence_teach.analysis.odds import chance_to_hold, jacks_left, next_seat, threat
from sequence_teach.analysis.solver import best, objection, worth
from sequence_teach.bots.match import play_game
from sequence_teach.engine.board import CARD_AT, LINES, LINES_THROUGH
from sequence_teach.engine.cards import JACKS, deck_without
from sequence_teach.engine.rules import PRESETS as PRESET_RULES

from .. import brute_force
from ..tables import PRESETS, TABLES

RULES = [*PRESETS, {"breakable": True, "sequences_to_win": 3}]


def game(seed, **table):
    steady, beginner = sq.bot("steady", seed), sq.bot("beginner", seed)
    *positions, _end = play_game(sq.Position.deal(seed=seed, **table), [steady, beginner, steady])
    return positions


@pytest.mark.parametrize("rules", RULES, ids=str)
@pytest.mark.parametrize(("players", "sides"), TABLES)
def test_score_defend_and_outs_value_every_move_as_brute_force_does(players, sides, rules):
    for position in game(players + sides, players=players, sides=sides, rules=rules)[-5:]:
        view = position.view()
        for goal in "score", "defend", "outs":
            assert worth(view, goal) == brute_force.values(view, goal), (goal, position.to_dict())


def ending(seed, unseen):
    """Part-made lines that cross, a hand that suits them and few cards left: wins are common."""
    random = Random(seed)
    hub, chips, gaps = random.choice(["e5", "d4", "g6", "c8"]), {}, []
    for side, counts in [("blue", (2, 3, 3, 4))] * 3 + [("green", (3, 4))]:
        line = random.choice(LINES_THROUGH[hub] if random.random() < 0.6 else list(LINES))
        spaces = random.sample(LINES[line], 5)
        count = random.choice(counts)
        chips = dict.fromkeys((s for s in spaces[:count] if s in CARD_AT), side) | chips
        gaps += [CARD_AT[space] for space in spaces[count:] if space in CARD_AT]
    hand = random.sample(sorted({*gaps}), min(len({*gaps}), 5))
    jack = random.choice(JACKS)
    if seed % 4 == 0:
        hand.append(jack)
    likely = [*gaps, *random.sample(JACKS, 2)]
    pool = sorted(deck_without(hand), key=lambda card: random.random() - 0.3 * (card in likely))
    rules = replace(PRESET_RULES[PRESETS[seed % 3]], breakable=seed % 5 == 0)
    try:
        position = sq.Position.setup(
            rules=replace(rules, sequences_to_win=random.choice([1, 1, 2])),
            **{side: [s for s in chips if chips[s] == side] for side in ("blue", "green")},
            hands=[hand, pool[: random.choice([0, 1, 3, 3, 3])]],
            discards=pool[unseen:],
            turns_played=495 + seed % 4 if seed % 7 == 0 else 0,
        )
    except sq.ImpossiblePositionError:  # it has six in a row
        return ending(seed + 10**6, unseen)
    return position.view()


@pytest.mark.parametrize(
    ("turns", "unseen", "positions"),
    [
        (2, 30, 50),
        (3, 5, 30),
        pytest.param(2, 30, 150, marks=pytest.mark.slow),
        pytest.param(3, 5, 60, marks=pytest.mark.slow),
    ],
)
def test_force_finds_the_moves_that_brute_force_does(turns, unseen, positions):
    kinds = Counter()
    for seed in range(positions):
        view = ending(seed, unseen)
        answers = best(worth(view, "force", turns))
        assert answers == brute_force.answers(view, "force", turns), seed
        kinds[bool(answers), bool(best(worth(view, "force", turns - 1)))] += 1
    assert kinds[True, False] >= 2  # wins that need every turn
    assert kinds[False, False] >= 5


def test_the_chance_of_holding_an_out_is_the_share_of_all_hands_that_do():
    hands = list(combinations(range(12), 4))
    for outs in range(13):
        holding = sum(min(hand) < outs for hand in hands)
        assert chance_to_hold(outs, 12, 4) == Fraction(holding, len(hands))


def test_a_threat_names_its_spaces_and_outs():
    view = sq.Position.setup(green="h3 h4 h6 h7", hands=["9D JD JS"], rules="official").view()
    found = threat(view, 1)
    assert (found.spaces, found.outs) == ({"h5": 1}, ("9D", "JD", "JC", "JC"))
    assert jacks_left(view) == (3, 3)
    assert found.chance == 1 - Fraction(90 * 89 * 88 * 87, 97 * 96 * 95 * 94)


def test_with_five_players_the_next_opponent_may_not_be_the_next_seat():
    assert next_seat(sq.Position.setup(players=5, turn=4).view()) == 1


def test_fork_spaces_are_those_that_add_two_ways_to_finish():
    forks = 0
    for position in game(3)[20::4]:
        state = position.state
        view = sq.Position.setup(**position.to_dict() | {
            "hands": ["JD"] * 2, "discards": "", "draw_pile": None,
        }).view()  # fmt: skip
        old = finishing_spaces(state, state.side)
        new = {
            move.space: finishing_spaces(view.after(move).state, state.side).keys() - old.keys()
            for move in view.legal_moves()
            if move.space not in old
        }
        found = fork_spaces(state, state.side)
        assert {s: set(gaps) for s, gaps in found.items()} == {
            space: gaps for space, gaps in new.items() if len(gaps) > 1
        }
        forks += len(found)
    assert forks


def test_the_most_stubborn_defence_is_the_one_that_lasts():
    view = sq.Position.setup(
        blue="j2 j3 j4 j5 c3 d3 e3 c8 d8 e8",
        hands=["5D AS 6D AC 8S AD"],
        discards="JS JS JH JD JD JC JC",
    ).view()
    first = view.after("5D f3")
    reply = stubbornest(first, 2)
    assert reply.card == "JH"
    assert not brute_force.wins(first.after(reply), 1)
    second = first.after(reply).after("AC f8")
    assert stubbornest(second, 1).space in ("b8", "g8")


def test_a_search_stops_at_its_budget():
    view = sq.Position.setup(blue="a2 a3 a4 a5 d5 e5 f5 e7 f7", hands=["JD JC JS"]).view()
    search = Search(budget=500)
    with pytest.raises(OverBudgetError, match="limit of 500 positions"):
        worth(view, "force", 3, search)
    assert search.looked_at == 501


@pytest.mark.parametrize(
    ("goal", "fields", "field", "cause"),
    [
        ("score", {"blue": "d6 i5", "hands": ["7H"]}, "hands", "7♥ is dead"),
        ("force", {"players": 3}, "players", "two players, not 3"),
        ("outs", {"blue": "c5 d5 e5 g5", "hands": ["4H"]}, "goal", "f5 makes a sequence at once"),
        ("defend", {"blue": "c5 d5 e5 g5", "hands": ["JD"], "players": 3}, "goal", "f5 wins"),
        ("score", {"blue": "c5 d5 e5 f5 g5", "players": 3}, "sequences", "already over"),
    ],
)
def test_where_a_goal_does_not_apply(goal, fields, field, cause):
    found = objection(sq.Position.setup(**fields).view(), goal)
    assert found[0] == field
    assert cause in found[1]
