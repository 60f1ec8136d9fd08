"""Buttons, menus and boxes. Each carries its handler, and one dispatcher serves them all.

The browser reports a button by its action, and anything with a value as "name=text". That text
becomes a typed value here, so no handler ever sees or splits an action.
"""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from typing import Any, TypeVar

from ..engine.table import Side
from ..language import _

Handler = Callable[[], object]
Value = TypeVar("Value")


@dataclass(frozen=True)
class Button:
    action: str
    label: str = ""  # a page's template may have its own
    on_press: Handler | None = field(default=None, compare=False)  # None if the browser acts alone
    primary: bool = False
    enabled: bool = True
    side: Side | None = None  # makes it a choice of chip, which `primary` says is the chosen one


def read_on_button() -> Button:
    """The browser scrolls past the board."""
    return Button("read on", _("Read on"), primary=True)


def save_work_button() -> Button:
    """The browser writes the file."""
    return Button("save progress", _("Save my work"))


def play_here_button() -> Button:
    """The browser takes a table from another tab."""
    return Button("play here", _("Play here"), primary=True)


@dataclass(frozen=True)
class Menu:
    """Make one with `menu`."""

    name: str
    label: str
    options: tuple[tuple[str, str], ...]  # each a token and its label
    value: str
    on_text: Callable[[str], object] = field(compare=False)
    side: Side | None = None
    help: str = ""  # a line under it, on what the present choice means


def menu(
    name: str,
    label: str,
    options: Mapping[Value, str],
    value: Value | None,
    on_choose: Callable[[Value], object],
    *,
    prompt: str = "",
    side: Side | None = None,
    help: str = "",
) -> Menu:
    """`options` has each value with its label. A `prompt` is a first row that does nothing."""
    values = {token_of(option): option for option in options}
    rows = [("", prompt)] if prompt else []
    rows += [(token, options[option]) for token, option in values.items()]

    def on_text(token: str) -> None:
        if token in values:
            on_choose(values[token])

    return Menu(name, label, tuple(rows), token_of(value), on_text, side, help)


def tick_box(name: str, ticked: bool, on_tick: Callable[[bool], object]) -> Menu:
    return menu(name, "", {True: "", False: ""}, ticked, on_tick)


def token_of(value: object) -> str:
    """How a menu's value is spelled for the browser."""
    if isinstance(value, bool):
        return "yes" if value else "no"
    if isinstance(value, tuple):
        return " ".join(map(token_of, value))
    return "" if value is None else str(value)


@dataclass(frozen=True)
class Entry:
    """A box to type in."""

    name: str
    on_text: Callable[[str], object] = field(compare=False)
    label: str = ""
    value: str = ""
    longest: int = 0
    as_typed: bool = False  # reported letter by letter, and not only when it is finished
    lines: int = 1  # that the box has room for. With more than one, Enter begins another
    subject: str = ""  # a new one fills the box afresh, even in the middle of typing


def form(name: str, on_submit: Callable[[str, str], Any]) -> Entry:
    """Two boxes that are sent together, each on a line."""

    def on_text(text: str) -> None:
        first, _break, second = text.partition("\n")
        on_submit(first, second)

    return Entry(name, on_text)


Control = Button | Menu | Entry


def dispatch(controls: Iterable[Control], action: str) -> None:
    """Call the handler of the control that was used. One that is gone or disabled does nothing."""
    name, has_text, text = action.partition("=")
    for control in controls:
        if not isinstance(control, Button):
            if has_text and control.name == name:
                control.on_text(text)
                return
        elif control.action == action:
            if control.enabled and control.on_press:
                control.on_press()
            return
