"""Stop a learner's code that doesn't finish, from inside its own thread.

Pyodide has no threads and Windows no alarm signal, so a trace function reads the clock at each of
the learner's lines. It counts processor time, which a busy machine doesn't use up.
"""

import dis
import sys
import traceback
import weakref
from functools import lru_cache
from time import monotonic, process_time
from types import CodeType, FrameType
from typing import Any, NoReturn

from ..bots.faults import is_learners_file

_SECONDS_TO_FIND_THE_LOOP = 0.2
# Code that sleeps uses almost no processor time. Even a crowded hub gives more than this share.
_SECONDS_ASLEEP, _LEAST_SHARE = 8, 0.01

_IS_LEARNERS: dict[str, bool] = {}  # by file name


class Stop(BaseException):
    """Not an Exception, so that most of a learner's handlers let it through."""

    line: traceback.FrameSummary | None = None  # to blame, if not the one that it was raised on


class OutOfTime(Stop):
    pass


class Watchdog:
    """Code in its `with` block gets that many seconds. `stop` says why it was cut short."""

    def __init__(self, seconds: float) -> None:
        self.stop: Stop | None = None
        self._seconds = seconds
        self._top_lines: dict[FrameType, int] = {}  # of each frame, since the time ran out

    def __enter__(self) -> "Watchdog":
        self._start_clock()
        self._earlier_trace = sys.gettrace()
        sys.settrace(self._on_call)
        return self

    def __exit__(self, *_: object) -> None:
        sys.settrace(self._earlier_trace)

    def halt(self, stop: Stop) -> NoReturn:
        """Raise it now, and again on any later line of the learner's."""
        self.stop, self._next_look = self.stop or stop, 0.0
        raise self.stop

    def _start_clock(self) -> None:
        self._started, self._cpu_started = monotonic(), process_time()
        self._next_look = 0.0 if self.stop else self._started + self._seconds

    def _on_call(self, frame: FrameType, _event: str, _value: object) -> Any:
        file = frame.f_code.co_filename
        try:
            if not _IS_LEARNERS[file]:
                return None
        except KeyError:
            _IS_LEARNERS[file] = is_learners_file(file)
            self._start_clock()  # so that importing a large library doesn't count
            return self._on_call(frame, _event, _value)
        frame.f_trace_opcodes = _jumps_on_the_spot(frame.f_code)
        return self._on_line

    def _on_line(self, frame: FrameType, event: str, _value: object) -> None:
        if monotonic() >= self._next_look and event in ("line", "opcode"):
            self._look(frame)

    def _look(self, frame: FrameType) -> None:
        if not self.stop:
            overdue = self._seconds_overdue()
            if overdue < 0:
                self._next_look = monotonic() + min(-overdue, 0.1)
                return
            self._top_lines[frame] = min(frame.f_lineno, self._top_lines.get(frame, sys.maxsize))
            if overdue < _SECONDS_TO_FIND_THE_LOOP:
                return
            self.stop = OutOfTime()
            self.stop.line = self._top_of_the_loop(frame)
        self._trace_again_after_raising(frame)
        raise self.stop

    def _seconds_overdue(self) -> float:
        working = process_time() - self._cpu_started
        asleep = monotonic() - self._started - working / _LEAST_SHARE
        return max(working - self._seconds, asleep - _SECONDS_ASLEEP)

    def _top_of_the_loop(self, frame: FrameType) -> traceback.FrameSummary:
        """The first line that is still being run, in the outermost function that has one."""
        *_, outermost = (each for each, _ in traceback.walk_stack(frame) if each in self._top_lines)
        code = outermost.f_code
        return traceback.FrameSummary(code.co_filename, self._top_lines[outermost], code.co_name)

    def _trace_again_after_raising(self, frame: FrameType) -> None:
        """Or a bare `except:` in the loop would carry on unwatched.

        When a trace function raises, Python turns tracing off and then drops the frame's
        `f_trace`. Dropping this one turns tracing on again.
        """

        def trace_again() -> None:
            sys.settrace(self._on_call)
            frame.f_trace = self._on_line

        frame.f_trace = lambda *_: None
        weakref.finalize(frame.f_trace, trace_again)


@lru_cache(maxsize=256)
def _jumps_on_the_spot(code: CodeType) -> bool:
    """`while True: pass` does, and so it never starts a line."""
    jumps = (step for step in dis.get_instructions(code) if step.opcode in dis.hasjrel)
    return any(jump.argval == jump.offset for jump in jumps)
