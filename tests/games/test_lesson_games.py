"""The short games that end the first lessons."""

from statistics import mean

import pytest

import sequence_teach as sq
from sequence_teach.engine.cards import JACKS
from sequence_teach.games.lesson_games import LESSON_GAMES, deals_of, set_out
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES

from ..boards import table
from ..learner import make_move
from ..tables import PRESETS

DEALS = [(topic, number) for topic in LESSON_GAMES for number in range(4)]
RULE_COMES_UP = {
    "start": ["lights up its spaces", "Try to fill this line"],
    "turn": ["can only go on the other", "boxed in"],
    "sequences": ["Block it with your", "A corner counts as a free chip"],
    "jacks": ["takes off", "it's wild"],
    "dead-cards": ["is dead: both its spaces are covered"],
    "winning": ["can share one chip with your first"],
}


def board_for(topic, number=0, preset="official", seed=0):
    progress = Progress()
    progress.set(RULES, preset)
    board = table(topic, progress, seed)
    for _ in range(number):
        board.press("new")
    return board


def play_on(board, player, turns=200):
    """Returns all that the board said."""
    game, said = board.play.game, []
    while not game.position.is_over and len(game.log) < turns:
        said.append(board.screen().note.text)
        if game.bot_to_move:
            board.tick()
        else:
            view = game.position.view()
            make_move(board, view, player.choose(view))
    return " ".join(said)


@pytest.mark.parametrize(("topic", "number"), DEALS)
@pytest.mark.parametrize("preset", PRESETS)
def test_the_lessons_rule_comes_up_under_the_familys_rules(topic, number, preset):
    board = board_for(topic, number, preset)
    rules, familys = board.play.game.position.rules, sq.Position.deal(rules=preset).rules
    assert (rules.wild_jacks, rules.dead_cards) == (familys.wild_jacks, familys.dead_cards)
    said = play_on(board, sq.bot("random", seed=number), turns=5)
    assert [words for words in RULE_COMES_UP[topic] if words not in said] == []
    assert preset == "official" or "eye" not in said


@pytest.mark.parametrize(("topic", "number"), DEALS)
def test_a_beginner_usually_wins_in_about_ten_turns(topic, number):
    start, wins, turns = set_out(topic, deals_of(topic)[number], "official"), [], []
    for seed in range(5000, 5040):  # not the games that chose the deal
        position, players = start, [sq.bot("beginner", seed=2 * seed + n) for n in (0, 1)]
        while not position.is_over:
            if topic in ("start", "turn", "sequences"):
                hand = position.view().hand
                assert not any(card in JACKS or position.state.is_dead(card) for card in hand)
            position = position.play(players[position.turn].choose(position.view()))
        wins.append(position.winner == "blue")
        turns.append(position.state.turns_played - start.state.turns_played)
    assert mean(wins) > 0.6
    assert 6 < mean(turns) < 17


def test_a_reload_keeps_the_game_and_its_tip_and_undo_takes_a_move_back():
    board = board_for("start")
    first = board.screen()
    play_on(board, sq.bot("beginner", seed=1), turns=2)
    again = table("start", board.progress)
    assert again.screen().scene == board.screen().scene
    assert "Try to fill this line" in again.screen().note.text
    again.press("undo")
    assert again.screen().scene.chips == first.scene.chips


def test_another_go_is_another_deal_and_a_win_climbs_no_ladder():
    board, starts = board_for("start"), []
    for _ in range(4):
        starts.append(board.screen().scene.chips)
        play_on(board, sq.bot("steady", seed=1))
        board.press("new")
    assert all(starts.count(start) == 1 for start in starts)
    lobby = table("play", board.progress).screen()
    assert [menu.value for menu in lobby.menus if menu.name == "seat 1"] == ["beginner"]


def test_a_hint_marks_a_move_that_can_be_played():
    board = board_for("turn")
    board.press("hint")
    screen, view = board.screen(), board.play.game.position.view()
    (space,), (place,) = screen.scene.marks, screen.hand.pointed
    assert sq.Move(view.hand[place], space) in view.legal_moves()
    assert space in screen.pointing
    assert space not in screen.note.text
