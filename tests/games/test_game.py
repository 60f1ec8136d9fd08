import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import pretty
from sequence_teach.games.game import HUMAN, Game
from sequence_teach.games.lobby import HouseLobby, Lobby
from sequence_teach.games.real_table import RealTable
from sequence_teach.games.session import FirstGame, QuickGame
from sequence_teach.progress.store import Progress

from ..learner import make_move
from ..tables import PRESETS, TABLES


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
    lobby = Lobby("play", seed=players)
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
    lobby = Lobby("play", seed=1)
    lobby.press("deal")
    take_turn(lobby, lobby.game)
    before = lobby.screen()
    for action in "new", "players=7", "players=3", "back":
        lobby.press(action)
    assert lobby.screen() == before


def test_my_tables_rules_are_the_default():
    progress = Progress()
    lobby, quick = Lobby("play", progress), QuickGame("tonight", progress)
    progress.set("rules", "black-wild")
    quick.refresh()
    lobby.press("deal")
    assert lobby.game.position.to_dict()["rules"] == "black-wild"
    rules = quick.game.position.rules
    assert (rules.wild_jacks, rules.dead_cards, rules.sequences_to_win) == ("JS JC", "lose-turn", 1)


def test_every_switch_is_playable():
    lobby = HouseLobby("house-rules", seed=1)
    for choice in (
        "wild=JH JD",
        "dead=lose-turn",
        "cards=4",
        "breakable=yes",
        "length=3",
        "players=5",
    ):
        lobby.press(choice)
    lobby.press("deal")
    start = lobby.game.position
    assert start.rules == sq.Rules("JH JD", "lose-turn", start.rules.hand_sizes, 3, breakable=True)
    assert start.view().hand_sizes == (4,) * 5


def real_table(hand="7H 2S"):
    start = sq.Position.setup(hands=[hand, "KD QC"], draw_pile="9C 8C 7C")
    game = RealTable(start, [HUMAN, "steady"], pace=1, seed=0)
    game.pick(0)
    game.click("d6")
    return game


def held(game):
    return [card.card for card in game.screen().scene.hand]


def test_at_a_real_table_you_pick_first_and_nothing_helps():
    game = RealTable(sq.Position.setup(green="b1 g9", hands=["7H 2S JD"]), [HUMAN, "steady"], 1)
    game.click("d6")
    game.pick(0)
    scene = game.screen().scene
    assert (game.log, scene.marks) == ([], {})
    assert [str(card) for card in scene.hand] == [
        "7 of hearts",
        "2 of spades",
        "jack of diamonds, two eyes",
    ]


def test_at_a_real_table_you_draw_for_yourself():
    game = real_table()
    assert (held(game), game.screen().pause) == (["2S"], 5)
    game.press("draw")
    game.tick()
    assert held(game) == ["2S", "9C"]


def test_a_forgotten_draw_leaves_you_a_card_short_until_undone():
    game = real_table()
    game.tick()
    assert "forgot to draw" in game.screen().note.text
    game.press("draw")
    assert held(game) == ["2S"]
    game.press("undo")
    assert (held(game), list(game.forgot)) == (["7H", "2S"], [])


def test_forgetting_every_draw_never_sticks_the_game():
    game = real_table(hand="7H")
    game.tick()
    assert held(game) == ["9C"]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_guide_stops_once_for_each_rule(preset):
    progress = Progress()
    progress.set("rules", preset)
    host, met = FirstGame("first-game", progress, seed=0), []
    game = host.game
    while game.stop or not game.position.is_over:
        if game.stop:
            moves = len(game.log)
            host.tick()
            assert (host.screen().note.tone, host.screen().pause, len(game.log)) == (
                "rule",
                None,
                moves,
            )
            met.append(game.stop.rule)
            host.press("go on")
        else:
            take_turn(host, game)
    assert len(met) == len(set(met))
    assert (met[:2], met[-1]) == (["Taking a turn", "Drawing"], "The end")
    assert {"Two-eyed jacks", "One-eyed jacks", "Sequences"} <= set(met)
