"""Reading positions and moves."""

import copy
import subprocess
import sys

import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import DECK

setup = sq.Position.setup


@pytest.mark.parametrize(
    "text",
    ["10h F7", "10♥ f7", "TH f7", " 10H,  f7 ", "10 H f 7", "10♥\ufe0f\tf7\n", "t♡\u00a0f7"],
)
def test_reading_is_forgiving(text):
    assert str(setup(hands=["10H"]).play(text).last_move) == "10H f7"


@pytest.mark.parametrize(
    ("written", "cards"),
    [
        ("A❤\ufe0f K❤ Q♥\ufe0e 2🖤", "AH KH QH 2H"),
        ("3♠\ufe0f 4♦\ufe0f 5♣\ufe0f 6♤ 7♢ 8♧ 9◇", "3S 4D 5C 6S 7D 8C 9D"),
        ("♠2 S3 ❤\ufe0fA ♣10 dT hj", "2S 3S AH 10C 10D JH"),
        ("♠ 2 ♥ 3 ♦ K", "2S 3H KD"),
        ("2 ♠ 3 ♥ K ♦", "2S 3H KD"),
        ("d2, h5, c10", "2D 5H 10C"),
    ],
)
def test_emoji_suits_and_the_suit_first(written, cards):
    assert setup(hands=[written]).hands[0] == tuple(cards.split())


@pytest.mark.parametrize(
    ("written", "move"),
    [
        ("H5 h5", "5H h5"),
        ("♠ 7 g 1", "7S g1"),
        ("swap d2", "swap 2D"),
        ("5 C d 2", "5C d2"),
        ("KD c 10", "KD c10"),
        ("♦J h5 d 5-h 5", "JD h5 d5-h5"),
    ],
)
def test_a_word_is_a_card_or_a_space_by_its_place_in_the_move(written, move):
    assert str(setup(last_move=written).last_move) == move


def test_chips_are_on_spaces_even_if_they_look_like_cards():
    assert set(setup(blue="d2 H5 c 10").chips) == {"d2", "h5", "c10"}


def test_swaps_passes_and_lines_are_read_forgivingly():
    assert setup(last_move=" SWAP 7♥").to_dict()["last_move"] == "swap 7H"
    assert setup(last_move="Pass").to_dict()["last_move"] == "pass"
    assert setup(last_move="4h f5 G5 \u2013 C5").to_dict()["last_move"] == "4H f5 c5-g5"


@pytest.mark.parametrize(
    ("text", "reason"),
    [
        ("", "not a move"),
        ("7H", "not a move"),
        ("swap", "not a move"),
        ("pass 7H", "not a move"),
        ("1H d6", "not a card"),
        ("7H k6", "not a space"),
        ("7H d11", "not a space"),
        ("7H d6 c6-f6", "not a line of five"),
        (None, "should be text"),
        ("7H " * 10**5, "too long"),
    ],
    ids=lambda value: str(value)[:20],
)
def test_unreadable_moves(text, reason):
    with pytest.raises(sq.NotationError, match=reason):
        setup(hands=["7H"]).play(text)


@pytest.mark.parametrize(
    ("fields", "reason"),
    [
        ({"blue": "c5", "green": "c5"}, "c5 has two chips"),
        ({"blue": "c5 c5"}, "c5 has two chips"),
        ({"blue": "a1"}, "never takes a chip"),
        ({"red": "c5"}, "only for a third side"),
        ({"hands": ["7H 7H"], "discards": "7H"}, "7♥ appears 3 times"),
        ({"hands": ["", "", ""]}, "3 hands, but only 2 players"),
        ({"discards": " ".join(DECK)}, "need 14 cards"),
        ({"players": 7}, "two people sharing a seat and a hand"),
        ({"players": 11}, "Play as 10"),
        ({"players": 1}, "2, 3, 4, 5, 6, 8, 9, 10 or 12 players"),
        ({"players": "2"}, "not '2'"),
        ({"players": 4, "sides": 3}, "4 players make 2 sides"),
        ({"bleu": "c5"}, "Did you mean 'blue'"),
        ({"cls": 1}, "no field called 'cls'"),
        ({"rules": "oficial"}, "Did you mean 'official'"),
        ({"rules": {"breakabel": True}}, "Did you mean 'breakable'"),
        ({"rules": {"breakable": "no"}}, "true or false"),
        ({"rules": {"wild_jacks": "JD JD"}}, "two different jacks"),
        ({"rules": {"dead_cards": []}}, "swap-one, swap-all or lose-turn"),
        ({"rules": {"sequences_to_win": 5}}, "from 1 to 4"),
        ({"rules": {"hand_sizes": {7: 3}}}, "names 7 players"),
        ({"rules": {"hand_sizes": {12: 9}}}, "from 1 to 8"),
        ({"rules": {"hand_sizes": 5}}, "number of cards"),
        ({"turn": 2}, "from 0 to 1"),
        ({"turn": True}, "whole number"),
        ({"swapped": 2}, "from 0 to 1"),
        ({"seed": 1.5}, "whole number"),
        ({"blue": "b5 c5 d5 e5 f5 g5"}, "Say which is locked"),
        ({"blue": "c5 d5 e5 f5 g5", "sequences": ""}, "leaves it out"),
        ({"blue": "c5 d5 e5 f5", "sequences": "c5-g5"}, "not a sequence"),
        ({"blue": "b5 c5 d5 e5 f5 g5", "sequences": "b5-f5 c5-g5"}, "share only one space"),
        ({"players": 3, "blue": "b1 c1 d1 e1", "red": "a2 a3 a4 a5"}, "Blue and red each"),
    ],
)
def test_an_impossible_position_is_told_why(fields, reason):
    with pytest.raises(sq.ImpossiblePositionError, match=reason):
        setup(**fields)


def test_errors_are_value_errors_under_one_class():
    for error in sq.NotationError, sq.IllegalMoveError, sq.ImpossiblePositionError:
        assert issubclass(error, sq.SequenceError)
    assert issubclass(sq.SequenceError, ValueError)


def test_what_is_left_out():
    position = setup(blue="d6 i5 c5", hands=["7H"], draw_pile="KD 2S")
    assert sorted(position.discards) == ["7C", "7H"]  # the other 7H is in the hand
    assert position.draw_pile[:2] == ("KD", "2S")
    assert position.view().hand_sizes == (1, 7)
    assert (position.players, position.sides, position.turn) == (2, 2, 0)


def test_to_dict_writes_every_field():
    assert list(setup().to_dict()) == [
        *("players", "sides", "rules", "blue", "green", "red", "sequences", "hands", "discards"),
        *("draw_pile", "turn", "swapped", "passes", "turns_played", "last_move", "seed"),
    ]


def test_rules_that_equal_a_preset_are_written_by_name():
    rules = sq.Rules(wild_jacks="jd, jh", dead_cards="swap-all", hand_sizes={9: 3})
    assert setup(rules=rules).to_dict()["rules"] == "red-wild"
    assert setup(rules={"breakable": True}).to_dict()["rules"]["breakable"] is True


def test_positions_cannot_be_changed_but_can_be_copied():
    position = sq.Position.deal(seed=1, rules={"breakable": True})
    with pytest.raises(AttributeError):
        position.turn = 1
    with pytest.raises(TypeError):
        position.rules.hand_sizes[2] = 1
    assert copy.deepcopy(position) == position


def test_a_deal_follows_its_seed():
    assert sq.Position.deal(seed=7) == sq.Position.deal(seed=7) != sq.Position.deal(seed=8)


def test_the_text_board():
    text = str(setup(blue="b1 c1 d1 e1", green="f1", hands=["7H"]))
    assert " 1  **   2SB  3SB  4SB  5SB  6Sg  7S " in text
    assert text.endswith("Sequence: blue a1-e1\nBlue to move. Seat 0 holds 7H.")


def test_a_view_looks_ahead_without_drawing():
    view = setup(hands=["7H 2S", "3S"]).view()
    after = view.after("7H d6")
    assert (after.hand, after.hand_sizes, after.turn, after.seat) == (("2S",), (1, 1), 1, 0)
    assert after.unseen == view.unseen
    replied = after.after("7H i5")
    assert (replied.hand_sizes, len(replied.unseen)) == ((1, 0), len(view.unseen) - 1)
    assert replied.chips == {"d6": "blue", "i5": "green"}
    with pytest.raises(sq.IllegalMoveError, match="can't hold 2♠"):
        setup(hands=["7H 2S 2S"]).view().after("7H d6").after("2S b1")


def test_importing_loads_no_widget_library():
    code = (
        "import sys, sequence_teach; print({'ipywidgets', 'ipycanvas', 'IPython'} & {*sys.modules})"
    )
    assert subprocess.check_output([sys.executable, "-c", code], text=True) == "set()\n"
