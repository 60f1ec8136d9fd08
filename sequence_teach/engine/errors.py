"""The package's errors. Each message is a sentence written for a beginner."""

from pathlib import Path
from traceback import extract_tb

from .said import Said


class SequenceError(ValueError):
    """The base of every error that this package raises for bad input."""

    field = ""  # the name of the position field at fault, if there is one

    def _render_traceback_(self) -> list[str]:
        """Jupyter shows this in place of the traceback: the caller's lines, and none of ours."""
        ours = Path(__file__).parents[1]
        lines = extract_tb(self.__traceback__)[1:]  # the first is IPython's
        theirs = [line for line in lines if not Path(line.filename).is_relative_to(ours)]
        where = [f"Line {line.lineno}: {line.line}" for line in theirs if line.line]
        return [*where[:1], *f"{type(self).__name__}: {self}".splitlines()]


class NotationError(SequenceError):
    """Text that can't be read as a card, a space, a move or a file."""


class IllegalMoveError(SequenceError):
    """A move that the rules forbid in this position."""

    def __init__(self, message: str = "", aloud: Said | None = None) -> None:
        super().__init__(message)
        self.aloud = aloud or Said(message)  # for a board, which can point instead of spelling


class ImpossiblePositionError(SequenceError):
    """A position, a table or a set of rules that contradicts itself."""
