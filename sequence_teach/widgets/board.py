"""The board widget: a canvas with a panel beside it, showing any Session."""

from dataclasses import is_dataclass, replace
from typing import Any

import traitlets

from ..drawing.board_art import CELL, MARGIN, SIZE
from ..drawing.scene import HandCard, Mark, Scene, space_name
from ..drawing.svg import card_svg, chip_svg, detail_svg
from ..engine.board import LINES, SPACES, Space
from ..engine.table import SIDES
from ..ui.flat import flat
from ..ui.screen import Screen
from ..ui.session import Session
from .canvas import Painter
from .drop import drop
from .live import Live


class Board(Live):
    """The browser knows no rules: it shows `screen` and reports what was clicked."""

    fixtures: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self.session = session
        self._painter = Painter()
        self._on_screen = False
        self._ticks = 0
        self._setups = 0  # how often the board has been set out afresh, which shows no motion
        self._stage_in_play: object = None
        fixtures = {
            "canvas": self._painter.canvas.model_id,
            "spaces": {space: space_name(space) for space in SPACES},
            "margin": MARGIN / SIZE,
            "cell": CELL / SIZE,
            "chips": {side: chip_svg(side) for side in SIDES},
        }
        super().__init__(session.progress, fixtures=fixtures)

    def act(self, kind: str, value: Any) -> None:
        if kind == "ready":
            self._on_screen = True
            self._painter.forget()
        elif kind == "click" and value in SPACES:
            self.session.click(value)
        elif kind == "click" and isinstance(value, dict) and value.get("space") in SPACES:
            drop(self.session, value["place"], value["card"], value["space"])
        elif kind == "pick" and isinstance(value, int):
            self.session.pick(value)
        elif kind == "press" and isinstance(value, str):
            self.session.press(value)
        elif kind == "heard":
            self.session.hear(value)
        elif kind == "tick" and value == self._ticks:  # two views of one board both send it
            self._ticks += 1
            self.session.tick()
        if kind in ("click", "tick"):  # a move may lead to the next step, on the same board
            self._stage_in_play = self.session.stage

    def stage(self) -> object:
        return self.session.stage

    def draw(self) -> dict[str, Any]:
        self.session.refresh()
        screen = self.session.screen()
        scene = screen.scene
        if self._on_screen:
            self._painter.paint(scene)
        if self.session.stage != self._stage_in_play:
            self._stage_in_play = self.session.stage
            self._setups += 1
        return {name: _json(value) for name, value in flat(screen).items()} | {
            "hand": [_card(held) for held in scene.hand],
            "spaces": _spaces(scene),
            "sequences": {line: LINES[line] for line in scene.sequences},
            "lit_chips": _lit_chips(screen),
            "last": scene.last,
            "played": scene.played and _card(scene.played),
            "turns": scene.turns,
            "won": scene.won,
            "setup": self._setups,
            "tick": self._ticks,
            "hears": self.session.hears,
            "name": self.session.name,
            "in_use": self.progress.me.last == self.session.name,
        }


def _card(held: HandCard) -> dict[str, str]:
    return {"card": held.card, "name": str(held), "picture": card_svg(held)}


def _lit_chips(screen: Screen) -> dict[Space, str]:
    """A picture of each chip that a card would light. The browser can tint an open space itself."""
    chips = screen.scene.chips
    lit = {space: Mark.LIT for spaces in screen.hand.targets for space in spaces if space in chips}
    scene = replace(screen.scene, marks=lit)
    return {space: detail_svg(scene, space, space, "") for space in lit}


def _spaces(scene: Scene) -> dict[Space, dict[str, Any]]:
    """Each space that shows more than its card: what is there, and the same for a screen reader."""
    locked = scene.locked
    return {
        space: {
            "chip": scene.chips.get(space),
            "locked": space in locked,
            "mark": scene.marks.get(space),
            "words": words,
        }
        for space, words in scene.describe().items()
    }


def _json(value: Any) -> Any:
    """Like dataclasses.asdict, without handlers, and without its slow deep copies."""
    if is_dataclass(value):
        fields = vars(value).items()
        return {name: _json(item) for name, item in fields if not name.startswith("on_")}
    return [_json(item) for item in value] if isinstance(value, tuple) else value
