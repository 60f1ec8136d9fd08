"""A game's buttons, its tips for new players, and the ways on from its end."""

import sequence_teach as sq
from sequence_teach.games.game import HUMAN

from ..boards import game_from, table
from ..coach.test_coach import DANGER
from .test_game import take_turn


def labels(buttons):
    return [button.label for button in buttons]


def finish(board):
    while not board.play.game.position.is_over:
        take_turn(board, board.play.game)
    return board.play.game.position.winner


def test_hint_and_undo_are_at_hand_and_the_rest_is_in_options():
    board = game_from(sq.Position.deal(seed=1), [HUMAN, "steady"])
    screen, options = board.screen(), board.screen().tabs[-1]
    assert (labels(screen.buttons), labels(options.buttons)) == (["Hint", "Undo"], ["New game"])
    assert [menu.name for menu in options.menus] == ["tutor", "pace"]
    board.press("pace=fast")
    take_turn(board, board.play.game)
    assert table("play", board.progress).screen().pause == 0.3


def test_the_tutors_question_has_the_row_to_itself():
    board = game_from(DANGER, [HUMAN, "steady"])
    board.press("tutor=yes")
    board.click("c1")
    assert (len(board.screen().choices), board.screen().buttons) == (2, ())


def test_a_long_line_is_settled_on_the_board():
    start = sq.Position.setup(blue="h2 h3 h4 h6 h7 h8", hands=["9D 3S"])
    board = game_from(start, [HUMAN, "steady"])
    board.click("h5")
    assert labels(board.screen().choices) == ["Take it back"]
    board.click("h8")
    assert board.play.game.moves[0].lines == ("h4-h8",)


def test_play_again_deals_the_same_table_even_after_a_reload():
    board = table(seed=1)
    for choice in "players=4", "rules=red-wild", "length=1", "seat 2=human", "deal":
        board.press(choice)
    first = board.play.game
    take_turn(board, first)
    finish(board := table("play", board.progress, seed=2))
    assert labels(board.screen().buttons) == ["Set up", "Play again"]
    board.press("rematch")
    second = board.play.game
    assert (second.seats, second.moves) == ([HUMAN, "beginner", HUMAN, "beginner"], [])
    assert second.position.rules == first.position.rules
    assert second.position.hands != first.positions[0].hands


def test_a_third_win_offers_the_next_opponent():
    board, wins = table(seed=1), 0
    board.press("opponent beginner")
    board.press("deal")
    while (wins := wins + (finish(board) == "blue")) < 3:
        assert labels(board.screen().buttons)[-1] == "Play again"
        board.press("rematch")
    assert [b.label for b in board.screen().buttons if b.primary] == ["Play Casual"]
    board.press("move up")
    assert board.play.game.seats == [HUMAN, "casual"]
    board.press("new")
    assert board.showing.seats() == [HUMAN, "casual"]


def test_tonights_game_leads_to_the_next_step():
    finish(board := table("tonight", seed=1))
    assert [b.action for b in board.screen().buttons if b.primary] == ["read on"]


def jack_game(board, *seats):
    board.start(sq.Position.setup(hands=["JD 7H 2S", "JS KD QC"], draw_pile="9C 8C 7C"), seats)
    return board


def test_a_new_player_is_told_of_a_jack_once():
    board = jack_game(table(seed=1), HUMAN, "beginner")
    assert "Your J♦ has two eyes" in board.screen().note.text
    assert board.screen().hand.pointed == (0,)
    board.click("d6")
    board.tick()
    assert "two eyes" not in board.screen().note.text


def test_a_tip_never_shows_a_card_through_the_curtain():
    board = jack_game(table(seed=1), HUMAN, HUMAN)
    board.press("look")
    board.click("d6")
    assert "J♠" not in board.screen().note.text
    board.press("look")
    assert "Your J♠ has one eye" in board.screen().note.text


def test_the_tips_stop_after_three_games():
    board = table(seed=1)
    board.press("deal")
    for _ in range(3):
        finish(board)
        board.press("rematch")
    assert "two eyes" not in jack_game(board, HUMAN, "beginner").screen().note.text


def test_the_lobby_opens_as_it_was_set_for_the_last_game():
    board = table(seed=1)
    for choice in "opponent steady", "length=1", "pace=fast", "deal":
        board.press(choice)
    finish(board)
    lobby = table("play", board.progress).screen()
    chosen = {menu.name: menu.value for menu in lobby.menus}
    assert (chosen["seat 1"], chosen["length"], chosen["pace"]) == ("steady", "1", "fast")
