"""Remembered choices. Each is declared once, here or beside the feature that uses it."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, TypeVar

from ..engine.rules import PRESETS
from .converter import WRONG_SHAPE, strict_converter
from .events import Chose, ChoseText
from .text_settings import migrated

Value = TypeVar("Value")

_CONVERTER = strict_converter()


@dataclass(frozen=True)
class Setting(Generic[Value]):
    """Its name and the shape of its value are stored, so neither may change."""

    name: str
    kind: type[Value]
    default: Value
    allows: Callable[[Value], bool] = lambda _: True

    def set_to(self, value: Value) -> Chose:
        """The event to save."""
        return Chose(self.name, _CONVERTER.unstructure(value, self.kind))

    def value_in(self, event: Chose | None) -> Value:
        """The event's value, or the default if that has the wrong shape or isn't allowed."""
        if event is None:
            return self.default
        try:
            stored = migrated(event) if isinstance(event, ChoseText) else event.value
            value = _CONVERTER.structure(stored, self.kind)
        except (*WRONG_SHAPE, RecursionError):
            return self.default
        return value if self.allows(value) else self.default


RULES = Setting("rules", str, "official", lambda name: name in PRESETS)  # of their own table
LANGUAGE = Setting("language", str, "")  # its code, once they have chosen one
PICKED = Setting("picked", bool, True)  # true on picking one's name, and false on signing out
REMOVED = Setting("removed", bool, False)
ASKED = Setting("asked", bool, False)  # the offer of the browser's earlier work has been answered
MAYBE_ME = Setting("maybe me", str, "")  # the id in an "Is this you?", until it is answered
DAMAGE_SEEN = Setting("damage seen", int, 0)  # the last damaged line in a dismissed warning
