"""The log grows with the moves made, and is compacted without losing anything."""

import json
import shutil
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.exercises.sittings import sittings
from sequence_teach.games.saved import saved_games
from sequence_teach.progress.lines import read_log
from sequence_teach.progress.settings import DAMAGE_SEEN
from tools.harness.saved_progress import progress_in

from ..boards import table
from ..tabs import Tab, moves_on, play_out, press, restore, take_turn
from .test_progress import SAMPLE, solve


def old_log(games, moves=60):
    """As format 1 was written: the whole game again after each move."""
    lines = [{"format": 1}]
    game = json.loads(SAMPLE.read_text().splitlines()[8])
    for number in range(games * moves):
        time = f"2026-01-01T00:00:{number // 1000:02}.{number % 1000:03}+00:00"
        so_far = ",".join(["10H d10"] * (number % moves + 1))
        lines += [game | {"id": str(number), "time": time, "game": str(number // moves)}]
        lines[-1]["moves"] = so_far
    return "".join(f"{json.dumps(line)}\n" for line in lines)


@pytest.fixture
def log(home):
    home.mkdir()
    return home / "progress.jsonl"


def lengths(progress):
    return [len(one.moves.split(",")) for one in progress.me.games.values()]


def test_a_late_move_takes_no_more_room_than_an_early_one(home, log):
    board = Tab(home).table("play")
    press(board, "seat 0=random", "seat 1=random", "deal")
    play_out(board)
    _, _, *moves, last, _ = log.read_text().splitlines()
    assert len(moves) > 60
    assert max(map(len, moves)) < 230
    assert json.loads(last)["moves"].split(",") == moves_on(board)


@pytest.mark.parametrize(
    ("lost", "finish", "kept"), [(1, False, 12), (5, False, 4), (5, True, 999)]
)
def test_one_damaged_move_costs_nothing_and_many_never_make_a_false_game(
    home, log, lost, finish, kept
):
    board = Tab(home).table()
    for _ in range(12):
        take_turn(board)
    if finish:
        play_out(board)
    lines = log.read_text().splitlines(keepends=True)  # the header and the deal, then the moves
    log.write_text("".join([*lines[:6], "oops\n", *lines[6 + lost :]]))
    later = progress_in(home)
    assert [one.moves.split(",") for one in later.me.games.values()] == [moves_on(board)[:kept]]
    assert "damaged line" in later.warning


def test_an_old_log_is_compacted_when_it_is_opened_and_a_copy_is_kept(home, log):
    log.write_text(text := old_log(50))
    assert lengths(progress_in(home)) == lengths(progress_in(home)) == [60] * 50
    assert len(log.read_text().splitlines()) == 51
    assert [path.read_text() for path in home.glob("progress-old-*")] == [text]


def test_a_notebook_that_was_open_during_a_compaction_misses_nothing(home, log):
    shutil.copy(SAMPLE, log)
    one, other = progress_in(home), progress_in(home)
    solve(other, "a")
    for number in range(2500):
        one.set(DAMAGE_SEEN, number)
    solve(one, *map(str, range(10)))
    assert len(log.read_text().splitlines()) < 600
    solve(other, "b")
    for progress in other, progress_in(home):
        assert (len(progress.me.stars), progress.me.setting(DAMAGE_SEEN)) == (14, 2499)
        assert (progress.me.name, progress.warning) == ("Zoë", "")


def test_a_compaction_that_fails_leaves_the_log_as_it_was(home, log, monkeypatch):
    def refuse(*_):
        raise PermissionError(13, "Access is denied")

    log.write_text(text := old_log(50))
    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", refuse)
        solve(progress := progress_in(home), "a")
    assert (log.read_text(), "Access is denied" in progress.warning) == (text, True)
    solve(progress, "b")
    again = progress_in(home)
    assert ([*again.me.stars], len(again.me.games)) == (["a", "b"], 50)
    assert len([*home.glob("progress*")]) == 3  # with the lock, and one copy


def test_an_old_log_of_over_8_mb_restores(home, log):
    text = old_log(200, 120)
    assert len(text) > 15_000_000
    restore(Tab(home).page("map"), text)
    assert (lengths(progress_in(home)), log.stat().st_size < 300_000) == ([120] * 200, True)


@pytest.mark.parametrize("junk", ["x\n", "{\n", '{"type":"attempt"}\n'])
def test_a_file_that_is_mostly_damage_is_refused(junk):
    with pytest.raises(sq.SequenceError, match="More than 1,000 of its lines are damaged"):
        read_log(SAMPLE.read_text() + junk * (8_000_000 // len(junk)))


def test_format_2_opens_whole(home, log):
    shutil.copy(SAMPLE.with_name("progress-2.jsonl"), log)
    progress = progress_in(home)
    me = progress.me
    assert ([one.name for one in progress.history.people], progress.warning) == (["Ana"], "")
    assert ([*me.stars.values()], me.preset, [*me.puzzles]) == ([3], "red-wild", ["mine-1"])
    assert len(table("tonight", progress).play.game.moves) == 3


def test_format_2_keeps_its_sittings_and_a_game_carried_on_from_its_end(home, log):
    shutil.copy(SAMPLE.with_name("progress-2-resit.jsonl"), log)
    me = progress_in(home).me
    assert [[*each.marks.values()] for each in sittings(me)] == [[True, False], [True]]
    games = [(game.outcome, game.counts) for game in saved_games(me)]
    assert games == [("lost", True), (None, False)]
