"""A pane of the App as a Jupyter widget. frontend/src/jupyter/host.ts is its other end."""

import json
from collections import defaultdict
from collections.abc import Callable
from functools import cached_property
from typing import TYPE_CHECKING, Any

import anywidget
import traitlets

from ..app.app import App
from ..app.board_pane import BoardPane
from ..app.pane import Pane
from ..app.replies import Paint, Reply, Shown, as_json
from ..ui.page import Page
from ..ui.session import Session
from .kit import bundled, the_kit
from .lull import Lull

if TYPE_CHECKING:
    from .canvas import Painter

_LULL = Lull()


class PaneWidget(anywidget.AnyWidget):
    """It opens its pane only when that is first wanted, so that no board waits for later ones."""

    _esm = bundled("loader.js")
    kit = anywidget.WidgetTrait().tag(sync=True)
    # A trait, where the other replies are messages, so that a new view has something to show.
    shown: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)
    # The ids of two more widgets, once there are any.
    canvas = traitlets.Unicode().tag(sync=True)
    menu = traitlets.Unicode().tag(sync=True)

    def __init__(
        self, app: App, content: Session | Callable[[], Page], new_menu: Callable[[], "PaneWidget"]
    ) -> None:
        self._app, self._content, self._new_menu = app, content, new_menu
        self._parts: dict[int, bytearray] = defaultdict(bytearray)
        super().__init__(kit=the_kit())
        self.on_msg(self._on_message)
        _LULL.put_off()

    @cached_property
    def pane(self) -> Pane:
        content = self._content
        return self._app.open(content if isinstance(content, Session) else content(), self._pass_on)

    @cached_property
    def _painter(self) -> "Painter":
        from .canvas import Painter  # slow to import, and a page has no need of it

        return Painter()

    def close(self) -> None:
        if self.comm and self.shown:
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
        if name == "menu":
            self.menu = self._new_menu().model_id
            return
        with self.hold_sync():
            if isinstance(self.pane, BoardPane):
                self.canvas = self._painter.canvas.model_id

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Marked as ours, so that the app view's page knows to wait for it."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        kind = "board" if isinstance(self._content, Session) else "page"
        return data, metadata | {"sequence-teach": {"kind": kind}}
