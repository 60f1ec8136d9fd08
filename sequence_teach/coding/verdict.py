"""What a check, a hint or a solution shows in a notebook."""

from dataclasses import dataclass
from typing import Literal

from markupsafe import Markup

from ..bots.records import MatchRecord
from ..drawing.scene import Scene
from ..drawing.svg import scene_svg
from ..ui.page import render


@dataclass(frozen=True, repr=False)
class Verdict:
    """It is true if the check passed."""

    tone: Literal["right", "wrong", "not yet", "help"]
    said: str
    rows: tuple[tuple[str, str], ...] = ()  # each a label and some code
    scene: Scene | None = None
    saved: str = ""  # where it was saved
    cell: str = ""  # code to put in the notebook's cell, in place of the three dots

    @property
    def passed(self) -> bool:
        return self.tone == "right"

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        rows = (f"{label}: {code}" if label else code for label, code in self.rows)
        return "\n".join([self.said, *rows])

    def _repr_html_(self) -> str:
        picture = scene_svg(self.scene, "The position") if self.scene else ""
        return render("verdict", verdict=self, picture=Markup(picture))


@dataclass(frozen=True, repr=False, kw_only=True)
class Defeat(Verdict):
    """A bot's failed check. A notebook shows the game that it lost on a board underneath."""

    record: MatchRecord
