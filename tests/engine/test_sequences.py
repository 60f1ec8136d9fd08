"""What counts as a sequence. Most of these are mistakes that other engines have shipped."""

import pytest

import sequence_teach as sq
from sequence_teach.engine.board import CORNERS, LINES

LONG_GAME = {"sequences_to_win": 4}


def wild(blue, **fields):
    return sq.Position.setup(blue=blue, **{"hands": ["JD", "JS"], **fields})


def ways(position, space):
    return [" ".join(move.lines) for move in position.legal_moves() if move.space == space]


@pytest.mark.parametrize("line", LINES)
def test_every_line_counts(line):
    middle = LINES[line][2]
    others = " ".join(space for space in LINES[line] if space != middle and space not in CORNERS)
    assert wild(others).play(f"JD {middle} {line}").sequences == {line: "blue"}


def test_four_bent_or_wrapped_is_no_sequence():
    assert not wild("c5 d5 e5").play("JD f5").sequences
    assert not wild("c5 d5 e5 f5").play("JD g6").sequences
    assert not wild("h5 i5 j5 a6").play("JD b6").sequences


def test_six_in_a_row_is_one_sequence_and_its_maker_chooses():
    position = wild("b5 c5 d5 e5 g5")
    assert ways(position, "f5") == ["b5-f5", "c5-g5"]
    after = position.play("JD f5 c5-g5")
    assert after.sequences == {"c5-g5": "blue"}
    assert not after.is_over
    assert str(after.last_move) == "JD f5 c5-g5"


def test_the_spare_chip_of_a_six_can_be_removed():
    after = wild("b5 c5 d5 e5 g5").play("JD f5 c5-g5")
    assert [str(move) for move in after.legal_moves()] == ["JS b5"]


def test_leaving_out_the_choice_lists_the_options():
    with pytest.raises(sq.IllegalMoveError, match="'JD f5 b5-f5' or 'JD f5 c5-g5'"):
        wild("b5 c5 d5 e5 g5").play("JD f5")


def test_a_winner_need_not_choose():
    after = wild("b5 c5 d5 e5 g5", players=3).play("JD f5")
    assert after.winner == "blue"


def test_naming_the_only_line_is_allowed_but_a_wrong_one_is_not():
    position = wild("c5 d5 e5 g5")
    assert position.play("JD f5 g5-c5") == position.play("JD f5")
    with pytest.raises(sq.IllegalMoveError, match="c5-g5"):
        position.play("JD f5 b5-f5")
    with pytest.raises(sq.IllegalMoveError, match="makes no sequence"):
        position.play("JD f6 b6-f6")


def test_eight_in_a_row_is_one():
    position = wild("b5 c5 d5 f5 g5 h5 i5")
    assert ways(position, "e5") == ["b5-f5", "c5-g5", "d5-h5", "e5-i5"]


def test_adding_a_sixth_chip_scores_nothing():
    assert len(wild("c5 d5 e5 f5 g5").play("JD h5").sequences) == 1


def test_a_corner_sequence_plus_one_chip_is_still_one():
    assert wild("b1 c1 d1 e1").play("JD f1").sequences == {"a1-e1": "blue"}
    assert ways(wild("b1 c1 e1 f1"), "d1") == ["a1-e1", "b1-f1"]


def test_nine_is_two_when_the_middle_chip_comes_last():
    position = wild("a5 b5 c5 d5 f5 g5 h5 i5", rules=LONG_GAME)
    assert ways(position, "e5") == [""]
    assert list(position.play("JD e5").sequences) == ["a5-e5", "e5-i5"]


def test_nine_is_two_when_an_end_chip_comes_last():
    position = wild("a5 b5 c5 d5 e5 f5 g5 h5", sequences="a5-e5")
    assert position.play("JD i5").winner == "blue"


def test_a_five_locked_in_mid_row_never_slides():
    position = wild("a5 b5 c5 d5 e5 f5 g5 h5 i5", sequences="c5-g5")
    assert position.play("JD j5").sequences == {"c5-g5": "blue"}


def test_two_sequences_may_share_one_chip():
    assert wild("c5 d5 e5 f5 g5 e2 e3 e4").play("JD e6").winner == "blue"


def test_one_chip_may_complete_two():
    after = wild("c5 d5 f5 g5 e3 e4 e6 e7").play("JD e5")
    assert list(after.sequences) == ["e3-e7", "c5-g5"]


def test_both_sequences_may_use_one_corner():
    after = wild("b1 c1 d1 e1 a2 a3 a4").play("JD a5")
    assert (len(after.chips), after.winner) == (8, "blue")


def test_a_corner_counts_for_every_side():
    after = wild("a2 a3 a4", green="b1 c1 d1 e1").play("JD a5")
    assert after.sequences == {"a1-a5": "blue", "a1-e1": "green"}


@pytest.mark.parametrize("other", ["c2 d2 e2 f2 g2", "c8 d8 e8 f8 g8"])
def test_overlap_is_checked_against_every_earlier_sequence(other):
    after = wild(f"c5 d5 e5 f5 g5 {other}", rules=LONG_GAME).play("JD h5")
    assert len(after.sequences) == 2


def test_a_breakable_sequence_stops_counting():
    position = wild("c5 d5 e5 f5 g5", turn=1, rules={"breakable": True})
    broken = position.play("JS e5")
    assert not broken.sequences
    assert broken.play("JD e5").sequences == {"c5-g5": "blue"}


def test_a_five_left_standing_counts_at_once_the_first_in_reading_order():
    position = wild("a5 b5 c5 d5 e5 f5 g5", sequences="a5-e5", turn=1, rules={"breakable": True})
    assert position.play("JS a5").sequences == {"b5-f5": "blue"}


def test_taking_a_shared_chip_breaks_both():
    rules = {"breakable": True, **LONG_GAME}
    position = wild("c5 d5 e5 f5 g5 e3 e4 e6 e7", turn=1, rules=rules)
    assert not position.play("JS e5").sequences
