"""The table of results in a live class's report, and in the files that are saved from it."""

import csv
import io
import re
from dataclasses import replace

import openpyxl
import pytest

from sequence_teach.classroom import exports
from sequence_teach.classroom.live.kept import classes_of, keep_plan
from sequence_teach.classroom.live.plan import Work
from sequence_teach.classroom.live.tournament import Pairing
from sequence_teach.classroom.pages.live_reports import LiveReports

from ..pupils import CODE
from .classes import Class, from_saved_file, words

BEN = "=1+1<b>"
HEADINGS = [
    f"Games: {one}" for one in ("place", "points", "played", "won", "drawn", "lost", "replaced")
]
TABLE = (
    "Place Pupil Points Played Won Drawn Lost Replaced "
    f"1 {BEN} 4 2 2 0 0 0 2 Cleo 1 2 0 1 1 0 3 Ana 0 1 0 0 1 1 A win"
)


def after_games(is_assigned=True):
    """Dev joins too late to play."""
    class_ = Class()
    if not is_assigned:
        class_.desk.teaching.change(notice=replace(class_.plan.notice, work=Work()))
    ana, ben, cleo, _ = (class_.join(one).progress.me.id for one in ("Ana", BEN, "Cleo", "Dev"))
    rounds = (
        (Pairing(ana, ben, "second"), Pairing(cleo, "", "second")),
        (Pairing(cleo, ana, "draw", (ana,)), Pairing(ben, "", "first")),
        (Pairing(ben, cleo), Pairing(ana, "")),
    )
    class_.desk.teaching.change(rounds=rounds)
    return class_


def reports_of(class_):
    class_.desk.teaching.end()
    return LiveReports(class_.desk.progress)


def saved(page, kind):
    return page.ready_files()[kind][1]


def csv_rows(page):
    return [*csv.reader(saved(page, "csv").splitlines())]


@pytest.mark.parametrize("is_restored", [False, True])
@pytest.mark.parametrize("is_assigned", [True, False])
def test_the_table_is_on_the_page_and_in_every_file(is_assigned, is_restored):
    page = reports_of(after_games(is_assigned))
    if is_restored:
        page = LiveReports(from_saved_file(page.progress))
    for html in page.html(), saved(page, "html"):
        assert TABLE in words(html)
        assert BEN not in html
        assert "no hand-ins" not in html

    results = {"Ana": [3, 0, 1, 0, 0, 1, 1], "Cleo": [2, 1, 2, 0, 1, 1, 0]}
    results |= {BEN: [1, 4, 2, 2, 0, 0, 0]} | ({"Dev": [None] * 7} if is_assigned else {})
    sheet = openpyxl.load_workbook(io.BytesIO(saved(page, "xlsx"))).active
    headings, *rows = sheet.values
    assert [*headings[-7:]] == HEADINGS
    assert {row[0]: [*row[-7:]] for row in rows} == results
    assert {cell.data_type for cell in sheet["A"]} == {"s"}

    headings, *rows = csv_rows(page)
    assert {len(row) for row in rows} == {len(headings)}
    assert {row[0]: ",".join(row[-7:]) for row in rows} == {
        f"'{BEN}": "1,4,2,2,0,0,0",
        "Ana": "3,0,1,0,0,1,1",
        "Cleo": "2,1,2,0,1,1,0",
    } | ({"Dev": ",,,,,,"} if is_assigned else {})


def test_without_a_finished_game_the_report_is_that_of_a_class_with_none():
    class_ = after_games()
    teaching = class_.desk.teaching
    teaching.change(rounds=class_.plan.rounds[2:])
    unfinished = exports.report_files(teaching.report)
    teaching.change(rounds=())
    for kind in "html", "csv":
        assert unfinished[kind] == exports.report_files(teaching.report)[kind]
        assert "Games" not in unfinished[kind]


def test_a_result_that_is_kept_after_the_report_was_drawn_up_is_shown():
    page = reports_of(after_games())
    plan = classes_of(page.progress.me)[0]
    last = [replace(game, result="first") for game in plan.rounds[2]]
    keep_plan(page.progress, replace(plan, rounds=(*plan.rounds[:2], (*last,))))
    page.refresh()
    assert f"1 {BEN} 6 3 3 0 0 0 2 Ana 2 2 1 0 1 1 3 Cleo 1 3 0 1 2 0" in words(page.html())


def test_a_removed_pupil_stays_out_of_the_table_even_if_their_hand_in_is_added():
    class_ = after_games()
    ana = class_.members[0].does("r")
    class_.press("tab Pupils", f"remove {ana.progress.me.id}")
    page = reports_of(class_)
    page.receive("hand-ins", "ana.txt", ana.text.encode())
    page.refresh()
    assert f"Drawn Lost 1 {BEN} 4 2 2 0 0 2 Cleo 1 2 0 1 1 A win" in words(page.html())
    assert [row[2:3] + row[-7:] for row in csv_rows(page) if row[0] == "Ana"] == [[CODE] + [""] * 7]


def test_two_rows_of_a_class_that_only_played_can_be_joined():
    class_ = after_games(is_assigned=False)
    again = class_.join("Cleo").progress.me.id
    class_.desk.teaching.change(rounds=(*class_.plan.rounds, (Pairing(again, "", "first"),)))
    page = reports_of(class_)
    page.press(re.search(r'data-key="(join \w+ \w+)"', page.html())[1])
    page.refresh()
    assert " 2 Cleo 3 3 1 1 1 0 3 Ana " in words(page.html())
