"""Progress is never lost."""

import errno
import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

import sequence_teach as sq
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.progress.events import Tried
from sequence_teach.progress.lines import Lines, read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import RULES
from tools.harness.saved_progress import progress_in

from ..boards import lesson_on, table
from ..games.test_game import take_turn
from ..learner import solve_step
from ..windows import on, saved_file

SAMPLE = Path(__file__).parents[1] / "samples" / "progress-1.jsonl"
SOLVED = {"answers": [], "solved": True, "misses": 0, "hints": 0, "shown": False}


def solve(progress, *names):
    for name in names:
        progress.save(Tried(name, **SOLVED))


@pytest.fixture
def log(home):
    solve(progress_in(home), "a", "b", "c")
    return home / "progress.jsonl"


def test_format_1_opens_whole(home):
    home.mkdir()
    shutil.copy(SAMPLE, home / "progress.jsonl")
    progress = progress_in(home)
    me = progress.me
    assert [one.name for one in progress.history.learners] == ["Zoë", "小明"]
    assert (me.name, me.preset, progress.warning) == ("Zoë", "red-wild", "")
    assert me.stars == {"jacks-wild-first": 3, "jacks-wild-block": 2}
    assert lesson_on(find_set("jacks/wild"), progress).exercise.id == "jacks-wild-block"
    assert table("play", progress).play.game.position.chips == {
        "e5": "blue",
        "e6": "blue",
        "i8": "green",
    }


def test_each_try_is_saved_as_it_happens_in_the_exercises_own_suits(home):
    progress = progress_in(home)
    progress.set(RULES, "black-wild")
    lesson = lesson_on(find_set("jacks/wild"), progress)
    lesson.click("i1")
    solve_step(lesson, lesson.attempt.task.goal)
    events = map(json.loads, (home / "progress.jsonl").read_text().splitlines())
    tries = [(e["answers"], e["solved"], e["misses"], e["hints"]) for e in events if "answers" in e]
    assert tries == [(["9S i1"], False, 0, 0), (["JD f5"], True, 1, 0)]


def test_looking_writes_nothing(home):
    on(sq.lesson("board/cards")), on(sq.page("map")), on(sq.play("first-game")), on(sq.editor())
    assert not home.exists()


def test_a_new_kernel_returns_to_the_same_exercise(home):
    lesson_on(find_set("board/cards"), progress_in(home)).press("go 2")
    dots = lesson_on(find_set("board/cards"), progress_in(home)).screen().heading.dots
    assert [dot.current for dot in dots].index(True) == 2


@pytest.mark.parametrize("aids", ["on", "off"])
def test_a_new_kernel_returns_to_the_same_game(home, aids):
    lobby = table("play", progress_in(home), seed=4)
    for action in f"aids={aids}", "players=3", "deal":
        lobby.press(action)
    for _ in range(3):
        lobby.pick(0)
        lobby.click(lobby.play.picker.view.legal_moves()[0].space)
        while lobby.play.game.bot_to_move:
            lobby.tick()
    lobby.press("undo")
    game, again = lobby.play.game, table("play", progress_in(home)).play.game
    assert len(game.log) == 6
    assert (again.positions, again.hand(0), again.aids) == (game.positions, game.hand(0), game.aids)


def test_the_guide_does_not_repeat_itself_after_a_reload(home):
    host = table("first-game", progress_in(home), seed=0)
    while len(host.play.game.log) < 3:
        host.press("go on") if host.play.stop else take_turn(host, host.play.game)
    assert table("first-game", progress_in(home)).play.guide.explained.keys() >= {
        "Taking a turn",
        "Drawing",
    }


def test_finished_games_are_kept(home):
    lobby = table("play", progress_in(home), seed=1)
    lobby.press("deal")
    while not lobby.play.game.position.is_over:
        take_turn(lobby, lobby.play.game)
    later = table("play", progress_in(home))
    (saved,) = [menu for menu in later.screen().menus if menu.name == "saved"]
    assert saved.options[1][1].endswith("has won.")
    later.press(f"saved={saved.options[1][0]}")
    assert later.play.game.positions == lobby.play.game.positions


def test_a_game_that_will_not_replay_is_reported_and_blocks_nothing(home):
    lobby = table("play", progress_in(home), seed=1)
    lobby.press("deal")
    take_turn(lobby, lobby.play.game)
    path = home / "progress.jsonl"
    path.write_text(path.read_text().replace('"seed":1', '"seed":2'))
    later = table("play", progress_in(home))
    later.press(f"saved={next(iter(later.progress.me.games))}")
    assert "damaged" in later.screen().note.text


def test_people_keep_their_own_progress(home):
    progress = progress_in(home)
    solve(progress, "a")
    progress.rename("  Ana \n")
    progress.add_learner("Ben")
    solve(progress, "b")
    assert (progress_in(home).me.name, list(progress_in(home).me.stars)) == (
        "Ben",
        ["b"],
    )
    with pytest.raises(sq.SequenceError, match="already called"):
        progress.rename("ANA")
    for name in "", "x" * 41:
        with pytest.raises(sq.SequenceError, match="up to 40"):
            progress.add_learner(name)
    progress.add_learner("ana")
    assert (progress_in(home).me.name, list(progress_in(home).me.stars)) == (
        "Ana",
        ["a"],
    )


def test_a_board_stays_with_its_learner_until_its_cell_is_run_again(home):
    on(sq.page("map")).press("name=Ana")
    board = on(sq.lesson("turn/play"))
    progress_in(home).add_learner("Ben")
    board.click("h5")
    assert (board.who.label, progress_in(home).me.stars) == ("Ana", {})
    assert on(sq.lesson("turn/play")).who.label == "Ben"
    board.press("go 1")
    assert (board.who.label, progress_in(home).me.places) == ("Ana", {})


def test_an_event_from_a_later_release_is_passed_on_as_it_came():
    line = {"type": "badge", "id": "1", "learner": "a", "time": "2027", "colour": ["gold"]}
    progress = Progress()
    progress.restore(read_log(json.dumps(line))[0])
    assert line in map(json.loads, saved_file(progress).splitlines())


@pytest.mark.parametrize("sample", ["progress-1.jsonl", "progress-1-in-class.jsonl"])
def test_released_events_are_written_as_they_were_read(sample):
    text = SAMPLE.with_name(sample).read_text("utf-8")
    written = Lines().write(read_log(text)[0])
    assert [*map(json.loads, written.splitlines())] == [*map(json.loads, text.splitlines()[1:])]


def test_two_notebooks_opened_before_anything_was_saved_are_one_learner(home):
    one, other = progress_in(home), progress_in(home)
    solve(one, "a")
    solve(other, "b")
    one.history.catch_up()
    assert list(one.me.stars) == list(other.me.stars) == ["a", "b"]


@pytest.mark.parametrize(
    "junk",
    [b'{"type":"attempt","id":"1', b"\xff\xfe\x00", b"[]", b"1,2", b'{"type":"attempt"}',
     b"[" * 10**5, b'{"type":[]}',
     b'{"type":"learner","id":"1","learner":"2","time":"3","name":4}'],
    ids=range(8),
)  # fmt: skip
def test_a_damaged_line_costs_that_line_and_is_reported(home, log, junk):
    lines = log.read_bytes().splitlines()
    log.write_bytes(b"\n".join([*lines[:2], junk, *lines[3:], b""]))
    progress = progress_in(home)
    assert list(progress.me.stars) == ["a", "c"]
    assert f"one damaged line (3) in {log}" in progress.warning
    progress.dismiss_warning()
    assert progress.warning == progress_in(home).warning == ""


def test_a_half_written_line_does_not_take_the_next_with_it(home, log):
    log.write_bytes(log.read_bytes()[:-20])
    progress = progress_in(home)
    assert "one damaged line (4)" in progress.warning
    solve(progress, "d")
    assert list(progress_in(home).me.stars) == ["a", "b", "d"]


def test_a_damaged_first_line_costs_nothing(home, log):
    log.write_bytes(log.read_bytes()[5:])
    assert list(progress_in(home).me.stars) == ["a", "b", "c"]


def test_as_an_editor_saves_it_and_joined_to_a_copy(home, log):
    text = log.read_bytes().replace(b"\n", b"\r\n")
    log.write_bytes(b"\xef\xbb\xbf" + text + b"\r\n" + text.rstrip())
    progress = progress_in(home)
    solve(progress, "d")
    assert (
        list(progress.me.stars),
        len(progress.me.events),
        progress_in(home).warning,
    ) == ([*"abcd"], 4, "")


def test_a_newer_file_is_left_untouched(home):
    home.mkdir()
    (home / "progress.jsonl").write_text('{"format": 3}\nwho knows\n')
    progress = progress_in(home)
    assert "newer sequence-teach" in progress.warning
    solve(progress, "a")
    assert list(progress.me.stars) == ["a"]
    assert [path.read_text() for path in home.iterdir()] == ['{"format": 3}\nwho knows\n']


def test_with_a_folder_that_cannot_be_written_the_lesson_goes_on(home):
    home.touch()
    board = on(sq.lesson("turn/play"))
    board.click("h5")
    assert "Progress is not being saved" in board.status.warning
    assert board.screen.heading.dots[0].state == "solved"


def test_what_a_full_disk_refused_is_saved_once_there_is_room(home, log, monkeypatch):
    progress, real_open = progress_in(home), Path.open

    def full(path, mode="r", *args, **kwargs):
        if "a" in mode:
            raise OSError(errno.ENOSPC, "No space left on device")
        return real_open(path, mode, *args, **kwargs)

    with monkeypatch.context() as patch:
        patch.setattr(Path, "open", full)
        solve(progress, "d")
    assert "No space left on device" in progress.warning
    solve(progress, "e")
    assert (list(progress_in(home).me.stars), progress.warning) == ([*"abcde"], "")


WRITER = f"""
import sys, time
from sequence_teach.progress.events import Tried
from sequence_teach.launch.environment import progress_folder
from sequence_teach.progress.history import History
from sequence_teach.progress.log_file import LogFile
from sequence_teach.progress.progress import Progress
progress = Progress(History(LogFile(progress_folder())))
for number in range(100):
    progress.save(Tried(f"{{sys.argv[1]}} {{number}}", **{SOLVED}))
    assert "not being saved" not in progress.warning
    if sys.argv[1] == "victim" and number == 20:
        log = progress.history.storage
        with log.locked(lambda event: None), log.path.open("ab", buffering=0) as file:
            file.write(b'{{"type":"attempt","id":"half')
            print("mid-write", flush=True)
            time.sleep(60)
"""


def test_eight_writers_at_once_and_one_killed_mid_write_lose_no_saved_attempt(home):
    def start(name):
        return subprocess.Popen([sys.executable, "-c", WRITER, name], stdout=subprocess.PIPE)

    victim, *writers = map(start, ["victim", *"12345678"])
    assert victim.stdout.readline().strip() == b"mid-write"
    victim.kill()
    for process in victim, *writers:
        process.communicate()
    assert [writer.returncode for writer in writers] == [0] * 8
    progress = progress_in(home)
    assert (len(progress.history.learners), len(progress.me.stars)) == (1, 8 * 100 + 21)
    assert "one damaged line" in progress.warning
