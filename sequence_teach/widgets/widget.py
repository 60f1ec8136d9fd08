"""A pane of the App as a Jupyter widget. frontend/src/jupyter/host.ts is its other end."""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from ..app.app import App
from ..app.replies import Paint, Reply, Shown, as_json
from ..ui.page import Page
from ..ui.session import Session
from .kit import bundled, the_kit
from .lull import Lull

if TYPE_CHECKING:
    from .canvas import Painter

_LULL = Lull()


class PaneWidget(anywidget.AnyWidget):
    _esm = bundled("loader.js")
    kit = anywidget.WidgetTrait().tag(sync=True)
    # The ids of two more widgets, which are made when the browser asks to open them.
    canvas = traitlets.Unicode().tag(sync=True)
    menu = traitlets.Unicode().tag(sync=True)
    # A trait, where the other replies are messages, so that a new view has something to show.
    shown: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(
        self, app: App, content: Session | Page, new_menu: Callable[[], "PaneWidget"]
    ) -> None:
        self._app, self._new_menu = app, new_menu
        self._parts: dict[int, bytearray] = defaultdict(bytearray)
        self.pane = app.open(content, self._pass_on)
        super().__init__(kit=the_kit())
        self.on_msg(self._on_message)
        _LULL.put_off()

    @cached_property
    def _painter(self) -> "Painter":
        from .canvas import Painter  # slow to import, and a page has no need of it

        return Painter()

    def close(self) -> None:
        if self.comm:
            self._app.close(self.pane)
        super().close()

    def _pass_on(self, reply: Reply | Paint) -> None:
        if isinstance(reply, Shown):
            self.shown = as_json(reply)
        elif not isinstance(reply, Paint):
            self.send(as_json(reply))
        else:
            self._painter.paint(reply.scene, reply.afresh)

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

    def _open(self, name: str) -> None:
        if name == "canvas":
            self.canvas = self._painter.canvas.model_id
        elif name == "menu":
            self.menu = self._new_menu().model_id

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Marked as ours, so that the app view's page knows to wait for it."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data, metadata | {"sequence-teach": {"kind": self.shown["kind"]}}
