"""The switches that house rules change, and the three presets made of them."""

from collections.abc import Mapping
from dataclasses import dataclass, field, fields
from types import MappingProxyType
from typing import Any

from ..language import _, listing
from .arguments import is_whole
from .cards import DECK, JACKS
from .errors import ImpossiblePositionError
from .notation import read_cards
from .words import advice_on, quoted

HAND_SIZES = {2: 7, 3: 6, 4: 6, 5: 5, 6: 5, 8: 4, 9: 4, 10: 3, 12: 3}
DEAD_CARD_RULES = ("swap-one", "swap-all", "lose-turn")


def whole_number(value: object, name: str, least: int, most: int) -> int:
    if not is_whole(value) or not least <= int(value) <= most:
        raise ImpossiblePositionError(
            # Translators: {field} is a name in a file, such as "turn". {value} is what was given.
            _(
                "{field} must be a whole number from {least} to {most}, not {value}.",
                field=name,
                least=least,
                most=most,
                value=quoted(value),
            )
        )
    return int(value)


@dataclass(frozen=True)
class Rules:
    """A set of rules. Every switch left out is as the publisher has it."""

    wild_jacks: str = "JD JC"
    dead_cards: str = "swap-one"
    hand_sizes: Mapping[int, int] = field(default_factory=dict, hash=False)
    sequences_to_win: int | None = None
    breakable: bool = False

    def __post_init__(self) -> None:
        # One spelling for each set of rules, so that equal rules compare equal.
        object.__setattr__(self, "wild_jacks", _two_jacks(self.wild_jacks))
        object.__setattr__(self, "hand_sizes", MappingProxyType(_all_hands(self.hand_sizes)))
        if not isinstance(self.dead_cards, str) or self.dead_cards not in DEAD_CARD_RULES:
            # Translators: keep dead_cards, which is a name in a file.
            said = _("There is no dead_cards rule called {name}.", name=quoted(self.dead_cards))
            raise ImpossiblePositionError(f"{said} {advice_on(self.dead_cards, DEAD_CARD_RULES)}")
        if self.sequences_to_win is not None:
            target = whole_number(self.sequences_to_win, "sequences_to_win", 1, 4)
            object.__setattr__(self, "sequences_to_win", target)
        if not isinstance(self.breakable, bool):
            raise ImpossiblePositionError(
                # Translators: keep breakable, true and false, which are words in a file.
                _("breakable must be true or false, not {value}.", value=quoted(self.breakable))
            )

    def __reduce__(self) -> tuple[Any, ...]:
        # A mapping proxy can't be copied, so copies are made from the plain form.
        return read_rules, (write_rules(self),)


def _two_jacks(text: object) -> str:
    cards = read_cards(text)
    jacks = [jack for jack in JACKS if jack in cards]
    if len(cards) != 2 or len(jacks) != 2:
        raise ImpossiblePositionError(
            # Translators: keep wild_jacks and 'JD JC', which are words in a file.
            _(
                "wild_jacks must name two different jacks, such as 'JD JC', not {value}.",
                value=quoted(text),
            )
        )
    return " ".join(jacks)


def _all_hands(given: object) -> dict[int, int]:
    if not isinstance(given, Mapping):
        raise ImpossiblePositionError(
            # Translators: keep hand_sizes, which is a name in a file.
            _(
                "hand_sizes must give a number of cards for a number of players, "
                "such as {example}, not {value}.",
                example={2: 5},
                value=quoted(given),
            )
        )
    counts = {str(players): players for players in HAND_SIZES}  # JSON and TOML keys are text
    sizes = dict(HAND_SIZES)
    for key, size in given.items():
        if str(key) not in counts:
            raise ImpossiblePositionError(
                # Translators: keep hand_sizes. {numbers} is a list such as "2, 3 or 4".
                _(
                    "hand_sizes names {value} players, but a game has {numbers}.",
                    value=quoted(key),
                    numbers=listing(counts, "or"),
                )
            )
        players = counts[str(key)]
        # Translators: it fills {field} in "{field} must be a whole number from…".
        name = _("The hand size for {n} players", n=players)
        sizes[players] = whole_number(size, name, 1, len(DECK) // players)
    return sizes


PRESETS = {
    "official": Rules(),
    "red-wild": Rules("JH JD", "swap-all", {9: 3}),
    "black-wild": Rules("JS JC", "lose-turn", {10: 4, 12: 4}),
}
_SWITCHES = [switch.name for switch in fields(Rules)]


def read_rules(value: object) -> Rules:
    """Rules from a preset's name or a table of switches."""
    if isinstance(value, Rules):
        return value
    if isinstance(value, Mapping):
        for name in value:
            if name not in _SWITCHES:
                # Translators: a rule switch is one house rule's setting, in a file.
                said = _("There is no rule switch called {name}.", name=quoted(name))
                raise ImpossiblePositionError(f"{said} {advice_on(name, _SWITCHES)}")
        return Rules(**value)
    if isinstance(value, str) and value.strip().lower() in PRESETS:
        return PRESETS[value.strip().lower()]
    said = _("There is no set of rules called {name}.", name=quoted(value))
    raise ImpossiblePositionError(f"{said} {advice_on(value, PRESETS)}")


def write_rules(rules: Rules) -> str | dict[str, Any]:
    """The preset's name if the rules equal one, or else a table of switches."""
    for name, preset in PRESETS.items():
        if rules == preset:
            return name
    table = {name: getattr(rules, name) for name in _SWITCHES if getattr(rules, name) is not None}
    table["hand_sizes"] = {str(players): size for players, size in rules.hand_sizes.items()}
    return table
