"""The steps of the probability lesson."""

from functools import partial
from typing import Any, ClassVar

from markupsafe import Markup

from ..drawing.scene import hand_cards
from ..drawing.svg import detail_svg
from ..engine.errors import SequenceError
from ..exercises.checkpoints import Go, goes_at, is_done, record
from ..progress.progress import Progress
from ..ui.controls import Button, Control, Entry
from ..ui.page import Page, render
from .deals import DEALS, MOST_DEALS, deal, guess_of
from .situations import ONE_GAP, TWO_GAPS, Situation
from .sums import Sum, sums
from .typed_numbers import TypedNumber, read_number

_MISSES_BEFORE_SHOW_ME = 2


def _pictured(situation: Situation) -> dict[str, Any]:
    view, scene = situation.view, situation.scene
    return {
        "situation": situation,
        "board": Markup(detail_svg(scene, *situation.frame, "Green is one chip short of five")),
        "mine": scene.hand,
        "played": hand_cards(view.state, view.discards, aids=False),
    }


class Guess(Page):
    def controls(self) -> list[Control]:
        return [Entry("guess", self._guess)]

    def html(self) -> str:
        me = self.progress.me
        guess = guess_of(me) if is_done(me, "guess") else None
        return render("chances-guess", **_pictured(ONE_GAP), guess=guess)

    def _guess(self, typed: str) -> None:
        if not 0 <= (games := read_number(typed).percent) <= 100:
            raise SequenceError("There are only 100 games. Guess a number from 0 to 100.")
        record(self.progress, "guess", Go.RIGHT, str(round(games)))


class OneHand(Page):
    TEMPLATE = "chances-hand"
    AT_A_TIME: ClassVar[tuple[int, ...]] = (1,)
    ENOUGH = 10  # until so many have been dealt, dealing is the thing to press

    def controls(self) -> list[Control]:
        return [
            Button(f"deal {hands}", on_press=partial(deal, self.progress, hands))
            for hands in self.AT_A_TIME
        ]

    def html(self) -> str:
        me = self.progress.me
        deals = me.setting(DEALS)
        return render(
            self.TEMPLATE,
            situation=ONE_GAP,
            deals=deals,
            last=hand_cards(ONE_GAP.view.state, deals.last_hand),
            guess=guess_of(me),
            waits=deals.dealt < self.ENOUGH,
            at_a_time=self.AT_A_TIME if deals.dealt < MOST_DEALS else (),
        )


class ManyHands(OneHand):
    TEMPLATE, AT_A_TIME, ENOUGH = "chances-hands", (100, 10, 1), 100


class Sums(Page):
    """Its questions come one at a time."""

    TEMPLATE = "chances-outs"
    NAMES: ClassVar[tuple[str, ...]] = ("cards", "jacks", "unseen")
    SITUATION = ONE_GAP

    def __init__(self, progress: Progress) -> None:
        super().__init__(progress)
        self._missed: tuple[str, TypedNumber] | None = None  # a question's name, and the miss

    def controls(self) -> list[Control]:
        if not (now := self._now):
            return []
        return [
            Entry(f"answer {now.name}", partial(self._answer, now)),
            Button(f"show {now.name}", on_press=partial(self._show, now)),
        ]

    def html(self) -> str:
        me, now = self.progress.me, self._now
        goes = goes_at(me, now.name) if now else []
        return render(
            self.TEMPLATE,
            **_pictured(self.SITUATION),
            done=[sums()[name] for name in self.NAMES if self._is_done(name)],
            now=now,
            missed=self._missed[1]
            if now and self._missed and self._missed[0] == now.name
            else None,
            can_show=goes.count(Go.WRONG) >= _MISSES_BEFORE_SHOW_ME,
            guess=guess_of(me),
            deals=me.setting(DEALS),
        )

    @property
    def _now(self) -> Sum | None:
        return next((sums()[name] for name in self.NAMES if not self._is_done(name)), None)

    def _is_done(self, name: str) -> bool:
        return is_done(self.progress.me, name)

    def _answer(self, question: Sum, typed: str) -> None:
        self._missed = None
        number = read_number(typed)
        if nudge := question.nudge(number):
            raise SequenceError(nudge)
        is_right = question.is_right(number)
        self._missed = None if is_right else (question.name, number)
        tried = float(number.percent if question.is_percent else number.number)
        record(self.progress, question.name, Go.RIGHT if is_right else Go.WRONG, f"{tried:g}")

    def _show(self, question: Sum) -> None:
        record(self.progress, question.name, Go.SOLUTION)
        record(self.progress, question.name, Go.RIGHT, f"{question.answer:.0f}")


class NoneAtAll(Sums):
    TEMPLATE, NAMES = "chances-none", ("first", "second", "hold")


class WhySoHigh(Sums):
    TEMPLATE, NAMES = "chances-why", ("draw",)


class YourTurn(Sums):
    NAMES, SITUATION = ("outs", "chance"), TWO_GAPS
