"""Writing a bot in JupyterLab."""

import pytest
from playwright.sync_api import expect

from sequence_teach.progress.events import WroteCode
from tools.harness.browser import PATIENCE, Board

SAVED = """\
import sequence_teach as sq


def finisher(view):
    print("thinking")
    return view.legal_moves()[-1]


sq.check("finisher", finisher)"""


@pytest.mark.slow
def test_saved_code_comes_back_and_its_failed_check_has_a_game_to_step_through(visit):
    saved = [WroteCode("finisher", SAVED, passed=False)]
    page = visit("write-a-bot", lab=True, size=(1366, 5000), saved=saved)
    cell = page.locator(".jp-CodeCell", has_text="def finisher(view)").filter(has_not_text="Copy")
    expect(cell).to_contain_text("is back in this cell", timeout=PATIENCE)
    expect(cell.locator(".cm-content")).to_contain_text('print("thinking")')
    for _ in range(2):  # the second go closes the first one's board
        prompt = cell.locator(".jp-InputPrompt")
        before = prompt.inner_text()
        cell.locator(".cm-content").press("Control+Enter")
        expect(prompt).not_to_have_text(before)
        expect(prompt).not_to_contain_text("*")
        expect(cell.locator("[data-verdict=wrong]")).to_contain_text("thinking")
        board = Board(page, 2)
        expect(board.table).to_contain_text("(finisher) played")
        board.press("later")
        expect(board.table).not_to_contain_text("(finisher) played")
    expect(Board(page, 0).table).to_contain_text("(my_bot) played")
