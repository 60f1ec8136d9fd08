"""A sorted hand: every place that the browser sees or sends is a place in the sorted order."""

import sequence_teach as sq
from sequence_teach.app.drop import drop
from sequence_teach.games.game import HUMAN

from ..boards import game_from, table

DEALT = ["JD", "7H", "AS", "2D", "JS", "7H", "10S", "KC"]
SORTED = ["10S", "AS", "7H", "7H", "KC", "2D", "JS", "JD"]


def sorted_game(*seats, aids=True, **position):
    start = sq.Position.setup(hands=[DEALT, "QD 3S QD"], draw_pile="2S 8C 7C", **position)
    board = game_from(start, seats or [HUMAN, "steady"], aids)
    board.press("look")
    board.press("sort")
    return board


def held(board):
    return [card.card for card in board.screen().scene.hand]


def test_it_sorts_by_suit_and_rank_with_the_jacks_last_and_goes_back():
    board = sorted_game()
    assert (held(board), board.screen().hand.sort.primary) == (SORTED, True)
    board.press("sort")
    assert (held(board), board.screen().hand.sort.primary) == (DEALT, False)


def test_each_place_lights_and_plays_the_card_that_is_shown_there():
    board = sorted_game()
    targets = board.screen().hand.targets
    assert targets[2] == targets[3]
    assert ("d6" in targets[3], targets[6], len(targets[7])) == (True, (), 96)
    board.pick(3)
    assert board.screen().hand.picked == (3,)
    board.click("d6")
    assert board.play.game.moves == [sq.Move("7H", "d6")]
    assert held(board) == ["2S", "10S", "AS", "7H", "KC", "2D", "JS", "JD"]


def test_a_dragged_card_is_the_one_at_its_sorted_place():
    board = sorted_game()
    drop(board, 0, "JD", "e5")  # where it was before the sort
    assert board.play.game.moves == []
    drop(board, 7, "JD", "e5")
    assert board.play.game.moves == [sq.Move("JD", "e5")]


def test_a_picked_card_stays_picked():
    board = sorted_game()
    board.pick(7)
    board.press("sort")
    assert board.screen().hand.picked == (0,)


def test_a_hint_points_at_the_sorted_place():
    board = sorted_game(green="b1 g9")
    for _ in range(2):
        board.press("hint")
    (place,) = board.screen().hand.pointed
    assert SORTED[place] == sq.advise(board.play.game.position.view()).move.card


def test_each_persons_hand_is_sorted_and_hidden_in_turn():
    board = sorted_game(HUMAN, HUMAN)
    board.click("d6")
    assert (held(board), board.screen().hand.sort) == ([], None)
    board.press("look")
    assert held(board) == ["3S", "QD", "QD"]


def test_a_card_not_yet_drawn_stays_out_of_a_sorted_hand():
    board = sorted_game(aids=False)
    board.pick(2)
    board.click("d6")
    assert held(board) == ["10S", "AS", "7H", "KC", "2D", "JS", "JD"]
    board.press("draw")
    assert held(board)[0] == "2S"


def test_it_is_remembered():
    assert held(table("play", sorted_game(green="b1").progress)) == SORTED
