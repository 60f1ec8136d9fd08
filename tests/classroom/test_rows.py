"""One row for each pupil, and the report page's ways to undo."""

import base64
import io
import re
from html import unescape

import openpyxl
import pytest

import sequence_teach as sq
from sequence_teach.classroom.hand_in import write_hand_in
from sequence_teach.progress.events import ChoseText

from ..windows import on
from .pupils import Pupil, by_another
from .test_report import grid, report_of

FIRST = by_another(Pupil("Ana").does("rx").hand_in, "aaaa", "Ana")
SECOND = by_another(Pupil("Ana").does("srr").hand_in, "bbbb", "ana")
ABE = by_another(Pupil("Abe").does("r").hand_in, "cccc", "Abe <b>")


def add(page, *hand_ins):
    press(page, f"paste={' '.join(map(write_hand_in, hand_ins))}")
    return page


def press(page, *actions):
    for action in actions:
        page.press(action)
    while "data-more" in page.shown.html:
        page.press("more")


def button(page, label):
    return unescape(re.search(f'data-key="([^"]*)"[^>]*>{label}<', page.shown.html)[1])


def sizes(page):
    """The rows on the page, and in each file."""
    files = {kind: file.content for kind, file in page.shown.files.items()}
    book = openpyxl.load_workbook(io.BytesIO(base64.b64decode(files["xlsx"])))
    on_pages = (html.count('<th scope="row"><bdi>') for html in (page.shown.html, files["html"]))
    return {*on_pages, files["csv"].count("\n") - 1, book.active.max_row - 1}


def test_hand_ins_that_share_a_try_are_one_pupil():
    merged = SECOND._replace(name="Ana", tries=FIRST.tries[:1] + SECOND.tries)
    again = merged._replace(learner="dddd", tries=SECOND.tries[-1:])
    text = "\n".join(map(write_hand_in, [again, FIRST, ABE, merged]))
    assert grid(report_of(a=text)) == {"Abe <b>": "r", "Ana": "rmr"}


def test_the_same_id_at_another_exercise_is_another_try():
    tries = (FIRST.tries[0]._replace(exercise="blocking-open-four"),)
    assert (
        len(grid(report_of(a=write_hand_in(FIRST), b=write_hand_in(ABE._replace(tries=tries)))))
        == 2
    )


def test_namesakes_are_suggested_and_a_join_lasts_until_it_is_undone():
    page = add(on(sq.page("report")), FIRST, SECOND)
    assert sizes(page) == {2}
    press(page, button(page, "Yes, join them"))
    assert sizes(page) == {1}
    assert ",first try,solved later,first try,not done" in page.shown.files["csv"].content
    assert sizes(add(page, ABE)) == {2}
    reloaded = add(on(sq.page("report")), ABE, SECOND, FIRST)
    assert sizes(reloaded) == {2}
    press(reloaded, button(reloaded, "Separate them"))
    assert sizes(reloaded) == sizes(add(on(sq.page("report")), ABE, SECOND, FIRST)) == {3}


def test_any_two_rows_can_be_joined_and_names_stay_text():
    page = add(on(sq.page("report")), FIRST, SECOND, ABE)
    press(page, "join", "row=aaaa", "other row=aaaa", "join")
    others = re.search(r'(?s)data-key="other row">(.*?)</select>', page.shown.html)[1]
    assert (re.findall('value="(.*?)"', others), sizes(page)) == (["", "bbbb", "cccc"], {3})
    press(page, "other row=cccc", "join", "join")
    assert (sizes(page), page.shown.html.count("Separate them")) == ({2}, 1)
    assert "<b>" not in page.shown.html


@pytest.mark.parametrize(
    "saved", ["", "7", "[[1]]", "[" * 5000, '[["aaaa", "nobody"]]'], ids=range(5)
)
def test_joins_that_make_no_sense_here_do_nothing(saved):
    page = on(sq.page("report"))
    page.page.progress.save(ChoseText("joined rows", saved))
    assert sizes(add(page, FIRST, SECOND)) == {2}


def test_start_again_can_be_undone_even_after_adding_more():
    page = add(on(sq.page("report")), FIRST, SECOND)
    press(page, "clear", "clear")
    assert sizes(add(page, ABE)) == {1}
    press(page, button(page, "Bring back the hand-ins that I cleared"))
    assert (sizes(page), "Bring back" in page.shown.html) == ({3}, False)
