"""A seat's lines: what leaves a pupil's server, what the teacher believes, and what is kept."""

import json
from dataclasses import asdict

import pytest

from sequence_teach.classroom.assignment import from_file, join
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.live.messages import Bookmark
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.live_reports import LiveReports
from sequence_teach.exercises.exercise import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.progress.progress import Progress
from sequence_teach.progress.settings import REMOVED, RULES

from ...learner import solve_step
from ...windows import saved_file
from ..pupils import CODE
from ..test_pupil import restore
from ..test_report import SAMPLES, grid
from .classes import HOME, Class, lines_of, words


@pytest.fixture
def class_():
    class_ = Class()
    class_.join("Ana").does("rx")
    class_.settle()
    return class_


def kept_by(class_):
    """The teacher's events about pupils, as in a saved file."""
    lines = map(json.loads, saved_file(class_.desk.progress).splitlines()[1:])
    return [line for line in lines if "seat" in line]


def reopened(text):
    restore(progress := Progress(), text)
    return Desk(progress)


def test_only_the_name_the_assignments_work_and_the_standings_are_sent(class_):
    ana = class_.members[0].progress
    lesson = ExerciseSession(Lesson(find_set("jacks/wild"), ana))
    solve_step(lesson, lesson.attempt.task.goal)
    ana.set(RULES, "red-wild")
    join(ana, from_file((SAMPLES / "assignment-1.toml").read_text("utf-8")))
    sent = [*map(json.loads, lines_of(ana))]
    kinds = ["assignment"] * 2 + ["attempt"] * 2 + ["learner", "skip", "standing"]
    assert sorted(line["type"] for line in sent) == kinds
    assert {line["assignment"] for line in sent if "exercise" in line} == {CODE}
    assert not any(line.get("file") for line in sent)


def test_the_mail_on_a_screen_has_only_the_newest_line(class_):
    ana = class_.members[0].does("rrrrrr")
    mail = mail_of(ana.progress)
    (newest,) = map(json.loads, mail.lines.values())
    assert (len(mail.tags), newest["id"]) == (11, ana.progress.me.work[CODE][-1].id)
    assert len(json.dumps(asdict(mail))) < 800
    assert len(mail_of(ana.progress, [*mail.tags[:3], "no such tag"]).lines) == 4


def test_each_line_is_kept_once_however_often_it_comes(class_):
    class_.members[0].does("r")
    class_.settle()
    kept = kept_by(class_)
    assert [len(one["lines"]) for one in kept] == [2, 3, 1]
    class_.desk = Desk(class_.desk.progress)
    class_.desk.hear({"home": HOME, "folder": ""})
    class_.settle()
    assert kept_by(class_) == kept


def test_news_that_never_reached_the_kernel_comes_again(class_):
    class_.members[0].does("r")
    hear, class_.desk.hear = class_.desk.hear, lambda news: None
    class_.settle()
    class_.desk.hear = hear
    class_.settle()
    assert grid(class_.desk.teaching.report) == {"Ana": "rxr"}


def test_whatever_a_line_claims_it_reaches_only_its_own_row(class_):
    teacher, ana = class_.desk.progress, class_.members[0].progress.me
    lesson, plan = class_.plan.lesson, class_.plan
    right = {"answers": ["9D h5"], "solved": True, "misses": 0, "hints": 0, "shown": False}
    claims = [
        {"type": "learner", "name": "Mallory"},
        {"type": "attempt", "exercise": "blocking-the-gap", "assignment": CODE} | right,
        {"type": "merge", "other": ana.id},
        {"type": "choice", "name": "removed", "value": True},
        {"type": "class", "lesson": lesson, "plan": {}},
        {"type": "class archive", "lesson": lesson, "seat": ana.id, "packed": "", "until": 1},
    ]
    stamps = [{"learner": who, "time": "2099-01-01T00:00:00Z"} for who in (teacher.me.id, ana.id)]
    lines = [json.dumps(one | stamp | {"id": one["type"]}) for one in claims for stamp in stamps]
    class_.take(key="f" * 32, learner=ana.id, lines=lines)
    class_.settle()
    for desk in class_.desk, reopened(saved_file(teacher)):
        me = desk.progress.me
        assert grid(desk.teaching.report) == {"Ana": "rx", "Mallory": ".r"}
        assert (desk.progress.history.learners, desk.teaching.plan) == ([me], plan)
        assert (me.name, me.tries, me.setting(REMOVED)) == ("", {}, False)
        assert me.latest_order < 4_000_000_000_000  # in 2096


def test_damaged_lines_are_passed_over_and_the_rest_of_the_row_stands(class_):
    ana = class_.members[0]
    good = json.loads(next(line for line in lines_of(ana.progress) if '"attempt"' in line))
    changes = [
        {"answers": ["x" * 81]}, {"answers": json.loads("[" * 200 + "]" * 200)}, {"hints": "1"},
        {"exercise": "\ud800"}, {"assignment": "x" * 81}, {"time": "x" * 81}, {"order": -1},
        {"type": []}, {"type": "move"}, {"type": "from a later release"},
        {"type": "learner", "name": "x" * 41, "order": 2**52},
        {"type": "standing", "name": "deals", "first": -1, "second": 0},
    ]  # fmt: skip
    lines = [json.dumps(good | {"id": f"{n}"} | change) for n, change in enumerate(changes)]
    lines += "", "null", "[]", "{}", '{"type":"attempt"', "[" * 20_000
    kept = kept_by(class_)
    class_.take(key=mail_of(ana.progress).key, lines=lines)
    assert "Ana ✓ ✕ Remove" in class_.press("tab Pupils", "")
    assert kept_by(class_) == kept


def test_a_seat_with_nothing_sound_in_it_can_still_be_removed(class_):
    class_.take(key="f" * 32, learner="junk", lines=["junk"])
    class_.settle()
    assert "No name" in class_.press("tab Pupils")
    assert "No name" not in class_.press("remove junk")


def test_one_seat_cannot_crowd_the_report_with_assignments(class_):
    stamp = {"type": "assignment", "learner": "", "time": "", "code": "", "file": ""}
    lines = [json.dumps(stamp | {"id": f"{n}", "key": f"{n}"}) for n in range(100)]
    class_.take(key="f" * 32, learner="many", lines=lines)
    class_.settle()
    assert [len(row.hand_ins) for row in class_.desk.teaching.report.pupils()] == [1, 16]


def test_an_ended_class_is_one_event_a_seat_and_still_takes_a_late_answer(class_):
    ana = class_.members[0].does("r").progress
    class_.take(key=mail_of(ana).key, lines=lines_of(ana))
    class_.desk.press("end")
    assert [one["type"] for one in kept_by(class_)] == ["class archive"]
    class_.desk.hear(asdict(class_.room.news(Bookmark(), class_.now)))
    assert [len(one.get("lines", ())) for one in kept_by(class_)] == [0, 1]
    assert grid(reopened(saved_file(class_.desk.progress)).teaching.report) == {"Ana": "rxr"}
    class_.desk.press("start=")
    assert [one["type"] for one in kept_by(class_)] == ["class archive"]
    assert "Ana Live class 2 2 ✓ ✕ ✓" in words(LiveReports(class_.desk.progress).html())


def test_an_older_file_does_not_bring_a_deleted_class_back(class_):
    progress = class_.desk.progress
    before = saved_file(progress)
    class_.desk.press("end")
    reports = LiveReports(progress)
    for action in "delete", "really delete":
        reports.press(action)
    restore(progress, before)
    assert [one.get("packed") for one in kept_by(class_)] == [""]
    assert Desk(progress).teaching.latest is None


def test_a_class_that_was_kept_as_lines_keeps_opening():
    desk = reopened((SAMPLES / "progress-2-class-lines.jsonl").read_text("utf-8"))
    report = desk.teaching.report
    assert grid(report) == {"Ana": "rxr", "Ben": "rxs"}
    assert [row.standings for row in report.pupils()] == [{"blocking": (3, 1)}, {}]
