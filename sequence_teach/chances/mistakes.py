"""The usual mistakes, and the numbers that each one leads to."""

from collections.abc import Iterable
from fractions import Fraction
from typing import NamedTuple

from ..language import _
from .situations import Level, Situation


class Mistake(NamedTuple):
    name: str
    advice: str
    numbers: tuple[Fraction, ...]  # counts of cards, or chances out of 1


def forgetting_the_jacks(*numbers: Fraction | int) -> Mistake:
    # Translators: an "out" is any unseen card that would complete the line.
    advice = _("A two-eyed jack is wild, so each unseen one is an out.")
    return Mistake(_("Did you forget the jacks?"), advice, tuple(map(Fraction, numbers)))


def in_the_chance(situation: Situation) -> tuple[Mistake, ...]:
    """Of at least one out in the whole hand."""
    levels, plain = situation.levels(), situation.levels(with_jacks=False)
    # Some pupils round one card's chance to a whole percentage first.
    rounded = len(levels) * round(1 - levels[0].miss, 2)
    return (
        Mistake(
            # Translators: P(none) is the probability that no card is an out. Translate "none".
            _("That's P(none)."),
            _("It is the chance that every card misses. Green has an out in all the other games."),
            (levels[-1].so_far,),
        ),
        Mistake(
            _("Did you add the seven chances?"),
            _("That counts a hand with two outs twice. Start from P(none)."),
            (*_added(levels), rounded, _total(level.miss for level in levels)),
        ),
        forgetting_the_jacks(1 - plain[-1].so_far, plain[-1].so_far, *_added(plain)),
    )


def in_the_tree(situation: Situation, level: Level) -> tuple[Mistake, ...]:
    """In the chance that every card has missed, as far as this one."""
    levels = situation.levels()[: level.card]
    plain = situation.levels(with_jacks=False)[level.card - 1]
    adding = Mistake(
        _("Did you add the chances?"),
        _("This card misses in only a part of the games that are left, so multiply."),
        (
            level.before + level.miss,
            _total(each.miss for each in levels),
            level.before - (1 - level.miss),
            *(1 - total for total in _added(levels)),
        ),
    )
    return (
        Mistake(
            _("That's the chance of an out."), _("Follow the misses instead."), (1 - level.so_far,)
        ),
        forgetting_the_jacks(plain.so_far, level.before * plain.miss),
        *([adding] if level.card > 1 else []),
    )


def in_one_card(situation: Situation) -> tuple[Mistake, ...]:
    """In the chance that a single card is an out."""
    levels, plain = situation.levels(), situation.levels(with_jacks=False)
    return (
        Mistake(
            _("That's P(none)."),
            _("It is the chance of no out, and you want the chance of an out."),
            (levels[0].so_far, levels[-1].so_far),
        ),
        Mistake(
            _("Did you add the seven chances?"), _("This is about just one card."), _added(levels)
        ),
        forgetting_the_jacks(1 - plain[0].miss),
    )


def _added(levels: list[Level]) -> tuple[Fraction, ...]:
    """Each card's chance of an out, added up: as if all were like the first, and as they are."""
    return len(levels) * (1 - levels[0].miss), _total(1 - level.miss for level in levels)


def _total(chances: Iterable[Fraction]) -> Fraction:
    return sum(chances, Fraction())
