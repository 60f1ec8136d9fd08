"""The teacher's pages that are a choice of tiles: what to do, which work, and which plan."""

from functools import partial

from ...progress.progress import Progress
from ...ui.controls import Button, Control, Entry
from ...ui.page import Page, render
from ..lesson_plans import PLANS
from .assigning import being_set, choose


class WaysToTeach(Page):
    def html(self) -> str:
        return render("ways-to-teach")


class LessonPlans(Page):
    def html(self) -> str:
        return render("lesson-plans", plans=PLANS)


class UsingPlan(Page):
    def __init__(self, progress: Progress, letter: str) -> None:
        super().__init__(progress)
        self._plan = next(plan for plan in PLANS if plan.letter == letter)

    def controls(self) -> list[Control]:
        use = partial(choose, self.progress, self._plan)
        return [Entry("live", lambda _: use()), Button("work", on_press=use)]

    def html(self) -> str:
        return render("use-plan")


class ChoosingWork(Page):
    def controls(self) -> list[Control]:
        return [
            Button(f"plan {plan.letter}", on_press=partial(choose, self.progress, plan))
            for plan in PLANS
        ]

    def html(self) -> str:
        return render("choose-work", plans=PLANS, assignment=being_set(self.progress.me))
