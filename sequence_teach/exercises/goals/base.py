"""The shape of every goal, and the one judge."""

from abc import ABC, abstractmethod
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property

from ...drawing.scene import Mark
from ...engine.board import Space
from ...engine.errors import NotationError
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import unknown


@dataclass(frozen=True)
class Verdict:
    right: bool
    text: str
    marks: dict[Space, Mark] = field(default_factory=dict)
    counts: dict[Space, int] = field(default_factory=dict)


class Goal(ABC):
    """What an exercise asks. It sees only the learner's View, and works its answers out from it.

    `about` is the one thing that a goal may be told: a card, some spaces, a move or a side.
    """

    story = ""  # what has just happened, in the middle of an exercise
    asks_for_jacks = False  # so that the count of jacks beside the board doesn't give it away

    def __init__(self, view: View, about: str = "") -> None:
        self.view = view
        self.state = view.state
        self.about = about

    @cached_property
    def answers(self) -> tuple[str, ...]:
        return tuple(answer for answer in self.options() if self.is_right(answer))

    def judge(self, answer: str) -> Verdict:
        right = answer in self.answers
        return Verdict(
            right, self.explain(answer, right), self.marks(answer, right), self.counts(answer)
        )

    @abstractmethod
    def options(self) -> Iterable[str]:
        """Every answer that the learner could give."""

    @abstractmethod
    def is_right(self, answer: str) -> bool: ...

    @abstractmethod
    def explain(self, answer: str, right: bool) -> str:
        """Why this answer is right or wrong."""

    @abstractmethod
    def hints(self) -> tuple[str, str]: ...

    @abstractmethod
    def solution(self) -> str:
        """What "show me" says."""

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        """What to highlight along with the explanation."""
        return {}

    def counts(self, answer: str) -> dict[Space, int]:
        """Numbers to write on the board along with the explanation."""
        return {}

    def noted(self) -> Iterable[Space]:
        """The spaces that the task refers to."""
        return ()

    def trail(self) -> tuple[Space, ...]:
        return ()

    def hand_label(self) -> str:
        return f"Your hand (you are {self.view.side})"

    def side_asked_about(self) -> int:
        names = SIDES[: self.view.sides]
        if self.about not in names:
            raise NotationError(unknown(self.about, "side", names))
        return [*map(str, names)].index(self.about)
