"""The reports of the live classes that the teacher has ended."""

from typing import NamedTuple

from markupsafe import Markup

from ...engine.errors import SequenceError
from ...engine.files import check_size, decoded
from ...progress.lines import LARGEST_LOG, read_log
from ...progress.progress import Progress
from ...progress.saved_work import carry_on_from
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from ..hand_in import HandIn
from ..inbox.found import Found, hand_ins_among
from ..live.comparison import compared, title_of
from ..live.kept import classes_of, delete, work_of
from ..live.plan import Plan
from .reporting import Reporting


class _Shown(NamedTuple):
    lesson: str
    hand_ins: list[HandIn]  # changes when a late answer arrives


class LiveReports(Reporting):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._chosen = self._beside = ""
        self._is_deleting = False
        self._loaded: _Shown | None = None
        self.refresh()

    def refresh(self) -> None:
        me, plan = self.progress.me, self._plan
        work: list[Found] = [*work_of(me, plan)] if plan else []
        wanted = _Shown(plan.lesson, [*hand_ins_among(work)]) if plan else None
        if wanted != self._loaded:
            self._loaded = wanted
            self._empty()
            self._add(work)
            while self._waiting:
                self._judge_some()
        super().refresh()

    def receive(self, key: str, name: str, content: bytes) -> None:
        if key != "restore":
            super().receive(key, name, content)
            return
        try:
            check_size(len(content), LARGEST_LOG, "a file of classes")
            file = decoded(content)
            welcome = carry_on_from(self.progress, *read_log(file.text))
            self.remark = f"{welcome} {file.note(name)}".strip()
        except SequenceError as error:
            raise SequenceError(f"Can't use {name}. {error}") from None

    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            *self._menus(),
            Button("delete", on_press=lambda: self._ask_to_delete(True)),
            Button("keep", on_press=lambda: self._ask_to_delete(False)),
            Button("really delete", on_press=self._delete, enabled=self._is_deleting),
        ]

    def html(self) -> str:
        me, plan = self.progress.me, self._plan
        other = self._others.get(self._beside)
        both = sorted([plan, other], key=lambda one: one.started) if plan and other else []
        return render(
            "live-reports",
            plan=plan,
            menus=self._menus(),
            is_deleting=self._is_deleting,
            host=self.progress.host,
            titles=[*map(title_of, both)],
            compared=compared(me, both),
            report=Markup(self.report_html()),
        )

    @property
    def _ended(self) -> dict[str, Plan]:
        return {one.lesson: one for one in classes_of(self.progress.me) if not one.is_on}

    @property
    def _plan(self) -> Plan | None:
        return self._ended.get(self._chosen) or next(iter(self._ended.values()), None)

    @property
    def _others(self) -> dict[str, Plan]:
        return {lesson: one for lesson, one in self._ended.items() if one != self._plan}

    def _menus(self) -> list[Menu]:
        if not (plan := self._plan):
            return []
        titles = {lesson: title_of(one) for lesson, one in self._ended.items()}
        others = {lesson: titles[lesson] for lesson in self._others}
        beside = menu("beside", "Set beside", {"": "None"} | others, self._beside, self._set_beside)
        return [menu("class", "Class", titles, plan.lesson, self._choose), *[beside] * bool(others)]

    def _choose(self, lesson: str) -> None:
        self._chosen, self._is_deleting = lesson, False

    def _set_beside(self, lesson: str) -> None:
        self._beside = lesson

    def _ask_to_delete(self, asking: bool) -> None:
        self._is_deleting = asking

    def _delete(self) -> None:
        if plan := self._plan:
            delete(self.progress, plan.lesson)
        self._is_deleting = False
