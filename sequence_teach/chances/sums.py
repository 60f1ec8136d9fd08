"""The lesson's questions. Each answer is worked out from its position."""

from fractions import Fraction
from functools import cache
from typing import NamedTuple

from ..engine.cards import DECK, pretty
from ..engine.words import listing
from ..wording.house_rules import jack_names
from .situations import ONE_GAP, TWO_GAPS
from .typed_numbers import TypedNumber


class Sum(NamedTuple):
    name: str  # of its checkpoint
    question: str
    answer: float
    hint: str
    why: str
    out_of: tuple[int, ...] = ()  # the totals that a count is part of
    is_percent: bool = False
    leeway: float = 0.4  # of a percentage, for figures that were rounded on the way

    def is_right(self, typed: TypedNumber) -> bool:
        if not self.is_percent:
            return typed.number == self.answer and not typed.has_percent_sign
        # The box has a % after it, so 100/3 is as good as 1/3.
        return self._is_near(typed.percent) or self._is_near(typed.number)

    def nudge(self, typed: TypedNumber) -> str:
        """What to say to the right idea in the wrong form, which costs no mark."""
        if self.is_right(typed):
            return ""
        if self.is_percent:
            if typed.has_percent_sign and self._is_near(100 * typed.number):
                return f"{typed.text} is less than 1%. Multiply by 100 to make a percentage."
            if typed.is_share and typed.percent == round(self.answer, -1):
                return f"{typed.text} is close. Can you give it to the nearest 1%?"
        elif typed.number == self.answer:
            return "This one is a number of cards, so leave out the %."
        elif (typed.is_share or typed.has_percent_sign) and any(
            _rounds_to(Fraction(100 * int(self.answer), total), typed.percent)
            for total in self.out_of
        ):
            return f"{typed.text} is their share of the cards. How many cards is that?"
        return ""

    def _is_near(self, percent: Fraction) -> bool:
        return percent == round(self.answer) or abs(percent - self.answer) <= self.leeway


def _rounds_to(exact: Fraction, typed: Fraction) -> bool:
    return abs(exact - typed) < 0.01 or typed in (round(exact), round(exact, 1))


@cache
def sums() -> dict[str, Sum]:
    return {one.name: one for one in (*_counting(), *_multiplying(), *_on_your_own())}


def _counting() -> list[Sum]:
    one = ONE_GAP
    card, outs, seen = pretty(one.cards[0]), len(one.outs), len(DECK) - one.unseen
    return [
        Sum(
            "cards",
            f"How many {card} could green have?",
            outs - one.jacks,
            "There are two of every card. Can you see any of them here?",
            f"You haven't seen either {card}, so there are {outs - one.jacks}.",
            out_of=(2, one.unseen, len(DECK)),
        ),
        Sum(
            "jacks",
            f"And how many two-eyed jacks ({jack_names(one.view.rules, wild=True)})?",
            one.jacks,
            "The two decks have four. Look at the cards that have been played.",
            f"One two-eyed jack has gone, which leaves {one.jacks}. That makes {outs} outs.",
            out_of=(4, one.unseen, len(DECK)),
        ),
        Sum(
            "unseen",
            f"There are {len(DECK)} cards in all. How many haven't you seen?",
            one.unseen,
            "Take away the cards in your hand, and those that have been played.",
            f"{len(DECK)} − {seen} = {one.unseen}. Green's hand comes from those.",
            out_of=(len(DECK),),
        ),
    ]


def _multiplying() -> list[Sum]:
    one = ONE_GAP
    (first, unseen, _), (second, fewer, _), *_, (_, _, none) = one.misses()
    outs = len(one.outs)
    return [
        Sum(
            "first",
            f"Turn over green's first card. How many of the {unseen} are not outs?",
            first,
            f"{outs} of them are outs.",
            f"The first card misses {first} times in {unseen}.",
            out_of=(unseen,),
        ),
        Sum(
            "second",
            f"Say that it missed. How many of the other {fewer} are not outs?",
            second,
            f"One miss has gone, and all {outs} outs are still there.",
            f"The second then misses {second} times in {fewer}. For both to miss, multiply.",
            out_of=(fewer,),
        ),
        Sum(
            "hold",
            f"All {one.hand_size} miss in {float(none):.0%} of games. So in what percentage "
            "does green have an out?",
            100 * float(one.chance),
            "Green either has an out or has none. Together those make 100%.",
            f"1 − P(none) = 100% − {float(none):.0%} = {float(one.chance):.0%}.",
            is_percent=True,
        ),
        Sum(
            "draw",
            f"What percentage is {outs} out of {unseen}?",
            100 * float(one.chance_with(1)),
            f"Divide {outs} by {unseen}, and multiply by 100.",
            f"{float(one.chance_with(1)):.0%} is the chance for just one card. "
            f"Green has {one.hand_size} tries.",
            is_percent=True,
            leeway=0.1,
        ),
    ]


def _on_your_own() -> list[Sum]:
    two = TWO_GAPS
    (first, unseen, _), (second, fewer, _), *_, (last, fewest, none) = two.misses()
    product = f"{first}/{unseen} × {second}/{fewer} × … × {last}/{fewest}"
    cards = listing(map(pretty, two.cards), "or")
    return [
        Sum(
            "outs",
            "Green can finish at either end. How many outs are there?",
            len(two.outs),
            f"Count each {cards} and each two-eyed jack that you can't see. Check your own hand.",
            f"{len(two.outs) - two.jacks} cards and {two.jacks} jacks make {len(two.outs)} outs.",
            out_of=(unseen,),
        ),
        Sum(
            "chance",
            f"{unseen} cards are unseen. What is the percentage chance that green has an out?",
            100 * float(two.chance),
            f"Use a calculator for P(none): {product}. Then take that from 1.",
            f"P(none) = {product} = {float(none):.0%}, so the chance is {float(two.chance):.0%}.",
            is_percent=True,
        ),
    ]
