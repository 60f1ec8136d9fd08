"""What boards and pages share."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import replace

from ..classroom.live.messages import Mail
from ..language import language
from ..progress.naming import is_this_you
from ..progress.progress import Progress
from ..progress.saved_work import saved_file
from ..progress.settings import ASKED
from .replies import Send, Shown, Status, Who
from .requests import Action
from .stale_actions import StaleActionFilter


class Pane(ABC):
    """One board or page on somebody's screen. Its replies go to `send`."""

    shown: Shown  # the latest

    def __init__(self, progress: Progress, send: Send) -> None:
        self.progress = progress
        self.send = send
        self.replies = 0
        self.stale_actions = StaleActionFilter()

    @abstractmethod
    def act(self, action: Action) -> None: ...

    @abstractmethod
    def _draw(self) -> Shown: ...

    def arrive(self) -> None:  # noqa: B027
        """A browser has just put the pane on its screen."""

    def follow(self) -> None:  # noqa: B027
        """Another pane has saved something, which may give this one something to save."""

    def show(self) -> None:
        self.shown = self._draw()
        self.send(self.shown)

    def show_warning(self, text: str) -> None:
        """On the last screen that could be drawn."""
        status = replace(self._status(), warning=text, can_dismiss=True)
        self.send(replace(self.shown, status=status))

    def _next_status(self, stage: object = None) -> Status:
        """The status of a new screen. For its `stage`, see `Session.stage`."""
        self.stale_actions.show((self.progress.me, stage))
        return self._status()

    def _status(self) -> Status:
        progress = self.progress
        return Status(
            reply=self.replies,
            number=self.stale_actions.number,
            who=_who(progress),
            language=language(),
            warning=progress.warning,
            can_dismiss=progress.can_dismiss_warning,
            mail=mail_for(progress),
        )


def _who(progress: Progress) -> Who:
    me, people = progress.me, progress.history.people
    return Who(
        id="" if progress.is_nobody else me.id,
        aliases=[alias for alias, learner in progress.history.by_id.items() if learner is me],
        name=me.name,
        people=len(people),
        deleted_classes=len(me.deleted),
        label=me.name if len(people) > 1 else "",
        is_unknown=not (me.name or me.setting(ASKED)),
        question=is_this_you(progress),
        file=saved_file(me),
    )


def mail_for(progress: Progress, wanted: Iterable[str] = ()) -> Mail | None:
    if not progress.me.in_class:
        return None
    from ..classroom.live.membership import mail_of  # only a class's pupils wait for it to load

    return mail_of(progress, wanted)
