"""The two kinds of jack, as a table tells them apart.

Only the official rules go by the eyes. Anywhere else, the eyes of a real card may mislead.
"""

from ..engine.cards import Card, pretty
from ..engine.rules import PRESETS, Rules
from ..language import _, listing

_WILD_COLOUR = {PRESETS["red-wild"].wild_jacks: "red", PRESETS["black-wild"].wild_jacks: "black"}


def goes_by_eyes(rules: Rules) -> bool:
    return rules.wild_jacks == PRESETS["official"].wild_jacks


def a_jack_like(rules: Rules, jack: Card) -> str:
    """Either jack of its kind, as an item in a list of cards."""
    if is_wild(rules, jack):
        # Translators: each of these jacks stands in place of a card such as "9♦", alone or in a
        # list, as in "Green needs 9♦ or a two-eyed jack". Choose a form that suits any sentence.
        return _("a two-eyed jack") if goes_by_eyes(rules) else _("a wild jack")
    # Translators: it stands in place of a card such as "9♦", so choose a form for any sentence.
    return _("a one-eyed jack") if goes_by_eyes(rules) else _("a removing jack")


def what_a_jack_does(rules: Rules, jack: Card) -> str:
    """A sentence about a jack in the hand, with the sign that tells which kind it is."""
    card, wild_colour = pretty(jack), _WILD_COLOUR.get(rules.wild_jacks)
    if is_wild(rules, jack):
        if goes_by_eyes(rules):
            # Translators: here and in the next sentences, {card} is a jack, such as "J♦".
            return _("Your {card} has two eyes, so it's wild.", card=card)
        if wild_colour == "red":
            return _("Your {card} is red, so at this table it's wild.", card=card)
        if wild_colour == "black":
            return _("Your {card} is black, so at this table it's wild.", card=card)
        return _("At this table, your {card} is wild.", card=card)
    if goes_by_eyes(rules):
        return _("Your {card} has one eye, so it takes off another side's chip.", card=card)
    if wild_colour == "red":
        return _("Your {card} is black, so at this table it takes off a chip.", card=card)
    if wild_colour == "black":
        return _("Your {card} is red, so at this table it takes off a chip.", card=card)
    return _("At this table, your {card} takes off another side's chip.", card=card)


def how_to_tell_jacks(rules: Rules) -> tuple[str, str]:
    """What to look at, and then what it means."""
    if goes_by_eyes(rules):
        meaning = _("Two eyes put a chip down. One eye takes one away.")
        return _("Count the eyes on each jack."), meaning
    if wild_colour := _WILD_COLOUR.get(rules.wild_jacks):
        meaning = (
            _("A red jack puts a chip down. A black one takes one away.")
            if wild_colour == "red"
            else _("A black jack puts a chip down. A red one takes one away.")
        )
        return _("Look at the colour of each jack."), meaning
    cards = listing(map(pretty, rules.wild_jacks.split()))
    # Translators: {cards} is two jacks, such as "J♥ and J♣".
    meaning = _("{cards} put a chip down. The other two take one away.", cards=cards)
    return _("Look at the suit of each jack."), meaning


def is_wild(rules: Rules, jack: Card) -> bool:
    return jack in rules.wild_jacks.split()
