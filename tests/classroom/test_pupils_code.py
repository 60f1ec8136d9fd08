"""Pupils' code reaches the report and the desk as text, and comes back from a hand-in."""

import csv
import io
import json
from pathlib import Path

import pytest
from openpyxl import load_workbook

from sequence_teach.classroom.assignment import from_code, join
from sequence_teach.classroom.exports import report_files
from sequence_teach.classroom.hand_in import write_hand_in
from sequence_teach.classroom.live.door import read_letter
from sequence_teach.classroom.live.membership import mail_of
from sequence_teach.classroom.pages.coding import MyFunctions
from sequence_teach.coding.saved_code import LONGEST_CODE
from sequence_teach.progress.progress import Progress

from ..coding.notebooks import Notebook
from ..lesson_plans import LESSON_PLANS
from ..windows import saved_file
from .containers import report_on
from .live.classes import Class, lines_of, words
from .pupils import Pupil

SAMPLES = Path(__file__).parents[1] / "samples"
PLAN = LESSON_PLANS["D. Program the rules"]
HEADING = "import sequence_teach as sq\n\n\n"
NASTY = "</pre></textarea><script>alert(1)</script>;=1+1\n=2+2\n\x1b"


def is_dead(body='"open" not in spaces', note=""):
    function = f'def is_dead(spaces):\n    """{note}"""\n    return {body}'
    return f'{function}\n\n\nsq.check("is_dead", is_dead)'


def coder(name, *cells):
    pupil = Pupil(name, from_code(PLAN))
    Notebook(pupil.progress).run(*cells)
    return pupil


def code_in(report):
    return {row.name: [tuple(one) for one in row.code] for row in report.pupils()}


def test_the_report_has_each_pupils_latest_code_from_hand_ins_in_any_order():
    ana, ben = coder("Ana", is_dead("True")), coder("Ben", is_dead(), is_dead("False"))
    earlier = ana.text
    assert "your teacher can read it" in Notebook(ana.progress).run(is_dead()).saved
    report = report_on({"a.txt": ana.text, "b.txt": earlier, "c.txt": saved_file(ben.progress)})
    assert code_in(report) == {
        "Ana": [("is_dead", "passed", HEADING + is_dead())],
        "Ben": [("is_dead", "didn't pass", HEADING + is_dead("False"))],
    }


def test_a_hand_in_has_only_the_code_for_its_own_assignment():
    ana = coder("Ana", is_dead())
    assert "SEQ3[" in ana.text
    ana.assignment = from_code(LESSON_PLANS["C. What are the chances?"])
    join(ana.progress, ana.assignment)
    assert (ana.hand_in.code, "SEQ2[" in ana.text) == ((), True)


def test_code_stays_text_in_every_form_of_the_report_and_on_the_checklist():
    ana = coder("Ana", is_dead(note=NASTY))
    formula = ana.hand_in.code[0]._replace(source="=cmd|' /C calc'!A0")
    forged = ana.hand_in._replace(learner="ben", name="Ben", tries=(), code=(formula,))
    files = report_files(report_on({"a.txt": ana.text, "b.txt": write_hand_in(forged)}))
    for page in files["html"], MyFunctions(ana.progress).html():
        assert ("<script>" in page, "&lt;script&gt;alert(1)" in page) == (False, True)

    cells = [row[3] for row in load_workbook(io.BytesIO(files["xlsx"]))["Code"].iter_rows()]
    written = HEADING + is_dead(note=NASTY).replace("\x1b", "\ufffd")
    assert [cell.value for cell in cells] == ["Code", written, formula.source]
    assert {cell.data_type for cell in cells} == {"s"}

    table = [*csv.reader(io.StringIO(files["csv"]))]
    assert (table[0][-1], table[2][-1]) == ("Code: is_dead", f"'{formula.source}")
    assert ";'=1+1\n'=2+2" in table[1][-1]


@pytest.mark.parametrize(
    "change",
    [{"source": 7}, {"source": "\ud800"}, {"source": "x" * 20_000}, {"order": "1"}, {"check": []}],
)
def test_a_hand_in_whose_code_has_the_wrong_shape_is_called_damaged(change):
    hand_in = coder("Ana", is_dead()).hand_in
    text = write_hand_in(hand_in._replace(code=(hand_in.code[0]._replace(**change),)))
    assert "damaged" in report_on({"a.txt": text}).skipped[0].cause


def test_a_hand_in_brings_the_code_back_and_an_older_one_undoes_nothing():
    ana = coder("Ana", is_dead("True"))
    earlier = ana.text
    Notebook(ana.progress).run(is_dead())
    page = MyFunctions(Progress())
    assert "Bring back my code" in page.html()
    for text in ana.text, ana.text, earlier:
        page.receive("restore", "hand in.txt", text.encode())
    assert len(page.progress.me.code) == 2
    assert Notebook(page.progress).saved("is_dead") == HEADING + is_dead()
    assert 'return "open" not in spaces' in words(page.html())


@pytest.mark.parametrize("sample", ["hand-ins-3.txt", "progress-2-code.jsonl"])
def test_the_samples_keep_their_code(sample):
    report = report_on({sample: (SAMPLES / sample).read_bytes()})
    assert code_in(report) == {"Zoë": [("is_dead", "passed", HEADING + is_dead(note="Olé"))]}


def test_the_desk_shows_one_pupils_code_at_a_time_and_keeps_it_after_the_class():
    class_ = Class(PLAN)
    ana, ben = class_.join("Ana"), class_.join("Ben")
    assert "tab Code" not in class_.desk.html()
    Notebook(ben.progress).run(is_dead("False", NASTY))
    class_.settle()
    assert "is_dead: didn't pass" in class_.press("tab Code")
    Notebook(ana.progress).run(is_dead())
    class_.settle()
    assert "&lt;script&gt;alert(1)" in class_.desk.html()
    assert "is_dead: passed" in class_.press(f"coder={ana.progress.me.id}")
    assert "Ana" not in class_.press("hide names=yes")
    class_.press("end")
    class_.restart(class_.plan.home)
    assert code_in(class_.desk.teaching.report)["Ana"] == [
        ("is_dead", "passed", HEADING + is_dead())
    ]


def test_the_code_tab_outlasts_the_removal_of_its_only_pupil():
    class_ = Class(PLAN)
    Notebook(class_.join("Ana").progress).run(is_dead())
    class_.settle()
    assert "def is_dead" in class_.press("tab Code")
    assert "def is_dead" not in class_.press("tab Pupils", "remove")


def test_the_longest_code_fits_a_letter_and_endless_versions_never_fill_the_seat():
    class_ = Class(PLAN)
    ana = class_.join("Ana")
    notebook, padding = Notebook(ana.progress), "é" * (LONGEST_CODE // 7 - 40)

    def check(body, times):
        for number in range(times):
            notebook.run(is_dead(body, f"{number} {padding}"))
            class_.settle()
        return class_.desk.teaching.report.pupils()[0].code[0]

    assert check("False", 1).result == "didn't pass"
    letter = {"key": mail_of(ana.progress).key, "lines": [max(lines_of(ana.progress), key=len)]}
    assert len(read_letter(json.dumps(letter).encode()).lines[0]) > 10_000
    stale = check("True", 8)
    assert (stale.result, "return True" in stale.source) == (
        "the latest is only in their hand-in", True,
    )  # fmt: skip
    assert check('"open" not in spaces', 1).result == "passed"
    check('"open" not in spaces[:]', 12)
    assert not class_.desk.teaching.seen[ana.progress.me.id].is_full
    assert "Ana ~" in class_.press("tab Pupils")
