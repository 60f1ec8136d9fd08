"""What boards and pages share: answering every message, and keeping each other up to date."""

import logging
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import asdict
from typing import Any, ClassVar
from weakref import WeakSet

import anywidget
import traitlets

from ..progress.lines import read_log
from ..progress.mirror import carry_on_from, compared, merged, news_for
from ..progress.naming import is_this_you
from ..progress.progress import Progress
from ..progress.settings import ASKED
from ..ui.showings import Showings
from .kit import bundled, the_kit

_ALL: "WeakSet[Live]" = WeakSet()


class Live(anywidget.AnyWidget):
    last_used: ClassVar["Live | None"] = None

    _esm = bundled("loader.js")
    kit = anywidget.WidgetTrait().tag(sync=True)
    screen: "traitlets.Dict[str, Any]" = traitlets.Dict().tag(sync=True)

    def __init__(self, progress: Progress, **traits: Any) -> None:
        self.progress = progress
        self._replies = 0
        self._showings = Showings()
        super().__init__(kit=the_kit(), screen=self._next_screen(), **traits)
        self.on_msg(self._on_message)
        _ALL.add(self)

    def act(self, kind: str, value: Any) -> None:
        raise NotImplementedError

    def draw(self) -> dict[str, Any]:
        raise NotImplementedError

    def stage(self) -> object:
        """See `Session.stage`."""
        return None

    def follow(self) -> None:
        """Another widget has saved something, which may give this one something to save."""

    def handle(self, kind: str, value: Any = None, seen: int | None = None) -> None:
        """Carry out one message from the browser, and show the result.

        `seen` is the number of the screen that it was made on, if not the latest.
        """
        seen = self._showings.number if seen is None else seen
        Live.last_used = self
        with self.saving():
            self._replies += 1  # so that every message is answered, even if nothing changes
            if self._showings.accepts(kind, value, seen):
                self._act_for_learner(kind, value)
                self.act(kind, value)
            elif kind == "ready":
                self.act(kind, value)

    @contextmanager
    def saving(self) -> Iterator[Progress]:
        """Catch up first. Afterwards, show what was saved, here and on the other widgets."""
        progress, history = self.progress, self.progress.history
        changes, learner, had = history.changes, progress.me, dict(progress.me.events)
        history.catch_up()
        if history.changes != changes:
            self._redraw()  # another tab may have moved this board on
        yield progress
        peers = []
        if history.changes != changes or progress.me is not learner:
            peers = [one for one in _ALL if one is not self and one.progress.history is history]
        for other in peers:
            if progress.me is not learner:  # a name that is picked here holds for the whole page
                other.progress.follow(progress)
            other.follow()
        self._redraw()
        if history.changes != changes and progress.me is learner:
            self.send(news_for(learner, had))
        for other in peers:
            other._redraw()

    def _act_for_learner(self, kind: str, value: Any) -> None:
        """What any widget can be told, about who is there."""
        progress = self.progress
        if kind in ("ready", "learner") and isinstance(value, str):
            progress.become(value)
        elif kind == "dismiss":
            progress.dismiss_warning()
        elif kind == "not me":
            progress.set(ASKED, True)
        elif kind == "continue" and isinstance(value, str):
            carry_on_from(progress, *read_log(value))
        elif kind == "merge" and isinstance(value, str):
            self.send(merged(progress, value))
        elif kind == "same person" and progress.maybe_me:
            progress.merge_with(progress.maybe_me)
        elif kind == "someone else" and progress.maybe_me:
            progress.suggest_merge(None)

    def _repr_mimebundle_(self, **kwargs: Any) -> tuple[dict[str, Any], dict[str, Any]]:
        """Marked as ours, so that the app view's page knows to wait for it."""
        data, metadata = super()._repr_mimebundle_(**kwargs) or ({}, {})
        return data, metadata | {"sequence-teach": {}}

    def _redraw(self) -> None:
        self.screen = self._next_screen()

    def _next_screen(self) -> dict[str, Any]:
        drawn = self.draw()
        self._showings.show((self.progress.me, self.stage()))
        return drawn | self._common()

    def _common(self) -> dict[str, Any]:
        progress, me = self.progress, self.progress.me
        people = progress.history.people
        return {
            "reply": self._replies,
            "number": self._showings.number,
            "me": "" if progress.is_nobody else me.id,
            "people": len(people),
            "learner": me.name if len(people) > 1 else "",
            "unknown": not (me.name or me.setting(ASKED)),  # so earlier work is offered
            "question": is_this_you(progress),
            "warning": progress.warning,
            "dismissable": progress.can_dismiss_warning,
            "mail": self._mail(),
        }

    def _mail(self, wanted: Iterable[str] = ()) -> dict[str, Any] | None:
        if not self.progress.me.in_class:
            return None
        from ..classroom.live.membership import mail_of  # only a class's pupils wait for it to load

        mail = mail_of(self.progress, wanted)
        return asdict(mail) if mail else None

    def _on_message(self, _widget: object, message: dict[str, Any], buffers: list[bytes]) -> None:
        kind, value = message.get("kind", ""), message.get("value")
        try:
            if kind == "kept":  # an aside, which nobody waits for
                self.send(compared(self.progress, value))
            elif kind == "mail":  # another: the courier lacks the lines of those tags
                self.send({"mail": self._mail(value or ())})
            else:
                self.handle(kind, (value, buffers) if buffers else value, message.get("seen"))
        except Exception:  # the learner would see nothing happen
            logging.getLogger(__name__).exception("Failed on %r", kind)
            text = "Sorry, the course has a bug here. You can carry on, or reload the page."
            self.screen = self.screen | self._common() | {"warning": text, "dismissable": True}
