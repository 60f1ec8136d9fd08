"""What went wrong in code that a learner wrote: their own line first, and none of ours."""

import sysconfig
import traceback
from pathlib import Path

from ..engine.errors import IllegalMoveError, SequenceError
from ..engine.view import View
from ..engine.words import listing

_MOST_MOVES = 16


class BotError(SequenceError):
    def __init__(self, said: str, view: View) -> None:
        moves = [str(move) for move in view.legal_moves()]
        if len(moves) > _MOST_MOVES:
            moves[_MOST_MOVES - 1 :] = [f"{len(moves) - _MOST_MOVES + 1} more"]
        self.said, self.view, self.legal_moves = said, view, listing(moves)
        seen = f"This is what it could see:\n{view}\nIts legal moves: {self.legal_moves}."
        super().__init__(f"{said}\n\n{seen}")

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of the traceback."""
        return str(self).splitlines()


class NoMoveError(BotError):
    """The bot returned None, as one that is still to be written does."""


class IllegalBotMoveError(BotError, IllegalMoveError):
    pass


def own_line(error: Exception) -> str:
    """The end of a sentence that names the learner's last line, even in a helper of theirs."""
    libraries = [Path(sysconfig.get_path(name)) for name in ("stdlib", "purelib")]
    libraries.append(Path(__file__).parents[1])
    for frame in reversed(traceback.extract_tb(error.__traceback__)):
        if not any(map(Path(frame.filename).is_relative_to, libraries)):
            return f" in {frame.name}, on line {frame.lineno}: {frame.line}".rstrip(": ")
    return ""
