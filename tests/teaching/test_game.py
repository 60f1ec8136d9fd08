import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import pretty
from sequence_teach.teaching.game import HUMAN, Game
from sequence_teach.teaching.lobby import Lobby

from ..tables import PRESETS, TABLES
from .learner import make_move


def take_turn(session, game):
    if game.bot_to_move:
        assert session.screen().pause
        session.tick()
    else:
        if session.screen().curtain:
            session.press("look")
        view = game.position.view()
        make_move(session, view, sq.bot("steady", 0).choose(view))


@pytest.mark.parametrize(("players", "sides"), TABLES)
@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_game_at_every_table(players, sides, rules):
    lobby = Lobby(seed=players)
    for choice in f"players={players}", f"sides={sides}", f"rules={rules}", "seat 2=human", "deal":
        lobby.press(choice)
    game = lobby.game
    assert [game.position.to_dict()[key] for key in ("players", "sides", "rules")] == [
        players,
        sides,
        rules,
    ]
    while not game.position.is_over:
        moves = len(game.positions)
        take_turn(lobby, game)
        assert len(game.positions) == moves + 1
    screen = lobby.screen()
    assert sq.GameRecord.from_text(screen.download[2]).positions[-1] == game.position
    shown = " ".join(getattr(row, "text", row) for row in screen.tabs[0].rows)
    for cards in *game.position.hands, game.position.draw_pile, game.positions[0].draw_pile:
        assert " ".join(map(pretty, cards)) in shown


def two_seats(*seats):
    start = sq.Position.setup(hands=["7H 2S", "KD QC"], draw_pile="9C 8C 7C")
    return Game(start, seats, pace=1, seed=0)


def test_the_computers_cards_stay_hidden_and_it_waits_for_its_pace():
    game = two_seats(HUMAN, "steady")
    game.click("d6")
    screen = game.screen()
    assert (screen.pause, screen.download, len(game.positions)) == (1, None, 2)
    assert [held.card for held in screen.scene.hand] == ["2S", "9C"]
    assert [tab.title for tab in screen.tabs] == ["Moves", "Cards gone"]
    game.click("h8")
    assert "Wait" in game.screen().note.text
    assert len(game.positions) == 2


def test_moves_and_cards_gone():
    game = two_seats(HUMAN, "steady")
    game.click("d6")
    moves, gone = game.screen().tabs
    assert moves.rows[0].text == "1. You played 7♥ on d6."
    assert {card: count for card, count in gone.gone.items() if count} == {"7♥": 1}


def test_undo_goes_back_to_the_persons_last_move():
    game = two_seats(HUMAN, "steady")
    game.press("undo")
    game.click("d6")
    game.tick()
    game.press("undo")
    assert (game.positions, game.log) == ([two_seats(HUMAN, "steady").position], [])


def test_the_curtain_hides_every_hand_between_people():
    game = two_seats(HUMAN, HUMAN)
    game.click("d6")
    assert (game.screen().scene.hand, len(game.positions)) == ((), 1)
    game.press("look")
    game.click("d6")
    assert game.screen().scene.hand == ()
    assert "Pass the device to Green" in game.screen().curtain
    game.press("look")
    assert [held.card for held in game.screen().scene.hand] == ["KD", "QC"]
    game.press("undo")
    assert game.screen().scene.hand == ()


def test_a_game_between_computers_can_be_paused():
    game = two_seats("steady", "steady")
    game.tick()
    game.press("pause")
    game.tick()
    assert (game.screen().pause, len(game.positions)) == (None, 2)


def test_new_game_by_mistake_loses_nothing():
    lobby = Lobby(seed=1)
    lobby.press("deal")
    take_turn(lobby, lobby.game)
    before = lobby.screen()
    for action in "new", "players=7", "players=3", "back":
        lobby.press(action)
    assert lobby.screen() == before
