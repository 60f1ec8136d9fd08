"""The pane for whatever is not a board."""

import base64

from ..engine.errors import SequenceError
from ..engine.files import check_size, naming_file
from ..language import N_
from ..progress.lines import LARGEST_LOG
from ..ui.page import Page
from .pane import Pane
from .replies import File, Send, ShownPage
from .requests import Action, Fetch, Heard, Oversized, Press, Upload


class PagePane(Pane):
    def __init__(self, page: Page, send: Send) -> None:
        super().__init__(page.progress, send)
        self.page = page

    def act(self, action: Action) -> None:
        if isinstance(action, Press | Upload | Fetch):
            self.page.remark = ""
        try:
            self._carry_out(action)
        except SequenceError as error:
            self.page.remark = str(error)
        self.page.refresh()

    def follow(self) -> None:
        self.page.refresh()

    def _carry_out(self, action: Action) -> None:
        page = self.page
        match action:
            case Press(pressed):
                page.press(pressed)
            case Heard(news):
                page.hear(news)
            case Upload(key, names, contents):
                for name, content in zip(names, contents, strict=True):
                    page.receive(key, name, content)
            case Oversized(name, size):
                with naming_file(name):
                    check_size(size, LARGEST_LOG, N_("a file for this page"))
            case Fetch(key) if file := page.download(key):
                self.send(_file(*file))

    def _draw(self) -> ShownPage:
        page = self.page
        files = {key: _file(*file) for key, file in page.ready_files().items()}
        html = page.html()
        return ShownPage(self._next_status(), html, page.remark, files)


def _file(name: str, content: str | bytes) -> File:
    if isinstance(content, bytes):
        return File(name, base64.b64encode(content).decode(), is_base64=True)
    return File(name, content)
