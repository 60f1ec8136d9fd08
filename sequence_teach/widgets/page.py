"""The widget for whatever is not a board."""

from typing import Any

from ..teaching.pages.base import Page
from .live import Live, joined


class PageView(Live):
    _esm = joined("widgets/live.js", "widgets/page.js")
    _css = joined("teaching/pages/templates/base.css", "teaching/pages/templates/page.css")

    def __init__(self, page: Page) -> None:
        self.page = page
        super().__init__(page.progress)

    def act(self, kind: str, value: Any) -> None:
        if kind == "press" and isinstance(value, str):
            self.page.press(value)
        elif kind == "download" and (file := self.page.download()):
            self.send({"name": file[0], "text": file[1]})

    def draw(self) -> dict[str, Any]:
        return {"html": self.page.html()}
