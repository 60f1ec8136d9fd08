"""The widget for whatever is not a board."""

import base64
from typing import Any

from ..engine.errors import SequenceError
from ..ui.page import Page, ReadyFile
from .live import Live


class PageView(Live):
    def __init__(self, page: Page) -> None:
        self.page = page
        self._start = bytearray()  # of a file that is too large for one message
        super().__init__(page.progress)

    def act(self, kind: str, value: Any) -> None:
        page = self.page
        if kind in ("press", "files", "download"):
            page.remark = ""
        try:
            if kind == "press" and isinstance(value, str):
                page.press(value)
            elif kind == "heard":
                page.hear(value)
            elif kind == "part":
                (offset, (part,)) = value
                self._start[offset:] = part
            elif kind == "files":
                (key, names), contents = value
                start, self._start = bytes(self._start), bytearray()
                for name, content in zip(names, contents, strict=True):
                    page.receive(key, name, start + content)
            elif kind == "download" and (file := page.download(value)):
                self.send({"name": file[0], "text": file[1]})
        except SequenceError as error:
            page.remark = str(error)
        page.refresh()

    def follow(self) -> None:
        self.page.refresh()

    def draw(self) -> dict[str, Any]:
        page = self.page
        files = {key: _for_browser(file) for key, file in page.ready_files().items()}
        return {"html": page.html(), "remark": page.remark, "files": files}


def _for_browser(file: ReadyFile) -> tuple[str, str | dict[str, str]]:
    """The screen travels as JSON, which has no bytes."""
    name, content = file
    if isinstance(content, bytes):
        return name, {"base64": base64.b64encode(content).decode()}
    return name, content
