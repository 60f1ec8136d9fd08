"""What the notebooks store for GitHub and for a JupyterLab that hasn't run them."""

import json
import re
import shutil

import nbformat
import pytest

from tools.content.stored_pictures import PICTURED, posed, store_pictures
from tools.harness.browser import ROOT

pytestmark = pytest.mark.slow

BOARDS = {
    'sq.lesson("start/first-win")': "to win",
    'sq.lesson("setting-up/seats")': "How many cards",
    'sq.play("start")': "Your turn",
    "sq.play()": "Beginner",
    'sq.practice("all")': "No. ",
    "sq.review()": "A sample game",
    "sq.editor()": "Tap spaces",
}
# Whatever has more inside it than it shows. A board's canvas is cropped on purpose.
CUT_OFF = """pane => [...pane.querySelectorAll("*")]
  .filter((part) => !part.closest(".sq-board, .sq-spoken, svg"))
  .filter((part) => getComputedStyle(part).overflowY !== "visible")
  .filter((part) => part.scrollHeight > part.clientHeight + 2)
  .map((part) => part.className)"""
CARDS_AND_FACES = ".sq-card, .sq-faces > *, .sq-board *"


@pytest.mark.parametrize(
    "calls", [BOARDS, {f'sq.page("{name}")': "" for name in PICTURED}], ids=["boards", "pages"]
)
def test_a_picture_has_no_control_no_empty_score_and_nothing_cut_off(visit, server, calls):
    cells = [{"source": call} for call in (*calls, "sq.assignment()", 'sq.play("house-rules")')]
    seen = []
    for cell, pane in posed(visit("play"), server, cells):
        seen.append(call := cell["source"])
        words = pane.inner_text()
        assert calls[call] in words
        assert "Run All Cells" in words.splitlines()[0]
        assert not re.search(r"\b0 of \d|\b0/\d|☆☆☆", words), call
        controls = pane.locator(f":is(button, select, input):not({CARDS_AND_FACES}):visible")
        assert (call, controls.count(), pane.evaluate(CUT_OFF)) == (call, 0, [])
    assert seen == [*calls]  # the last two have only a remark and menus


def test_a_form_is_stored_as_nothing_and_a_notebook_of_forms_says_how_to_run_it(
    visit, browser, server, tmp_path
):
    def stored(name):
        path = tmp_path / f"{name}.ipynb"
        shutil.copy(ROOT / "notebooks" / path.name, path)
        store_pictures(browser, server, path)
        nbformat.validate(nbformat.read(path, 4))
        cells = json.loads(path.read_text("utf-8"))["cells"]
        return [[*o["data"]] for cell in cells for o in cell.get("outputs", ())]

    assert stored("08-first-game") == [["image/png"]]  # the game, and not the finish
    assert stored("assignment") == [["text/plain"]]
