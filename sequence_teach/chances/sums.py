"""The lesson's questions. Each answer is worked out from its position."""

import re
import unicodedata
from functools import cache
from typing import NamedTuple

from ..engine.cards import DECK, pretty
from ..engine.errors import NotationError
from ..engine.words import listing, quoted
from ..wording.house_rules import jack_names
from .situations import ONE_GAP, TWO_GAPS

_NUMBER = re.compile(r"([0-9]{1,6}(?:[.,][0-9]*)?|[.,][0-9]+) ?(?:%|/ ?[0-9]+|cards?|outs?)?")


class Sum(NamedTuple):
    name: str  # of its checkpoint
    question: str
    answer: float
    hint: str
    why: str
    is_percent: bool = False

    def is_right(self, number: float) -> bool:
        """A percentage may be rounded either way, or given as a fraction of one."""
        if not self.is_percent:
            return number == self.answer
        return abs((100 * number if number < 1 else number) - self.answer) < 1


def read_number(typed: str) -> float:
    found = _NUMBER.fullmatch(unicodedata.normalize("NFKC", typed[:30]).strip())
    if not found:
        what = f"{quoted(typed)} isn't a number." if typed.strip() else "The box is empty."
        raise NotationError(f"{what} Type your answer in digits, such as 12.")
    return float(found[1].replace(",", "."))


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
        ),
        Sum(
            "jacks",
            f"And how many two-eyed jacks ({jack_names(one.view.rules, wild=True)})?",
            one.jacks,
            "The two decks have four. Look at the cards that have been played.",
            f"One two-eyed jack has gone, which leaves {one.jacks}. That makes {outs} outs.",
        ),
        Sum(
            "unseen",
            f"There are {len(DECK)} cards in all. How many haven't you seen?",
            one.unseen,
            "Take away the cards in your hand, and those that have been played.",
            f"{len(DECK)} − {seen} = {one.unseen}. Green's hand comes from those.",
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
        ),
        Sum(
            "second",
            f"Say that it missed. How many of the other {fewer} are not outs?",
            second,
            f"One miss has gone, and all {outs} outs are still there.",
            f"The second then misses {second} times in {fewer}. For both to miss, multiply.",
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
