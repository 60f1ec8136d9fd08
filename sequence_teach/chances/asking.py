"""A page that asks its sums one at a time, and answers each try."""

from abc import abstractmethod
from dataclasses import dataclass
from functools import partial
from typing import Any

from ..engine.errors import SequenceError
from ..exercises.checkpoints import Go, goes_at
from ..language import _, percent
from ..progress.progress import Progress
from ..ui.controls import Button, Control, Entry
from ..ui.page import Page
from .calculator import Calculation, calculate
from .sums import Sum
from .typed_numbers import TypedNumber, read_number

_MISSES_BEFORE_SHOW_ME = 2
_ABSURD = 10**6  # a percentage that isn't worth writing out


@dataclass
class Scrap:
    """What one learner has tried at one sum, which isn't saved."""

    whose: object = None
    misses: int = 0
    missed: TypedNumber | None = None
    calculation: Calculation | None = None
    total: str = ""  # the calculator's last result, which it goes on from


class Asking(Page):
    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._scrap = Scrap()

    @abstractmethod
    def questions(self) -> list[Sum]: ...

    @abstractmethod
    def is_done(self, question: Sum) -> bool: ...

    @abstractmethod
    def save(self, question: Sum, go: Go, tried: str = "") -> None: ...

    @property
    def now(self) -> Sum | None:
        return next((each for each in self.questions() if not self.is_done(each)), None)

    def controls(self) -> list[Control]:
        if not (now := self.now):
            return []
        return [
            Entry(f"answer {now.name}", partial(self._answer, now)),
            Entry("calculate", self._calculate),
            Button(f"show {now.name}", on_press=partial(self._show, now)),
        ]

    def asked(self) -> dict[str, Any]:
        """What the template needs in order to ask the present sum."""
        now, questions, scrap = self.now, self.questions(), self._present_scrap()
        return {
            "done": questions[: questions.index(now)] if now else questions,
            "now": now,
            "scrap": scrap,
            "is_not": _is_not(now, scrap.missed) if now and scrap.missed else "",
            "mistake": now.mistake(scrap.missed) if now and scrap.missed else None,
            "can_show": now and max(scrap.misses, self.saved_misses(now)) >= _MISSES_BEFORE_SHOW_ME,
        }

    def saved_misses(self, question: Sum) -> int:
        """Those that count towards Show me after a reload."""
        if question.is_a_level:
            return 0
        return goes_at(self.progress.me, question.name).count(Go.WRONG)

    def _present_scrap(self) -> Scrap:
        """Another learner, assignment or sum starts with a clean one."""
        me = self.progress.me
        which = (now.name, now.answer) if (now := self.now) else None  # its words may change
        if self._scrap.whose != (whose := (me.id, [*me.assignments], which)):
            self._scrap = Scrap(whose)
        return self._scrap

    def _answer(self, question: Sum, typed: str) -> None:
        scrap = self._present_scrap()
        scrap.missed = None
        number = read_number(typed)
        if nudge := question.nudge(number):
            raise SequenceError(nudge)
        tried = f"{float(number.percent if question.is_percent else number.number):g}"
        if question.is_right(number):
            self.save(question, Go.RIGHT, tried)
            if scrap.calculation or not question.has_calculator:  # or else it has fallen behind
                self._present_scrap().total = scrap.total
        else:
            self.save(question, Go.WRONG, tried)
            self._scrap = Scrap(scrap.whose, scrap.misses + 1, number)

    def _calculate(self, boxes: str) -> None:
        scrap, calculation = self._present_scrap(), calculate(boxes)
        scrap.missed, scrap.calculation, scrap.total = None, calculation, calculation.result

    def _show(self, question: Sum) -> None:
        self.save(question, Go.SOLUTION)
        self.save(question, Go.RIGHT, f"{question.answer:.0f}")


def _is_not(question: Sum, missed: TypedNumber) -> str:
    if question.is_percent and missed.is_share and abs(missed.percent) < _ABSURD:
        rounded = round(float(missed.percent), 1)
        chance = percent(rounded / 100, 0 if rounded.is_integer() else 1)
        # Translators: {typed} is a wrong answer such as "1/4", and {chance} is then "25%".
        return _("It isn't {typed}, which is {chance}.", typed=missed.text, chance=chance)
    # Translators: {typed} is the number that the pupil gave as the answer.
    return _("It isn't {typed}.", typed=missed.text)
