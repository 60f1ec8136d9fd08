"""Matches for a learner's own bot."""

import sys

import pytest

import sequence_teach as sq
from sequence_teach.bots.match import Score


def first(view):
    return view.legal_moves()[0]


def test_a_bot_ties_with_itself_and_may_answer_in_text():
    result = sq.match(first, lambda view: str(first(view)).lower(), games=20)
    assert (result.games, result.share, result.verdict) == (20, 0.5, "too close to call")


def test_verdicts_and_tables():
    assert sq.match("steady", first, games=30, players=3).verdict == "stronger"
    assert "Against steady: won 0 of 10" in repr(sq.match("random", sq.bot("steady"), games=10))


def test_the_ladder_stops_at_a_stronger_rung(capsys):
    sq.ladder("beginner", games=100)
    rungs = [line.split()[1] for line in capsys.readouterr().out.splitlines()]
    assert rungs == ["random:", "beginner:", "casual:"]


def raises(view):
    return view.hand[99]


@pytest.mark.parametrize(
    ("bot", "said"),
    [
        (raises, r"raises raised IndexError .* on line \d+: return view.hand\[99\]"),
        (lambda view: None, "returned None, which is not a move. Does every path"),
        (lambda view: view.legal_moves(), "which is not a move"),
        (lambda view: f"{view.hand[1]} a1", "not legal. .*corner"),
        (lambda view: "gibberish", "played 'gibberish', which is not legal"),
        (lambda view: sq.gaps(view, None, "blue"), "a swap or a pass has none"),
        (lambda: 1, "raised TypeError"),
        (lambda view: sys.exit(), "tried to close Python"),
    ],
)
def test_a_faulty_bot_is_shown_the_position(bot, said):
    with pytest.raises(sq.SequenceError, match=said) as caught:
        sq.match(bot, "random")
    assert "Blue to move. Seat 0 holds" in str(caught.value)
    assert "Its legal moves: " in str(caught.value)


@pytest.mark.parametrize(
    ("request_", "said"),
    [
        ({"rival": "expret"}, "Did you mean 'expert'"),
        ({"rival": 7}, "7 is not a bot"),
        ({"games": 10**9}, "from 1 to 100,000"),
        ({"rule": "official"}, "Did you mean 'rules'"),
    ],
)
def test_bad_requests(request_, said):
    with pytest.raises(sq.SequenceError, match=said):
        sq.match(first, **{"rival": "random"} | request_)


def test_moves_can_be_compared_so_that_a_tie_of_scores_is_no_error():
    moves = [sq.Move("7H", "d6"), sq.Move("7H"), sq.Move(), sq.Move("7H", "d6", ["d6-h6"])]
    assert [*map(str, sorted(moves))] == ["7H d6", "7H d6 d6-h6", "pass", "swap 7H"]
    assert max((1, move) for move in moves) == (1, sq.Move("7H"))


def test_gaps():
    view = sq.Position.setup(blue="c1 d1", green="b2", hands=["2S"]).view()
    assert sq.gaps(view, "B1", "blue") == [
        ("2S", "5S"),
        ("2S", "5S", "6S"),
        ("2S", "4C", "3D", "4C", "4H"),
    ]
    with pytest.raises(sq.SequenceError, match="no side called 'red'"):
        sq.gaps(view, "b1", "red")


def test_an_interval_counts_deals():
    score = Score()
    for results in [[1, 1], [0, 0], [1, 0], [0.5, 0.5]] * 1000:
        score.add(results)
    assert (score.games, score.won, score.drawn, score.share) == (8000, 3000, 2000, 0.5)
    assert score.interval[1] - 0.5 == pytest.approx(1.96 * (0.125 / 4000) ** 0.5, rel=0.01)
