"""What every tab of the desk has, and the tab for seeing the pupils."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from functools import partial

from ...language import _, pgettext
from ...progress.settings import Setting
from ...ui.controls import Button, Control, Menu, tick_box
from ...ui.page import render
from .. import exports
from ..live.grid import lines_of
from ..live.teaching import Teaching
from ..own_lessons import OwnLessons
from ..report import Row

HIDE_NAMES = Setting("hide names", bool, False)


class Tab(ABC):
    name: str  # in its action

    def __init__(self, teaching: Teaching) -> None:
        self.teaching = teaching

    @property
    def title(self) -> str:
        return {
            "Link": pgettext("a tab of the teacher's desk", "Link"),
            "Pupils": pgettext("a tab of the teacher's desk", "Pupils"),
            "Exercise": pgettext("a tab of the teacher's desk", "Exercise"),
            "Vote": pgettext("a tab of the teacher's desk", "Vote"),
            "Games": pgettext("a tab of the teacher's desk", "Games"),
            # Translators: the hands of cards that pupils have dealt.
            "Deals": pgettext("a tab of the teacher's desk", "Deals"),
            "League": pgettext("a tab of the teacher's desk", "League"),
            # Translators: the programs that pupils have written.
            "Code": pgettext("a tab of the teacher's desk", "Code"),
        }[self.name]

    @abstractmethod
    def html(self) -> str: ...

    def controls(self) -> list[Control]:
        return []

    @property
    def has_a_board(self) -> bool:
        return False

    def is_wanted(self) -> bool:
        return True

    def opened(self) -> None:  # noqa: B027
        """The teacher has just turned to it."""

    @property
    def hides_names(self) -> bool:
        return self.teaching.progress.me.setting(HIDE_NAMES)

    def names_box(self) -> Menu:
        def save(is_hidden: bool) -> None:
            self.teaching.progress.set(HIDE_NAMES, is_hidden)
            self.teaching.change()  # new orders are what wakes the projector's window

        return tick_box("hide names", self.hides_names, save)

    def named(self, rows: list[Row]) -> list[Row]:
        """Hidden names also leave the alphabet's order, which would give them away."""
        if not self.hides_names:
            return rows
        by_id = sorted(rows, key=lambda row: row.id)
        return [row._replace(name=_("Pupil {n}", n=number)) for number, row in enumerate(by_id, 1)]


class PupilsTab(Tab):
    name = "Pupils"

    def __init__(self, teaching: Teaching, on_look: Callable[[str], None]) -> None:
        super().__init__(teaching)
        self._on_look = on_look

    def controls(self) -> list[Control]:
        teaching = self.teaching
        looks = [
            Button(f"look {name}", on_press=partial(self._on_look, name))
            for name in teaching.assignment.items
        ]
        removals = [
            Button(f"remove {row.id}", on_press=partial(self._remove, row))
            for row in teaching.report.pupils()
        ]
        undo = Button("let back", on_press=self._let_back)
        return [*looks, *removals, undo, self.names_box()]

    def html(self) -> str:
        teaching, notice, sheet = self.teaching, self.teaching.plan.notice, self.teaching.sheet
        sheet.rows = self.named(sheet.rows)
        at_work = not (notice.paused or notice.question or notice.round)
        lines = lines_of(sheet, teaching.seen, at_work)
        return render(
            "desk-pupils",
            sheet=sheet,
            lines=lines,
            cells=exports.CELLS,
            hidden=self.hides_names,
            removed=len(teaching.plan.removed),
            own=OwnLessons(self.named(teaching.report.pupils())),
        )

    def _remove(self, row: Row) -> None:
        seats = sorted({one.learner for one in row.hand_ins})
        self.teaching.change(removed=(*self.teaching.plan.removed, *seats))

    def _let_back(self) -> None:
        self.teaching.change(removed=self.teaching.plan.removed[:-1])
