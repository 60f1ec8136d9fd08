"""The same evening that tests/app spends with a bare App, through the widgets and on the site."""

from contextlib import ExitStack

import pytest
from playwright.sync_api import expect

from sequence_teach.site.messages import SiteCell
from tools.harness import browser as harness
from tools.harness.versions import with_page

from ..an_evening import CALLS, spend_an_evening
from .conftest import ON_A_PHONE
from .menu import give_name, menu_of, save_work

pytestmark = pytest.mark.slow


class Board:
    def __init__(self, page, index):
        self._board = harness.Board(page, index)
        self.click = self._board.click

    def pick(self, card):
        self._board.press(
            self._board.table.get_by_label(card, exact=True).get_attribute("data-key")
        )

    def says(self, words):
        expect(self._board.part("note")).to_contain_text(words)

    def asks(self, words):
        expect(self._board.part("task")).to_contain_text(words)

    def has_solved(self, count):
        expect(self._board.table.locator("[data-state=solved]")).to_have_count(count)

    def has_chip(self, side, space):
        expect(self._board.cell(space)).to_have_attribute("data-chip", side)


class Map:
    def __init__(self, page):
        self._page = page

    def type_name(self, name):
        give_name(self._page, name)

    def save_work(self):
        file = save_work(self._page)
        return file.suggested_filename, file.path().read_text("utf-8")

    def restore(self, name, text):
        file = {"name": name, "mimeType": "text/plain", "buffer": text.encode()}
        with menu_of(self._page, "Keep your work") as menu:
            menu.get_by_label("Restore from a file").set_input_files(file)

    def says(self, words):
        with menu_of(self._page) as menu:
            expect(menu.get_by_text(words)).to_be_visible()


def test_an_evening_in_jupyter(browser, new_server):
    class Jupyter:
        def open(self):
            server, page = new_server(), computer.new_page()
            server.add_notebook(
                "evening", f"import sequence_teach as sq\ndisplay({', '.join(CALLS)})"
            )
            page.goto(server.url("evening"))
            harness.until_alive(page)
            return Board(page, 0), Board(page, 1), Map(page)

    width, height = harness.PHONE
    with browser.new_context(viewport={"width": width, "height": height}) as computer:
        spend_an_evening(Jupyter())


def test_an_evening_on_the_site(browser, site, tmp_path):
    class Site:
        def open(self):
            page = devices.enter_context(browser.new_page(**ON_A_PHONE))
            page.goto(site.url("evening"))
            harness.until_alive(page)
            return Board(page, 0), Board(page, 1), Map(page)

    cells = [
        SiteCell([], source=f"import sequence_teach as sq\n{call}", pane=pane)
        for call, pane in zip(CALLS, ["board", "board", "page"], strict=True)
    ]
    site.folder = with_page(site.folder, "evening", cells, tmp_path)
    with ExitStack() as devices:
        spend_an_evening(Site())
