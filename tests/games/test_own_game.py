"""sq.play with a position, or with an opponent."""

import pytest

import sequence_teach as sq

from ..windows import on

ROW = sq.Position.setup(blue="c5 d5 e5 g5", green="a3", hands=["4H 2S", "3S"])


def move(board, card, space):
    board.pick([held.card for held in board.screen.scene.hand].index(card))
    board.click(space)


def reply(board):
    board.session.tick()
    board.wake()


def last_card(view):
    print("holding", *view.hand)
    return view.legal_moves()[-1]


def test_a_position_is_played_on_from_and_started_again():
    board = on(sq.play(ROW))
    assert board.screen.scene.chips == ROW.chips
    move(board, "4H", "f5")
    reply(board)
    game = board.session.play.game
    assert (game.position.sequences, game.moves[1].card) == ({"c5-g5": "blue"}, "3S")
    board.press("new")
    assert board.screen.scene.chips == ROW.chips


def test_each_position_keeps_its_own_game():
    move(on(sq.play(ROW)), "4H", "f5")
    other = sq.Position.setup(green="c5", turn=1, hands=["3S", "7H"])
    assert on(sq.play(other)).screen.hand.label == "Your hand (you are green)"
    assert "f5" in on(sq.play(ROW)).screen.scene.chips


@pytest.mark.parametrize("opponent", ["expert", sq.bot("expert")])
def test_one_of_our_opponents_sits_down_at_once(opponent):
    assert on(sq.play(opponent=opponent)).session.play.game.seats == ["human", "expert"]


def test_a_written_bot_plays_its_own_move_and_its_prints_are_shown():
    board = on(sq.play(ROW, opponent=last_card))
    move(board, "2S", "b1")
    reply(board)
    assert board.screen.scene.last == "f9"  # the second 3♠, in reading order
    assert board.screen.tabs[0].rows == ("Move 2: holding 3S",)


def test_a_whole_game_against_a_written_bot_can_be_reviewed():
    board = on(sq.play(opponent=lambda view: view.legal_moves()[0], seed=1))
    game, me = board.session.play.game, sq.bot("steady", seed=1)
    while not game.position.is_over:
        if game.choosing:
            game.play(me.choose(game.view()))
        reply(board)
    assert board.screen.task.startswith("You win")
    assert on(sq.review()).screen.graph
    assert "against your own bot" in on(sq.page("my-games")).shown.html.lower()
    assert "saved" not in [menu.name for menu in on(sq.play()).screen.menus]


@pytest.mark.parametrize(
    ("answer", "said"),
    [
        (lambda: 1 / 0, "ZeroDivisionError"),
        (lambda: None, "not a move"),
        (lambda: "KH g6", "legal"),
    ],
)
def test_a_faulty_bot_stops_the_game_until_it_is_mended(answer, said):
    def my_bot(view):
        return answer()

    board = on(sq.play(ROW, opponent=my_bot))
    move(board, "2S", "b1")
    reply(board)
    assert (said in board.screen.note.text, board.screen.pause) == (True, None)

    def answer():
        return "3S c1"

    reply(board := on(sq.play(ROW, opponent=my_bot)))
    assert {"b1", "c1"} <= board.screen.scene.chips.keys()


@pytest.mark.parametrize(
    ("table", "opponent", "said"),
    [
        (
            sq.Position.setup(blue="a5 b5 c5 d5 e5 f5 g5 h5 i5", sequences="a5-e5 e5-i5"),
            None,
            "game is over",
        ),
        (sq.Position.setup(hands=[""]), None, "has no cards"),
        ("jacks", "expert", "has its own opponents"),
        (last_card, None, "write opponent= in front"),
        ("play", "exprt", "Did you mean 'expert'"),
    ],
)
def test_what_cannot_be_played_is_explained(table, opponent, said):
    with pytest.raises(sq.SequenceError, match=said):
        sq.play(table, opponent=opponent)


def test_a_whole_match_is_not_one_game_to_review():
    result = sq.match(last_card, "random", games=2)
    for given in result, result.records:
        with pytest.raises(sq.SequenceError, match="Choose one game"):
            sq.review(given)
