"""The teacher's page that turns hand-ins into the report."""

from collections import deque

from markupsafe import Markup

from ...engine.errors import SequenceError
from ...exercises.exercise import Exercise
from ...language import _, language
from ...progress.progress import Progress
from ...ui.controls import Button, Control, Entry
from ...ui.page import Page, ReadyFile, render
from .. import exports
from ..inbox import unpack
from ..inbox.found import REPORT_NAME, Found
from ..marking import Marker
from ..people import JOINED_ROWS, Join
from ..report import Report
from .assigning import lesson_set, mix_of
from .joining_rows import RowJoiner


class Reporting(Page):
    STEP = 100  # hand-ins between one showing of the progress bar and the next

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._pastes = 0
        self._cleared: list[Found] = []
        self._file_stem = REPORT_NAME
        self._empty()

    def _empty(self, markers: dict[Exercise, Marker] | None = None) -> None:
        self.report, self._shown = Report(markers), ""
        self._joiner: RowJoiner | None = None
        self._joins: tuple[Join, ...] = ()
        self._language = ""  # that it was drawn up in
        self._files: dict[str, str | bytes] = {}  # by ending
        self._found: list[Found] = []
        self._waiting: deque[Found] = deque()
        self._total = 0

    def receive(self, key: str, name: str, content: bytes) -> None:
        self._add(unpack(name, content))

    def refresh(self) -> None:
        joins = self.progress.me.setting(JOINED_ROWS)
        is_stale = self._joins != joins or self._language != language()
        if self._joiner and not self._waiting and is_stale:
            self._draw_up()

    def controls(self) -> list[Control]:
        return [
            Entry("paste", self._take_pasted),
            Button("clear", on_press=self._start_again, enabled=bool(self._found)),
            Button("bring back", on_press=self._bring_back, enabled=bool(self._cleared)),
            Button("more", on_press=self._judge_some, enabled=bool(self._waiting)),
            *(self._joiner.controls() if self._joiner else ()),
        ]

    def _take_pasted(self, text: str) -> None:
        if not text.strip():
            raise SequenceError(_("Paste one or more hand-ins into the box first."))
        self._pastes += 1
        # Translators: In place of a file's name: the first, second or third text that was pasted.
        name = _("Pasted text {n}", n=self._pastes)
        self.receive("paste", name, text.encode(errors="replace"))

    def _add(self, found: list[Found]) -> None:
        self._found += found
        self._waiting += found
        self._total += len(found)

    def _judge_some(self) -> None:
        for _step in range(min(self.STEP, len(self._waiting))):
            self.report.add(self._waiting.popleft())
        if self._waiting:
            return
        for own in lesson_set(self.progress.me), mix_of(self.progress.me):
            if own and own.own:
                self.report.know_of(own)
        self._total = 0
        self._draw_up()

    def _draw_up(self) -> None:
        self._joins, self._language = self.progress.me.setting(JOINED_ROWS), language()
        self.report.join_rows(self._joins)
        self._joiner = RowJoiner(self.report, self.progress)
        self._shown = exports.report_html(self.report, whole_page=False)
        self._files = exports.report_files(self.report)

    def ready_files(self) -> dict[str, ReadyFile]:
        files = {} if self._waiting else self._files
        return {kind: (f"{self._file_stem}.{kind}", content) for kind, content in files.items()}

    def html(self) -> str:
        report = Markup(self.report_html(can_clear=True))
        return render(
            "reporting",
            host=self.progress.host,
            has_files=bool(self._found),
            cleared=bool(self._cleared),
            report=report,
        )

    def report_html(self, can_clear: bool = False) -> str:
        return render(
            "report-so-far",
            done=self._total - len(self._waiting),
            total=self._total,
            can_clear=can_clear,
            joiner=Markup(self._joiner.html() if self._joiner and not self._waiting else ""),
            report=Markup(self._shown),
        )

    def _start_again(self) -> None:
        self._cleared = self._found
        self._empty()

    def _bring_back(self) -> None:
        self._add(self._cleared)
        self._cleared = []
