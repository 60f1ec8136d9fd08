"""Joining, working, handing in, and work that survives its server."""

import json
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path
from random import Random

import pytest

import sequence_teach as sq
from sequence_teach.app.requests import Continue, Press, Upload
from sequence_teach.authoring.trial import Trial
from sequence_teach.classroom.assignment import current, from_code, from_file
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import file_name, hand_in_of, hand_ins_in
from sequence_teach.notebook import page_class
from sequence_teach.progress import clock
from sequence_teach.progress.events import Chose
from sequence_teach.progress.lines import read_log
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.saved_work import carry_on_from
from sequence_teach.progress.settings import RULES
from sequence_teach.ui.screen import Banner
from tools.harness.saved_progress import progress_in

from ..boards import assignment_of, table
from ..puzzles.test_files import TEXT
from ..windows import on, saved_file
from .pupils import CODE, Pupil

SAMPLES = Path(__file__).parents[1] / "samples"


def restore(progress, text):
    return carry_on_from(progress, *read_log(text))


def facts(learner):
    games = {name: game.moves for name, game in learner.games.items()}
    tries = learner.tries
    settings = {
        event.name: event.value
        for event in learner.events.values()
        if isinstance(event, Chose) and event.name not in ("asked", "picked")
    }
    return learner.name, learner.stars, tries, learner.places, learner.last, games, settings


def test_skip_stands_in_for_show_me_and_skipped_exercises_come_round_again():
    pupil = Pupil("Ana", from_code(write_code(Recipe(("jacks",)))))
    first, screen = pupil.board.exercise.id, pupil.board.screen()
    assert [button.label for button in screen.buttons] == ["Hint", "Skip"]
    for action in "hint", "hint", "show":
        pupil.board.press(action)
    assert (pupil.board.screen().scene.marks, pupil.board.screen().hand.pointed) == ({}, ())
    pupil.does("s" + "r" * 14)
    assert (pupil.board.exercise.id, pupil.board.screen().heading.banner) == (
        first,
        Banner("Ana", "14 of 15"),
    )
    assert pupil.does("m").board.screen().buttons[-1].label == "Hand in"


def test_a_new_kernel_returns_to_the_same_exercise(home):
    pupil = Pupil("Ana", progress=progress_in(home)).does("rsx")
    again = assignment_of(progress_in(home))
    assert (again.exercise, again.screen().heading.banner) == (
        pupil.board.exercise,
        Banner("Ana", "1 of 17"),
    )


def test_a_linked_code_waits_for_whoever_sits_down():
    earlier = Pupil("Ana", from_code(write_code(Recipe(("jacks",))))).does("r")
    page = on(sq.page("join"))
    board = on(sq.assignment())
    page.press(f"linked={CODE}")
    assert (page.progress.history.learners, board.screen.kind) == ([], "notice")
    board.send(Continue(saved_file(earlier.progress)))
    assert board.screen.heading.banner == Banner("Ana", "0 of 17")
    for action in "start=Ben", "new":
        page.press(action)
    assert board.screen.heading.banner == Banner("Ben", "0 of 17")


def test_on_a_shared_computer_nobody_becomes_someone_else_without_being_asked():
    page, board, jacks = on(sq.page("join")), on(sq.assignment()), write_code(Recipe(("jacks",)))

    def after(*actions):
        for action in actions:
            page.press(action)
        return board.screen.heading.banner if board.screen.kind != "notice" else None

    assert after(f"start=Anna\n{CODE}") == Banner("Anna", "0 of 17")
    board.press("start")
    for space in "f1", "f5":
        board.click(space)
    assert after(f"start=Ana\n{CODE}", "same") == Banner("Ana", "1 of 17")
    assert after(f"start=Ben\n{jacks}") == Banner("Ana", "1 of 17")
    assert after("new") == Banner("Ben", "0 of 15")
    assert after(f"linked before={CODE}") == Banner("Ben", "0 of 15")  # a reload
    assert after(f"start=ana\n{CODE}", "same") == Banner("Ana", "1 of 17")
    assert after("forget") is None
    assert after("start=Ana", "new") == Banner("Ana", "0 of 17")
    assert after("start=Cleo\nnonsense") == Banner("Ana", "0 of 17")


@pytest.mark.parametrize("own", [False, True])
@pytest.mark.parametrize("tick", [0, 1, -1000])
def test_a_hand_in_brings_its_work_back(own, tick, monkeypatch):
    times = (datetime(2026, 3, 1, tzinfo=UTC) + timedelta(milliseconds=n * tick) for n in count())
    monkeypatch.setattr(clock, "now", lambda: next(times))
    pupil = Pupil("Ana", from_file(f'code = "{CODE}"\n{TEXT}') if own else None).does("rmxsh")
    page, board = on(sq.page("join")), on(sq.assignment())
    for text in (
        [pupil.text, pupil.assignment.file] * own + [pupil.text] * 2 + [saved_file(pupil.progress)]
    ):
        page.upload("assignment", ["file.txt"], [text.encode()])
        if "Welcome back" in page.shown.remark:
            me = page.progress.me
            assert board.screen.heading.banner == pupil.board.screen().heading.banner
            assert (me.stars, hand_in_of(me, pupil.assignment.key).tries) == (
                pupil.progress.me.stars, pupil.hand_in.tries,
            )  # fmt: skip
    assert "Welcome back, Ana" in page.shown.remark


def test_a_mistyped_code_and_a_wrong_file_are_explained_and_change_nothing():
    page = on(sq.page("menu"))
    page.press(f"code={CODE}")
    for request, said in [
        (Press("code=7P1-P5H-XVQ"), "has a mistake in it"),
        (Upload("assignment", ["a.toml"], [TEXT.replace("9D", "2S").encode()]), "Puzzle gap"),
        (Upload("restore", ["cat.jpg"], [b"\xff\xd8\xff"]), "cat.jpg. It is not a file of saved w"),
        (Upload("restore", ["a.png"], [b"\x89PNG\r\n\x1a\n\0" + b"[" * 20]), "not a file of saved"),
        (Upload("restore", ["notes.txt"], [b"See [[Rules]]."]), "not a file of saved work"),
        (Upload("assignment", ["list.txt"], [b"eggs, milk"]), "It is not an assignment, a hand-in"),
        (Upload("assignment", ["a.toml"], [b'[exercise]\ngoal = "score"']), "in double brackets"),
        (Upload("restore", ["a.toml"], [b'[exercise]\ngoal = "score"']), "in double brackets"),
        (Upload("restore", ["a.pdf"], [b"%PDF-1.7"]), "name begins with sequence-progress"),
        (Upload("restore", ["list.txt"], [b"eggs, milk"]), "It is not a file of saved work."),
        (Upload("restore", ["new.txt"], [b'{"format":3}\n{}']), "newer"),
        (Upload("restore", ["big.txt"], [b" " * 8_000_001]), "limit is 8 MB"),
    ]:
        page.send(request)
        assert said in page.shown.remark
        assert current(page.progress.me).key == CODE
    page.upload("assignment", ["week 1.toml"], [TEXT.encode("utf-16")])
    assert "0 of 2 done" in page.shown.html


def test_an_assignment_that_is_taken_for_saved_work_says_where_it_went():
    page = on(sq.page("menu"))
    page.upload("restore", ["my-puzzles.toml"], [TEXT.encode()])
    assert "now under My assignment" in page.shown.remark


def test_restoring_twice_or_from_an_older_file_loses_and_doubles_nothing(tmp_path):
    pupil = Pupil("Anna").does("rm")
    lobby = table("play", pupil.progress, seed=1)
    for action in "seat 0=steady", "deal":
        lobby.press(action)
    pupil.progress.set(RULES, "red-wild")
    older = saved_file(pupil.progress)
    lobby.tick()
    pupil.progress.set(RULES, "official")
    pupil.progress.rename("Ana")
    newer = saved_file(pupil.does("xr").progress)
    for number, files in enumerate([(newer, older), (older, newer, newer), (newer, older, older)]):
        progress = progress_in(tmp_path / str(number))
        for text in files:
            said = restore(progress, text)
        assert said.startswith("Welcome back, Ana.")
        for one in progress, progress_in(tmp_path / str(number)):
            assert facts(one.me) == facts(pupil.progress.me)
            assert assignment_of(one).screen().heading.banner == Banner("Ana", "3 of 17")


def test_the_order_of_the_lines_makes_no_difference():
    lines = (SAMPLES / "progress-1.jsonl").read_text("utf-8").splitlines()
    results = []
    for seed in range(5):
        progress = Progress()
        restore(progress, "\r\n".join(lines))
        results.append({who: facts(one) for who, one in progress.history.by_id.items()})
        Random(seed).shuffle(lines)
    assert results == [results[0]] * 5


def test_saved_assignments_skips_and_written_puzzles_keep_opening():
    progress = Progress()
    restore(progress, (SAMPLES / "progress-1-in-class.jsonl").read_text("utf-8"))
    assert assignment_of(progress).screen().heading.banner == Banner("Zoë", "2 of 17")
    skips = [one.exercise for one in hand_in_of(progress.me, CODE).tries if not one.answers]
    assert skips == ["blocking-before-building"]
    assert Trial(progress).screen().heading.title == "The gap"
    assert Trial(progress).screen().kind == "puzzle"


def test_a_damaged_line_costs_only_itself():
    lines = saved_file(Pupil("Ana").does("rr").progress).splitlines()
    broken = [*lines, lines[1][:30], lines[1].replace("Ana", "\\ud800")]
    progress = Progress()
    assert restore(progress, "\n".join(broken)).endswith("Damaged lines skipped: 2.")
    assert len(progress.me.stars) == 2


def test_a_setting_made_here_wins_even_if_the_last_servers_clock_was_ahead():
    event = {"type": "setting", "id": "1", "learner": "a", "name": "rules", "value": "red-wild"}
    progress = Progress()
    restore(progress, json.dumps(event | {"time": "2999-01-01T00:00:00.000+00:00"}))
    progress.set(RULES, "black-wild")
    assert progress.me.preset == "black-wild"


def test_the_hand_in_is_the_same_as_a_file_and_as_text():
    pupil = Pupil("李明 <b>").does("rm")
    page = page_class("hand-in")(pupil.progress)
    name, text = page.ready_files()["file"]
    assert list(hand_ins_in(text)) == [pupil.hand_in]
    assert text in page.html()
    assert ("<b>" in page.html(), name[:-8]) == (False, "hand-in-李明-b-")
    assert len(Pupil("Ana").does("m" * 17).text) < 2000


@pytest.mark.parametrize("name", ["../../x", "C:\\x", "a\u202etxt.exe", ".", "$(x);`y`"])
def test_a_name_is_only_ever_part_of_a_file_name(name):
    found = file_name(Pupil(name).hand_in)
    assert found.replace("-", "").removesuffix(".txt").isalnum()


def test_an_assignment_file_may_have_a_code_too():
    both = from_file(f'code = "{CODE}"\n{TEXT}')
    assert list(both.items)[:17] == list(from_code(CODE).items)
    assert len({both.key, from_file(TEXT).key, from_file(TEXT.replace("3S", "4S")).key}) == 3
    assert from_file(TEXT.replace("Mind", "See")).key == from_file(TEXT).key
