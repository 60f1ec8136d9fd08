"""Inviting and joining at a friends' table, as people do it in a browser."""

from playwright.sync_api import Page, expect

from .browser import PATIENCE, Board


def invite(page: Page, name: str, relay: str) -> str:
    """Returns the table's link. The relay is always named, so that the public one is never used."""
    board = Board(page)
    board.reveal("relay").fill(relay)
    page.keyboard.press("Enter")
    _agree(board, name, relay)
    return board.reveal("table link").input_value()


def join(page: Page, name: str, relay: str) -> Board:
    """The page has opened a table's link."""
    board = Board(page)
    expect(board.table).to_contain_text("You're invited", timeout=PATIENCE)
    _agree(board, name, relay)
    return board


def _agree(board: Board, name: str, relay: str) -> None:
    expect(board.part("lobby-words")).to_contain_text(relay.removeprefix("http://"))
    board.reveal("name").fill(name)
    board.press("agree")
    expect(board.table.locator("[data-key=agree]")).to_have_count(0)
