import pytest

import sequence_teach as sq
from sequence_teach.analysis.lines import possible_fives
from sequence_teach.bots import STRATEGIES, Bot
from sequence_teach.bots.match import play_game, play_out, recorded
from tools.measure.expert import match

from ..sampling import sample_and_rest
from ..tables import PRESETS, TABLES


def steady(**fields):
    view = sq.Position.setup(**fields).view()
    return {str(sq.bot("steady", seed).choose(view)) for seed in range(8)}


@pytest.mark.parametrize("name", STRATEGIES)
@pytest.mark.parametrize("rules", [*PRESETS, {"breakable": True, "sequences_to_win": 4}])
@pytest.mark.parametrize("tables", sample_and_rest(TABLES, one_in=4))
def test_every_bot_finishes_a_game_at_every_table_the_same_way_twice(name, rules, tables):
    for players, sides in tables:
        start = sq.Position.deal(players, sides, rules, seed=players)
        one, other = (play_out(start, [Bot(name, side) for side in range(3)]) for _ in range(2))
        assert one.is_over
        assert one == other


def test_a_game_is_every_position_from_the_first_to_the_last():
    start = sq.Position.setup(
        blue="c5 d5 e5 g5", hands=["4H", "2S"], turn=1, rules={"sequences_to_win": 1}
    )
    bots = [Bot("steady", 0), Bot("steady", 0)]
    first, second, last = play_game(start, bots)
    assert (first, second.last_move.card, str(last.last_move)) == (start, "2S", "4H f5")
    assert list(play_game(last, bots)) == [last]
    assert [move.card for move in recorded(start, bots).moves] == ["2S", "4H"]
    assert recorded(last, bots).moves == ()


@pytest.mark.parametrize("deals", [50, pytest.param(500, marks=pytest.mark.slow)])
def test_steady_nearly_always_beats_random(deals):
    score = match("steady", "random", deals)
    assert score.won >= 0.98 * score.games


def test_the_order_of_the_ladder():
    assert list(STRATEGIES) == ["random", "beginner", "casual", "steady", "expert"]


@pytest.mark.parametrize(
    ("higher", "lower", "deals"),
    [
        ("beginner", "random", 100),
        ("casual", "beginner", 100),
        ("steady", "casual", 100),
        # Its lead is too small to show in a short match.
        pytest.param("expert", "steady", 300, marks=pytest.mark.slow),
    ],
)
def test_each_rung_beats_the_one_below(higher, lower, deals):
    assert match(higher, lower, deals).interval[0] > 0.5


def test_steady_follows_the_recipe_on_quiet_turns():
    def balance(state):
        worth = [
            sum([0, 1, 4, 16, 128][n] for n in possible_fives(state, s).values()) for s in (0, 1)
        ]
        return worth[0] - worth[1]

    checked = 0
    for seed in range(10):
        position, bot = sq.Position.deal(seed=seed), sq.bot("steady", seed)
        while not position.is_over:
            view = position.view()
            move = bot.choose(view)
            fours = any(4 in possible_fives(view.state, side).values() for side in (0, 1))
            if view.turn == 0 and move.space and not fours:
                plain = [m for m in view.legal_moves() if m.space and m.card[0] != "J"]
                assert balance(view.after(move).state) == max(
                    balance(view.after(m).state) for m in plain
                )
                checked += 1
            position = position.play(move)
    assert checked > 100


BLUE_FOUR, GREEN_FOUR = "c5 d5 e5 g5", "c7 d7 e7 g7"
FIVE = " c2 d2 e2 f2 g2"


def test_steady_wins_first():
    green = GREEN_FOUR + " c9 d9 e9 f9 g9"
    assert steady(blue=BLUE_FOUR + FIVE, green=green, hands=["10H 4H JD 6D"]) == {"4H f5"}


def test_steady_stops_a_win_before_completing():
    assert steady(blue=BLUE_FOUR, green=GREEN_FOUR + FIVE, hands=["10H 4H"]) == {"10H f7"}


def test_steady_completes_before_stopping_a_mere_four():
    assert steady(blue=BLUE_FOUR, green=GREEN_FOUR, hands=["10H 4H"]) == {"4H f5"}


def test_steady_stops_the_next_player_first():
    assert steady(players=3, green=GREEN_FOUR, red=BLUE_FOUR, hands=["10H 4H"]) == {"10H f7"}


def test_steady_spends_a_jack_only_on_a_four():
    assert steady(blue="c5 d5 e5", green="c7 d7 e7", hands=["JD JS 2S"]) <= {"2S b1", "2S g9"}
    assert steady(blue=BLUE_FOUR, hands=["JD 2S"]) == {"JD f5"}
    assert steady(green=GREEN_FOUR, hands=["JD 2S"]) == {"JD f7"}
    assert steady(green=GREEN_FOUR, hands=["JS 2S"]) <= {f"JS {s}" for s in GREEN_FOUR.split()}
    assert steady(green=GREEN_FOUR, hands=["JD 10H"]) == {"10H f7"}


def test_steady_plays_a_jack_when_it_has_nothing_else():
    assert steady(green="e5", hands=["JS"]) == {"JS e5"}


def test_steady_swaps_dead_cards_unless_it_costs_the_turn():
    fields = {"green": "d6 i5", "hands": ["7H 2S"]}
    assert steady(**fields) == {"swap 7H"}
    assert "swap 7H" not in steady(**fields, rules="black-wild")


def test_bad_requests():
    with pytest.raises(sq.SequenceError, match="Did you mean 'steady'"):
        sq.bot("stedy")
    with pytest.raises(sq.SequenceError, match=r"position\.view\(\)"):
        sq.bot("steady").choose(sq.Position.deal())
    with pytest.raises(sq.IllegalMoveError, match="seat 0 moves"):
        sq.bot("steady").choose(sq.Position.deal().view(1))
