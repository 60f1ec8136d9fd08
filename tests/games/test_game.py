import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import pretty
from sequence_teach.games.game import HUMAN
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES

from ..boards import game_from, table
from ..learner import make_move
from ..tables import PRESETS, TABLES


def take_turn(session, game):
    if game.bot_to_move:
        assert session.screen().pause
        session.tick()
    else:
        if session.screen().hand.curtain:
            session.press("look")
        view = game.position.view()
        make_move(session, view, sq.bot("steady", 0).choose(view))


@pytest.mark.parametrize(("players", "sides"), TABLES)
@pytest.mark.parametrize("rules", PRESETS)
def test_a_whole_game_at_every_table(players, sides, rules):
    lobby = table("play", seed=players)
    for choice in f"players={players}", f"sides={sides}", f"rules={rules}", "seat 2=human", "deal":
        lobby.press(choice)
    game = lobby.play.game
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
    assert sq.GameRecord.from_text(screen.tabs[-1].download.text).positions[-1] == game.position
    shown = " ".join(getattr(row, "text", row) for row in screen.tabs[0].rows)
    for cards in *game.position.hands, game.position.draw_pile, game.positions[0].draw_pile:
        assert " ".join(map(pretty, cards)) in shown


def two_seats(*seats):
    start = sq.Position.setup(hands=["7H 2S", "KD QC"], draw_pile="9C 8C 7C")
    return game_from(start, seats)


def test_the_computers_cards_stay_hidden_and_it_waits_for_its_pace():
    board = two_seats(HUMAN, "steady")
    board.click("d6")
    screen = board.screen()
    assert (screen.pause, screen.tabs[-1].download, len(board.play.game.positions)) == (
        1.3,
        None,
        2,
    )
    assert [held.card for held in screen.scene.hand] == ["2S", "9C"]
    assert [tab.title for tab in screen.tabs] == ["Moves", "Cards gone", "Help", "Options"]
    board.click("h8")
    assert "Wait" in board.screen().note.text
    assert len(board.play.game.positions) == 2


def test_moves_and_cards_gone():
    board = two_seats(HUMAN, "steady")
    board.click("d6")
    moves, gone, *_ = board.screen().tabs
    assert moves.rows[0].text == "1. You played 7♥ on d6."
    assert {card: count for card, count in gone.gone.items() if count} == {"7♥": 1}


def test_undo_goes_back_to_the_persons_last_move():
    board = two_seats(HUMAN, "steady")
    board.press("undo")
    board.click("d6")
    board.tick()
    board.press("undo")
    assert (board.play.game.positions, board.play.game.log) == (
        [two_seats(HUMAN, "steady").play.game.position],
        [],
    )


def test_the_curtain_hides_every_hand_between_people():
    board = two_seats(HUMAN, HUMAN)
    board.click("d6")
    assert (board.screen().scene.hand, len(board.play.game.positions)) == ((), 1)
    board.press("look")
    board.click("d6")
    assert board.screen().scene.hand == ()
    assert "Pass the device to Green" in board.screen().hand.curtain
    board.press("look")
    assert [held.card for held in board.screen().scene.hand] == ["KD", "QC"]
    board.press("undo")
    assert board.screen().scene.hand == ()


def test_a_game_between_computers_can_be_paused():
    board = two_seats("steady", "steady")
    board.tick()
    board.press("pause")
    board.tick()
    assert (board.screen().pause, len(board.play.game.positions)) == (None, 2)


def test_new_game_by_mistake_loses_nothing():
    lobby = table("play", seed=1)
    lobby.press("deal")
    take_turn(lobby, lobby.play.game)
    before = lobby.screen()
    for action in "new", "players=7", "players=3", "back":
        lobby.press(action)
    assert lobby.screen() == before


def test_my_tables_rules_are_the_default():
    progress = Progress()
    lobby, quick = table("play", progress), table("tonight", progress)
    progress.set(RULES, "black-wild")
    quick.refresh()
    lobby.refresh()
    lobby.press("deal")
    assert lobby.play.game.position.to_dict()["rules"] == "black-wild"
    rules = quick.play.game.position.rules
    assert (rules.wild_jacks, rules.dead_cards, rules.sequences_to_win) == ("JS JC", "lose-turn", 1)


def test_every_switch_is_playable():
    lobby = table("house-rules", seed=1)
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
    start = lobby.play.game.position
    assert start.rules == sq.Rules("JH JD", "lose-turn", start.rules.hand_sizes, 3, breakable=True)
    assert start.view().hand_sizes == (4,) * 5


def real_table(hand="7H 2S"):
    start = sq.Position.setup(hands=[hand, "KD QC"], draw_pile="9C 8C 7C")
    board = game_from(start, [HUMAN, "steady"], aids=False)
    board.pick(0)
    board.click("d6")
    return board


def held(board):
    return [card.card for card in board.screen().scene.hand]


def test_at_a_real_table_you_pick_first_and_nothing_helps():
    start = sq.Position.setup(green="b1 g9", hands=["7H 2S JD"])
    board = game_from(start, [HUMAN, "steady"], aids=False)
    board.click("d6")
    board.pick(0)
    scene = board.screen().scene
    assert (board.play.game.log, scene.marks) == ([], {})
    assert [str(card) for card in scene.hand] == [
        "7 of hearts",
        "2 of spades",
        "jack of diamonds, two eyes",
    ]


def test_at_a_real_table_you_draw_for_yourself():
    board = real_table()
    assert (held(board), board.screen().pause) == (["2S"], 5)
    board.press("draw")
    board.tick()
    assert held(board) == ["2S", "9C"]


def test_a_forgotten_draw_leaves_you_a_card_short_until_undone():
    board = real_table()
    board.tick()
    assert "forgot to draw" in board.screen().note.text
    board.press("draw")
    assert held(board) == ["2S"]
    board.press("undo")
    assert (held(board), list(board.play.game.draws.forgot)) == (["7H", "2S"], [])


def test_forgetting_every_draw_never_sticks_the_game():
    board = real_table(hand="7H")
    board.tick()
    assert held(board) == ["9C"]


@pytest.mark.parametrize("preset", PRESETS)
def test_the_guide_stops_once_for_each_rule(preset):
    progress = Progress()
    progress.set(RULES, preset)
    host, met = table("first-game", progress, seed=0), []
    game = host.play.game
    while host.play.stop or not game.position.is_over:
        if host.play.stop:
            moves = len(game.log)
            host.tick()
            assert (host.screen().note.tone, host.screen().pause, len(game.log)) == (
                "rule",
                None,
                moves,
            )
            met.append(host.play.stop.rule)
            host.press("go on")
        else:
            take_turn(host, game)
    assert len(met) == len(set(met))
    assert (met[:2], met[-1]) == (["Taking a turn", "Drawing"], "The end")
    jacks = {"Two-eyed jacks", "One-eyed jacks"}
    if preset != "official":
        jacks = {"Wild jacks", "Removing jacks"}
        assert not any("eye" in row for row in host.play.guide.tab().rows)
    assert {*jacks, "Sequences"} <= set(met)
