"""The teacher's pages that are a choice of tiles: what to do, which work, and which plan."""

from functools import partial

from ...ui.controls import Button, Control
from ...ui.page import Page, render
from ..lesson_plans import PLANS
from .assigning import being_set, use_code


class WaysToTeach(Page):
    def html(self) -> str:
        return render("ways-to-teach")


class LessonPlans(Page):
    def html(self) -> str:
        return render("lesson-plans", plans=PLANS)


class ChoosingWork(Page):
    def controls(self) -> list[Control]:
        return [
            Button(f"plan {plan.letter}", on_press=partial(use_code, self.progress, plan.code))
            for plan in PLANS
        ]

    def html(self) -> str:
        return render("choose-work", plans=PLANS, assignment=being_set(self.progress.me))
