"""The one widget: a canvas board with a panel beside it, showing any Session."""

import logging
from dataclasses import fields, is_dataclass
from pathlib import Path
from typing import Any

import anywidget
import traitlets

from ..drawing.board_art import CELL, MARGIN, SIZE
from ..drawing.scene import space_name
from ..drawing.svg import card_svg, chip_svg
from ..engine.board import SPACES
from ..engine.table import SIDES
from ..teaching.screen import Screen, Session
from .canvas import Painter

_HERE = Path(__file__).parent


class Board(anywidget.AnyWidget):
    """The browser knows no rules: it shows `screen` and reports what was clicked."""

    _esm = "\n".join((_HERE / name).read_text("utf-8") for name in ("panel.js", "board.js"))
    _css = (_HERE / "board.css").read_text("utf-8")

    fixtures: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    screen: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, session: Session) -> None:
        self.session = session
        self._painter = Painter()
        self._replies = 0
        self._ticks = 0
        super().__init__(
            fixtures={
                "canvas": self._painter.canvas.model_id,
                "spaces": {space: space_name(space) for space in SPACES},
                "margin": MARGIN / SIZE,
                "cell": CELL / SIZE,
                "chips": {side: chip_svg(side) for side in SIDES},
            },
            screen=self._plain(session.screen()),
        )
        self.on_msg(self._on_message)

    def handle(self, kind: str, value: Any = None) -> None:
        """Carry out one message from the browser, and show the result."""
        if kind == "ready":
            self._painter.forget()
        elif kind == "click" and value in SPACES:
            self.session.click(value)
        elif kind == "pick" and isinstance(value, int):
            self.session.pick(value)
        elif kind == "press" and isinstance(value, str):
            self.session.press(value)
        elif kind == "tick" and value == self._ticks:  # two views of one board both send it
            self._ticks += 1
            self.session.tick()
        screen = self.session.screen()
        self._painter.paint(screen.scene)
        self.screen = self._plain(screen)

    def _on_message(self, _widget: object, message: dict[str, Any], _buffers: object) -> None:
        self._replies += 1  # so that every message is answered, even if nothing changes
        try:
            self.handle(message.get("kind", ""), message.get("value"))
        except Exception as error:  # Jupyter would show it nowhere
            logging.getLogger(__name__).exception("The board failed on %r", message)
            text = f"Sorry, the course has a bug here ({type(error).__name__}: {error})."
            note = {"text": f"{text} You can carry on, or reload the page.", "tone": "wrong"}
            self.screen = {**self.screen, "note": note, "pause": None, "reply": self._replies}

    def _plain(self, screen: Screen) -> dict[str, Any]:
        scene = screen.scene
        plain = {
            f.name: _json(getattr(screen, f.name)) for f in fields(screen) if f.name != "scene"
        }
        return plain | {
            "hand": [{"name": str(held), "picture": card_svg(held)} for held in scene.hand],
            "spaces": scene.describe(),
            "reply": self._replies,
            "tick": self._ticks,
        }


def _json(value: Any) -> Any:
    """Like dataclasses.asdict, without its slow deep copies."""
    if is_dataclass(value):
        return {name: _json(item) for name, item in vars(value).items()}
    return [_json(item) for item in value] if isinstance(value, tuple) else value
