"""A teacher's reports in a real browser: names, times, added files, and deleting for good."""

import json
import re
from datetime import datetime
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from tools.harness.browser import PATIENCE, run_all, until_alive

from ..classroom.live.reports import Teacher, on_disk, unpacked
from ..classroom.pupils import Pupil
from .test_classroom import (
    STORED,
    saved_by,
    tap_link,
    type_in,
    unfold,
    until_mirrored,
    until_stored,
)

pytestmark = pytest.mark.slow

ZONE = "Asia/Kathmandu"
NAMES = "Zelda", "Quincy", "Year 7B"


def names_in(text):
    text = unpacked(text)
    return [name for name in NAMES if name in text]


def names_in_browser(page):
    stored = page.evaluate("JSON.stringify([{...localStorage}, {...sessionStorage}])")
    return names_in("\n".join([stored, *page.evaluate(STORED)]))


def until_forgotten(page):
    until_stored(page, lambda lines: not names_in("\n".join(lines)))
    assert names_in_browser(page) == []


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def add(page, name, text):
    file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
    page.get_by_label("Add hand-in files").set_input_files(file)
    expect(page.get_by_role("button", name=f"Take it out: {name}")).to_be_visible()


def test_name_end_add_to_and_delete_a_class(browser, new_server):
    school = new_server()
    earlier = Teacher(school.progress_file.parent)
    first, doomed = earlier.teaches(Ana="r"), earlier.teaches(Zelda="rx")
    started = datetime.fromtimestamp(doomed.plan.started / 1000, ZoneInfo(ZONE))
    context = browser.new_context(timezone_id=ZONE)
    page = context.new_page()
    page.goto(school.url("live-class"))
    until_alive(page)
    classes, table = page.locator("select[data-key=class]"), page.locator(".sq-results").first
    chosen = classes.locator("option:checked")

    tap_link(page, "Reports")
    classes.select_option(first.lesson)
    expect(table).to_contain_text("Ana")
    page.go_back()
    unfold(page, "Name the class")
    type_in(page, "A name for its report", "<i>8C")
    press(page, "End the class")
    press(page, "Yes, end it")
    tap_link(page, "Read its report")
    expect(chosen).to_contain_text("<i>8C, ")
    expect(page.get_by_text("Nobody joined this class.")).to_be_visible()

    classes.select_option(doomed.lesson)
    expect(table).to_contain_text("Zelda")
    unfold(page, "Rename")
    type_in(page, "The class's name", "Year 7B")
    expect(chosen).to_contain_text(f"Year 7B, {started.day} {started:%B %Y, %H:%M}")
    add(page, "Quincy.txt", Pupil("Quincy").does("rr").text)
    add(page, "wrong.txt", Pupil("Wilma").does("r").text)
    press(page, "Take it out: wrong.txt")
    expect(table).not_to_contain_text("Wilma")
    page.reload()
    until_alive(page)
    classes.select_option(doomed.lesson)
    expect(table.locator("tbody th")).to_have_text(["Quincy", "Zelda"])
    report = saved_by(page, "Save as CSV")
    name = rf"class-report-{started:%Y-%m-%d-%H%M}(\d\d)?-Year-7B\.csv"
    assert re.fullmatch(name, report.suggested_filename)
    assert names_in(report.path().read_text("utf-8")) == ["Zelda", "Quincy"]
    until_mirrored(page, "Quincy")
    before = saved_by(page, "Save my classes to a file").path()
    assert names_in(before.read_text("utf-8")) == names_in_browser(page) == [*NAMES]

    # Another tab has the class open in JupyterLab, and saves the notebook.
    lab = context.new_page()
    lab.goto(school.url("live-class", lab=True))
    run_all(lab)
    lab.locator("select[data-key=class]").select_option(doomed.lesson)
    expect(lab.locator(".sq-results").first).to_contain_text("Zelda")
    with lab.expect_response(lambda one: one.request.method == "PUT" and "contents" in one.url):
        lab.keyboard.press("Control+s")

    unfold(page, "Rename")
    press(page, "Delete this class")
    press(page, "Yes, delete it for good")
    expect(classes.locator("option")).to_have_count(2)
    assert names_in(on_disk(school.folder.parent)) == []
    until_forgotten(page)
    for tab in page, lab:
        saved = saved_by(tab, "Save my classes to a file").path().read_text("utf-8")
        assert (names_in(saved), "Ana" in unpacked(saved)) == ([], True)
    unfold(lab, "Rename")
    type_in(lab, "The class's name", "Year 7B")
    expect(lab.get_by_text("That class has been deleted")).to_be_visible()
    lab.close()

    page.get_by_label("Restore classes from a file").set_input_files(before)
    expect(page.get_by_text("a class that you deleted for good")).to_be_visible()

    # A tab of an earlier release leaves the whole class in local storage.
    lines = before.read_text("utf-8").splitlines()[1:]
    stale = {
        f"sequence-teach 1 {json.loads(one)['learner']} {n}": one for n, one in enumerate(lines)
    }
    page.evaluate("stale => Object.assign(localStorage, stale)", stale)
    page.reload()
    expect(classes.locator("option")).to_have_count(2, timeout=PATIENCE)
    page.wait_for_function("!Object.keys(localStorage).some((key) => key.includes(' 1 '))")
    until_forgotten(page)
    assert names_in(on_disk(school.folder.parent)) == []
    context.close()
