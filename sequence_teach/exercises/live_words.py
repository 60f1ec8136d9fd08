"""Words that follow the learner's language, in exercises that are read once and kept."""

from collections.abc import Callable
from functools import partial
from typing import Any, Self, TypeVar

from ..language import _

Holder = TypeVar("Holder")


class Live(str):
    """Text in the language of the moment, which can be said again in another.

    It is a str so that it can go wherever a teacher's own words can, and `replace` keeps it live.
    """

    say: Callable[[], str]

    def __new__(cls, say: Callable[[], str]) -> Self:
        text = super().__new__(cls, say())
        text.say = say
        return text

    def __reduce__(self) -> tuple[Any, ...]:
        return Live, (self.say,)


def ours(message: str) -> Live:
    """For a message that is marked with `N_`, or is in content/."""
    return Live(partial(_, message))


def afresh(text: str) -> str:
    return Live(text.say) if isinstance(text, Live) else text


def changed(text: str, change: Callable[[str], str]) -> str:
    """Live text stays live, and is changed in whichever language it is said."""
    return Live(lambda: change(text.say())) if isinstance(text, Live) else change(text)


def live_fields(*names: str) -> Callable[[type[Holder]], type[Holder]]:
    """Live text in these fields of a dataclass is said afresh on every read."""

    def field(name: str) -> property:
        return property(
            lambda self: afresh(vars(self)[name]),
            lambda self, text: vars(self).update({name: text}),
        )

    def decorate(holder: type[Holder]) -> type[Holder]:
        for name in names:
            setattr(holder, name, field(name))
        return holder

    return decorate
