"""Menus for the house-rule switches."""

from collections.abc import Callable

from ..engine.rules import Rules
from .controls import Menu, menu


def length_menu(rules: Rules, on_choose: Callable[[int], object]) -> Menu:
    """0 stands for the usual number."""
    lengths = {count: str(count or "As usual") for count in range(5)}
    return menu("length", "Sequences to win", lengths, rules.sequences_to_win or 0, on_choose)


def breakable_menu(rules: Rules, on_choose: Callable[[bool], object]) -> Menu:
    options = {False: "Are locked", True: "Can be broken"}
    return menu("breakable", "Sequences", options, rules.breakable, on_choose)
