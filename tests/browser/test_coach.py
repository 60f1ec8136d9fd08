"""From a game to its review, a sorted hand, the lab's stop button, and the way into JupyterLab."""

import pytest
from playwright.sync_api import expect

import sequence_teach as sq
from sequence_teach.progress.events import Played
from sequence_teach.review.choice import SAMPLE_DEAL, sample_game
from sequence_teach.review.judging import Review
from tools.harness.browser import PATIENCE, PHONE, Board, next_frame

from ..learner import make_move
from .conftest import on_both_hosts, on_the_site_too_when_thorough

pytestmark = pytest.mark.slow

# The page, or the board's words, if it would have to be scrolled.
SCROLLING = """() => [document.documentElement, ...document.querySelectorAll(".sq-words")]
  .filter((box) => box.scrollHeight > box.clientHeight + 1).map((box) => box.innerText)"""


def scrolling(page):
    next_frame(page)
    return page.evaluate(SCROLLING)


def saved_game(deal, moves=()):
    fields = {"table": "play", "aids": True, "pace": "fast", "forgot": [], "result": ""}
    moves = ",".join(map(str, moves))
    return Played(game="g", seats=["human", "human"], deal=deal, moves=moves, **fields)


@on_both_hosts
def test_the_tutor_the_review_and_a_retry_each_fit_a_phone(visit):
    record = sample_game()
    *earlier, last = record.moves
    deal = {"players": 2, "sides": 2, "rules": "official", "seed": SAMPLE_DEAL}
    page = visit("play", size=PHONE, saved=[saved_game(deal, earlier)])
    board, view = Board(page), record.positions[-2].view()
    board.press("look")
    board.choose("tutor", "yes")
    page.get_by_role("button", name="More").click()
    slip = next(m for m in view.legal_moves() if m.space and m.space != last.space)
    make_move(board, view, slip)
    expect(board.part("note")).to_contain_text("You can win right now!")
    assert scrolling(page) == []
    board.press("think again")
    make_move(board, view, last)
    page.get_by_role("link", name="Review", exact=True).click()
    expect(page.locator(".sq-story")).to_contain_text("2 players", timeout=PATIENCE)
    assert scrolling(page) == []

    board, turn = Board(page), Review(record).key_moves[-1]
    page.locator(f'[data-key="go {turn.number}"]').click()
    expect(board.part("task")).to_contain_text(f"Move {turn.number}: ")
    expect(board.part("graph")).to_be_in_viewport(ratio=1)
    assert scrolling(page) == []
    board.press("again")
    make_move(board, turn.position.view(), turn.opinion.best)
    expect(board.part("stars")).to_be_visible()
    assert scrolling(page) == []
    board.press("back")
    expect(board.part("task")).to_contain_text(f"Move {turn.number}: ")

    line = board.part("slider")
    line.press("Home")
    line.press("ArrowRight")
    expect(board.part("task")).to_contain_text("Move 2: Green")
    expect(line).to_be_focused()
    page.get_by_role("link", name="Story").click()
    first = Review(record).mistakes[0]
    page.locator(".sq-story [data-dot=mistake]").first.click()
    expect(board.part("task")).to_contain_text(f"Move {first.number}: ")
    page.get_by_role("link", name="Story").click()
    page.get_by_role("button", name="Retry the mistakes").click()
    expect(board.part("head")).to_contain_text("Mistake 1 of")


@on_the_site_too_when_thorough
def test_a_card_is_dragged_from_its_sorted_place(visit):
    start = sq.Position.setup(hands=["JD 7H 2S 7H", "KD QC"], draw_pile="9C 8C")
    deal = {name: part for name, part in start.to_dict().items() if part is not None}
    page = visit("play", saved=[saved_game(deal)])
    board = Board(page)
    board.press("look")
    board.press("sort")
    cards = board.part("card")
    expect(cards.first).to_have_accessible_name("2 of spades")
    cards.last.hover()
    page.mouse.down()
    page.mouse.move(*board.middle("e5"), steps=5)
    page.mouse.up()
    expect(board.part("note")).to_contain_text("Blue played the J♦")


@on_the_site_too_when_thorough
def test_a_rerun_stops_even_for_a_slow_click(visit):
    page = visit("strategy-lab")
    page.get_by_role("link", name="Try it").click()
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
