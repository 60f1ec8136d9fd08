"""A deleted class leaves the disk and the browser, and nothing brings it back."""

import json
import shutil
from pathlib import Path

import pytest

from sequence_teach.classroom.live.kept import keep_lines, keep_plan
from sequence_teach.classroom.live.messages import Bookmark
from sequence_teach.classroom.pages.desk import Desk
from sequence_teach.classroom.people import JOINED_ROWS
from sequence_teach.progress.settings import RULES

from ..pupils import Pupil
from ..test_report import SAMPLES
from .reports import Teacher, on_disk, unpacked

NAMES = "Zelda", "Quincy", "Year 7B"


@pytest.fixture
def teacher(home):
    teacher = Teacher(home)
    teacher.teaches(Ana="r")
    return teacher


@pytest.fixture
def doomed(teacher):
    class_ = teacher.teaches(Zelda="rx")
    teacher.adds("Quincy.txt", Pupil("Quincy").does("r").text)
    teacher.press("rename=Year 7B")
    assert traces(teacher) == [*NAMES]
    return class_


def traces(teacher, words=NAMES):
    kept = (line for lines in teacher.tab.copy.lines.values() for line in lines.values())
    text = on_disk(teacher.tab.server) + unpacked("\n".join(kept))
    return [word for word in words if word in text]


def test_names_work_and_ids_go_at_once_and_other_classes_stay(teacher, doomed):
    ids = [row.id for row in teacher.page.page.report.pupils()]
    teacher.page.progress.set(JOINED_ROWS, (("one", "another"), tuple(ids)))
    teacher.tab.exchange()
    zelda = doomed.members[0].progress.me
    tries = [one.id for tries in zelda.tries.values() for one in tries]
    teacher.deletes(doomed)
    assert traces(teacher, [*NAMES, *ids, zelda.id, *tries]) == []
    teacher = teacher.reloaded()
    assert teacher.solved == {"Ana": 1}
    assert teacher.tab.me.setting(JOINED_ROWS) == (("one", "another"),)


def test_a_join_that_another_class_needs_stays(teacher):
    both = Pupil("Bea").does("r").text + Pupil("Bea").does("sr").text
    teacher.adds("both.txt", both)
    doomed = teacher.teaches()
    teacher.adds("both.txt", both)
    teacher.page.progress.set(JOINED_ROWS, ((*(r.id for r in teacher.page.page.report.pupils()),),))
    teacher.deletes(doomed)
    assert teacher.solved == {"Ana": 1, "Bea": 2}


def test_it_leaves_the_old_copies_of_the_log_and_the_rest_of_them_stays(teacher, doomed, home):
    log = home / "progress.jsonl"
    ids = [row.id for row in teacher.page.page.report.pupils()]
    teacher.page.progress.set(JOINED_ROWS, (tuple(ids),))
    torn = next(line for line in log.read_text().splitlines() if "Zelda" in line)[:-9]
    with log.open("a") as file:
        file.write(f"{torn}\nsomething else\n")
    shutil.copy(log, home / "progress-old-earlier.jsonl")
    teacher.deletes(doomed)
    assert traces(teacher, [*NAMES, *ids]) == []
    copies = [path.read_text() for path in home.glob("progress-old-*")]
    assert [("something else" in text, "Ana" in text) for text in copies] == [(True, True)] * 2


@pytest.mark.parametrize("sample", ["live-class", "class-lines"])
def test_a_class_that_an_earlier_release_kept_goes_too(home, sample):
    lines = (SAMPLES / f"progress-2-{sample}.jsonl").read_text("utf-8").splitlines()
    events = [json.loads(line) for line in lines[1:]]
    teacher = Teacher(home)
    teacher.restores("\n".join([lines[0], *(json.dumps(one) for one in events if "lesson" in one)]))
    assert traces(teacher, ["Ben"]) == ["Ben"]
    Desk(teacher.page.progress).teaching.end()
    teacher.page.wake()
    teacher.tab.exchange()
    teacher.press("delete", "really delete")
    assert traces(teacher, ["Ben", "SEQ", '"seat"', '"pupil"']) == []


def test_what_an_earlier_release_left_of_a_deleted_class_goes_when_the_log_is_opened(
    teacher, doomed, home
):
    me = teacher.tab.me
    stamp = {"id": "gone", "learner": me.id, "time": "", "order": me.latest_order + 1}
    with (home / "progress.jsonl").open("a") as file:
        print(json.dumps(stamp | {"type": "class", "lesson": doomed.lesson, "plan": {}}), file=file)
    teacher = teacher.reloaded()
    teacher.tab.exchange()
    assert traces(teacher) == []


def test_another_tab_and_a_late_answer_do_not_bring_it_back(teacher, doomed):
    plan, zelda = doomed.plan, doomed.members[0].does("r")
    doomed.visit(zelda)
    (late,) = doomed.room.news(Bookmark(), doomed.now).seats
    teacher.reloaded().deletes(doomed)
    keep_lines(teacher.page.progress, doomed.lesson, [late])
    keep_plan(teacher.page.progress, plan)
    teacher.page.progress.set(RULES, "red-wild")
    teacher.adds("Quincy.txt", Pupil("Quincy").text)
    assert teacher.page.shown.remark == "That class has been deleted, so nothing was changed."
    assert traces(teacher) == []
    assert teacher.solved == teacher.reloaded().solved == {"Ana": 1}
    assert teacher.reloaded().tab.me.preset == "red-wild"


def test_a_server_where_the_class_went_on_later_gives_it_up(teacher, doomed, tmp_path):
    elsewhere = Teacher(tmp_path / "elsewhere")
    elsewhere.restores(teacher.tab.saved_file())
    teacher.deletes(doomed)
    elsewhere.press("rename=Year 7B again")
    elsewhere.tab.exchange()
    stale_browser = Teacher(teacher.tab.server, elsewhere.tab.copy)
    stale_browser.tab.exchange()
    assert traces(stale_browser) == []
    elsewhere.tab.exchange()
    assert (traces(elsewhere), elsewhere.solved) == ([], {"Ana": 1})


def test_a_restore_says_what_became_of_a_deleted_class(teacher, doomed, tmp_path):
    before = teacher.tab.saved_file()
    teacher.deletes(doomed)
    left_out = "The file has a class that you deleted for good, so that was not brought back."
    assert teacher.restores(before) == f"Welcome back. {left_out} The rest was here already."
    assert traces(teacher) == []
    after = teacher.tab.saved_file()
    assert teacher.restores(after) == "Welcome back. It was all here already."

    elsewhere = Teacher(tmp_path / "elsewhere")
    elsewhere.restores(before)
    assert elsewhere.restores(after) == (
        "Welcome back. Your progress is restored. "
        "You deleted a class before you saved the file, so it has now gone from here too."
    )
    assert traces(elsewhere) == []


def test_a_log_that_cannot_be_rewritten_is_owned_up_to_and_tried_again(
    teacher, doomed, monkeypatch
):
    def full(*_):
        raise OSError(28, "No space left on device")

    with monkeypatch.context() as patch:
        patch.setattr(Path, "replace", full)
        teacher.deletes(doomed)
        assert teacher.page.status.warning.startswith("A deleted class is still on the disk")
        assert "No space left on device" in teacher.page.status.warning
        assert teacher.reloaded().solved == {"Ana": 1}
    teacher.press("rename=8C")
    assert (traces(teacher), teacher.page.status.warning) == ([], "")
