"""The desk's tab for talking one exercise through."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any, Literal

from markupsafe import Markup

from ...drawing.scene import Mark, Scene
from ...drawing.svg import reusing_svg
from ...engine.board import SPACES
from ...language import _
from ...ui.controls import Button, Control, Menu, menu
from ...ui.page import render
from .. import exports
from ..live.questions import can_vote_on
from ..live.teaching import Teaching
from ..posing import pose, solution_of
from ..report import Column, Sheet
from .desk_tabs import Tab

Part = Literal["question", "mistake", "answer"]


class ExerciseTab(Tab):
    """It is for the projector, so it has no names, and opens on the question alone."""

    name, has_a_board = "Exercise", True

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
        self._chosen, self._has_called = name, False
        self._shown: dict[str, list[Part]] = {}  # by exercise, as another tab may change the work

    def controls(self) -> list[Control]:
        return [
            self._menu(),
            Button("call", on_press=self._call),
            Button("vote", on_press=partial(self._on_vote, self._name), enabled=self._can_vote),
            Button("mistake", on_press=partial(self._show, "mistake")),
            Button("answer", on_press=partial(self._show, "answer")),
        ]

    def html(self) -> str:
        sheet = self.teaching.sheet
        column = next((one for one in sheet.columns if one.item.exercise.id == self._name), None)
        return render(
            "desk-exercise",
            menu=self._menu(),
            one=column and self._staged(sheet, column),
            can_vote=self._can_vote,
            has_called=self._has_called,
        )

    def _staged(self, sheet: Sheet, column: Column) -> dict[str, Any]:
        posed, shown = pose(column.item.exercise), self._shown.get(self._name, ["question"])
        part, is_revealed = shown[-1], "answer" in shown
        staged: dict[str, Any] = {
            "column": column,
            "posed": posed,
            "part": part,
            "is_revealed": is_revealed,
        }
        if part == "answer":
            solution = solution_of(column.item.exercise)
            return staged | {"solution": solution, "board": _board(solution.scene, _("The answer"))}
        staged["board"] = _board(posed.scene, _("The position"))
        if part == "question" or not column.mistake:
            return staged
        mistake = exports.with_mistake(sheet, column)
        if is_revealed:
            later = {"task": mistake["task"], "scene": Scene(hand=mistake["hand"]), "options": []}
            posed = posed._replace(seen=None, **later) if column.mistake[1:] else posed
            return staged | mistake | {"posed": posed}
        if column.mistake[1:]:  # it follows the right answers to the earlier steps
            return staged | {"wrong": ""}
        crossed = {word: Mark.WRONG for word in column.mistake[0].split() if word in SPACES}
        scene = replace(posed.scene, marks={**posed.scene.marks, **crossed})
        return staged | {"wrong": mistake["wrong"], "board": _board(scene, _("The mistake"))}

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
            "exercise", _("Exercise"), self.teaching.assignment.titles, self._name, self.choose
        )

    def _call(self) -> None:
        self.teaching.call_to(self._name)
        self._has_called = True

    def _show(self, part: Part) -> None:
        self._shown.setdefault(self._name, []).append(part)


def _board(scene: Scene, caption: str) -> Markup:
    return Markup(reusing_svg(scene, caption))
