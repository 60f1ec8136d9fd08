"""Menus for the house-rule switches."""

from ..engine.rules import Rules
from .screen import Menu, menu


def length_menu(rules: Rules) -> Menu:
    lengths = {count: str(count or "As usual") for count in range(5)}
    return menu("length", "Sequences to win", lengths, rules.sequences_to_win or 0)


def breakable_menu(rules: Rules) -> Menu:
    options = {"no": "Are locked", "yes": "Can be broken"}
    return menu("breakable", "Sequences", options, "yes" if rules.breakable else "no")
