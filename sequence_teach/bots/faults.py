"""What went wrong in code that a learner wrote: their own line first, and none of ours."""

import site
import sysconfig
from functools import cache
from pathlib import Path
from traceback import FrameSummary, extract_tb

from ..engine.errors import IllegalMoveError, SequenceError
from ..engine.view import View
from ..language import ENGLISH, listing

_MOST_MOVES = 16
_LONGEST_ERROR = 300  # characters


class BotError(SequenceError):
    def __init__(self, said: str, view: View) -> None:
        moves = [str(move) for move in view.legal_moves()]
        if len(moves) > _MOST_MOVES:
            moves[_MOST_MOVES - 1 :] = [f"{len(moves) - _MOST_MOVES + 1} more"]
        self.said, self.view, self.legal_moves = said, view, listing(moves, "and", ENGLISH)
        seen = f"This is what it could see:\n{view}\nIts legal moves: {self.legal_moves}."
        super().__init__(f"{said}\n\n{seen}")

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of the traceback."""
        return str(self).splitlines()


class IllegalBotMoveError(BotError, IllegalMoveError):
    pass


def raised(name: str, error: BaseException) -> str:
    """What to say when the function of that name ends with this error."""
    if isinstance(error, SystemExit):
        said = f"{name} tried to close Python. To finish a function, use return."
    elif isinstance(error, RecursionError):
        said = f"{name} never finished, because a function kept calling itself."
        # The last call may have failed before it reached a line.
        return with_line(said, next(reversed(_own_lines(error)[:-1]), None))
    else:
        said = f"{name} raised {type(error).__name__} ({str(error)[:_LONGEST_ERROR]})."
    return with_line(said, own_line(error))


def with_line(said: str, line: FrameSummary | None) -> str:
    if line is None:
        return said
    return f"{said} Look in {line.name}, on line {line.lineno}: {line.line}".rstrip(": ")


def own_line(error: BaseException) -> FrameSummary | None:
    """The learner's last line before the error, even in a helper of theirs."""
    return next(reversed(_own_lines(error)), None)


def _own_lines(error: BaseException) -> list[FrameSummary]:
    lines = [line for line in extract_tb(error.__traceback__) if is_learners_file(line.filename)]
    written = [line for line in lines if line.line]  # and not generated, as a dataclass's are
    return written or lines


def is_learners_file(name: str) -> bool:
    """As against Python's, an installed library's or ours."""
    return not name.startswith("<frozen ") and not any(map(Path(name).is_relative_to, _libraries()))


@cache
def _libraries() -> list[Path]:
    folders = [sysconfig.get_path(name) for name in ("stdlib", "purelib", "platlib")]
    return [*map(Path, folders), Path(site.getusersitepackages()), Path(__file__).parents[1]]
