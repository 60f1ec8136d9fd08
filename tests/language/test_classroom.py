"""A class in which the pupils and their teacher each have their own language."""

import csv
import io

import openpyxl
import pytest

from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_code, from_file
from sequence_teach.classroom.class_board import ClassBoard
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import file_name
from sequence_teach.classroom.inbox import unpack
from sequence_teach.classroom.lesson_plans import PLANS
from sequence_teach.classroom.pages.assigning import Assigning, choose
from sequence_teach.classroom.pages.choices import ChoosingWork, WaysToTeach
from sequence_teach.classroom.pages.linking import Linking
from sequence_teach.classroom.pages.reporting import Reporting
from sequence_teach.classroom.readings import reading_for
from sequence_teach.engine.errors import SequenceError
from sequence_teach.language import ENGLISH, speaking
from sequence_teach.progress.progress import Progress
from tools.harness.pseudo import PSEUDO, untranslated

from ..classroom.containers import report_on
from ..classroom.pupils import Pupil
from ..languages import english_in_html

pytestmark = pytest.mark.usefixtures("pseudo")

NAMES = "Sequence Binder JupyterLab Ana Ben"
OWN = """
title = "Next"
[[exercise]]
goal = "defend"
green = "h3 h4 h6 h7"
hands = ["9D 3S"]
"""


def handed_in(name, language, script, assignment=None):
    with speaking(language):
        pupil = Pupil(name, assignment).does(script)
        return {file_name(pupil.hand_in): pupil.text}


def test_pupils_in_two_languages_make_one_report_in_a_third():
    files = handed_in("Ana", PSEUDO, "rmxsh") | handed_in("Ben", ENGLISH, "rmxsh")
    with speaking("es"):
        report = report_on(files)
        [sheet], saved = report.sheets(), exports.report_files(report)
        assert report.skipped == []
    ana, ben = sheet.rows
    assert ana.marks == ben.marks
    assert [column.made_by for column in sheet.columns[:4]] == [0, 2, 2, 0]
    headings, *rows = csv.reader(io.StringIO(saved["csv"]))
    assert headings[2] == "Tarea"
    assert [row[4:11] for row in rows] == 2 * [
        ["3", "1", "a la primera", "resuelto después", "incorrecto", "saltado", "resuelto después"]
    ]
    page = openpyxl.load_workbook(io.BytesIO(saved["xlsx"])).active
    assert (page["E2"].value, page["G2"].value) == (3, "a la primera")
    assert '<html lang="es">' in saved["html"]


def test_a_hand_in_and_its_name_are_the_same_in_any_language():
    pupil = Pupil("Ana").does("rm")
    written = pupil.text, file_name(pupil.hand_in)
    with speaking(ENGLISH):
        assert (pupil.text, file_name(pupil.hand_in)) == written


def test_a_teachers_own_lesson_keeps_its_key_and_its_title():
    work = handed_in("Ana", PSEUDO, "m", from_file.__wrapped__(OWN))
    with speaking(ENGLISH):
        report = report_on(work | {"own.toml": OWN})
        [sheet] = report.sheets()
    assert sheet.rows[0].marks[0].result == "solved later"
    assert [lesson.title for lesson, _right, _tried in sheet.to_reteach] == ["Next"]


def test_a_report_on_show_follows_the_teachers_language():
    page = Reporting(Progress())
    with speaking(ENGLISH):
        page.receive("hand-ins", "a.txt", Pupil("Ana").does("rmxsh").text.encode())
        page.press("more")
    page.refresh()
    assert english_in_html(page.html(), NAMES) == []
    assert untranslated(page.ready_files()["csv"][1].replace(",", " "), NAMES) == []


def test_the_teachers_pages_and_papers():
    teacher = Progress()
    choose(teacher, PLANS[2])
    pages = [kind(teacher).html() for kind in (WaysToTeach, ChoosingWork, Assigning, Linking)]
    work = from_code(write_code(Recipe(("dead-cards",), puzzles=1)))
    for html in *pages, exports.worksheet_html(work), exports.answer_key_html(work):
        assert english_in_html(html, NAMES) == []
    assert PLANS[0].link == "#A.-Five-in-a-line"


def test_a_reading_is_translated_without_its_title_or_links():
    with speaking(ENGLISH):
        english = reading_for("start-first-win")
    reading = reading_for("start-first-win")
    assert english_in_html(reading) == []
    assert reading.count("<") == english.count("<")


@pytest.mark.parametrize("content", [b"", b"%PDF-", b"PK\3\4", b"SEQ2[AAAA", b"hello"])
def test_why_a_file_is_skipped(content):
    [problem] = unpack("a.txt", content)
    assert untranslated(problem.cause, "zip") == []


def test_a_bad_code():
    with pytest.raises(SequenceError) as error:
        from_code("123")
    assert untranslated(str(error.value)) == []


def test_a_change_of_language_leaves_a_pupil_in_their_activity():
    with speaking(ENGLISH):
        board = ClassBoard(Pupil("Ana", from_code(write_code(Recipe(parts=("rush",))))).progress)
        activity = board.showing
    board.refresh()
    assert board.showing is activity
    assert untranslated(board.screen().heading.banner.status) == []
