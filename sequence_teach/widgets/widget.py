"""A pane of the App as a Jupyter widget. frontend/src/jupyter/host.ts is its other end.

The app view runs every cell before the browser starts, so a cell only makes this shell. The App is
imported, and the pane opened, when they are first wanted.
"""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any, Literal

import anywidget
import traitlets

from .kit import bundled, the_kit
from .lull import Lull

if TYPE_CHECKING:
    from ..app.app import App
    from ..app.pane import Pane
    from ..app.replies import Paint, Reply
    from ..ui.page import Page
    from ..ui.session import Session
    from .canvas import Painter

Kind = Literal["board", "page"]
Make = Callable[["App"], "Session | Page"]

_LULL = Lull()


class PaneWidget(anywidget.AnyWidget):
    _esm = bundled("loader.js")
    kit = anywidget.WidgetTrait().tag(sync=True)
    # A trait, where the other replies are messages, so that a new view has something to show.
    shown: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # The ids of two more widgets, once there are any.
    canvas = traitlets.Unicode().tag(sync=True)
    menu = traitlets.Unicode().tag(sync=True)

    def __init__(self, kind: Kind, make: Make, make_menu: Make, app: Callable[[], "App"]) -> None:
        self._kind, self._make, self._make_menu, self._find_app = kind, make, make_menu, app
        self._parts: dict[int, bytearray] = defaultdict(bytearray)
        super().__init__(kit=the_kit())
        self.on_msg(self._on_message)
        _LULL.put_off(lambda: self.comm and self.pane)

    @cached_property
    def _app(self) -> "App":
        return self._find_app()

    @cached_property
    def pane(self) -> "Pane":
        return self._app.open(self._make(self._app), self._pass_on)

    @cached_property
    def _painter(self) -> "Painter":
        from .canvas import Painter

        return Painter()

    def close(self) -> None:
        if self.comm and self.shown:
            self._app.close(self.pane)
        if self.comm and self.canvas:
            self._painter.canvas.close()
        super().close()

    def _pass_on(self, reply: "Reply | Paint") -> None:
        from ..app.replies import Paint, Shown, as_json

        if isinstance(reply, Shown):
            self.shown = as_json(reply)
        elif isinstance(reply, Paint):
            self._painter.paint(reply.scene, reply.afresh)
        else:
            self.send(as_json(reply))

    def _on_message(self, _widget: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        """Jupyter's messages stop at 10 MB, so a larger request comes as its JSON and its files."""
        if "open" in message:
            self._open(message["open"])
            return
        if "part" in message:
            self._parts[message["part"]][message["offset"] :] = buffers[0]
            return
        if "parts" in message:
            text, *buffers = (bytes(self._parts.pop(part)) for part in range(message["parts"]))
            message = json.loads(text)
        self._app.receive(self.pane, message | {"contents": buffers})

    def _open(self, what: str) -> None:
        if what == "menu":
            menu = PaneWidget("page", self._make_menu, self._make_menu, self._find_app)
            self.menu = menu.model_id
        elif self.pane.shown.kind == "board":
            self.canvas = self._painter.canvas.model_id

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Marked as ours, so that the app view's page knows to wait for it."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data, metadata | {"sequence-teach": {"kind": self._kind}}
