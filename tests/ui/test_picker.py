import pytest

import sequence_teach as sq
from sequence_teach.ui.picker import Picker


def picker(aids=True, **fields):
    return Picker(sq.Position.setup(**fields).view(), aids)


def test_a_picked_card_lights_its_open_spaces():
    choosing = picker(green="i5", hands=["2S 7H"])
    choosing.pick(1)
    assert list(choosing.scene().marks) == ["d6"]
    choosing.pick(1)
    assert not choosing.scene().marks


def test_without_aids_nothing_lights_and_dead_cards_are_not_marked():
    choosing = picker(aids=False, green="i5 d6", hands=["2S 7H"])
    choosing.pick(0)
    assert not choosing.scene().marks
    assert [held.role for held in choosing.scene().hand] == ["plain", "plain"]


def test_a_click_on_a_space_plays_the_matching_card_even_if_another_is_picked():
    choosing = picker(hands=["JD 2S 7H"])
    assert str(choosing.click("d6")) == "7H d6"
    choosing.pick(1)
    assert str(choosing.click("d6")) == "7H d6"


@pytest.mark.parametrize(("jack", "space"), [("JD", "e5"), ("JS", "d6")])
def test_a_jack_is_never_spent_without_being_picked(jack, space):
    choosing = picker(green="d6", hands=[f"7H {jack}"])
    with pytest.raises(sq.IllegalMoveError, match="pick it first"):
        choosing.click(space)
    choosing.pick(1)
    assert str(choosing.click(space)) == f"{jack} {space}"


@pytest.mark.parametrize(
    ("space", "reason"),
    [
        ("e5", "You have no 5♥ for e5."),
        ("c3", "already has a green chip"),
        ("a1", "corner"),
    ],
)
def test_an_illegal_click_gets_its_reason(space, reason):
    with pytest.raises(sq.IllegalMoveError, match=reason):
        picker(green="c3", hands=["7H"]).click(space)


def test_the_five_to_lock_is_chosen_on_the_board():
    choosing = picker(blue="b5 c5 d5 f5 g5 h5", hands=["5H"])
    assert choosing.click("e5") is None
    assert set(choosing.scene().marks) == {"b5", "c5", "g5", "h5"}
    assert choosing.scene().chips["e5"] == "blue"
    with pytest.raises(sq.IllegalMoveError, match="lit chip"):
        choosing.click("d5")
    assert choosing.click("c5") is None
    assert str(choosing.click("g5")) == "5H e5 c5-g5"


def test_a_winner_is_not_asked_which_five():
    assert picker(players=3, blue="b5 c5 d5 f5 g5 h5", hands=["5H"]).click("e5").lines


def test_swap_and_pass_are_offered_only_when_they_apply():
    choosing = picker(green="i5 d6", hands=["2S 7H"])
    chosen = []
    assert choosing.choices(chosen.append) == ()
    choosing.pick(1)
    (swap,) = choosing.choices(chosen.append)
    swap.on_press()
    assert [str(choosing.choose(move)) for move in chosen] == ["swap 7H"]
    assert [button.label for button in picker(hands=["JS"]).choices(chosen.append)] == ["Pass"]


def test_a_dead_card_gets_no_swap_button_once_the_turns_swap_is_used():
    choosing = picker(green="i5 d6", hands=["2S 7H"], discards="3C", swapped=1)
    choosing.pick(1)
    assert choosing.choices(print) == ()
    assert choosing.prompt().text.endswith("You have no swap left this turn.")
