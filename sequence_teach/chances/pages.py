"""The steps of the probability lesson."""

from abc import abstractmethod
from dataclasses import replace
from functools import partial
from typing import Any, ClassVar

from markupsafe import Markup

from ..drawing.scene import hand_cards
from ..drawing.svg import detail_svg
from ..engine.cards import spoken
from ..engine.errors import SequenceError
from ..exercises.checkpoints import Go, is_done, record
from ..language import _, listing
from ..ui.controls import Button, Control, Entry
from ..ui.page import Page, render
from . import sums
from .asking import Asking
from .deals import DEALS, MOST_DEALS, deal, guess_of
from .practice import new_seed, practice_position
from .situations import ONE_GAP, TWO_GAPS, Situation
from .sums import Sum
from .typed_numbers import read_number
from .working import PRACTICE, TREE, Working, working_of

_USES_THE_TREE = "tree"  # among a practice's steps, once the pupil has asked for it


def _pictured(situation: Situation) -> dict[str, Any]:
    view, scene = situation.view, situation.scene
    cards = listing(map(spoken, situation.cards), "or")
    # Translators: a screen reader says it. {cards} is such as "5 of clubs or queen of hearts".
    caption = _("Green is one chip short of five, and needs a chip on the {cards}", cards=cards)
    return {
        "situation": situation,
        "board": Markup(detail_svg(scene, *situation.frame, caption)),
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
            raise SequenceError(_("There are only 100 games. Guess a number from 0 to 100."))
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


class Sums(Asking):
    """Counting the outs."""

    TEMPLATE = "chances-outs"

    def questions(self) -> list[Sum]:
        return sums.counting(ONE_GAP)

    def is_done(self, question: Sum) -> bool:
        me = self.progress.me
        if question.is_a_level:  # earlier releases went straight to the last answer
            return question.name in working_of(me, TREE).done or is_done(me, "hold")
        return is_done(me, question.name)

    def save(self, question: Sum, go: Go, tried: str = "") -> None:
        if not question.is_a_level:
            record(self.progress, question.name, go, tried)
        elif go is Go.RIGHT:
            self.progress.set(TREE, working_of(self.progress.me, TREE).with_done(question.name))

    def html(self) -> str:
        me, is_counting = self.progress.me, self.now in sums.counting(ONE_GAP)
        grown = sum(map(self.is_done, sums.multiplying(ONE_GAP)))
        is_forked = grown < 2 and self.is_done(sums.first_misses(ONE_GAP)[grown])
        return render(
            Sums.TEMPLATE if is_counting else self.TEMPLATE,
            **_pictured(ONE_GAP),
            **self.asked(),
            is_catching_up=is_counting and isinstance(self, AfterCounting),
            grown=grown,
            forks=grown + is_forked,
            knows_the_chance=is_done(me, "hold"),
            guess=guess_of(me),
            deals=me.setting(DEALS),
        )


class AfterCounting(Sums):
    """Its sums are worded with the counts, so whoever skipped those is asked for them first."""

    @abstractmethod
    def own_questions(self) -> list[Sum]: ...

    def questions(self) -> list[Sum]:
        own = self.own_questions()
        return own if all(map(self.is_done, own)) else [*super().questions(), *own]


class NoneAtAll(AfterCounting):
    TEMPLATE = "chances-none"

    def own_questions(self) -> list[Sum]:
        (first, second), levels = sums.first_misses(ONE_GAP), sums.multiplying(ONE_GAP)
        return [first, levels[0], second, *levels[1:], sums.after_the_tree(ONE_GAP, "hold")]


class WhySoHigh(AfterCounting):
    TEMPLATE = "chances-why"

    def own_questions(self) -> list[Sum]:
        return [sums.one_card(ONE_GAP)]

    def questions(self) -> list[Sum]:
        """Or the last count's answer would still be on show, from two steps back."""
        has_counted = all(map(self.is_done, sums.counting(ONE_GAP)))
        return self.own_questions() if has_counted else super().questions()


class YourTurn(Asking):
    """Positions of the pupil's own. The first in each assignment is the one that is marked."""

    def questions(self) -> list[Sum]:
        if not (situation := self._situation):
            return []
        counts = [sums.outs_at_both_ends(situation), sums.unseen_cards(situation)]
        if _USES_THE_TREE in self._working.done:
            return [*counts, *sums.multiplying(situation), sums.after_the_tree(situation, "chance")]
        return [*counts, sums.without_the_tree(situation)]

    def is_done(self, question: Sum) -> bool:
        return question.name in self._working.done

    def save(self, question: Sum, go: Go, tried: str = "") -> None:
        working = self._working
        if self._is_marked(question.name):
            record(self.progress, question.name, go, tried)
        if go is Go.RIGHT:
            self.progress.set(PRACTICE, working.with_done(question.name))

    def saved_misses(self, question: Sum) -> int:
        return super().saved_misses(question) if self._is_marked(question.name) else 0

    def controls(self) -> list[Control]:
        return [
            *super().controls(),
            Button("new game", on_press=self._deal, enabled=not self.now),
            Button("tree", on_press=self._use_the_tree, enabled=self._offers_the_tree),
        ]

    def html(self) -> str:
        if not (situation := self._situation):
            return render("chances-start")
        now, levels = self.now, sums.multiplying(situation)
        grown = sum(map(self.is_done, levels)) if now else len(levels)
        return render(
            "chances-outs" if now and not now.is_percent else "chances-practice",
            **_pictured(situation),
            **self.asked(),
            is_catching_up=False,
            grown=grown,
            offers_the_tree=self._offers_the_tree,
        )

    @property
    def _working(self) -> Working:
        me = self.progress.me
        working = working_of(me, PRACTICE)
        if me.last_choice(PRACTICE) or not is_done(me, "outs"):
            return working
        # An earlier release saved only the checkpoints.
        is_finished = is_done(me, "chance")
        return replace(working, done=("outs", "unseen", "chance") if is_finished else ("outs",))

    @property
    def _situation(self) -> Situation | None:
        working = self._working
        if working.seed:
            return practice_position(working.seed)
        return TWO_GAPS if working.done else None

    @property
    def _offers_the_tree(self) -> bool:
        now = self.now
        return bool(now and now.name == "chance") and _USES_THE_TREE not in self._working.done

    def _is_marked(self, name: str) -> bool:
        return name in ("outs", "chance") and not is_done(self.progress.me, name)

    def _deal(self) -> None:
        self.progress.set(PRACTICE, replace(self._working, seed=new_seed(self._situation), done=()))

    def _use_the_tree(self) -> None:
        if self._is_marked("chance"):
            record(self.progress, "chance", Go.HINT)
        self.progress.set(PRACTICE, self._working.with_done(_USES_THE_TREE))
