"""What the teacher sees and does in a live class, and what is kept of it."""

import json
import re
from datetime import timedelta

import pytest

from sequence_teach.classroom.live.class_game import position_of
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.pages.live_reports import LiveReports
from sequence_teach.classroom.pages.pupil import Joining
from sequence_teach.engine.errors import NotationError
from sequence_teach.exercises.checkpoints import Go, record
from sequence_teach.exercises.course_sets import find_set
from sequence_teach.exercises.lesson import Lesson
from sequence_teach.exercises.session import ExerciseSession
from sequence_teach.progress import clock
from sequence_teach.progress.progress import Progress
from sequence_teach.ui.screen import Banner

from ...learner import solve_step
from ...lesson_plans import LESSON_PLANS
from ...windows import saved_file
from ..test_pupil import restore
from ..test_report import SAMPLES, grid
from .classes import HOME, Class, words

SECRET = "0123456789abcdef" * 2


def miss(member, times):
    for _ in range(times):
        member.board.click("f10")
        member.board.press("retry")


def test_the_grid_fills_and_the_report_is_there_at_the_end(class_):
    assert re.search(r"Ana ✓ ✕ ✓ Remove Ben ✓ ✕ ↷ Remove", class_.press("tab Pupils"))
    reports = LiveReports(class_.desk.progress)
    assert "When you end a class" in reports.html()
    class_.desk.press("end")
    reports.refresh()
    assert "Ana Live class 2 2 ✓ ✕ ✓ Ben Live class 1 1 ✓ ✕ ↷" in words(reports.html())


def test_who_is_stuck_quiet_or_away(class_):
    cleo = class_.join("Cleo").does("r")
    miss(cleo, 2)
    assert "Stuck" not in class_.press("tab Pupils")
    miss(cleo, 1)
    assert "Cleo stuck on 2" in class_.press("tab Pupils")
    del class_.members[1]  # Ben's page has closed
    class_.settle(200)
    assert "Stuck: Cleo Quiet: Ana Away: Ben" in class_.press()
    assert "Quiet" not in class_.press("pause")


def test_what_is_projected_has_no_names(class_):
    shown = class_.press("tab Exercise", "mistake")
    assert "The commonest mistake, made by 2: 9♦ on f10" in shown
    assert "Right:" not in shown
    assert "Right: 9♦ on h5" in class_.press("answer")
    shown += class_.press("tab Pupils", "hide names=yes") + class_.press("tab Link")
    assert not re.search(r"\b(Ana|Ben)\b", shown)


def test_names_stay_text(class_):
    class_.join("<img src=x>")
    for tab in "tab Link", "tab Pupils":
        assert "<img src=x>" in class_.press(tab)
        assert "<img" not in class_.desk.html()


def test_a_call_is_followed_once_and_a_latecomer_starts_at_the_beginning(class_):
    ana, ben = class_.members
    class_.press("tab Exercise", "exercise=blocking-the-gap", "call")
    assert [one.board.exercise.id for one in (ana, ben)] == ["blocking-the-gap"] * 2
    ana.does("r")
    class_.press("pause", "go on")
    assert ana.board.exercise.id == "blocking-open-four"
    assert class_.join("Cleo").board.exercise.id == "blocking-look-first"


def test_votes_stay_hidden_until_counted_and_the_answer_until_revealed(class_):
    ana, ben = class_.members
    cleo = class_.join("Cleo")
    class_.press("tab Vote", "ask=blocking-the-gap")
    for member, move in (ana, "9D f10"), (ana, "9D h5"), (ben, "9D f10"), (cleo, "9D h5"):
        member.votes(move)
        class_.settle()
    assert "3 of 3 have voted" in class_.press()
    assert ben.screen().scene.votes == {}
    class_.press("count")
    ben.votes("9D h5")  # too late
    assert "9♦ on h5 2 9♦ on f10 1" in class_.press()
    assert ben.screen().scene.votes == {"h5": 2, "f10": 1}
    assert not class_.notice["question"]["right"]
    assert "2 of 3 found it" in class_.press("reveal")
    assert (ana.screen().note.tone, ben.screen().note.tone) == ("right", "coach")
    class_.press("back to work")
    assert ana.screen().heading.banner == Banner("Ana", "2 of 17")


def test_the_reveal_draws_what_its_reason_points_at(class_):
    class_.desk._vote_on("p1251")  # green has d4, d5 and d7
    assert "green's three in the red column" in class_.press("count", "reveal")
    assert class_.members[0].screen().scene.lines["d3-d7"] == "threat"


def test_the_class_plays_a_whole_game_and_never_reads_a_hidden_card(class_):
    class_.press("tab Vote", "new game")
    seed, told = class_.plan.game.seed, []
    while class_.plan.notice.question.is_open:
        truth, question = position_of(class_.plan.game), class_.plan.notice.question
        assert question.view == truth.view(0)
        stand_ins = " ".join(truth.view(0).unseen[:7])
        assert (question.fields["hands"][1], question.fields["draw_pile"]) == (stand_ins, "")
        told.append(class_.notice)
        move, played = str(truth.legal_moves()[0]), len(class_.plan.game.moves)
        class_.members[0].votes(move)
        class_.press("", "count", "play")
        assert class_.plan.game.moves[played] == move
    assert position_of(class_.plan.game).is_over
    assert "Play again" in class_.press()
    assert str(seed) not in json.dumps(told)


def test_a_removed_pupil_leaves_the_report_and_can_be_let_back(class_):
    ben = class_.members.pop()
    class_.press("tab Pupils", f"remove {ben.progress.me.id}")
    assert grid(class_.desk.teaching.report) == {"Ana": "rxr"}
    class_.press("let back")
    assert grid(class_.desk.teaching.report) == {"Ana": "rxr", "Ben": "rxs"}


def test_on_a_new_server_the_browsers_copy_and_a_new_link_bring_everything_back(class_):
    ana, progress = class_.members[0], Progress()
    restore(progress, saved_file(class_.desk.progress))
    ana.does("r")  # while the class is out of reach
    again = Class(progress=progress, home="https://other.example/user/teacher/")
    assert again.plan.lesson == class_.plan.lesson
    assert grid(again.desk.teaching.report) == {"Ana": "rxr", "Ben": "rxs"}
    ana.page.press(f"start=Ana\n{again.plan.address}")
    assert "other.example" in ana.page.html()
    assert mail_of(ana.progress).address == class_.plan.address  # until she agrees
    ana.page.press("enter")
    again.members.append(ana)
    again.settle()
    assert grid(again.desk.teaching.report) == {"Ana": "rxrr", "Ben": "rxs"}


def test_one_class_is_set_beside_the_next_and_can_be_deleted(class_):
    class_.desk.press("end")
    second = Class(progress=class_.desk.progress)
    second.join("ana").does("rrr")
    second.settle()
    second.desk.press("end")
    reports = LiveReports(class_.desk.progress)
    reports.press(f"beside={class_.room.orders.lesson}")
    both = "Ana 2 of 17 solved, 2 at the first try 3 of 17 solved, 3 at the first try"
    assert f"{both} Ben 1 of 17 solved, 1 at the first try not there" in words(reports.html())
    for action in f"class={class_.room.orders.lesson}", "delete", "really delete":
        reports.press(action)
    reports.refresh()
    assert "Ben" not in reports.html()


def test_a_second_class_that_day_counts_its_own_work_and_checked_functions(class_):
    ana = class_.members[0]
    class_.desk.press("end")
    second = Class(LESSON_PLANS["D. Program the rules"], class_.desk.progress)
    second.members.append(ana)
    for action in f"invited={second.plan.address}", "enter":
        ana.page.press(action)
    second.settle()
    for name, go in ("is_dead", Go.RIGHT), ("column", Go.WRONG), ("column", Go.RIGHT):
        record(ana.progress, name, go)
    second.settle()
    second.desk.press("end")
    reports = LiveReports(class_.desk.progress)
    reports.press(f"beside={class_.room.orders.lesson}")
    both = "Ana 2 of 17 solved, 2 at the first try 2 of 10 solved, 1 at the first try"
    assert both in words(reports.html())


def test_after_a_reload_the_desk_stays_on_the_tab_that_it_opened_at():
    class_ = Class()
    class_.desk = Desk(class_.desk.progress)
    class_.desk.hear({"home": HOME, "folder": ""})
    assert "Scan the QR code" in class_.press()
    class_.join("Ana")
    assert "Scan the QR code" in class_.press()


def test_ordinary_lessons_are_reported_too(class_):
    lesson = ExerciseSession(Lesson(find_set("blocking/win"), class_.members[0].progress))
    solve_step(lesson, lesson.attempt.task.goal)
    class_.settle()
    assert "on their own Pupil 12. Blocking Ana 3 of 7" in class_.press("tab Pupils")


def test_nothing_is_sent_before_the_pupil_agrees_or_after_they_leave():
    page = Joining(progress := Progress())
    page.press(f"invited={HOME}sequence-class/{SECRET}")
    page.press("start=Ana\n")
    assert "will go to the class at hub.example" in words(page.html())
    assert mail_of(progress) is None
    page.press("enter")
    assert mail_of(progress).address == f"{HOME}sequence-class/{SECRET}"
    page.press("leave")
    assert mail_of(progress) is None


def test_nothing_is_sent_the_next_day(class_, monkeypatch):
    tomorrow = clock.now() + timedelta(days=1)
    monkeypatch.setattr(clock, "now", lambda: tomorrow)
    assert mail_of(class_.members[0].progress) is None
    assert "Start a class" in class_.desk.html()


@pytest.mark.parametrize(
    "home",
    [
        "http://hub.example/",
        "http://localhost.hub.example/",
        "http://localhost@hub.example/",
        "https://hub.example\\@other.example/",
        "javascript:x/",
    ],
)
def test_only_https_and_loopback_are_used(home):
    with pytest.raises(NotationError, match="not a secure"):
        Joining(Progress()).press(f"invited={home}sequence-class/{SECRET}")
    desk = Desk(Progress())
    desk.hear({"home": home, "folder": ""})
    desk.press("start=")
    assert desk.teaching.latest is None
    assert "A live class needs https" in desk.html()


def test_a_kept_class_keeps_opening():
    progress = Progress()
    restore(progress, (SAMPLES / "progress-2-live-class.jsonl").read_text("utf-8"))
    desk = Desk(progress)
    assert grid(desk.teaching.report) == {"Ana": "rxr", "Ben": "rxs"}
    assert desk.teaching.plan.game.opponent == "beginner"
    (ana,) = progress.history.named("Ana")
    assert ana.in_class.address.startswith(HOME)
