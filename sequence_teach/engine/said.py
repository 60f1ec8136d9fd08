"""Words that point. A real board has no coordinates, so a sentence says "this line" instead."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field

from ..language import _, listing
from .board import LINES, Line, Space


@dataclass(frozen=True)
class Said:
    """Some sentences, and the spaces and lines that a board should mark along with them."""

    text: str = ""
    named: Collection[Space | Line] = ()
    threats: Collection[Space | Line] = ()  # another side's, which are drawn in red
    ghosts: Mapping[Space, int] = field(default_factory=dict)  # held cards' chips, and their side

    def __add__(self, more: "Said | str") -> "Said":
        more = Said(more) if isinstance(more, str) else more
        named = tuple(dict.fromkeys([*self.named, *more.named]))
        threats = tuple(dict.fromkeys([*self.threats, *more.threats]))
        text = f"{self.text} {more.text}".strip()
        return Said(text, named, threats, {**self.ghosts, **more.ghosts})

    def __str__(self) -> str:
        """For a reader with no marked board."""
        return f"{self.text} {self.coordinates}".strip()

    @property
    def coordinates(self) -> str:
        """What the board marks, in words."""
        # Translators: {spaces} is a list of the coordinates that are drawn in red.
        red = _("In red: {spaces}.", spaces=listing(self.threats)) if self.threats else ""
        return f"{spelled_out(self.named)} {red}".strip()


def spelled_out(named: Iterable[Space | Line]) -> str:
    names = [
        # Translators: an item of the list in "Look at {spaces}." {line} is such as "b2-f2".
        _("the line {line}", line=name) if name in LINES else name
        for name in dict.fromkeys(named)
    ]
    # Translators: {spaces} is such as "d6, e7 and the line b2-f2".
    return _("Look at {spaces}.", spaces=listing(names)) if names else ""
