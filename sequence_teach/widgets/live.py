"""What boards and pages share: answering every message, and keeping each other up to date."""

import logging
from importlib.resources import files
from typing import Any
from weakref import WeakSet

import anywidget
import traitlets

from ..progress.log_file import read_log
from ..progress.mirror import carry_on_from, compared, news_since
from ..progress.progress import Progress

SHARED_SCRIPTS = (
    "launch/jupyter/voila/templates/course/server.js",
    "widgets/live.js",
    "widgets/mirror.js",
)

_ALL: "WeakSet[Live]" = WeakSet()


def joined(*names: str) -> str:
    return "\n".join((files("sequence_teach") / name).read_text("utf-8") for name in names)


class Live(anywidget.AnyWidget):
    screen: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, progress: Progress, **traits: Any) -> None:
        self.progress = progress
        self._replies = 0
        super().__init__(screen=self.draw() | self._common(), **traits)
        self.on_msg(self._on_message)
        _ALL.add(self)

    def act(self, kind: str, value: Any) -> None:
        raise NotImplementedError

    def draw(self) -> dict[str, Any]:
        raise NotImplementedError

    def follow(self) -> None:
        """Another widget has saved something, which may give this one something to save."""

    def handle(self, kind: str, value: Any = None) -> None:
        """Carry out one message from the browser, and show the result."""
        self._replies += 1  # so that every message is answered, even if nothing changes
        progress, history = self.progress, self.progress.history
        events, learner = len(history.events), progress.me
        if kind == "ready":
            history.catch_up()
        elif kind == "dismiss":
            progress.dismiss_warning()
        elif kind == "not me":
            progress.set("asked", "yes")
        elif kind == "continue" and isinstance(value, str):
            carry_on_from(progress, *read_log(value))
        elif kind == "merge" and isinstance(value, str):
            history.merge(read_log(value)[0])
        self.act(kind, value)
        if len(history.events) == events:
            self._redraw()
            return
        peers = [one for one in _ALL if one is not self and one.progress.history is history]
        for other in peers:
            if progress.me is not learner:  # a name that is picked here holds for the whole page
                other.progress.follow(progress)
            other.follow()
        self._redraw()
        self.send(news_since(progress, events))
        for other in peers:
            other._redraw()

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Marked as ours, so that the app view's page knows to wait for it."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data, metadata | {"sequence-teach": {}}

    def _redraw(self) -> None:
        self.screen = self.draw() | self._common()

    def _common(self) -> dict[str, Any]:
        progress = self.progress
        return {
            "reply": self._replies,
            "me": progress.me.id,
            "warning": progress.warning,
            "dismissable": progress.can_dismiss_warning,
            "learner": progress.me.name if len(progress.history.learners) > 1 else "",
        }

    def _on_message(self, _widget: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        kind, value = message.get("kind", ""), message.get("value")
        try:
            if kind == "kept":  # an aside, which nobody waits for
                self.send(compared(self.progress, value))
            else:
                self.handle(kind, (value, buffers) if kind == "files" else value)
        except Exception:  # the learner would see nothing happen
            logging.getLogger(__name__).exception("Failed on %r", kind)
            text = "Sorry, the course has a bug here. You can carry on, or reload the page."
            self.screen = self.screen | self._common() | {"warning": text, "dismissable": True}
