"""The package's errors. Each message is a sentence written for a beginner."""

from .said import Said


class SequenceError(ValueError):
    """The base of every error that this package raises for bad input."""

    field = ""  # the name of the position field at fault, if there is one


class NotationError(SequenceError):
    """Text that can't be read as a card, a space, a move or a file."""


class IllegalMoveError(SequenceError):
    """A move that the rules forbid in this position."""

    def __init__(self, message: str = "", aloud: Said | None = None) -> None:
        super().__init__(message)
        self.aloud = aloud or Said(message)  # for a board, which can point instead of spelling


class ImpossiblePositionError(SequenceError):
    """A position, a table or a set of rules that contradicts itself."""
