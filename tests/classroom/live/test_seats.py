"""A seat's lines: what leaves a pupil's server, what the teacher believes, and what is kept."""

import json
from dataclasses import asdict, replace

import pytest

from sequence_teach.chances.deals import DEALS
from sequence_teach.classroom import report
from sequence_teach.classroom.assignment import from_code, from_file, join
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.live import seat_lines
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.live.messages import Bookmark
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.live_reports import LiveReports
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.progress.lines import event_in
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


def test_only_the_name_the_work_that_was_set_and_the_standings_are_sent(class_):
    ana = class_.members[0].progress
    lesson = ExerciseSession(Lesson(find_set("jacks/wild"), ana))
    solve_step(lesson, lesson.attempt.task.goal)
    ana.set(RULES, "red-wild")
    join(ana, from_file((SAMPLES / "assignment-1.toml").read_text("utf-8")))
    sent = [*map(json.loads, lines_of(ana))]
    kinds = ["assignment"] + ["attempt"] * 2 + ["learner", "skip", "standing"]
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
    assert [len(one["lines"]) for one in kept] == [3, 3, 1]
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
    class_.take(key="f" * 32, learner=ana.id, name="M", lines=lines)
    class_.settle()
    for desk in class_.desk, reopened(saved_file(teacher)):
        me = desk.progress.me
        assert grid(desk.teaching.report) == {"Ana": "rx", "Mallory": ".r"}
        assert desk.progress.history.learners == [me]
        assert replace(desk.teaching.plan, members=plan.members) == plan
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
    lines += "", "null", "[]", "{}", '{"type":"attempt"', "[" * 5000
    class_.take(key=mail_of(ana.progress).key, lines=lines)
    assert "Ana ✓ ✕ Remove" in class_.press("tab Pupils", "")


def test_a_seat_keeps_the_name_that_it_came_in_with_until_it_sends_one_that_can_be_seen(class_):
    stamp = {"type": "learner", "learner": "", "time": "", "order": 5}
    names = [json.dumps(stamp | {"id": name, "name": name}) for name in ("\0", "\u200b")]
    class_.take(key="f" * 32, learner="junk", name="Mal", lines=["junk", *names])
    class_.settle()
    assert "Mal" in class_.press("tab Pupils")
    assert "Mal" not in class_.press("remove junk")


def test_work_for_codes_that_were_never_set_is_not_even_looked_up(class_, monkeypatch):
    stamp = {"type": "assignment", "learner": "", "time": "", "code": "", "file": ""}
    codes = [write_code(Recipe(puzzles=count)) for count in range(1, 21)]
    lines = [json.dumps(stamp | {"id": code, "key": code}) for code in codes]
    class_.take(key="f" * 32, learner="many", name="Many", lines=lines)
    looked_up = []
    monkeypatch.setattr(report, "from_code", lambda code: looked_up.append(code) or from_code(code))
    class_.settle()
    assert "Many" in class_.press("tab Pupils")
    class_.desk.press("end")
    assert "Ana Live class 1 1 ✓ ✕" in words(LiveReports(class_.desk.progress).html())
    assert [sheet.assignment.key for sheet in class_.desk.teaching.report.sheets()] == [CODE]
    assert not {*looked_up} & {*codes}


def test_a_counter_that_keeps_changing_is_read_once_for_each_change(class_, monkeypatch):
    read = []
    monkeypatch.setattr(seat_lines, "event_in", lambda line: read.append(line) or event_in(line))
    ana = class_.members[0].progress
    class_.press("tab Pupils")
    read.clear()
    for dealt in range(1, 31):
        ana.set(DEALS, replace(DEALS.default, dealt=dealt))
        class_.press("")
    assert [json.loads(line)["first"] for line in read] == [*range(1, 31)]
    assert class_.desk.teaching.report.pupils()[0].standings["deals"][0] == 30


def test_a_seat_cannot_fill_the_teachers_memory_with_answers(class_):
    good = json.loads(next(one for one in lines_of(class_.members[0].progress) if "answers" in one))
    for number in range(10):
        line = json.dumps(good | {"id": f"{number}", "answers": [1] * 1500})
        class_.take(key="f" * 32, name="Zed", lines=[line])
    class_.settle()
    (hand_in,) = class_.desk.teaching.report.pupils()[1].hand_ins
    assert sum(len(one.answers) for one in hand_in.tries) == 3000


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
    assert kept_by(class_) == []
    assert Desk(progress).teaching.latest is None


def test_a_class_that_was_kept_as_lines_keeps_opening():
    desk = reopened((SAMPLES / "progress-2-class-lines.jsonl").read_text("utf-8"))
    report = desk.teaching.report
    assert grid(report) == {"Ana": "rxr", "Ben": "rxs"}
    assert [row.standings for row in report.pupils()] == [{"blocking": (3, 1)}, {}]


def test_stored_games_open_where_they_stood():
    desk = reopened((SAMPLES / "progress-2-class-games.jsonl").read_text("utf-8"))
    games = [match.dealer for match in desk.dealing.matches.values()]
    assert [game.position.chips for game in games] == [{"g5": "blue"}, {}]
    assert sorted(seat.name for game in games for seat in game.seats) == ["", "Ana", "Ben", "Cat"]
