"""The coach at a game: hints and the tutor."""

from itertools import product

import pytest

import sequence_teach as sq
from sequence_teach.coach.calibration import is_calibrated
from sequence_teach.games.game import HUMAN
from sequence_teach.progress.progress import Progress
from sequence_teach.review.choice import chosen
from sequence_teach.ui.screen import Link

from ..boards import game_from, table
from ..learner import make_move

DANGER = sq.Position.setup(
    blue="c2 d2 e2 f2 g2 c4 d4 e4",
    green="h3 h4 h6 h7 b8 c8 d8 e8 f8",
    hands=["9D 3S 3C 2C 7S 9S 5D"],
)


def test_percentages_are_only_for_tables_that_were_checked():
    assert is_calibrated(sq.Position.deal(rules={"wild_jacks": "JS JH"}).state.table)
    for players, rules in product((2, 3, 4), ("official", "red-wild", "black-wild")):
        assert is_calibrated(sq.Position.deal(players, rules=rules).state.table)
    assert not is_calibrated(sq.Position.deal(12).state.table)
    assert not is_calibrated(sq.Position.deal(rules={"breakable": True}).state.table)


def test_a_hint_gives_the_idea_and_then_the_move():
    board = game_from(DANGER, [HUMAN, "steady"])
    board.press("hint")
    assert board.screen().note.text.startswith("Green wins with one more chip in the red column.")
    assert "9♦" not in board.screen().note.text
    assert board.screen().scene.lines["h3-h7"] == "threat"
    assert (board.screen().scene.marks, board.screen().hand.pointed) == ({"h5": "threat"}, ())
    board.press("hint")
    assert "your 9♦ here covers the gap" in board.screen().note.text
    assert "h3-h7" in board.screen().pointing
    assert (board.screen().scene.marks, board.screen().hand.pointed) == ({"h5": "answer"}, (0,))


def test_a_four_that_cannot_be_stopped_is_mentioned_once_in_a_game():
    position = sq.Position.setup(
        green="h3 h4 h6 h7 b8 c8 d8 e8 f8",
        hands=["2S 3S 4S 5S 6S", "AS AS QS QS"],
        draw_pile="7S KS 8S KS",
    )
    board, hints = game_from(position, [HUMAN, "beginner"]), []
    for space in "b1", "c1":
        board.press("hint")
        board.press("hint")
        hints.append(board.screen().note.text)
        board.click(space)
        board.tick()
    assert hints[0].startswith("Green wins with one more chip")
    assert "Green" not in hints[1]


def test_the_tutor_stops_a_blunder():
    board = game_from(DANGER, [HUMAN, "steady"])
    board.press("tutor=yes")
    board.click("c1")
    assert [b.label for b in board.screen().choices] == ["Think again", "Play it anyway"]
    assert board.screen().note.text == sq.advise(DANGER.view(), "3S c1").text
    assert board.screen().scene.marks == {"c1": "wrong", "h5": "threat"}
    board.press("think again")
    board.press("play anyway")  # too late
    assert board.play.game.position == DANGER
    board.click("c1")
    board.press("play anyway")
    assert board.play.game.position == DANGER.play("3S c1")
    board.press("undo")
    board.click("h5")
    assert board.play.game.position == DANGER.play("9D h5")


def test_the_tutor_stops_a_small_slip_that_leaves_a_win_open():
    position = sq.Position.setup(
        blue="d2 c3 g3 b4 f5 h5 c6 d7 f7 c8 h8",
        green="e3 d4 e4 f4 c5 e5 g5 d6 a7 c7 b8",
        hands=["5H AH 10S AS 9H QH 2C"],
        last_move="7C c5",
    )
    slips = [m for m in position.legal_moves() if sq.advise(position.view(), m).grade == "doubtful"]
    board = game_from(position, [HUMAN, "steady"])
    board.press("tutor=yes")
    make_move(board, position.view(), slips[0])
    assert board.screen().note.text.startswith("Green wins with one more chip")
    assert board.play.game.position == position


def play_to_the_end(host, name="beginner"):
    """Returns the numbers of the moves that the tutor stopped, and each hint."""
    bot, stopped, hints = sq.bot(name, 0), [], {}
    while not (played := host.play.game).position.is_over:
        while host.play.stop:
            host.press("go on")
        if played.choosing:
            view, number = played.position.view(), len(played.log) + 1
            host.press("hint")
            host.press("hint")
            hints[number] = host.play.coach.advice.move
            make_move(host, view, bot.choose(view))
            if host.play.coach.held:
                stopped.append(number)
                host.press("play anyway")
        host.tick()
    while host.play.stop:
        host.press("go on")
    return stopped, hints


@pytest.mark.parametrize("name", ["play", "first-game"])
def test_hint_tutor_and_review_agree(name):
    progress, blunders = Progress(), 0
    host = table(name, progress, seed=3)
    host.press("deal")
    host.press("tutor=yes")
    for _ in range(3):
        stopped, hints = play_to_the_end(host)
        assert host.screen().onward == Link("Review", "review.ipynb")
        review = chosen(progress.me).review
        assert review.record == host.play.game.record()
        blunders_made = [turn.number for turn in review.turns if turn.grade == "blunder"]
        left_open = [turn.number for turn in review.turns if turn.is_slip and turn.threats_left]
        assert {*blunders_made} <= {*stopped} <= {*blunders_made, *left_open}
        assert all(hints[t.number] == sq.advise(t.position.view()).move for t in review.turns)
        blunders += len(stopped)
        host.press("new")
        host.press("deal")
    assert blunders
