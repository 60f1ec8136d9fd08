"""Anything that a board can show, and the few things that a learner can do to it."""

from abc import ABC, abstractmethod

from ..engine.board import Space
from ..language import language
from ..progress.history import AnyEvent
from ..progress.progress import Progress
from .controls import dispatch
from .post import Post
from .screen import Screen


class Session(ABC):
    hears = False  # whether it wants what a live class's teacher says

    def __init__(self, name: str, progress: Progress) -> None:
        self.name = name
        self.progress = progress
        self.remember_learner()

    @abstractmethod
    def screen(self) -> Screen: ...

    @property
    @abstractmethod
    def stage(self) -> object:
        """Changes when the board moves on, so that a click meant for what was there is dropped."""

    @property
    def post(self) -> Post | None:
        """What the browser should carry to a relay, if this board ever uses one."""
        return None

    @abstractmethod
    def refresh(self) -> None:
        """Another board or tab may have changed who is learning, or what they have saved."""

    @abstractmethod
    def click(self, space: Space) -> None: ...

    @abstractmethod
    def pick(self, place: int) -> None:
        """A click on a card in the hand."""

    def press(self, action: str) -> None:
        dispatch(self.screen().controls(), action)

    def tick(self) -> None:  # noqa: B027
        """The pause that the screen asked for has passed."""

    def hear(self, news: object) -> None:  # noqa: B027
        """Word from a live class or a relay, which the browser has fetched."""

    def remember_learner(self) -> None:
        """Note whom the board is set out for, so that `refresh` can tell when that changes."""
        self._learner, self._language = self.progress.me, language()

    @property
    def learner_changed(self) -> bool:
        """Or their language, which calls for the same fresh start."""
        return self.progress.me is not self._learner or language() != self._language

    def save(self, event: AnyEvent) -> AnyEvent:
        saved = self.progress.save(event)
        # The first save may find that another notebook has already started this learner's log.
        self.remember_learner()
        return saved
