"""The App: who is there, which actions count, and keeping every pane and the browser up to date."""

import logging
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager, nullcontext
from typing import Any

from ..language import _, speaking
from ..progress import clock, exchange
from ..progress.exchange import Describe, Inventory, Wanted
from ..progress.history import History
from ..progress.host import Host
from ..progress.lines import read_log
from ..progress.progress import Progress
from ..progress.saved_work import carry_on_from
from ..progress.settings import ASKED
from ..ui.page import Page
from ..ui.session import Session
from .board_pane import BoardPane
from .languages import Languages
from .page_pane import PagePane
from .pane import Pane, mail_for
from .replies import FullerMail, Send
from .requests import (
    Action,
    Become,
    Continue,
    Dismiss,
    Identify,
    MailWanted,
    NotMe,
    Ready,
    Request,
    WordsWanted,
    read_request,
)
from .words import words


class App:
    """The boards and pages of one notebook, or of one tab of the static site."""

    def __init__(self, history: History, host: Host) -> None:
        self.history = history
        self.host = host
        self._panes: list[Pane] = []
        self._last_used: Pane | None = None  # which may have been closed since
        self._languages = Languages()

    def progress(self) -> Progress:
        """For a new session or page, as whoever picked their name last."""
        self.history.catch_up()
        return Progress(self.history, self.host)

    def open(self, content: Session | Page, send: Send) -> Pane:
        """A new pane. `send` is given its first screen now, and each of its replies from now on."""
        pane = PagePane(content, send) if isinstance(content, Page) else BoardPane(content, send)
        self._show(pane)
        self._panes.append(pane)
        return pane

    def close(self, pane: Pane) -> None:
        self._panes = [one for one in self._panes if one is not pane]

    def receive(self, pane: Pane, message: dict[str, Any]) -> None:
        """A request as the browser sent it. A bug is logged, and owned up to on the screen."""
        try:
            self.handle(pane, read_request(message), message.get("seen"))
        except Exception:  # the learner would see nothing happen
            logging.getLogger(__name__).exception("Failed on %r", message.get("kind"))
            with self._speaking_to(pane):
                sorry = _("Sorry, the course has a bug here. You can carry on, or reload the page.")
                pane.show_warning(sorry)

    def handle(self, pane: Pane, request: Request, seen: int | None = None) -> None:
        """`seen` is the number of the screen that it was made on, if not the latest."""
        if isinstance(request, Inventory):
            for reply in exchange.compare(pane.progress, request):
                pane.send(reply)
        elif isinstance(request, Describe):
            pane.send(exchange.describe(request))
        elif isinstance(request, MailWanted):
            pane.send(FullerMail(mail_for(pane.progress, request.tags)))
        elif isinstance(request, WordsWanted):
            with self._speaking_to(pane):
                pane.send(words())
        else:
            self._act(pane, request, pane.stale_actions.number if seen is None else seen)

    def learner_here(self) -> AbstractContextManager[Progress]:
        """For code that saves outside any pane: the learner at the one that was used last."""
        if self._last_used and self._last_used in self._panes:
            return self._saving(self._last_used)
        return nullcontext(self.progress())

    def _act(self, pane: Pane, action: Action, seen: int) -> None:
        if isinstance(action, Ready) and self._last_used:
            here = self._last_used.progress
            # A second nobody would be a change of learner, which drops a press that is on its way.
            if action.is_late or (action.learner == "" and here.is_nobody):
                pane.progress.follow(here)
        if isinstance(action, Ready) and not self._last_used:
            self._languages.hear_from(action)
        self._last_used = pane
        with self._saving(pane):
            pane.replies += 1  # so that every action is answered, even if nothing changes
            if isinstance(action, Ready):
                clock.use_zone(action.zone)
                pane.arrive()
            if pane.stale_actions.accepts(action, seen):
                with self._speaking_to(pane):
                    _act_for_learner(pane, action)
                with self._speaking_to(pane):  # who may now be someone else
                    pane.act(action)

    def _speaking_to(self, pane: Pane) -> AbstractContextManager[None]:
        return speaking(self._languages.of(pane.progress))

    def _show(self, pane: Pane) -> None:
        with self._speaking_to(pane):
            pane.show()

    @contextmanager
    def _saving(self, pane: Pane) -> Iterator[Progress]:
        """Catch up first. Afterwards, show what was saved, here and on the other panes."""
        progress, history = pane.progress, self.history
        changes, learner, had = history.changes, progress.me, dict(progress.me.events)
        history.catch_up()
        if history.changes != changes:
            self._show(pane)  # another tab may have moved this board on
        known = {*history.by_id}
        yield progress
        is_new = not progress.is_nobody and progress.me.id not in known
        self._languages.settle(progress, is_new)
        others = []
        if history.changes != changes or progress.me is not learner:
            others = [one for one in self._panes if one is not pane]
        for other in others:
            if progress.me is not learner:  # a name that is picked here holds for the whole page
                other.progress.follow(progress)
            with self._speaking_to(other):
                other.follow()
        self._show(pane)
        if history.changes != changes and progress.me is learner and not progress.is_nobody:
            pane.send(exchange.changes_since(had, learner))
        for other in others:
            self._show(other)


def _act_for_learner(pane: Pane, action: Action) -> None:
    """What any pane can be told, about who is there."""
    progress = pane.progress
    match action:
        case Ready(str(learner), is_late=False) | Become(str(learner)):
            progress.become(learner)
        case Dismiss():
            progress.dismiss_warning()
        case NotMe():
            progress.set(ASKED, True)
        case Continue(saved_work):
            carry_on_from(progress, *read_log(saved_work))
        case Wanted() if update := exchange.take_in(progress, action):
            pane.send(update)
        case Identify(is_me=True) if progress.maybe_me:
            progress.merge_with(progress.maybe_me)
        case Identify(is_me=False) if progress.maybe_me:
            progress.suggest_merge(None)
