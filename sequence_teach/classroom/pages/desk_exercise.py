"""The desk's tab for talking one exercise through."""

from collections.abc import Callable
from functools import partial

from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from .. import exports
from ..live.questions import can_vote_on
from ..live.teaching import Teaching
from .desk_tabs import Tab


class ExerciseTab(Tab):
    """It has no names on it, so that it can be projected."""

    title, has_a_board = "Exercise", True

    def __init__(self, teaching: Teaching, on_vote: Callable[[str], None]) -> None:
        super().__init__(teaching)
        self._on_vote = on_vote
        self.choose("")

    def is_wanted(self) -> bool:
        return bool(self.teaching.assignment.order)

    def opened(self) -> None:
        """On the hardest so far, which then stays put while the teacher talks."""
        hardest = self.teaching.sheet.hardest
        self.choose(hardest[0].item.exercise.id if hardest else "")

    def choose(self, name: str) -> None:
        self._chosen, self._shows_answer, self._has_called = name, False, False

    def controls(self) -> list[Control]:
        return [
            self._menu(),
            Button("call", on_press=self._call),
            Button("vote", on_press=partial(self._on_vote, self._name), enabled=self._can_vote),
            Button("answer", on_press=self._show_answer),
        ]

    def html(self) -> str:
        sheet = self.teaching.sheet
        column = next((one for one in sheet.columns if one.item.exercise.id == self._name), None)
        return render(
            "desk-exercise",
            menu=self._menu(),
            one=column and exports.with_mistake(sheet, column),
            can_vote=self._can_vote,
            shows_answer=self._shows_answer,
            has_called=self._has_called,
        )

    @property
    def _name(self) -> str:
        order = self.teaching.assignment.order
        return self._chosen if self._chosen in order else next(iter(order), "")

    @property
    def _can_vote(self) -> bool:
        item = self.teaching.assignment.items.get(self._name)
        return bool(item and can_vote_on(item.exercise))

    def _menu(self) -> Menu:
        return menu(
            "exercise", "Exercise", self.teaching.assignment.titles, self._name, self.choose
        )

    def _call(self) -> None:
        self.teaching.call_to(self._name)
        self._has_called = True

    def _show_answer(self) -> None:
        self._shows_answer = True
