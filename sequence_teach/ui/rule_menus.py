"""Menus for the house-rule switches."""

from collections.abc import Callable
from dataclasses import replace
from typing import Any

from ..engine.rules import PRESETS, Rules
from ..engine.table import SIDES_FOR
from ..wording.house_rules import jack_names
from .controls import Menu, menu

HAND_CHOICES = 3, 4, 5, 6, 7, 8


def length_menu(rules: Rules, on_choose: Callable[[int], object]) -> Menu:
    """0 stands for the usual number."""
    lengths = {count: str(count or "As usual") for count in range(5)}
    return menu("length", "Sequences to win", lengths, rules.sequences_to_win or 0, on_choose)


def breakable_menu(rules: Rules, on_choose: Callable[[bool], object]) -> Menu:
    options = {False: "Are locked", True: "Can be broken"}
    return menu("breakable", "Sequences", options, rules.breakable, on_choose)


def house_menus(rules: Rules, on_choose: Callable[[Rules], object]) -> list[Menu]:
    """Every switch by itself."""

    def sets(switch: str) -> Callable[[Any], object]:
        return lambda value: on_choose(replace(rules, **{switch: value}))

    def set_cards(cards: int) -> None:
        sets("hand_sizes")(dict.fromkeys(SIDES_FOR, cards) if cards else {})

    wild = {preset.wild_jacks: jack_names(preset, wild=True) for preset in PRESETS.values()}
    dead = {"swap-one": "Swap one", "swap-all": "Swap several", "lose-turn": "Lose the turn"}
    sizes = {size: str(size or "As usual") for size in (0, *HAND_CHOICES)}
    cards, *others = {*rules.hand_sizes.values()}
    return [
        menu("wild", "Wild jacks", wild, rules.wild_jacks, sets("wild_jacks")),
        menu("dead", "Dead cards", dead, rules.dead_cards, sets("dead_cards")),
        menu("cards", "Cards each", sizes, 0 if others else cards, set_cards),
        breakable_menu(rules, sets("breakable")),
        length_menu(rules, lambda count: sets("sequences_to_win")(count or None)),
    ]
