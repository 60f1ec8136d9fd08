"""What can be seen of a match: its games, its progress, and what its bots print."""

import io
import random
import sys
from itertools import count

import pytest

import sequence_teach as sq
from sequence_teach.bots import progress_bar

from ..windows import on


def first(view):
    return view.legal_moves()[0]


@pytest.mark.parametrize(
    ("table", "seats"),
    [
        ({}, [0, 1, 0, 1]),
        ({"players": 3}, [0, 1, 2, 0, 1, 2]),
        ({"players": 4, "rules": sq.Rules(dead_cards="lose-turn")}, [0, 1, 0, 1]),
    ],
)
def test_the_records_are_the_games_that_were_played_even_by_a_bot_that_never_repeats(table, seats):
    played = []

    def erratic(view):
        played.append((view, random.choice(view.legal_moves())))
        return str(played[-1][1])

    result = sq.match(erratic, "random", games=4, **table)
    assert [record.seat for record in result.records] == seats
    replayed, won, lost = [], 0, []
    for record in result.records:
        end = record.positions[-1]
        side, turns = end.side_of(record.seat), zip(record.positions, record.moves, strict=False)
        replayed += [(at.view(), move) for at, move in turns if at.side_of(at.turn) == side]
        won += end.winner == side
        lost += [record] * (end.winner not in (side, None))
        assert end.is_over
    assert (replayed, won, lost) == (played, result.won, [*result.losses])


def test_the_records_are_used_like_a_list():
    result = sq.match("steady", first, games=4)
    records = result.records
    assert [*records[2:]] == [records[2], records[-1]] == [*reversed(records)][1::-1]
    assert sq.GameRecord.from_text(records[1].to_text()) == records[1]
    with pytest.raises(IndexError, match=r"no game 4 in this list\. They go from 0 to 3"):
        records[4]
    with pytest.raises(sq.SequenceError, match="a whole number"):
        records["0"]
    with pytest.raises(sq.SequenceError, match="There are no games"):
        result.losses[0]


def test_each_review_keeps_its_own_game_and_takes_the_side_of_the_bot(home):
    records = sq.match(first, "steady", games=2).records
    blue, green = on(sq.review(records[0])), on(sq.review(records[1]))
    for window, name in (blue, "Blue"), (green, "Green"):
        window.wake()
        screen = window.session.screen()
        assert f"{name} (first) played" in screen.task
        assert screen.heading.title == "first against steady"
    assert not (home / "progress.jsonl").exists()


def test_prints_are_shown_at_both_ends_and_counted_in_between(capsys):
    moves = count(1)

    def chatty(view):
        number = next(moves)
        print("move", number, file=sys.stderr if number % 2 else sys.stdout)
        return first(view)

    sq.match(chatty, "random", games=4)
    total, shown = next(moves) - 1, capsys.readouterr()
    assert shown.out.splitlines() == [
        *(f"move {number}" for number in range(1, 21)),
        f"… It printed {total} lines in all. These are the last ones:",
        *(f"move {number}" for number in range(total - 4, total + 1)),
    ]
    assert not shown.err


def test_what_led_to_an_error_is_shown_and_a_line_that_never_ends_is_cut(capsys):
    def stumbles(view):
        print("x" * 1000, end="")
        if len(view.chips) > 20:
            print("\nabout to fall", end="")
            return None
        return first(view)

    before = sys.stdout, sys.stderr
    with pytest.raises(sq.SequenceError, match="not a move"):
        sq.match(stumbles, "random")
    assert capsys.readouterr().out == f"{'x' * 300}…\nabout to fall\n"
    assert (sys.stdout, sys.stderr) == before


class Terminal(io.StringIO):
    def isatty(self):
        return True


@pytest.mark.parametrize(
    ("work", "said"),
    [
        (lambda: sq.match(first, "random", games=5), "Games against random |"),
        (lambda: sq.ladder(first, games=4), " of 4, "),
        (lambda: sq.check("is_dead", lambda spaces: "open" not in spaces), "Cases for is_dead"),
    ],
)
@pytest.mark.parametrize(
    ("stream", "seconds", "has_bar"),
    [(Terminal, 1, True), (Terminal, 0, False), (io.StringIO, 1, False)],
)
def test_only_long_work_that_is_watched_has_a_bar(
    work, said, stream, seconds, has_bar, monkeypatch
):
    """The clock moves on by `seconds` at each step."""
    monkeypatch.setattr(progress_bar, "monotonic", count(0, seconds).__next__)
    monkeypatch.setattr(sys, "stderr", shown := stream())
    work()
    assert (said in shown.getvalue(), bool(shown.getvalue())) == (has_bar, has_bar)
    assert not shown.getvalue().rstrip("\r").rpartition("\r")[2].strip()  # it is wiped at the end
