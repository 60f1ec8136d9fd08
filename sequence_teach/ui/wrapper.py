"""A session whose board belongs to another session, which may change."""

from abc import abstractmethod

from ..engine.board import Space
from .session import Session


class Wrapper(Session):
    @property
    @abstractmethod
    def showing(self) -> Session: ...

    @property
    def stage(self) -> object:
        return self.showing, self.showing.stage

    def click(self, space: Space) -> None:
        self.showing.click(space)

    def pick(self, place: int) -> None:
        self.showing.pick(place)

    def tick(self) -> None:
        self.showing.tick()
