"""Reviewing a game: retries, files, and My games."""

import pytest

import sequence_teach as sq
from sequence_teach.games.game import HUMAN
from sequence_teach.games.saved import next_rung, saved_games
from sequence_teach.progress.events import Played
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from sequence_teach.progress.under_review import put_under_review
from sequence_teach.review.choice import chosen
from sequence_teach.review.judging import Review
from sequence_teach.review.my_games import MyGames
from sequence_teach.review.summary import ReviewSummary
from tools.measure.expert import game

from ..boards import review_of, table
from ..coach.test_coach import play_to_the_end
from ..learner import make_move


def test_a_card_that_was_never_drawn_is_not_held_against_the_player():
    record = game(1, "steady", "steady")
    drawn = record.positions[1].hands[0][-1]
    whole, short = (Review(record, 0, forgot).turns[1].position.view() for forgot in ((), (0,)))
    assert sorted(whole.hand) == sorted((*short.hand, drawn))


def test_retrying_accepts_any_move_about_as_good():
    progress = Progress()
    board, page = review_of(progress), ReviewSummary(progress)
    turn = board.source.choice.review.key_moves[0]
    view = turn.position.view()
    good = [move for move in view.legal_moves() if turn.opinion.grade(move) == "good"]
    assert sq.advise(view, turn.move).principle.words[:-1] in board.screen().note.text
    for move in turn.move, *good:
        page.press(f"go {turn.number}")
        board.refresh()
        assert board.screen().task.startswith(f"Move {turn.number}: ")
        board.press("again")
        make_move(board, view, move)
        assert board.attempt.solved == (move in good)
    board.press("back")
    for _ in range(99):
        board.press("later")
    assert board.screen().task.endswith("has won.")


def test_a_change_of_my_tables_rules_leaves_a_retry_as_it_is():
    board = review_of(Progress())
    for action in "later", "again":
        board.press(action)
    before = board.screen()
    board.progress.set(RULES, "red-wild")
    board.refresh()
    assert before.heading.title.endswith("again")
    assert board.screen() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_reviewing_a_file(encoding):
    progress, record = Progress(), game(2, *["casual"] * 3, players=12)
    page = ReviewSummary(progress)
    page.receive("record", "game.txt", record.to_text().replace("\n", "\r\n").encode(encoding))
    page.press("seat=5")
    assert (chosen(progress.me).review.record, chosen(progress.me).review.seat) == (record, 5)
    standings = {step.standing for step in review_of(progress).screen().graph.steps}
    assert {"", "about even"} <= standings <= {"", "high", "about even", "low"}
    with pytest.raises(sq.SequenceError, match=r"Can't review notes\.txt\. This is not a game"):
        page.receive("record", "notes.txt", b"milk, eggs")
    assert chosen(progress.me).review.record == record


def test_my_games_and_the_next_rung():
    progress = Progress()
    lobby, page = table("play", progress, seed=1), MyGames(progress)
    for _ in range(5):
        lobby.press("seat 1=beginner")
        lobby.press("deal")
        play_to_the_end(lobby, "steady")
        lobby.press("new")
    games = saved_games(progress.me)
    assert [one.outcome == "won" for one in games] == [
        one.record().positions[-1].winner == "blue" for one in games
    ]
    assert (next_rung(games[:2]), next_rung(games)) == ("beginner", "casual")
    assert table("play", progress).showing.seats() == [HUMAN, "casual"]
    while "data-more" in page.html():
        page.press("more")
    seen = [zip(one.record().positions, one.record().moves, strict=False) for one in games]
    grades = [[sq.advise(p.view(), move).grade for p, move in one if p.turn == 0] for one in seen]
    mistakes = ", ".join(str(one.count("mistake") + one.count("blunder")) for one in grades)
    assert f"oldest first: {mistakes}" in page.html()
    assert "Against Beginner" in page.html()
    page.press(f"review {games[0].id}")
    assert chosen(progress.me).game == games[0].id


def test_a_damaged_game_is_listed_but_never_breaks_the_page():
    progress = Progress()
    fields = {"table": "play", "aids": True, "pace": "fast", "forgot": [[]], "result": "<b>"}
    progress.save(Played(game="a", deal={"players": 2}, seats=[HUMAN], moves="x", **fields))
    deal = {"players": 2, "sides": 2, "rules": "official", "seed": 1}
    progress.save(Played(game="b", deal=deal, seats=[HUMAN, "steady"], moves="x", **fields))
    put_under_review(progress, "b")
    page = MyGames(progress)
    page.press("more")
    assert "A damaged game" in page.html()
    assert "<b>" not in page.html()
    assert chosen(progress.me).title == "A sample game"
    with pytest.raises(sq.SequenceError, match="damaged"):
        page.press("review b")
