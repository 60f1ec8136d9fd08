"""The strategy lab's plots of stored results, and its bench for running a test again."""

import secrets
import time
from functools import partial
from math import ceil, floor
from typing import Any, NamedTuple

from ..bots.match import Score
from ..language import N_, Labels, _, ngettext, number, pgettext
from ..progress.progress import Progress
from ..ui.controls import Button, Control, Menu, menu
from ..ui.page import Page, render
from ..wording.house_rules import PRESET_NAMES
from .experiments import EXPERIMENTS, Experiment
from .results import STUDY, stored, verdict
from .trials import Setting

_SIZES = Labels[float](
    # Translators: how strong a bot's habit is, compared with the stored test.
    {0.25: N_("A quarter"), 1: N_("As stored"), 4: N_("Four times"), 16: N_("Sixteen times")}
)


class Line(NamedTuple):
    """One row of a plot."""

    title: str
    detail: str
    share: float
    interval: tuple[float, float]
    verdict: str
    tone: str


def line_of(experiment: Experiment, score: Score, title: str = "", detail: str = "") -> Line:
    games = ngettext("{n} game.", "{n} games.", score.games)
    detail = f"{detail or _(experiment.test)} {games}"
    said = verdict(experiment, score)
    return Line(title or _(experiment.claim), detail, score.share, score.interval, *said)


def plot(lines: list[Line]) -> dict[str, Any]:
    """An axis in whole steps, that takes in every interval and the even line."""
    ends = [100 * end for line in lines for end in line.interval]
    low, high = min(45, *ends), max(55, *ends)
    step = 5 if high - low <= 25 else 10 if high - low <= 55 else 25
    ticks = range(step * floor(low / step), step * ceil(high / step) + 1, step)
    return {"lines": lines, "ticks": ticks}


class _Results(Page):
    part: str

    def html(self) -> str:
        lines = [
            line_of(experiment, stored()[name])
            for name, experiment in EXPERIMENTS.items()
            if experiment.part == self.part
        ]
        return render("lab", **plot(lines))


class AdviceResults(_Results):
    part = "advice"


class EdgeResults(_Results):
    part = "edges"


class FairResults(_Results):
    part = "fairness"


class ExpertResults(_Results):
    part = "expert"


class StudyCheck(Page):
    def html(self) -> str:
        lines = []
        for name, (low, high, detail) in STUDY.items():
            ours = line_of(EXPERIMENTS[name], stored()[name])
            agree = ours.interval[0] <= high and low <= ours.interval[1]
            said = _("Agrees with the study") if agree else _("Differs from the study")
            lines += [
                ours._replace(verdict=said, tone="good" if agree else "bad"),
                Line(_("The study"), _(detail), (low + high) / 2, (low, high), "", "plain"),
            ]
        return render("lab", **plot(lines))


class Rerun(Page):
    STEP = 0.25  # seconds of play between one look for the stop button and the next

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self.test, self.preset, self.deals = "save-jacks", "official", 300
        self.strength: float = 1
        self.score, self.running = Score(), False
        self._first_deal = 0

    @property
    def experiment(self) -> Experiment:
        return EXPERIMENTS[self.test]

    def controls(self) -> list[Control]:
        return [
            *self._menus(),
            Button("run", on_press=self._run, enabled=not self.running),
            Button("stop", on_press=self._stop),
            Button("more", on_press=self._play_a_while, enabled=self.running),
        ]

    def _run(self) -> None:
        self.score, self.running = Score(), True
        self._first_deal = 10**10 + secrets.randbelow(10**10)

    def _stop(self) -> None:
        self.running = False

    def _choose(self, choice: str, value: object) -> None:
        setattr(self, choice, value)
        self.score, self.running = Score(), False

    def html(self) -> str:
        experiment, deals = self.experiment, self.deals
        lines = [
            line_of(
                experiment,
                stored()[self.test],
                pgettext("a result in the lab", "Stored"),
                _("Official rules."),
            )
        ]
        if self.score.deals:
            stopped = self.score.deals < deals and not self.running
            run = line_of(
                experiment, self.score, _("Your run"), _("Stopped early.") if stopped else " "
            )
            # A verdict that is watched until it says the right thing would be worth nothing.
            lines.append(run._replace(verdict="", tone="plain") if self.running else run)
        return render(
            "rerun",
            menus=self._menus(),
            test=_(experiment.test),
            running=self.running,
            done=self.score.deals,
            total=deals,
            **plot(lines),
        )

    def _play_a_while(self) -> None:
        strength = self.strength if self.experiment.has_a_size else 1
        setting, until = Setting(self.preset, strength), time.monotonic() + self.STEP
        while True:
            self.score.add(self.experiment.trial(self._first_deal + self.score.deals, setting))
            self.running = self.score.deals < self.deals
            if not self.running or time.monotonic() >= until:
                return

    def _menus(self) -> list[Menu]:
        tests = {name: _(one.claim) for name, one in EXPERIMENTS.items()}
        deals = {deals: number(deals) for deals in (100, 300, 1000, 3000)}
        menus = [
            menu(
                "test",
                pgettext("an experiment", "Test"),
                tests,
                self.test,
                partial(self._choose, "test"),
            ),
            menu("rules", _("Rules"), PRESET_NAMES, self.preset, partial(self._choose, "preset")),
            menu(
                "deals",
                pgettext("how many to play", "Deals"),
                deals,
                self.deals,
                partial(self._choose, "deals"),
            ),
        ]
        if self.experiment.has_a_size:
            choose = partial(self._choose, "strength")
            menus.append(
                menu("strength", _("Strength of the habit"), _SIZES, self.strength, choose)
            )
        return menus
