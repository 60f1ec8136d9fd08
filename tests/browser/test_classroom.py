"""A class, the whole way round, and what it takes to survive on Binder."""

import csv
import io
import re
from contextlib import contextmanager, suppress
from dataclasses import astuple

import openpyxl
import psutil
import pytest
from playwright.sync_api import expect

from sequence_teach.classroom import exports
from sequence_teach.classroom.assignment import from_code
from sequence_teach.classroom.codes import Recipe, write_code
from tools.harness.browser import LAPTOP, PATIENCE, PHONE, ROOT, Board, run_all, until_alive

from ..classroom.pupils import CODE, NEW_CODE, Pupil
from ..learner import give, misses_at, solve_step
from ..test_notebooks import steps_in
from .route import Walker
from .waiting import until

pytestmark = pytest.mark.slow

LICENCE = ROOT / "LICENSE"  # a file that is no hand-in
OVERFLOW = """() => [
  document.documentElement.scrollWidth - innerWidth,
  document.documentElement.scrollHeight - innerHeight,
]"""


def type_in(page, label, text):
    page.get_by_label(label).locator("visible=true").fill(text)
    page.keyboard.press("Enter")


def tap_link(page, name):
    page.get_by_role("link", name=name).first.click(timeout=PATIENCE)


def unfold(page, label):
    summary = page.locator("summary:visible", has_text=label)
    if not summary.evaluate("summary => summary.parentElement.open", timeout=PATIENCE):
        summary.click()


@contextmanager
def reply_to(page):
    first = page.locator(".sq-page[data-live]:visible").first
    before = first.get_attribute("data-reply")
    yield
    expect(first).not_to_have_attribute("data-reply", before)


STORED = """async () => {
  const done = (request) => new Promise((then) => (request.onsuccess = () => then(request.result)));
  if (!(await indexedDB.databases()).length) return [];
  const database = await done(indexedDB.open("sequence-teach"));
  const all = ["lines", "covers"].map((name) => database.transaction(name).objectStore(name));
  const [lines, covers] = await Promise.all(all.map((store) => done(store.getAll())));
  database.close();
  return [...lines, ...covers.map((cover) => `cover ${JSON.stringify(cover)}`)];
}"""


def until_stored(page, is_so):
    """`is_so` is given the lines and covers that the browser keeps."""
    for _ in range(300):
        if is_so(page.evaluate(STORED)):
            return
        page.wait_for_timeout(100)
    pytest.fail(f"The browser still has {page.evaluate(STORED)[:20]}")


def until_mirrored(page, word):
    until_stored(page, lambda lines: any(word in line for line in lines))


def saved_by(page, button):
    with page.expect_download() as download:
        page.get_by_role("button", name=button).first.click()
    return download.value


def work(page, twin, script):
    """As Pupil.does, with the browser following along."""
    board = Board(page)
    for letter in script:
        expect(board.part("banner")).to_have_text(
            "".join(astuple(twin.board.screen().heading.banner))
        )
        if board.table.get_by_role("button", name="Try it").is_visible():
            board.press("start")
        expect(board.part("task")).to_have_text(twin.board.screen().task)
        goal = twin.board.attempt.task.goal
        if letter in "mx":
            give(board, goal, misses_at(goal)[0])
        if letter in "rm":
            solve_step(board, goal)
        assert page.evaluate(OVERFLOW) == [0, 0]
        assert board.cell("c3").bounding_box()["width"] >= 33
        board.press("skip" if letter in "xs" else "next")
        twin.does(letter)
    expect(board.part("banner")).to_have_text("".join(astuple(twin.board.screen().heading.banner)))
    return board


def kill(server):
    process = psutil.Process(server.process.pid)
    for each in process, *process.children(recursive=True):
        with suppress(psutil.NoSuchProcess):
            each.kill()
    server.process.wait()


def test_assign_solve_lose_the_server_resume_hand_in_and_report(
    visit, browser, server, new_server, tmp_path
):
    teacher = visit("teacher")
    until_alive(teacher)
    tap_link(teacher, "Set work")
    tap_link(teacher, "Your own mix")
    unfold(teacher, "Whole lessons")
    with reply_to(teacher):
        teacher.get_by_role("checkbox", name="12. Blocking").check()
    unfold(teacher, re.compile("^Puzzles"))
    for label, value in ("puzzles", "5"), ("theme", "block"), ("difficulty", "2"):
        with reply_to(teacher):
            teacher.locator(f"[data-key={label}]").select_option(value)
    tap_link(teacher, "Give it out")
    expect(teacher.locator(".sq-code")).to_have_text(NEW_CODE)

    # Ben types the code in the menu, on a phone.
    ben, his = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]}), new_server()
    ben.goto(his.url("00-start-here"))
    Board(ben)
    ben.get_by_role("button", name="Menu").click()
    unfold(ben, "In a class")
    type_in(ben, "Your teacher's code", CODE.lower().replace("-", " "))
    type_in(ben, "Your name", "=Ben <b>")
    work(ben, Pupil("=Ben <b>"), "rxrr")
    tap_link(ben, "Hand in")
    ben.get_by_role("button", name="Copy it as text").click()
    pasted = ben.get_by_label("Your hand-in as text").input_value()
    ben.close()

    # The other pupil follows the link. Her server dies, and an empty one takes its address.
    julia, hers = browser.new_page(viewport={"width": LAPTOP[0], "height": LAPTOP[1]}), new_server()
    julia.goto(f"{hers.url('assignment')}&code={CODE}")
    type_in(julia, "Your name", "Юля")
    twin = Pupil("Юля")
    board = work(julia, twin, "rms")
    until_mirrored(julia, '"skip"')
    kill(hers)
    julia.mouse.click(*board.middle("c7"))
    board.part("alarm").get_by_role("button", name="Reload").click()
    expect(board.part("alarm")).to_contain_text("The server has gone")
    rescued = saved_by(julia, "Save my work to a file")
    tap_link(julia, "Hand in")
    assert "SEQ2[" in saved_by(julia, "Save my hand-in as a file").path().read_text()
    julia.goto("about:blank")
    julia.goto(f"{new_server(hers.root.rpartition(':')[2]).url('assignment')}&code={CODE}")
    julia.get_by_role("button", name="Continue as Юля?").click()
    work(julia, twin, "rr")
    tap_link(julia, "Hand in")
    hand_in = saved_by(julia, "Save my hand-in as a file")
    assert re.fullmatch(r"hand-in-Юля-\w{4}\.txt", hand_in.suggested_filename)

    # At another address there is nothing to offer, but the file brings it back.
    julia.goto(his.url("00-start-here"))
    until_alive(julia)
    julia.locator(".course-nav > button").click()
    unfold(julia, "Keep your work")
    julia.get_by_role("dialog").get_by_label("Restore from a file").set_input_files(rescued.path())
    expect(julia.get_by_text("Welcome back, Юля.")).to_be_visible()
    unfold(julia, "In a class")
    expect(julia.get_by_role("link", name="Go to my assignment: 2 of 17")).to_be_visible()

    files = tmp_path / "10B Julia.txt", tmp_path / "rescued.txt"
    hand_in.save_as(files[0])
    rescued.save_as(files[1])
    for _ in range(3):
        teacher.go_back()
    tap_link(teacher, "Read a report")
    teacher.get_by_label("Choose files").set_input_files([*files, LICENCE])
    expect(teacher.locator(".sq-results tbody tr")).to_have_text([re.compile(r"Юля.+43✓~↷✓✓$")])
    unfold(teacher, "Paste hand-ins")
    teacher.get_by_label("Pasted hand-ins").fill(pasted)
    teacher.get_by_role("button", name="Add the text").click()
    expect(teacher.locator(".sq-results tbody tr")).to_have_text(
        ["=Ben <b>Pasted text 133✓✕✓✓", re.compile(r"Юля.+43✓~↷✓✓$")]
    )
    expect(teacher.locator(".sq-skipped")).to_contain_text("LICENSE: There is no hand-in")
    expect(teacher.locator(".sq-hardest")).to_contain_text("made by 2: 9♦ on f10")
    server.stop_kernels()  # she has been reading for ten minutes
    text = saved_by(teacher, "Save as CSV").path().read_bytes().decode()
    assert text[0] == "\ufeff"
    assert [row[:6] for row in csv.reader(text.splitlines()[1:])] == [
        ["'=Ben <b>", "Pasted text 1", CODE, "17", "3", "3"],
        ["Юля", "'10B Julia.txt | rescued.txt", CODE, "17", "4", "3"],
    ]
    book = openpyxl.load_workbook(
        io.BytesIO(saved_by(teacher, "Save for Excel").path().read_bytes())
    )
    assert [cell.value for cell in book.active["A"]] == ["Pupil", "=Ben <b>", "Юля"]
    julia.close()


def test_a_plan_is_set_with_one_tap_in_the_app_view_and_in_jupyterlab(visit):
    for lab, plan, code in (
        (False, "Write a bot", "CB6-B09-230-VQV-SXM"),
        (True, "Program the rules", "PBM-809-230-VQV-SBG"),
    ):
        page = visit("teacher", lab=lab)
        if not lab:
            until_alive(page)
        tap_link(page, "Set work")
        page.locator(".sq-tile[data-key]", has_text=plan).click()
        expect(page.locator(".sq-code")).to_have_text(code)
        expect(page.locator(".sq-code")).to_be_in_viewport()


def test_the_last_exercise_leads_to_the_hand_in(visit, server):
    code = write_code(Recipe(theme="block", difficulty=1, puzzles=1))
    page = visit("assignment", size=PHONE)
    page.goto(f"{server.url('assignment')}&code={code}")
    board = Board(page)
    expect(board.table).to_be_hidden()
    type_in(page, "Your name", "Ana")
    expect(board.part("banner")).to_have_text("Ana0 of 1")
    solve_step(board, Pupil("Ana", from_code(code)).board.attempt.task.goal)
    board.table.get_by_role("button", name="Hand in").click()
    expect(page.get_by_text("Ana, you have done 1 of 1.")).to_be_in_viewport()


def test_on_binder_a_lesson_ends_by_offering_the_file(browser, new_server, monkeypatch):
    monkeypatch.setenv("BINDER_REPO_URL", "https://example.org/owner/name")
    page = browser.new_page(viewport={"width": PHONE[0], "height": PHONE[1]})
    page.goto(new_server().url("01-the-board"))
    until_alive(page)
    for number, call in enumerate(steps_in("01-the-board")[:3], 1):
        Walker(page).step(number, call)
    expect(page.get_by_role("button", name="Save my work")).to_be_in_viewport(ratio=1)
    assert saved_by(page, "Save my work").path().read_text().count('"solved":true') == 4
    page.close()


def test_a_shared_computer_not_me_and_forget_this_device(visit, server):
    def on_an_empty_server():
        page.goto("about:blank")
        server.stop_kernels()
        server.progress_file.unlink()
        page.goto(server.url("assignment"))
        Board(page)

    page = visit("assignment")
    offer = page.get_by_role("alertdialog")
    page.on("dialog", lambda dialog: dialog.accept())
    type_in(page, "Your name", "Ana")
    until_mirrored(page, "Ana")
    on_an_empty_server()
    offer.get_by_role("button", name="Not me").click()
    type_in(page, "Your name", "Ben")
    until_mirrored(page, "Ben")
    page.reload()
    Board(page)
    expect(offer).to_have_count(0)
    on_an_empty_server()
    expect(offer.get_by_role("button")).to_have_text(
        ["Continue as Ben?", "Continue as Ana?", "Not me", "Forget this device"]
    )
    page.get_by_role("textbox", name="Your teacher's code").fill(CODE)
    type_in(page, "Your name", "ana")  # and yes, that earlier work is hers
    expect(Board(page).part("banner")).to_contain_text("0 of 17")
    assert sum(line.startswith("cover") for line in page.evaluate(STORED)) == 2
    server.stop_kernels()
    page.get_by_role("button", name="Try it").click()
    page.get_by_role("button", name="Reload the page").click()
    expect(page.get_by_text("This isn\u2019t answering")).to_have_count(0)
    Board(page)
    tap_link(page, "Hand in")
    unfold(page, "forget this device")
    page.get_by_role("button", name="Forget this device").click()
    page.go_back()
    expect(page.get_by_role("textbox", name="Your name")).to_have_value("")
    until_stored(page, lambda lines: lines == [])


def test_the_code_in_a_link_reaches_jupyterlab(visit, server):
    page = visit("teacher")
    page.goto(f"{server.url('assignment', lab=True)}&code={CODE}")
    run_all(page)
    type_in(page, "Your name", "Ana")
    expect(Board(page).part("banner")).to_have_text("Ana0 of 17")
    assert "SEQ2[" in saved_by(page, "Save my hand-in as a file").path().read_text()


def test_pages_that_are_left_and_gone_back_to_do_not_keep_their_kernels(visit, server):
    page = visit("08-first-game")
    Board(page)
    for notebook in "play", "assignment", "08-first-game":
        page.goto(server.url(notebook))
        Board(page)
    page.go_back()
    Board(page)
    until(page, lambda: len(server.kernels()) == 1)
    with reply_to(page):
        type_in(page, "Your name", "Ana")


def test_the_projector_and_the_worksheet_need_no_server(browser):
    page, assignment = browser.new_page(viewport={"width": 1280, "height": 720}), from_code(CODE)
    page.set_content(exports.projector_html(assignment))
    answer = page.get_by_text("9♦ on h5. Green was one chip")
    expect(page.get_by_text(CODE)).to_be_in_viewport(ratio=1)
    page.get_by_role("button", name="Next").click(click_count=2)
    expect(page.get_by_role("heading")).to_have_text("2 of 17 · One chip short")
    expect(answer).to_be_hidden()
    page.keyboard.press("Space")
    expect(answer).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("img", name="The answer")).to_be_in_viewport(ratio=1)
    for key in "ArrowLeft", "ArrowRight":
        page.keyboard.press(key)
    expect(answer).to_be_hidden()
    page.set_content(exports.worksheet_html(assignment))
    assert re.search(rb"/Count [56]\n", page.pdf(format="A4"))  # four to a page, as fonts allow
    page.close()


def test_a_plans_own_screen_takes_the_plan_to_a_live_class(visit):
    teacher = visit("teacher")
    until_alive(teacher)
    tap_link(teacher, "Lesson plans")
    tap_link(teacher, "Jacks, and how to win")
    teacher.get_by_role("button", name="Teach this live").click()
    expect(teacher.get_by_text("Work: B. Jacks, and how to win")).to_be_visible(timeout=PATIENCE)
