"""What every goal has: the answers that could be given, the right ones, and words for each."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Iterable
from dataclasses import KW_ONLY, dataclass, field
from functools import cached_property
from typing import Generic, TypeAlias, TypeVar

from ...engine.board import Line, Space
from ...engine.errors import SequenceError
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import SIDES, Side, side_name
from ...engine.view import View
from ...language import _

Answer = TypeVar("Answer")  # a Move, a space, a card, or the token of a question's option
# A goal can outlast a change of language, so it keeps a marked message, or else a way to word one.
Words: TypeAlias = str | Callable[[], str]


class DoesNotApplyError(SequenceError):
    """A goal that makes no sense in the position. The message is what the goal needs."""


def require(condition: object, need: str) -> None:
    """`need` is a sentence: "It needs ..."."""
    if not condition:
        raise DoesNotApplyError(need)


def worded(words: Words) -> str:
    return _(words) if isinstance(words, str) else words()


def for_marked(spaces: Collection[Space], one: str, two: str, more: str) -> str:
    """The sentence that speaks of "the", "either" or "any" marked space."""
    return {1: one, 2: two}.get(len(spaces), more)


def side_number(view: View, side: Side) -> int:
    """The index of a side that a goal asks about."""
    # Translators: a teacher sees this, and each "It needs …", after "The goal 'block' doesn't
    # apply to this position."
    need = _("It needs a game in which {side} plays.", side=side_name(side))
    require(side in SIDES[: view.sides], need)
    return SIDES.index(side)


@dataclass(frozen=True)
class Verdict:
    """Whether an answer is right and why, with any numbers to write on the board."""

    right: bool
    why: Said
    counts: dict[Space, int] = field(default_factory=dict)


@dataclass
class Goal(ABC, Generic[Answer]):
    """What a step asks. It sees only the learner's View, and works its answers out from it."""

    view: View
    _: KW_ONLY
    noted: Collection[Space | Line] = ()  # marked from the start, because the task refers to them
    trail: tuple[Space, ...] = ()  # a path to draw on the board
    asks_for_jacks: bool = False  # the count of jacks beside the board would give it away

    @property
    def state(self) -> State:
        return self.view.state

    @property
    def story(self) -> str:
        """What has just happened, in the middle of an exercise."""
        return ""

    @abstractmethod
    def candidates(self) -> Iterable[Answer]:
        """Every answer that the learner could give."""

    @abstractmethod
    def is_right(self, answer: Answer) -> bool: ...

    @abstractmethod
    def judge(self, answer: Answer) -> Verdict: ...

    @abstractmethod
    def hints(self) -> tuple[Said, Said]: ...

    @abstractmethod
    def solution(self) -> Said:
        """What "Show me" says."""

    @cached_property
    def right_answers(self) -> tuple[Answer, ...]:
        return tuple(filter(self.is_right, self.candidates()))

    def check(self) -> None:
        """Raise DoesNotApplyError if this goal can't be set in this position."""
        require(self.right_answers, _("It needs at least one right answer."))

    def hand_label(self) -> str:
        return _("Your hand (you are {side})", side=side_name(self.view.side))

    # Progress logs and hand-ins store an answer as `str(answer)`.

    def options(self) -> tuple[str, ...]:
        """The candidates, as they are stored."""
        return tuple(map(str, self.candidates()))

    @cached_property
    def answers(self) -> tuple[str, ...]:
        """The right answers, as they are stored."""
        return tuple(map(str, self.right_answers))

    @abstractmethod
    def read(self, stored: str) -> Answer:
        """The answer that was stored as this string."""

    def label(self, answer: Answer) -> str:
        """The answer as a person reads it."""
        return str(answer)
