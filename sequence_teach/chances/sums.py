"""The lesson's questions. Each answer is worked out from its position."""

from fractions import Fraction
from typing import NamedTuple

from ..engine.cards import DECK, pretty
from ..language import _, listing, ngettext, percent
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
                return _(
                    "{typed} is less than 1%. Multiply by 100 to make a percentage.",
                    typed=typed.text,
                )
            if typed.is_share and typed.percent == round(self.answer, -1):
                return _("{typed} is close. Can you give it to the nearest 1%?", typed=typed.text)
        elif typed.number == self.answer:
            return _("This one is a number of cards, so leave out the %.")
        elif self._is_share_of(int(self.answer), typed):
            # Translators: {typed} is such as "88/93", where the answer is 88.
            return _(
                "{typed} is their share of the cards. How many cards is that?", typed=typed.text
            )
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

    def _is_near(self, given: Fraction) -> bool:
        return given == round(self.answer) or abs(given - self.answer) <= self.leeway


def _rounds_to(exact: Fraction, typed: Fraction) -> bool:
    return abs(exact - typed) < 0.01 or typed in (round(exact), round(exact, 1))


def counting(one: Situation) -> list[Sum]:
    """For a position with one gap."""
    card, outs = pretty(one.cards[0]), len(one.outs)
    left = ngettext(
        "One two-eyed jack has gone, which leaves {n}.",
        "One two-eyed jack has gone, which leaves {n}.",
        one.jacks,
    )
    # Translators: an "out" is any unseen card that would complete the line.
    in_all = ngettext("That makes {n} out.", "That makes {n} outs.", outs)
    return [
        Sum(
            "cards",
            _("How many {card} could green have?", card=card),
            one.plain_outs,
            _("There are two of every card. Can you see any of them here?"),
            ngettext(
                "You haven't seen either {card}, so there is {n}.",
                "You haven't seen either {card}, so there are {n}.",
                one.plain_outs,
                card=card,
            ),
            out_of=(2, one.unseen, len(DECK)),
        ),
        Sum(
            "jacks",
            _(
                "And how many two-eyed jacks ({cards})?",
                cards=jack_names(one.view.rules, wild=True),
            ),
            one.jacks,
            _("The two decks have four. Look at the cards that have been played."),
            f"{left} {in_all}",
            out_of=(4, one.unseen, len(DECK)),
            mistakes=(forgetting_the_jacks(0),),
        ),
        unseen_cards(one),
    ]


def unseen_cards(situation: Situation) -> Sum:
    unseen, seen = situation.unseen, len(DECK) - situation.unseen
    working = f"{len(DECK)} − {seen} = {unseen}"
    return Sum(
        "unseen",
        ngettext(
            "There is {n} card in all. How many haven't you seen?",
            "There are {n} cards in all. How many haven't you seen?",
            len(DECK),
        ),
        unseen,
        _("Take away the cards in your hand, and those that have been played."),
        # Translators: {working} is such as "104 − 11 = 93", and "those" are the unseen cards.
        _("{working}. Green's hand comes from those.", working=working),
        out_of=(len(DECK),),
    )


def first_misses(situation: Situation) -> tuple[Sum, Sum]:
    """The fractions on the tree's first two branches."""
    first, second, *_rest = situation.levels()
    plain, outs = situation.levels(with_jacks=False), len(situation.outs)
    return (
        Sum(
            "first",
            # Translators: {total} is the number of unseen cards, such as 93.
            _(
                "Turn over green's first card. How many of the {total} are not outs?",
                total=first.left,
            ),
            first.misses,
            ngettext("{n} of them is an out.", "{n} of them are outs.", outs),
            # Translators: a card "misses" when it is not an out. It is such as 88 times in 93.
            ngettext(
                "The first card misses {n} time in {total}.",
                "The first card misses {n} times in {total}.",
                first.misses,
                total=first.left,
            ),
            out_of=(first.left,),
            mistakes=(forgetting_the_jacks(plain[0].misses),),
        ),
        Sum(
            "second",
            # Translators: suppose that the first card was not an out. {total} is such as 92.
            _("Say that it missed. How many of the other {total} are not outs?", total=second.left),
            second.misses,
            ngettext(
                "One miss has gone, and the {n} out is still there.",
                "One miss has gone, and all {n} outs are still there.",
                outs,
            ),
            ngettext(
                "The second card then misses {n} time in {total}.",
                "The second card then misses {n} times in {total}.",
                second.misses,
                total=second.left,
            ),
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
        question = _("In what percentage of games does the first card miss?")
        hint = _("Multiply 100 by the number of misses, and divide by the number of cards.")
    else:
        # Translators: {chance} is such as "94.6%", and {number} is the card's place in the hand.
        question = _(
            "Multiply {chance} by card {number}'s chance of a miss. What do you get?",
            chance=before,
            number=card,
        )
        hint = _(
            "Take 1 from the top and bottom of card {number}'s fraction. "
            "Multiply by the top, and divide by the bottom.",
            number=card - 1,
        )
    working = f"{before} × {level.misses}/{level.left}"
    # Translators: {working} is such as "94.6% × 87/92", and {chance} is its result.
    why = _("{working} is about {chance}.", working=working, chance=so_far)
    if card == situation.hand_size:
        why += " " + _("That is P(none), since every card has missed.")
    return Sum(
        f"level {card}",
        question,
        100 * float(level.so_far),
        hint,
        why,
        is_percent=True,
        leeway=0.6,
        mistakes=in_the_tree(situation, level),
        has_calculator=True,
        is_a_level=True,
    )


def _at_least_one(situation: Situation, name: str, question: str, hint: str) -> Sum:
    none, chance = float(1 - situation.chance), float(situation.chance)
    working = f"{percent(1)} − {percent(none, 1)} = {percent(chance, 1)}"
    return Sum(
        name,
        question,
        100 * chance,
        hint,
        # Translators: {working} is such as "100% − 67.0% = 33.0%".
        _("1 − P(none) = {working}.", working=working),
        is_percent=True,
        mistakes=in_the_chance(situation),
    )


def after_the_tree(situation: Situation, name: str) -> Sum:
    return _at_least_one(
        situation,
        name,
        _("So in what percentage of games does green have at least one out?"),
        _("Green either has an out or has none. Together those make 100%."),
    )


def without_the_tree(situation: Situation) -> Sum:
    return _at_least_one(
        situation,
        "chance",
        ngettext(
            "Green holds {n} card. What is the chance of at least one out?",
            "Green holds {n} cards. What is the chance of at least one out?",
            situation.hand_size,
        ),
        _("Multiply each card's chance of a miss to find P(none). Then take that from 100%."),
    )._replace(has_calculator=True)


def one_card(situation: Situation) -> Sum:
    outs, unseen, chance = len(situation.outs), situation.unseen, float(situation.chance_with(1))
    return Sum(
        "draw",
        _("What percentage is {part} out of {total}?", part=outs, total=unseen),
        100 * chance,
        _("Multiply 100 by {part}, and divide by {total}.", part=outs, total=unseen),
        ngettext(
            "{chance} is the chance for just one card. Green has {n} try.",
            "{chance} is the chance for just one card. Green has {n} tries.",
            situation.hand_size,
            chance=percent(chance),
        ),
        is_percent=True,
        leeway=0.1,
        mistakes=in_one_card(situation),
        has_calculator=True,
    )


def outs_at_both_ends(situation: Situation) -> Sum:
    cards, outs = listing(map(pretty, situation.cards), "or"), len(situation.outs)
    return Sum(
        "outs",
        _("Count the outs for both of green's gaps."),
        outs,
        # Translators: {cards} is such as "5♣ or 9♦".
        _(
            "Count each {cards} and each two-eyed jack that you can't see. Check your own hand.",
            cards=cards,
        ),
        # Translators: {total} is always more than two.
        ngettext(
            "There are {total} outs, and {n} of them is a jack.",
            "There are {total} outs, and {n} of them are jacks.",
            situation.jacks,
            total=outs,
        ),
        out_of=(situation.unseen,),
        mistakes=(forgetting_the_jacks(situation.plain_outs),),
    )


def _percent(chance: Fraction) -> str:
    return percent(chance, 0 if chance == 1 else 1)
