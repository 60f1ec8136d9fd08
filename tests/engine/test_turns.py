"""Dealing, jacks, dead cards, passing and the end of the game."""

import pytest

import sequence_teach as sq

setup = sq.Position.setup


def moves(position):
    return [str(move) for move in position.legal_moves()]


@pytest.mark.parametrize(
    ("rules", "sizes"),
    [
        ("official", [7, 6, 6, 5, 5, 4, 4, 3, 3]),
        ("red-wild", [7, 6, 6, 5, 5, 4, 3, 3, 3]),
        ("black-wild", [7, 6, 6, 5, 5, 4, 4, 4, 4]),
        ({"hand_sizes": {"2": 3}}, [3, 6, 6, 5, 5, 4, 4, 3, 3]),
    ],
)
def test_hand_sizes(rules, sizes):
    for players, size in zip((2, 3, 4, 5, 6, 8, 9, 10, 12), sizes, strict=True):
        assert sq.Position.deal(players, rules=rules).view().hand_sizes == (size,) * players


@pytest.mark.parametrize(
    ("players", "sides", "seats"),
    [
        (4, None, "bgbg"),
        (6, None, "bgbgbg"),
        (6, 3, "bgrbgr"),
        (9, None, "bgr" * 3),
        (5, None, "gbgbg"),
    ],
)
def test_sides_alternate(players, sides, seats):
    position = sq.Position.deal(players, sides)
    assert "".join(position.side_of(seat)[0] for seat in range(players)) == seats
    assert position.turn == 0


@pytest.mark.parametrize(
    ("table", "winner"),
    [
        ({"players": 2}, None),
        ({"players": 4}, None),
        ({"players": 3}, "blue"),
        ({"players": 6, "sides": 3}, "blue"),
        ({"rules": {"sequences_to_win": 1}}, "blue"),
        ({"players": 3, "rules": {"sequences_to_win": 2}}, None),
    ],
)
def test_whether_one_sequence_wins_depends_on_sides(table, winner):
    assert setup(blue="c5 d5 e5 g5", hands=["4H"], **table).play("4H f5").winner == winner


def test_five_players():
    assert setup(players=5, green="c5 d5 e5 g5", hands=["4H"]).play("4H f5").winner == "green"
    pair = setup(players=5, blue="c5 d5", red="e5 g5", hands=["", "4H"], turn=1).play("4H f5")
    assert (pair.sequences, pair.winner) == ({"c5-g5": "blue"}, None)


def test_a_turn_discards_places_and_draws():
    before = setup(hands=["7H 2S 7H", "3S"], draw_pile="KD")
    after = before.play("7H d6")
    assert (after.chips, after.discards, after.turn) == ({"d6": "blue"}, ("7H",), 1)
    assert after.hands[0] == ("2S", "7H", "KD")
    assert before.chips == {}
    assert moves(before) == ["7H i5", "7H d6", "2S b1", "2S g9"]


@pytest.mark.parametrize(
    ("rules", "wild"), [("official", "JD JC"), ("red-wild", "JH JD"), ("black-wild", "JS JC")]
)
@pytest.mark.parametrize("jack", ["JS", "JH", "JD", "JC"])
def test_which_jack_is_which(rules, wild, jack):
    position = setup(rules=rules, blue="c5", green="d5", hands=[jack])
    assert len(moves(position)) == (94 if jack in wild else 1)


def test_removing_places_nothing_and_draws():
    after = setup(green="d5", hands=["JS"], draw_pile="KD").play("JS d5")
    assert (after.chips, after.hands[0], after.turn) == ({}, ("KD",), 1)


def test_a_removing_jack_with_no_target_is_neither_playable_nor_dead():
    assert moves(setup(blue="c5", hands=["JS"])) == ["pass"]


DEAD = {"blue": "d6 b1", "green": "i5 g9", "hands": ["7H 2S 9D", "3S"], "draw_pile": "KD 7H 2S"}


def test_one_dead_card_is_swapped_and_the_turn_goes_on():
    after = setup(**DEAD).play("swap 7H")
    assert after.turn == 0
    assert moves(after) == ["9D h5", "9D f10", "KD h8", "KD c10"]
    assert "swap 2S" in moves(after.play("9D h5").play("3S c1"))


def test_swap_all_stops_after_a_hands_worth():
    position = setup(**DEAD, rules={"dead_cards": "swap-all", "hand_sizes": {2: 3}})
    for move in "swap 7H", "swap 2S", "swap 7H":
        position = position.play(move)
    assert position.turn == 0
    assert "2S" in position.hands[0]
    assert "swap 2S" not in moves(position)


def test_lose_turn():
    position = setup(**DEAD, rules="black-wild")
    assert {"swap 7H", "9D h5"} <= set(moves(position))
    after = position.play("swap 7H")
    assert (after.turn, after.hands[0]) == (1, ("2S", "9D", "KD"))


def test_a_dead_card_comes_back_to_life():
    position = setup(blue="d6", green="i5", hands=["7H", "JS"], turn=1)
    assert moves(position.play("JS d6")) == ["7H d6"]


def test_a_round_of_passes_is_a_draw():
    position = setup(hands=["JS", "JH"]).play("pass")
    assert not position.is_over
    end = position.play("pass")
    assert (end.is_over, end.winner, end.legal_moves()) == (True, None, ())


@pytest.mark.parametrize("rules", ["official", "red-wild"])
def test_a_round_of_passes_is_no_draw_if_someone_has_swapped(rules):
    # Every chip is locked, so the one-eyed jacks that they draw can't be played.
    chips = {"blue": "b1 c1 d1 e1", "green": "d9 e9 f9 g9 h9"}
    position = setup(**chips, hands=["2S", "3S"], draw_pile="JS JS", rules=rules)
    for move in "swap 2S", "pass", "swap 3S", "pass", "pass":
        position = position.play(move)
        assert not position.is_over
    assert position.play("pass").is_over


def test_a_play_ends_a_run_of_passes():
    assert setup(hands=["7H"], passes=1).play("7H d6").to_dict()["passes"] == 0


def test_500_turns_is_a_draw_unless_the_last_one_wins():
    fields = {"players": 3, "blue": "c5 d5 e5 g5", "hands": ["4H"], "turns_played": 499}
    drawn = setup(**fields).play("4H i8")
    assert (drawn.is_over, drawn.winner) == (True, None)
    assert setup(**fields).play("4H f5").winner == "blue"


def test_an_empty_pile_is_made_anew_from_the_discards():
    fields = setup(hands=["7H", "3S"]).to_dict()
    position = setup(**fields | {"discards": fields["draw_pile"], "draw_pile": ""})
    after = position.play("7H d6")
    assert (len(after.draw_pile), len(after.hands[0]), after.discards) == (102, 1, ())
    assert after.draw_pile[:20] != position.discards[1:21]
    assert after.to_dict()["seed"] != fields["seed"]


@pytest.mark.parametrize(
    ("move", "reason"),
    [
        ("8H d6", r"^d6 shows 7♥, not 8♥\. The 8♥ spaces are i4 and d7\.$"),
        ("9C a5", "You have no 9♣"),
        ("8H a1", "free corner"),
        ("JD j10", "free corner"),
        ("JS a1", "free corner"),
        ("8H i4", "i4 already has a green chip, but the other 8♥, on d7, is open"),
        ("2S b1", "2♠ is a dead card"),
        ("JD i4", "needs an open space"),
        ("JS e5", "removes a chip, and e5 has none"),
        ("JS b1", "your own side's"),
        ("JS c3", "locked in a sequence"),
        ("JS i4 c4-g4", "no line to lock"),
        ("swap 8H", "not dead: you can still play it on d7"),
        ("swap JS", "A jack is never dead"),
        ("pass", "only when you have no play and no swap"),
    ],
)
def test_an_illegal_move_is_told_why(move, reason):
    position = setup(blue="b1", green="i4 g9 c3 d3 e3 f3 g3", hands=["8H 2S JD JS"])
    for play in position.play, position.view().after:
        with pytest.raises(sq.IllegalMoveError, match=reason):
            play(move)


def test_no_second_swap_and_no_move_after_the_end():
    with pytest.raises(sq.IllegalMoveError, match="one dead card a turn"):
        setup(**DEAD).play("swap 7H").play("swap 2S")
    with pytest.raises(sq.IllegalMoveError, match="blue has won"):
        setup(players=3, blue="c5 d5 e5 f5 g5", hands=["7H"]).play("7H d6")
