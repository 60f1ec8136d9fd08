"""A second class, restarts, a pupil who is cut off, and the teacher's preview."""

import re

import pytest

import sequence_teach as sq
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.inbox import unpack
from sequence_teach.classroom.live.added_files import add_file
from sequence_teach.classroom.live.comparison import compared
from sequence_teach.classroom.live.deleting import delete_class
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.live_reports import LiveReports
from sequence_teach.classroom.pages.pupil import Joining
from sequence_teach.classroom.preview import Preview
from sequence_teach.engine.errors import SequenceError
from sequence_teach.progress.progress import Progress

from ...learner import solve_step
from ...lesson_plans import LESSON_PLANS
from ...windows import on, saved_file
from ..pupils import CODE, NEW_CODE, Pupil
from ..test_pupil import restore
from ..test_report import SAMPLES, grid
from .classes import HOME, Class, Member, words

ELSEWHERE = "https://other.example/user/teacher/"


def rows(class_):
    return grid(class_.desk.teaching.report)


def test_a_second_class_has_none_of_the_first_ones_work(class_):
    ana = class_.members[0]
    class_.press("end")
    second = Class(progress=class_.desk.progress)  # it opens on the same code, by mistake
    second.press(f"code={NEW_CODE}")
    second.admit(ana).does("m")
    second.settle()
    assert [sheet.assignment.key for sheet in second.desk.teaching.report.sheets()] == [NEW_CODE]
    assert rows(second) == {"Ana": "m"}


@pytest.mark.parametrize("home", [HOME, ELSEWHERE])
def test_after_a_restart_the_members_get_back_in_and_only_they(class_, home):
    ana, ben = class_.members
    class_.press("tab Link", "joining=no", "tab Pupils", f"remove {ben.progress.me.id}")
    ana.does("r")
    class_.restart(home)
    for member in ana, ben:
        member.follow(class_.plan.address)
    stranger = class_.join("Mal")
    assert [one.status for one in (ana, ben, stranger)] == ["in touch", "REMOVED", "CLOSED"]
    assert rows(class_) == {"Ana": "rxrr"}


def test_work_at_a_code_that_was_typed_while_out_of_reach_arrives_later(class_):
    cleo = Member("Cleo", class_.plan.address)
    cleo.page.press(f"start=Cleo\n{CODE}")
    cleo.page.refresh()
    cleo.screen()
    cleo.does("rm")
    class_.press(f"code={NEW_CODE}")
    class_.admit(cleo)
    (first,) = (one for one in class_.desk.teaching.report.sheets() if one.assignment.key == CODE)
    assert [mark.result for mark in first.rows[2].marks[:2]] == ["first try", "solved later"]


def test_a_class_that_was_kept_with_its_members_keeps_opening():
    restore(teacher := Progress(), (SAMPLES / "progress-2-class-members.jsonl").read_text("utf-8"))
    teaching = Desk(teacher).teaching
    assert grid(teaching.report) == {"Ana": "rxr", "Ben": "rx"}
    assert (len(teaching.plan.members), teaching.plan.name) == (2, "7B")
    assert "The last work of Ben may be missing" in words(LiveReports(teacher).html())


def test_a_pupil_who_strays_into_another_class_has_their_seat_back(class_):
    ana = class_.members[0]
    class_.press("tab Link", "joining=no")
    ana.follow(Class().plan.address)
    ana.follow(class_.plan.address)
    class_.settle()
    ana.does("r")
    class_.settle()
    assert rows(class_) == {"Ana": "rxrr", "Ben": "rxs"}


def test_a_classmates_hand_in_gives_no_way_into_their_row(class_):
    ana, ben = class_.members
    with pytest.raises(SequenceError, match="Ana's hand-in, and you are in a live class as Ben"):
        ben.page.receive("assignment", "ana.txt", ana.text.encode())
    ben.page.receive("assignment", "ben.txt", ben.text.encode())
    ben.page.press("leave")
    ben.page.receive("assignment", "ana.txt", ana.text.encode())
    ben.page.press("enter")
    class_.settle()
    ben.board.click("f10")  # a miss, where Ana had no answer
    ben.does("rrr")
    class_.settle()
    report, ana_id = class_.desk.teaching.report, ana.progress.me.id
    assert len(report.pupils()) == 3
    for found in unpack("ana.txt", ana.text.encode()):
        report.add(found)
    assert len(report.pupils()) == 3
    assert grid(report)[f"Ana ({ana_id[:4]})"] == "rxr"


def test_work_that_was_cut_off_is_awaited_and_still_comes_in_after_the_end(class_):
    ana, ben = class_.members[0], class_.members.pop()
    ben.does("r")
    class_.settle(60)
    assert "The latest work of Ben may not have arrived" in class_.press("ask to end")
    assert "still waiting for the last work of Ben " in class_.press("end")
    assert "The last work of Ben may be missing" in words(LiveReports(class_.desk.progress).html())
    assert ana.status == "ENDED"
    ana.does("r")  # homework
    class_.members.append(ben)
    assert "still waiting" not in class_.press("")
    assert (ben.status, rows(class_)) == ("ENDED", {"Ana": "rxr", "Ben": "rxsr"})
    class_.restart(HOME)
    class_.settle()
    assert rows(class_) == {"Ana": "rxr", "Ben": "rxsr"}


def test_deleting_a_class_does_not_bring_back_the_wait_for_the_one_before(class_):
    class_.members.pop()
    class_.press("end")
    second = Class(progress=class_.desk.progress)
    assert "The class has ended" in second.press("", "end")
    delete_class(second.desk.progress, second.plan)
    assert not re.search("has ended|waiting", words(second.desk.html()))


def test_a_file_of_other_work_does_not_put_its_pupil_in_the_class(class_):
    class_.press("end")
    teacher, plan = class_.desk.progress, class_.plan
    add_file(teacher, plan.lesson, "cleo.txt", Pupil("Cleo", from_code(NEW_CODE)).text.encode())
    add_file(teacher, plan.lesson, "dan.txt", Pupil("Dan").text.encode())
    assert [*compared(teacher.me, [plan])] == ["Ana", "Ben", "Dan"]


def test_a_teacher_who_tries_the_link_is_not_asked_to_become_that_pupil(class_):
    trial = Progress(class_.desk.progress.history)
    trial.become("")
    Joining(trial).press("start=Trial\n")
    assert (trial.me.name, trial.maybe_me) == ("Trial", None)


def test_the_warning_at_the_end_hides_names_when_the_grid_does(class_):
    class_.members.pop()
    class_.settle(60)
    shown = class_.press("tab Pupils", "hide names=yes", "ask to end")
    assert "The latest work of Pupil" in shown
    assert "Ben" not in shown


@pytest.mark.parametrize("name", ["\0\x1b", "\u200b", "\u3164\u2800"])
def test_a_name_that_cannot_be_seen_is_refused_on_the_pupils_own_page(class_, name):
    with pytest.raises(SequenceError, match="Type a name"):
        Member(name, class_.plan.address)


def test_an_old_hand_in_with_such_a_name_still_opens():
    pupil = Pupil("Ana").does("r")
    pupil.progress.me.name = "\u200b"
    (found,) = unpack("hand-in.txt", pupil.text.encode())
    assert (found.item.name, len(found.item.tries)) == ("No name", 1)


def test_the_preview_follows_the_class_and_leaves_no_trace(class_):
    teacher = class_.desk.progress
    preview = Preview(teacher)

    def screen():
        preview.refresh()
        return preview.screen()

    before = saved_file(teacher)
    assert screen().kind == "reading"
    preview.press("start")
    solve_step(preview, preview._board.exercises.attempt.task.goal)
    assert screen().heading.banner.status == "1 of 17"
    assert (saved_file(teacher), teacher.history.learners) == (before, [teacher.me])
    class_.press("pause")
    assert "Eyes on your teacher" in screen().note.text
    class_.press("tab Vote", "ask=blocking-the-gap")
    assert screen().heading.banner.status == "Vote"
    preview.click("h5")
    assert "Your vote" in screen().note.text
    assert "0 of 2 have voted" in class_.press("")
    class_.press("end")
    assert "Once you start a class" in screen().note.text
    Class(LESSON_PLANS["D. Program the rules"], teacher)
    assert screen().heading.banner.status == "0 of 11"


def test_the_notebook_can_show_the_preview():
    assert "Once you start a class" in str(on(sq.assignment(preview=True)).shown)
