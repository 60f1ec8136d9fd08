"""One call of a learner's function, which can't hang, flood the page or close the kernel."""

import builtins
import io
import sys
from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager
from inspect import isfunction
from typing import Any, NamedTuple, NoReturn

from ..bots.faults import own_line, raised, with_line
from .watchdog import OutOfTime, Stop, Watchdog

Function = Callable[..., Any]

SECONDS = 3.0  # of processor time. A right answer takes a thousandth of that
_MOST_PRINTED = 500  # characters


class Outcome(NamedTuple):
    got: Any
    printed: str
    fault: str  # why it didn't return, as it is said to the learner

    @property
    def printed_rows(self) -> tuple[tuple[str, str], ...]:
        return (("It printed", self.printed),) if self.printed else ()


class _AskedForInput(Stop):
    pass


class _Console(io.StringIO):
    """It keeps the start of what is printed, and has nobody to type on it."""

    def __init__(self, watchdog: Watchdog) -> None:
        super().__init__()
        self._watchdog = watchdog

    def write(self, text: str) -> int:
        if (room := _MOST_PRINTED - self.tell()) > 0:
            super().write(text if len(text) < room else f"{text[:room]}…")
        return len(text)

    def input(self, *_: object) -> NoReturn:
        self._watchdog.halt(_AskedForInput())

    read = readline = input


def run(name: str, function: Function, arguments: Sequence[Any], patience: float = 1) -> Outcome:
    """`patience` multiplies the time allowed. An interrupt is let through."""
    watchdog, got, fault = Watchdog(patience * SECONDS), None, ""
    console = _Console(watchdog)
    try:
        with _attached(console, function), watchdog:
            got = function(*arguments)
    except (Exception, SystemExit, Stop) as error:
        fault = raised(name, error)
    if watchdog.stop:
        fault = _stopped(name, watchdog.stop)
    return Outcome(got, console.getvalue(), fault)


@contextmanager
def _attached(console: _Console, function: Function) -> Iterator[None]:
    # Jupyter has its own input(), and puts an exit() that ends the kernel among a notebook's names.
    names = getattr(function, "__globals__", {})
    exits = [key for key in ("exit", "quit") if callable(names.get(key))]
    exits_before = {key: names[key] for key in exits if not isfunction(names[key])}
    before = sys.stdin, sys.stdout, sys.stderr, builtins.input
    try:
        sys.stdin = sys.stdout = sys.stderr = console
        builtins.input = console.input
        names.update(dict.fromkeys(exits_before, sys.exit))
        yield
    finally:
        sys.stdin, sys.stdout, sys.stderr, builtins.input = before
        names.update(exits_before)


def _stopped(name: str, stop: Stop) -> str:
    if isinstance(stop, OutOfTime):
        said = f"{name} was still running after several seconds, so I stopped it."
        return with_line(f"{said} Is there a loop that never ends?", stop.line)
    said = f"{name} asks for input(), but nobody types during a check."
    return with_line(f"{said} Use the values in its brackets.", own_line(stop))
