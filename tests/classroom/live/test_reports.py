"""The reports of ended classes: which is on show, what it is called, and the files added to it."""

from datetime import UTC, datetime

import pytest

from sequence_teach.app.requests import Ready
from sequence_teach.classroom.assignment import from_file
from sequence_teach.classroom.inbox import open_path
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.progress import clock

from ...tabs import play_out
from ..pupils import CODE, Pupil
from ..test_report import SAMPLES
from .classes import HOME
from .reports import Teacher


@pytest.fixture
def teacher(home):
    return Teacher(home)


@pytest.fixture
def set_clock(monkeypatch):
    monkeypatch.setattr(clock, "_zone", None)
    return lambda *time: monkeypatch.setattr(clock, "now", lambda: datetime(*time, tzinfo=UTC))


def test_the_class_that_has_just_ended_is_the_one_shown_and_saved(teacher):
    first, _ = teacher.teaches(Ana="r"), teacher.teaches(Ben="rr")
    teacher.press(f"class={first.lesson}")
    third = teacher.begins(Cleo="rrr")
    teacher.page.wake()
    assert teacher.solved == {"Ana": 1}
    teacher.ends(third)
    assert teacher.solved == {"Cleo": 3}
    assert "Cleo" in teacher.words
    assert "Ana" not in teacher.words


def test_a_press_is_for_the_class_on_show_even_if_another_has_ended_in_another_tab(teacher):
    teacher.teaches(Ana="r")
    teacher.press("delete")
    teacher.reloaded().teaches(Ben="rr")
    teacher.press("really delete")
    assert teacher.solved == {"Ben": 2}
    assert "Set beside" not in teacher.words


def test_the_question_about_deleting_does_not_pass_to_the_next_class(teacher):
    teacher.teaches(Ana="r")
    teacher.press("delete")
    teacher.teaches(Ben="rr")
    teacher.press("really delete")
    assert teacher.solved == {"Ben": 2}


def test_a_class_is_named_at_the_start_or_afterwards_and_pupils_are_not_told(teacher):
    desk = Desk(teacher.page.progress)
    desk.hear({"home": HOME, "folder": ""})
    desk.press("start= 7B\t<i>maths\x07")
    assert "maths" not in repr(desk.teaching.orders())
    desk.teaching.end()
    teacher.page.wake()
    assert "7B <i>maths, " in teacher.words
    teacher.press(f"rename={'8' * 40}", f"rename={'9' * 41}")
    assert teacher.page.shown.remark == "A class's name can have up to 40 letters."
    assert f" {'8' * 40}, " in teacher.reloaded().words
    teacher.press("rename=")
    assert "888" not in teacher.words


@pytest.mark.parametrize(
    ("zone", "month", "title", "file"),
    [
        ("Europe/London", 1, "15 January 2027, 22:05", "2027-01-15-2205"),
        ("Europe/London", 7, "15 July 2027, 23:05", "2027-07-15-2305"),
        ("Asia/Calcutta", 7, "16 July 2027, 03:35", "2027-07-16-0335"),
    ],
)
def test_a_class_has_the_time_of_the_teachers_own_clock(
    teacher, set_clock, zone, month, title, file
):
    set_clock(2027, month, 15, 22, 5)
    teacher.teaches(Ana="r")
    set_clock(2027, 12, 1)
    teacher.page.send(Ready(zone=zone))
    assert f"Class {title}: {CODE}" in teacher.words
    teacher.press("rename=7B/../Élèves")
    assert {one.name for one in teacher.page.shown.files.values()} == {
        f"class-report-{file}-7B-Élèves.{kind}" for kind in ("html", "xlsx", "csv")
    }


@pytest.mark.parametrize("zone", ["", "Etc/Unknown", "Europe", "../x"])
def test_a_zone_that_is_not_known_changes_nothing(teacher, set_clock, zone):
    set_clock(2027, 1, 15, 22, 5)
    teacher.teaches()
    for name in "Asia/Tokyo", zone:
        teacher.page.send(Ready(zone=name))
    assert "16 January 2027, 07:05" in teacher.words


def test_a_saved_game_has_the_learners_time_too(teacher, set_clock):
    set_clock(2027, 1, 15, 22, 5)
    play_out(teacher.tab.table("start"))
    games = teacher.tab.page("my-games")
    games.send(Ready(zone="Asia/Tokyo"))
    assert "16 Jan 07:05" in games.shown.html


def test_two_classes_of_one_minute_are_told_apart(teacher, set_clock):
    teacher.page.send(Ready(zone="UTC"))
    for second in 7, 41:
        set_clock(2027, 1, 15, 9, 0, second)
        teacher.teaches(Ana="")
    assert f"2027, 09:00:41: {CODE} 15 January 2027, 09:00:07: {CODE}" in teacher.words
    assert teacher.page.shown.files["csv"].name == "class-report-2027-01-15-090041.csv"


def test_a_saved_report_in_a_folder_of_hand_ins_is_passed_over(teacher, tmp_path):
    teacher.teaches(Ana="r")
    teacher.press("rename=7B maths")
    (folder := tmp_path / "7B").mkdir()
    (folder / "class-report-ben.csv").write_text(Pupil("Ben").text)
    for file in teacher.page.shown.files.values():
        (folder / file.name).write_text("A report")
    assert [one.path for one in open_path(folder)] == [("class-report-ben.csv",)]


def test_an_added_file_stays_with_its_class(teacher, tmp_path):
    first, second = teacher.teaches(Ana="r"), teacher.teaches(Ben="r")
    teacher.adds("cleo.txt", Pupil("Cleo").does("rrr").text)
    teacher.press(f"class={first.lesson}")
    assert teacher.solved == {"Ana": 1}
    teacher.press(f"class={second.lesson}", f"beside={first.lesson}")
    assert "Cleo not there 3 of 17 solved" in teacher.words
    elsewhere = Teacher(tmp_path / "elsewhere")
    elsewhere.restores(teacher.tab.saved_file())
    for one in teacher, teacher.reloaded(), elsewhere:
        assert one.solved == {"Ben": 1, "Cleo": 3}
        assert "Cleo cleo.txt 3 3" in one.words


def test_an_added_file_outlasts_a_late_answer(teacher):
    class_ = teacher.teaches(Ana="r")
    teacher.adds("cleo.txt", Pupil("Cleo").does("rrr").text)
    class_.members[0].does("r")
    class_.settle()
    teacher.page.wake()
    assert teacher.solved == {"Ana": 2, "Cleo": 3}


@pytest.mark.parametrize("live", ["", "rm"], ids=["cut off at once", "cut off later"])
def test_a_pupil_who_was_live_and_handed_in_has_one_row(teacher, live):
    (ana,) = teacher.teaches(Ana=live).members
    teacher.adds("ana.txt", ana.does("rmrr"[len(live) :]).text)
    assert "1 pupil " in teacher.words
    assert "Ana Live class ana.txt 4 3 ✓ ~ ✓ ✓" in teacher.words


def test_a_file_is_taken_out_in_every_copy_and_can_be_added_again(teacher):
    teacher.teaches(Ana="r")
    cleo, dan = Pupil("Cleo").does("rr").text, Pupil("Dan").does("r").text
    for name, text in ("<b>.txt", cleo), ("<b>.txt", cleo), ("<b>.txt", dan):
        teacher.adds(name, text)
    assert teacher.words.count("<b>.txt Take it out") == 2
    before = teacher.tab.saved_file()
    buttons = [getattr(one, "action", "") for one in teacher.page.page.controls()]
    teacher.press(next(one for one in buttons if one.startswith("take out")))
    teacher.restores(before)
    assert teacher.reloaded().solved == {"Ana": 1, "Dan": 1}
    teacher.adds("<b>.txt", cleo)
    assert teacher.solved == {"Ana": 1, "Cleo": 2, "Dan": 1}


def test_a_file_whose_name_has_half_a_character_is_kept(teacher):
    teacher.teaches()
    teacher.adds("cleo\udce9.txt", Pupil("Cleo").does("r").text)
    assert teacher.reloaded().solved == {"Cleo": 1}


def test_an_assignments_file_and_what_was_skipped_are_kept_too(teacher):
    text = (SAMPLES / "assignment-1.toml").read_text("utf-8")
    teacher.teaches()
    teacher.adds("cleo.txt", Pupil("Cleo", from_file(text)).does("r").text)
    teacher.adds("puzzles.toml", text)
    teacher.adds("cut.txt", Pupil("Dan").text[:-20])
    teacher = teacher.reloaded()
    assert teacher.solved == {"Cleo": 1}
    assert "Skipped: 1 cut.txt : The hand-in is cut short" in teacher.words


def test_a_class_with_a_name_and_added_files_keeps_opening(teacher):
    teacher.restores((SAMPLES / "progress-2-class-files.jsonl").read_text("utf-8"))
    assert teacher.solved == {"Ana": 1, "Cleo": 2, "Eli": 1}
    assert "Class 7B, " in teacher.words
    assert "Set beside" not in teacher.words
    assert "Skipped: 2" in teacher.words


@pytest.mark.parametrize(
    "damage", [('"hand-in"', "7"), ('"hand-in"', '"later"'), ("SEQ2[", "SEQ2[A"), ("SEQ2[", "")]
)
def test_a_kept_file_that_is_damaged_is_named_and_costs_nothing_else(teacher, tmp_path, damage):
    teacher.teaches(Ana="r")
    teacher.adds("cleo.txt", Pupil("Cleo").does("r").text)
    elsewhere = Teacher(tmp_path / "elsewhere")
    elsewhere.restores(teacher.tab.saved_file().replace(*damage))
    assert elsewhere.solved == {"Ana": 1}
    assert "Skipped: 1 cleo.txt :" in elsewhere.words
