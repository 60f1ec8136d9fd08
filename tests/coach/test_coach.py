"""The coach: its judgement, its reasons, the tutor, and the review."""

import re

import pytest

import sequence_teach as sq
from sequence_teach.analysis.odds import next_seat, threat
from sequence_teach.coach import advice
from sequence_teach.coach.opinion import Opinion, is_calibrated, opinion
from sequence_teach.games.game import HUMAN
from sequence_teach.games.saved import next_rung, saved_games
from sequence_teach.progress.events import Played
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.under_review import put_under_review
from sequence_teach.review.choice import chosen
from sequence_teach.review.judging import Review
from sequence_teach.review.my_games import MyGames
from sequence_teach.review.summary import ReviewSummary
from sequence_teach.wording.moves import percent
from tools.measure_expert import game

from ..boards import game_from, review_of, table
from ..learner import make_move
from ..tables import TABLES

DANGER = sq.Position.setup(
    blue="c2 d2 e2 f2 g2 c4 d4 e4",
    green="h3 h4 h6 h7 b8 c8 d8 e8 f8",
    hands=["9D 3S 3C 2C 7S 9S 5D"],
)


def test_the_reason_is_the_exact_chance():
    view, move = DANGER.view(), sq.Move("3S", "c1")
    judged, chance = opinion(view), threat(view.after(move), 1).chance
    assert (str(judged.best), judged.grade(move)) == ("9D h5", "blunder")
    said = advice.objection(judged, move)
    assert said.startswith("This leaves h5 open to 9♦ or a two-eyed jack: green's chance of a ")
    assert f"sequence is {percent(chance)}. The coach prefers another move, by " in said
    assert f"from {percent(chance)} to 0%" in advice.recommendation(judged)


def test_letting_a_win_go_is_a_blunder_however_safe():
    view = sq.Position.setup(blue="c2 d2 e2 f2 g2 c5 d5 e5 f5", hands=["JD JC 2S"]).view()
    move = sq.Move("2S", "b1")
    assert opinion(view).grade(move) == "blunder"
    assert opinion(view).chances[move] < 1
    assert advice.objection(opinion(view), move).startswith("You can win the game on this turn.")


@pytest.mark.parametrize(("players", "sides"), TABLES)
def test_it_has_words_for_every_move_at_every_table(players, sides):
    rules = ["official", "black-wild", {"breakable": True}][players % 3]
    record = game(players, *["casual"] * 3, players=players, sides=sides, rules=rules)
    for position, played in [*zip(record.positions, record.moves, strict=False)][:90]:
        judged = Opinion(view := position.view())
        assert judged.grade(sq.bot("expert").choose(view)) == "good"
        assert (judged.loss(judged.best), judged.grade(judged.best)) == (0, "good")
        assert not re.search(r"\b[a-j]\d+\b", advice.idea(judged))  # which would give it away
        for move in played, view.legal_moves()[-1]:
            said = advice.comparison(judged, move), advice.objection(judged, move)
            assert all(text.endswith(".") for text in said)
            assert judged.in_figures or "point" not in "".join(said)
            if (quoted := re.search(r"of a sequence is (\d+%)", said[1])) and sides == 2:
                assert quoted[1] == percent(threat(view.after(move), next_seat(view)).chance)


def test_percentages_are_only_for_tables_that_were_checked():
    assert is_calibrated(sq.Position.deal(rules={"wild_jacks": "JS JH"}).state.table)
    assert not is_calibrated(sq.Position.deal(12).state.table)
    assert not is_calibrated(sq.Position.deal(rules={"breakable": True}).state.table)


def test_a_hint_gives_the_idea_and_then_the_move():
    board = game_from(DANGER, [HUMAN, "steady"])
    board.press("hint")
    assert board.screen().note.text.startswith("Green is one chip short")
    assert not board.screen().scene.marks
    board.press("hint")
    assert board.screen().note.text.startswith("The coach's move: 9♦ on h5.")
    assert (board.screen().scene.marks, board.screen().pointed) == ({"h5": "answer"}, (0,))


def test_the_tutor_stops_a_blunder():
    board = game_from(DANGER, [HUMAN, "steady"])
    board.press("tutor")
    board.click("c1")
    assert [b.label for b in board.screen().choices] == ["Think again", "Play it anyway"]
    board.press("think again")
    board.press("play anyway")  # too late
    assert board.play.game.position == DANGER
    board.click("c1")
    board.press("play anyway")
    assert board.play.game.position == DANGER.play("3S c1")
    board.press("undo")
    board.click("h5")
    assert board.play.game.position == DANGER.play("9D h5")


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
            hints[number] = host.screen().note.text
            make_move(host, view, bot.choose(view))
            if host.play.coach.held:
                stopped.append(number)
                host.press("play anyway")
        host.tick()
    return stopped, hints


@pytest.mark.parametrize("name", ["play", "first-game"])
def test_hint_tutor_and_review_agree(name):
    progress, blunders = Progress(), 0
    host = table(name, progress, seed=3)
    host.press("deal")
    host.press("tutor")
    for _ in range(3):
        stopped, hints = play_to_the_end(host)
        assert host.screen().onward == ("Review", "review.ipynb")
        review = chosen(progress.me).review
        assert review.record == host.play.game.record()
        assert [turn.number for turn in review.turns if turn.grade == "blunder"] == stopped
        assert all(hints[t.number] == advice.recommendation(t.opinion) for t in review.turns)
        blunders += len(stopped)
        host.press("new")
        host.press("deal")
    assert blunders


def test_the_account_adds_up_and_expert_makes_no_slip():
    account = Review(game(1, "expert", "beginner")).account
    assert sum(account[:4]) == pytest.approx(account.end)
    assert pytest.approx(0, abs=1e-6) == account.our_play < account.their_play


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
    assert board.screen().graph.steps[board.source.index].flag.startswith(f"Move {turn.number}, a ")
    for move in turn.move, *good:
        page.press(f"retry {turn.number}")
        board.refresh()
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
    board.progress.set("rules", "red-wild")
    board.refresh()
    assert before.title.endswith("again")
    assert board.screen() == before


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_reviewing_a_file(encoding):
    progress, record = Progress(), game(2, *["casual"] * 3, players=12)
    page = ReviewSummary(progress)
    page.receive("record", "game.txt", record.to_text().replace("\n", "\r\n").encode(encoding))
    page.press("seat=5")
    assert (chosen(progress.me).review.record, chosen(progress.me).review.seat) == (record, 5)
    assert "are not reliable" in page.html()
    screen = review_of(progress).screen()
    assert (screen.status, screen.graph.labels[0]) == ("", "Ahead")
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
    assert table("play", progress).screen().menus[-1].value == "casual"
    while "data-more" in page.html():
        page.press("more")
    lost = ", ".join(str(round(100 * Review(one.record()).lost)) for one in games)
    assert f"oldest first: {lost}" in page.html()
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
