"""The two kinds of jack, as a table tells them apart.

Only the official rules go by the eyes. Anywhere else, the eyes of a real card may mislead.
"""

from ..engine.cards import Card, pretty
from ..engine.rules import PRESETS, Rules

_WILD_COLOUR = {PRESETS["red-wild"].wild_jacks: "red", PRESETS["black-wild"].wild_jacks: "black"}
_OTHER_COLOUR = {"red": "black", "black": "red"}


def goes_by_eyes(rules: Rules) -> bool:
    return rules.wild_jacks == PRESETS["official"].wild_jacks


def wild_jack(rules: Rules) -> str:
    return "two-eyed jack" if goes_by_eyes(rules) else "wild jack"


def removing_jack(rules: Rules) -> str:
    return "one-eyed jack" if goes_by_eyes(rules) else "removing jack"


def kind_of_jack(rules: Rules, jack: Card) -> str:
    return wild_jack(rules) if _is_wild(rules, jack) else removing_jack(rules)


def what_a_jack_does(rules: Rules, jack: Card) -> str:
    """A sentence about a jack in the hand, with the sign that tells which kind it is."""
    name, colour = pretty(jack), _WILD_COLOUR.get(rules.wild_jacks)
    if _is_wild(rules, jack):
        if goes_by_eyes(rules):
            return f"Your {name} has two eyes, so it's wild."
        if colour:
            return f"Your {name} is {colour}, so at this table it's wild."
        return f"At this table, your {name} is wild."
    if goes_by_eyes(rules):
        return f"Your {name} has one eye, so it takes off another side's chip."
    if colour:
        return f"Your {name} is {_OTHER_COLOUR[colour]}, so at this table it takes off a chip."
    return f"At this table, your {name} takes off another side's chip."


def how_to_tell_jacks(rules: Rules) -> tuple[str, str]:
    """What to look at, and then what it means."""
    if goes_by_eyes(rules):
        return "Count the eyes on each jack.", "Two eyes put a chip down. One eye takes one away."
    if colour := _WILD_COLOUR.get(rules.wild_jacks):
        meaning = f"A {colour} jack puts a chip down. A {_OTHER_COLOUR[colour]} one takes one away."
        return "Look at the colour of each jack.", meaning
    first, second = map(pretty, rules.wild_jacks.split())
    meaning = f"{first} and {second} put a chip down. The other two take one away."
    return "Look at the suit of each jack.", meaning


def _is_wild(rules: Rules, jack: Card) -> bool:
    return jack in rules.wild_jacks.split()
