"""A file of hand-ins for more assignments than a report has room for."""

import csv
from itertools import islice, product

import openpyxl
import pytest
from click.testing import CliRunner

import sequence_teach as sq
from sequence_teach.classroom.codes import Recipe, write_code
from sequence_teach.classroom.hand_in import HandIn, write_hand_in
from sequence_teach.cli import main
from sequence_teach.puzzles.editions import edition

from ..windows import on
from .containers import report_on
from .pupils import CODE, Pupil
from .test_rows import press

ANA = Pupil("Ana").does("r").text


def stray(count, lessons):
    choices = islice(product(range(1, 32), range(8)), count)
    codes = (write_code(Recipe(lessons, "", 0, puzzles, shuffle)) for puzzles, shuffle in choices)
    return "\n".join(write_hand_in(HandIn("zzzz", "Zed", code, "", ())) for code in codes)


def test_fifty_small_assignments_fit_and_the_rest_are_counted():
    report = report_on({"a.txt": stray(52, ()), "b.txt": ANA})
    keys = [sheet.assignment.key for sheet in report.sheets()]
    ((source, cause),) = report.skipped
    assert (len(keys), CODE in keys, source) == (50, True, "a.txt")
    assert "leaves out 3 of the assignments" in cause


@pytest.mark.slow
def test_eighty_whole_courses_cost_the_class_nothing(tmp_path):
    files = {"a.txt": stray(80, tuple(edition()["lessons"])), "b.txt": ANA}
    for name, text in files.items():
        (tmp_path / name).write_text(text)
    result = CliRunner().invoke(main, ["report", str(tmp_path)], catch_exceptions=False)
    assert "Skipped a.txt: One report has room for" in result.output
    table = [*csv.reader((tmp_path / "class-report.csv").read_text("utf-8").splitlines())]
    assert ["Ana", "b.txt", CODE, "17", "1", "1"] in [row[:6] for row in table]
    assert openpyxl.load_workbook(tmp_path / "class-report.xlsx").active.max_column < 16_384

    page = on(sq.page("report"))
    page.upload("hand-ins", [*files], [text.encode() for text in files.values()])
    press(page)
    assert f"Assignment {CODE}: 1 pupil" in page.shown.html
    assert "One report has room for" in page.shown.html
    assert {*page.shown.files} == {"html", "xlsx", "csv"}
