"""The reports of the live classes that the teacher has ended."""

from dataclasses import replace
from functools import partial

from markupsafe import Markup

from ...engine.errors import SequenceError
from ...engine.files import check_size, decoded, naming_file
from ...exercises.exercise import Exercise
from ...language import N_, _, language, pgettext
from ...progress.lines import LARGEST_LOG, read_log
from ...progress.progress import Progress
from ...progress.saved_work import carry_on_from
from ...ui.controls import Button, Control, Entry, Menu, menu
from ...ui.page import render
from ..inbox.found import hand_ins_among
from ..live.added_files import add_file, files_of, take_out
from ..live.comparison import compared
from ..live.deleting import delete_class
from ..live.grid import names_of
from ..live.kept import classes_of, games_of, keep_plan, work_of
from ..live.plan import Plan, class_name
from ..live.titles import Title, titles_of
from ..marking import Marker
from .reporting import Reporting


class LiveReports(Reporting):
    """A press is for the class on show, even if another tab has ended or deleted one since."""

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._ended: dict[str, Plan] = {}  # by lesson, the latest first
        self._titles: dict[str, Title] = {}
        self._plan: Plan | None = None  # of the class on show
        self._beside = self._deleting = ""  # lessons
        self._drawn_up_for: object = None
        self._markers: dict[Exercise, Marker] = {}
        self.refresh()

    def refresh(self) -> None:
        ended = {one.lesson: one for one in classes_of(self.progress.me) if not one.is_on}
        just_ended = [lesson for lesson in ended if lesson not in self._ended]
        on_show = [self._plan.lesson] if self._plan and self._plan.lesson in ended else []
        self._ended, self._titles = ended, titles_of(ended.values())
        self._plan = next((ended[lesson] for lesson in (*just_ended, *on_show, *ended)), None)
        if self._plan:
            self._load(self._plan)
        else:
            self._drawn_up_for = None
            self._empty()
        super().refresh()

    def _load(self, plan: Plan) -> None:
        me = self.progress.me
        self._file_stem = self._titles[plan.lesson].file
        work, games = [*work_of(me, plan)], games_of(plan)
        wanted = plan.lesson, hand_ins_among(work), files_of(me, plan.lesson), games, language()
        if wanted != self._drawn_up_for:
            self._drawn_up_for = wanted
            self._empty(self._markers)
            self.report.games = games
            self._add(work)
            while self._waiting:
                self._judge_some()

    def receive(self, key: str, name: str, content: bytes) -> None:
        if key != "restore":
            add_file(self.progress, self._plan_to_change().lesson, name, content)
            return
        with naming_file(name):
            # Translators: it fills {kind} in "This is too large to be {kind}".
            check_size(len(content), LARGEST_LOG, N_("a file of classes"))
            file = decoded(content)
            welcome = carry_on_from(self.progress, *read_log(file.text))
            self.remark = f"{welcome} {file.note(name)}".strip()

    def controls(self) -> list[Control]:
        if not (plan := self._plan):
            return []
        return [
            *super().controls(),
            *self._menus(plan),
            *self._take_out_buttons(plan),
            Entry("rename", self._rename),
            Button("delete", on_press=partial(self._ask_to_delete, plan.lesson)),
            Button("keep", on_press=partial(self._ask_to_delete, "")),
            Button("really delete", on_press=self._delete, enabled=self._deleting == plan.lesson),
        ]

    def html(self) -> str:
        me, plan = self.progress.me, self._plan
        other = self._ended.get(self._beside)
        both = [plan, other] if plan and other and other is not plan else []
        both.sort(key=lambda one: one.started)
        pupils = self.report.pupils()
        only_live = [row for row in pupils if len(row.origins) == 1]
        return render(
            "live-reports",
            plan=plan,
            menus=self._menus(plan) if plan else (),
            files=self._take_out_buttons(plan) if plan else (),
            has_pupils=bool(pupils),
            missing=names_of(only_live, plan.awaited if plan else ()),
            is_deleting=plan and self._deleting == plan.lesson,
            host=self.progress.host,
            titles=[self._titles[one.lesson].words for one in both],
            compared=compared(me, both),
            report=Markup(self.report_html()),
        )

    def _menus(self, plan: Plan) -> list[Menu]:
        titles = {lesson: title.words for lesson, title in self._titles.items()}
        others = {lesson: words for lesson, words in titles.items() if lesson != plan.lesson}
        others_or_none = {"": pgettext("no class", "None")} | others
        # Translators: the label of a menu of other classes, to compare this one with.
        beside = menu("beside", _("Set beside"), others_or_none, self._beside, self._set_beside)
        return [
            menu("class", _("Class"), titles, plan.lesson, self._choose),
            *[beside] * bool(others),
        ]

    def _take_out_buttons(self, plan: Plan) -> list[Button]:
        return [
            Button(f"take out {one.file}", one.name, partial(take_out, self.progress, one))
            for one in files_of(self.progress.me, plan.lesson)
        ]

    def _choose(self, lesson: str) -> None:
        self._plan, self._deleting = self._ended[lesson], ""

    def _set_beside(self, lesson: str) -> None:
        self._beside = lesson

    def _plan_to_change(self) -> Plan:
        """That of the class on show, with whatever another tab has done to it since."""
        for plan in classes_of(self.progress.me):
            if self._plan and plan.lesson == self._plan.lesson:
                return plan
        raise SequenceError(_("That class has been deleted, so nothing was changed."))

    def _rename(self, name: str) -> None:
        keep_plan(self.progress, replace(self._plan_to_change(), name=class_name(name)))

    def _ask_to_delete(self, lesson: str) -> None:
        self._deleting = lesson

    def _delete(self) -> None:
        delete_class(self.progress, self._plan_to_change())
