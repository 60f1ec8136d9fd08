"""The lesson's questions. Each answer is worked out from its position."""

from fractions import Fraction
from typing import NamedTuple

from ..engine.cards import DECK, pretty
from ..engine.words import listing
from ..wording.house_rules import jack_names
from .mistakes import Mistake, forgetting_the_jacks, in_one_card, in_the_chance, in_the_tree
from .situations import Level, Situation
from .typed_numbers import TypedNumber

_NEAR_A_MISTAKE = 0.7  # of a percentage


class Sum(NamedTuple):
    name: str  # of its checkpoint, if it has one
    question: str
    answer: float
    hint: str
    why: str
    out_of: tuple[int, ...] = ()  # the totals that a count is part of
    is_percent: bool = False
    leeway: float = 0.4  # of a percentage, for figures that were rounded on the way
    mistakes: tuple[Mistake, ...] = ()
    has_calculator: bool = False
    is_a_level: bool = False  # of the tree

    def is_right(self, typed: TypedNumber) -> bool:
        if not self.is_percent:
            return typed.number == self.answer and not typed.has_percent_sign
        # The box has a % after it, so 100/3 is as good as 1/3.
        return self._is_near(typed.percent) or self._is_near(typed.number)

    def mistake(self, typed: TypedNumber) -> Mistake | None:
        """The usual mistake that leads to this wrong answer, if there is one."""
        if self.is_right(typed):
            return None
        for mistake in self.mistakes:
            if any(self._leads_to(number, typed) for number in mistake.numbers):
                return mistake
        return None

    def nudge(self, typed: TypedNumber) -> str:
        """What to say to the right idea in the wrong form, which costs no mark."""
        if self.is_right(typed) or self.mistake(typed):
            return ""
        if self.is_percent:
            if typed.has_percent_sign and self._is_near(100 * typed.number):
                return f"{typed.text} is less than 1%. Multiply by 100 to make a percentage."
            if typed.is_share and typed.percent == round(self.answer, -1):
                return f"{typed.text} is close. Can you give it to the nearest 1%?"
        elif typed.number == self.answer:
            return "This one is a number of cards, so leave out the %."
        elif self._is_share_of(int(self.answer), typed):
            return f"{typed.text} is their share of the cards. How many cards is that?"
        return ""

    def _leads_to(self, number: Fraction, typed: TypedNumber) -> bool:
        if not self.is_percent:
            return typed.number == number or self._is_share_of(int(number), typed)
        # Chances that were added can pass 1, so 1.89 may mean 189%.
        readings = typed.number, 100 * typed.number
        return any(abs(reading - 100 * number) <= _NEAR_A_MISTAKE for reading in readings)

    def _is_share_of(self, count: int, typed: TypedNumber) -> bool:
        return (typed.is_share or typed.has_percent_sign) and any(
            _rounds_to(Fraction(100 * count, total), typed.percent) for total in self.out_of
        )

    def _is_near(self, percent: Fraction) -> bool:
        return percent == round(self.answer) or abs(percent - self.answer) <= self.leeway


def _rounds_to(exact: Fraction, typed: Fraction) -> bool:
    return abs(exact - typed) < 0.01 or typed in (round(exact), round(exact, 1))


def counting(one: Situation) -> list[Sum]:
    """For a position with one gap."""
    card, outs = pretty(one.cards[0]), len(one.outs)
    return [
        Sum(
            "cards",
            f"How many {card} could green have?",
            one.plain_outs,
            "There are two of every card. Can you see any of them here?",
            f"You haven't seen either {card}, so there are {one.plain_outs}.",
            out_of=(2, one.unseen, len(DECK)),
        ),
        Sum(
            "jacks",
            f"And how many two-eyed jacks ({jack_names(one.view.rules, wild=True)})?",
            one.jacks,
            "The two decks have four. Look at the cards that have been played.",
            f"One two-eyed jack has gone, which leaves {one.jacks}. That makes {outs} outs.",
            out_of=(4, one.unseen, len(DECK)),
            mistakes=(forgetting_the_jacks(0),),
        ),
        unseen_cards(one),
    ]


def unseen_cards(situation: Situation) -> Sum:
    unseen, seen = situation.unseen, len(DECK) - situation.unseen
    return Sum(
        "unseen",
        f"There are {len(DECK)} cards in all. How many haven't you seen?",
        unseen,
        "Take away the cards in your hand, and those that have been played.",
        f"{len(DECK)} − {seen} = {unseen}. Green's hand comes from those.",
        out_of=(len(DECK),),
    )


def first_misses(situation: Situation) -> tuple[Sum, Sum]:
    """The fractions on the tree's first two branches."""
    first, second, *_ = situation.levels()
    plain, outs = situation.levels(with_jacks=False), len(situation.outs)
    return (
        Sum(
            "first",
            f"Turn over green's first card. How many of the {first.left} are not outs?",
            first.misses,
            f"{outs} of them are outs.",
            f"The first card misses {first.misses} times in {first.left}.",
            out_of=(first.left,),
            mistakes=(forgetting_the_jacks(plain[0].misses),),
        ),
        Sum(
            "second",
            f"Say that it missed. How many of the other {second.left} are not outs?",
            second.misses,
            f"One miss has gone, and all {outs} outs are still there.",
            f"The second card then misses {second.misses} times in {second.left}.",
            out_of=(second.left,),
            mistakes=(forgetting_the_jacks(plain[1].misses),),
        ),
    )


def multiplying(situation: Situation) -> list[Sum]:
    """One for each level of the tree."""
    return [_level(situation, level) for level in situation.levels()]


def _level(situation: Situation, level: Level) -> Sum:
    card, before, so_far = level.card, _percent(level.before), _percent(level.so_far)
    if card == 1:
        question = "In what percentage of games does the first card miss?"
        hint = "Multiply 100 by the number of misses, and divide by the number of cards."
    else:
        question = f"Multiply {before} by card {card}'s chance of a miss. What do you get?"
        hint = (
            f"Take 1 from the top and bottom of card {card - 1}'s fraction. "
            "Multiply by the top, and divide by the bottom."
        )
    working = f"{before} × {level.misses}/{level.left}"
    is_last = card == situation.hand_size
    return Sum(
        f"level {card}",
        question,
        100 * float(level.so_far),
        hint,
        f"{working} is about {so_far}. That is P(none), since every card has missed."
        if is_last
        else f"{working} is about {so_far}.",
        is_percent=True,
        leeway=0.6,
        mistakes=in_the_tree(situation, level),
        has_calculator=True,
        is_a_level=True,
    )


def _at_least_one(situation: Situation, name: str, question: str, hint: str) -> Sum:
    none, chance = float(1 - situation.chance), float(situation.chance)
    return Sum(
        name,
        question,
        100 * chance,
        hint,
        f"1 − P(none) = 100% − {none:.1%} = {chance:.1%}.",
        is_percent=True,
        mistakes=in_the_chance(situation),
    )


def after_the_tree(situation: Situation, name: str) -> Sum:
    return _at_least_one(
        situation,
        name,
        "So in what percentage of games does green have at least one out?",
        "Green either has an out or has none. Together those make 100%.",
    )


def without_the_tree(situation: Situation) -> Sum:
    return _at_least_one(
        situation,
        "chance",
        f"Green holds {situation.hand_size} cards. What is the chance of at least one out?",
        "Multiply each card's chance of a miss to find P(none). Then take that from 100%.",
    )._replace(has_calculator=True)


def one_card(situation: Situation) -> Sum:
    outs, unseen, chance = len(situation.outs), situation.unseen, float(situation.chance_with(1))
    return Sum(
        "draw",
        f"What percentage is {outs} out of {unseen}?",
        100 * chance,
        f"Multiply 100 by {outs}, and divide by {unseen}.",
        f"{chance:.0%} is the chance for just one card. Green has {situation.hand_size} tries.",
        is_percent=True,
        leeway=0.1,
        mistakes=in_one_card(situation),
        has_calculator=True,
    )


def outs_at_both_ends(situation: Situation) -> Sum:
    cards, outs = listing(map(pretty, situation.cards), "or"), len(situation.outs)
    return Sum(
        "outs",
        "Count the outs for both of green's gaps.",
        outs,
        f"Count each {cards} and each two-eyed jack that you can't see. Check your own hand.",
        f"There are {outs} outs, and {situation.jacks} of them are jacks.",
        out_of=(situation.unseen,),
        mistakes=(forgetting_the_jacks(situation.plain_outs),),
    )


def _percent(chance: Fraction) -> str:
    return "100%" if chance == 1 else f"{float(chance):.1%}"
