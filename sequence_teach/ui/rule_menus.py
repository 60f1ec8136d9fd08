"""Menus for the house-rule switches."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..engine.rules import PRESETS, Rules
from ..engine.table import SIDES_FOR
from ..language import _
from ..wording.house_rules import jack_names
from .controls import Menu, menu

HAND_CHOICES = 3, 4, 5, 6, 7, 8


def _or_usual(count: int) -> str:
    return str(count) if count else _("As usual")


def length_menu(rules: Rules, on_choose: Callable[[int], object]) -> Menu:
    """0 stands for the usual number."""
    lengths = {count: _or_usual(count) for count in range(5)}
    return menu("length", _("Sequences to win"), lengths, rules.sequences_to_win or 0, on_choose)


def breakable_menu(rules: Rules, on_choose: Callable[[bool], object]) -> Menu:
    # Translators: the two choices of a menu whose label is "Sequences".
    options = {False: _("Are locked"), True: _("Can be broken")}
    return menu("breakable", _("Sequences"), options, rules.breakable, on_choose)


def house_menus(rules: Rules, on_choose: Callable[[Rules], object]) -> list[Menu]:
    """Every switch by itself."""

    def sets(switch: str) -> Callable[[Any], object]:
        return lambda value: on_choose(replace(rules, **{switch: value}))

    def set_cards(cards: int) -> None:
        sets("hand_sizes")(dict.fromkeys(SIDES_FOR, cards) if cards else {})

    wild = {preset.wild_jacks: jack_names(preset, wild=True) for preset in PRESETS.values()}
    dead = {
        # Translators: a choice in the menu "Dead cards", as are "Swap several" and "Lose the turn".
        "swap-one": _("Swap one"),
        "swap-all": _("Swap several"),
        "lose-turn": _("Lose the turn"),
    }
    sizes = {size: _or_usual(size) for size in (0, *HAND_CHOICES)}
    cards, *others = {*rules.hand_sizes.values()}
    return [
        menu("wild", _("Wild jacks"), wild, rules.wild_jacks, sets("wild_jacks")),
        menu("dead", _("Dead cards"), dead, rules.dead_cards, sets("dead_cards")),
        # Translators: how many cards each player holds.
        menu("cards", _("Cards each"), sizes, 0 if others else cards, set_cards),
        breakable_menu(rules, sets("breakable")),
        length_menu(rules, lambda count: sets("sequences_to_win")(count or None)),
    ]
