"""The teacher's page that turns hand-ins into the report."""

from collections import deque

from markupsafe import Markup

from ...engine.errors import SequenceError
from ...progress.progress import Progress
from ...ui.controls import Button, Control, Entry
from ...ui.page import Page, ReadyFile, render
from .. import exports
from ..inbox import unpack
from ..inbox.found import REPORT_NAME, Found, Work
from ..report import Report
from .assigning import being_set


class Reporting(Page):
    STEP = 100  # hand-ins between one showing of the progress bar and the next

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._pastes = 0
        self._files: dict[str, ReadyFile] = {}
        self._start_again()

    def receive(self, key: str, name: str, content: bytes) -> None:
        self._waiting.extend(found := unpack(name, content))
        self._total += len(found)

    def controls(self) -> list[Control]:
        return [
            Entry("paste", self._take_pasted),
            Button("clear", on_press=self._start_again),
            Button("more", on_press=self._judge_some, enabled=bool(self._waiting)),
        ]

    def _take_pasted(self, text: str) -> None:
        if not text.strip():
            raise SequenceError("Paste one or more hand-ins into the box first.")
        self._pastes += 1
        self.receive("paste", f"Pasted text {self._pastes}", text.encode(errors="replace"))

    def _judge_some(self) -> None:
        for _ in range(min(self.STEP, len(self._waiting))):
            self.report.add(self._waiting.popleft())
        if self._waiting:
            return
        if (own := being_set(self.progress.me)) and own.own:
            self.report.add(Work("", own))
        self._total, self._shown = 0, exports.report_html(self.report, whole_page=False)
        self._files = {
            kind: (f"{REPORT_NAME}.{kind}", content)
            for kind, content in exports.report_files(self.report).items()
        }

    def ready_files(self) -> dict[str, ReadyFile]:
        return {} if self._waiting else self._files

    def html(self) -> str:
        done, shown = self._total - len(self._waiting), "" if self._waiting else self._shown
        return render("reporting", done=done, total=self._total, report=Markup(shown))

    def _start_again(self) -> None:
        self.report, self._shown = Report(), ""
        self._files = {}
        self._waiting: deque[Found] = deque()
        self._total = 0
