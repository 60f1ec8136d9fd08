"""From a game to its review, the lab's stop button, and the way into JupyterLab."""

import pytest
from playwright.sync_api import expect

from sequence_teach.progress.events import Played
from sequence_teach.review.choice import SAMPLE_DEAL, sample_game
from sequence_teach.review.judging import Review
from tools.harness.browser import PATIENCE, Board
from tools.harness.saved_progress import progress_in

from ..learner import make_move

pytestmark = pytest.mark.slow


def test_the_tutor_and_then_one_click_to_the_review(visit, server):
    record = sample_game()
    *earlier, last = record.moves
    saved = Played(
        game="g", table="play", seats=["human", "human"], aids=True, pace="fast",
        deal={"players": 2, "sides": 2, "rules": "official", "seed": SAMPLE_DEAL},
        moves=",".join(map(str, earlier)), forgot=[], result="",
    )  # fmt: skip
    progress_in(server.progress_file.parent).save(saved)
    page = visit("play")
    board, view = Board(page), record.positions[-2].view()
    board.press("look")
    board.press("tutor")
    slip = next(m for m in view.legal_moves() if m.space and m.space != last.space)
    make_move(board, view, slip)
    expect(board.part("note")).to_contain_text("You can win right now!")
    board.press("think again")
    make_move(board, view, last)
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator(".sq-graph svg")).to_be_visible(timeout=PATIENCE)

    board, turn = Board(page), Review(record).key_moves[-1]
    expect(board.part("title")).to_contain_text("2 players")
    page.locator(f'[data-key="retry {turn.number}"]').click()
    expect(board.part("title")).to_have_text(f"Move {turn.number} again")
    expect(board.part("board")).to_be_in_viewport(ratio=1)
    page.wait_for_timeout(600)  # for the scrolling to settle
    make_move(board, turn.position.view(), turn.opinion.best)
    expect(board.part("note")).to_contain_text("That's the coach's move too.")


def test_a_rerun_stops_even_for_a_slow_click(visit):
    page = visit("strategy-lab")
    bench = page.locator(".sq-page[data-live]", has=page.locator(".sq-bench"))
    bench.locator("[data-key=deals]").select_option("3000", timeout=PATIENCE)
    expect(bench).to_contain_text("0 of 3,000 deals")
    bench.get_by_role("button", name="Run it").click()
    expect(bench).to_contain_text("Your run")
    bench.get_by_role("button", name="Stop").click(delay=900)
    expect(bench).to_contain_text("Stopped early")


def test_writing_a_bot_leads_into_jupyterlab(visit):
    page = visit("write-a-bot")
    link = page.get_by_role("link", name="Open this page in JupyterLab")
    expect(link).to_have_attribute("href", "/lab/tree/write-a-bot.ipynb", timeout=PATIENCE)
