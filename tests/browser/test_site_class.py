"""A teacher and a pupil on the static site: work that is set and reported, and a live class."""

import csv

import openpyxl
import pytest
from playwright.sync_api import expect

from tools.harness.browser import LAPTOP, PATIENCE, PHONE, Board, until_alive

from ..classroom.containers import document, workbook, zipped
from ..classroom.pupils import CODE, Pupil
from .test_classroom import reply_to, saved_by, tap_link, type_in, unfold, work
from .test_live_class import class_link, expect_grid, expect_status, press

pytestmark = pytest.mark.slow

# A tree of such tags would overflow the browser's stack, which stops Python.
TAGS = "<a>" * 100_000 + "</a>" * 100_000
TOO_DEEP = {
    "deep.docx": zipped({"word/document.xml": TAGS}),
    "deep.xlsx": zipped({"xl/workbook.xml": "", "[Content_Types].xml": TAGS}),
}


@pytest.fixture
def new_page(browser):
    """Each is on a device of its own. None keeps an offline copy, which other tests cover."""
    pages, errors = [], []

    def new_page(size):
        viewport = {"width": size[0], "height": size[1]}
        pages.append(browser.new_page(viewport=viewport, service_workers="block"))
        pages[-1].on("pageerror", lambda error: errors.append(error))
        return pages[-1]

    yield new_page
    for page in pages:
        page.close()
    assert errors == []


def hand_in_by(name):
    return Pupil(name).does("r").text


def test_set_work_hand_it_in_and_report_with_no_server(site, new_page, tmp_path):
    teacher, pupil, asked = new_page(LAPTOP), new_page(PHONE), []
    teacher.context.on("request", lambda request: asked.append((request.method, request.url)))
    teacher.goto(site.url("teacher") + "#Your-own-mix")
    until_alive(teacher)
    unfold(teacher, "code")
    with reply_to(teacher):
        teacher.locator('[data-key="typed code"]').fill(CODE)
        teacher.keyboard.press("Enter")
    tap_link(teacher, "Give it out")
    link = f"{site.address}assignment.html?code={CODE}"
    expect(teacher.get_by_label("The link", exact=True)).to_have_value(link)
    assert "<svg" in saved_by(teacher, "Worksheet").path().read_text("utf-8")

    pupil.goto(link)
    type_in(pupil, "Your name", "Ana")
    work(pupil, Pupil("Ana"), "rx")
    tap_link(pupil, "Hand in")
    saved_by(pupil, "Save my hand-in as a file").save_as(tmp_path / "a.txt")

    form = f'Jméno;Práce\r\nŘehoř Šťastný, třída čtvrtá;"{hand_in_by("Eva")}"\r\n'
    (tmp_path / "b.docx").write_bytes(document(["My work:", hand_in_by("Ben")]))
    (tmp_path / "c.xlsx").write_bytes(workbook([["Who", "Work"], ["C", hand_in_by("Čeněk")]]))
    (tmp_path / "d.zip").write_bytes(zipped({"d.txt": hand_in_by("Dan"), **TOO_DEEP}))
    (tmp_path / "e.csv").write_bytes(form.encode("cp1250"))
    teacher.goto(site.url("teacher") + "#Read-a-report")
    expect(teacher.get_by_text("real names stay on your own device")).to_be_visible()
    teacher.get_by_label("Choose files").set_input_files(sorted(tmp_path.iterdir()))
    names, rows = ["Ana", "Ben", "Čeněk", "Dan", "Eva"], teacher.locator(".sq-results tbody tr")
    expect(rows).to_contain_text(["✓✕", *names[1:4], "Řehoř Šťastný"], timeout=PATIENCE)
    assert "Čeněk" in saved_by(teacher, "Save as a web page").path().read_text("utf-8")
    lines = saved_by(teacher, "Save as CSV").path().read_text("utf-8").splitlines()
    assert [row[0] for row in csv.reader(lines[1:])] == names
    with saved_by(teacher, "Save for Excel").path().open("rb") as file:
        assert [cell.value for cell in openpyxl.load_workbook(file).active["A"][1:]] == names

    teacher.goto(site.url("teacher") + "#")
    tap_link(teacher, "Teach live")
    expect(teacher.get_by_role("link", name="Hold the class on Binder")).to_be_visible()
    assert teacher.locator("[data-desk]").count() == 0
    assert [one for one in asked if one[0] == "POST" or site.root not in one[1]] == []


def test_a_pupil_on_the_site_joins_answers_and_is_paused_and_called(site, new_page, new_server):
    teacher, pupil, school = new_page(LAPTOP), new_page(PHONE), new_server()
    # As the site's link to Binder would.
    teacher.goto(f"{school.url('live-class')}&code={CODE}&site={site.address}")
    expect(teacher.get_by_text(f"Work: {CODE}")).to_be_visible(timeout=PATIENCE)
    press(teacher, "Start a class")
    link = class_link(teacher)
    assert link[:-22] == f"{site.address}#c={school.root}/"

    # In a tab that is on the site already, and with a reload, neither of which may tell its host.
    asked = []
    pupil.on("request", lambda request: asked.append(request.url))
    pupil.goto(site.address)
    expect(pupil.get_by_text("Tap the flashing space").first).to_be_visible()
    pupil.evaluate("link => { location.href = link }", link)
    pupil.wait_for_url(site.url("assignment"))
    pupil.reload()
    type_in(pupil, "Your name", "Ana")
    press(pupil, "Join the class")
    assert [url for url in asked if url.startswith(site.root) and "?" in url] == []
    expect_status(pupil, "You are in the class.")
    twin = Pupil("Ana")
    first_task = twin.board.screen().task
    work(pupil, twin, "rx")
    press(teacher, "Pupils")
    expect_grid(teacher, "Ana✓✕")

    tap_link(pupil, "Rules")
    pupil.wait_for_url("**/rules-reference.html")
    press(teacher, "Pause every screen")
    expect(pupil.get_by_role("dialog", name="Paused")).to_be_visible()
    teacher.locator('[data-key^="look "]').first.click()
    press(teacher, "Send everyone here")
    pupil.wait_for_url("**/assignment.html")
    expect(pupil.get_by_role("dialog", name="Paused")).to_be_hidden()
    expect(Board(pupil).part("task")).to_have_text(first_task)
