"""Learn the board game Sequence on clickable boards in Jupyter."""

from .bots import bot
from .bots.own import gaps, ladder, match
from .engine.errors import IllegalMoveError, ImpossiblePositionError, NotationError, SequenceError
from .engine.notation import Move
from .engine.position import Position
from .engine.record import GameRecord
from .engine.rules import Rules
from .engine.view import View
from .notebook import (
    assignment,
    editor,
    lesson,
    page,
    play,
    practice,
    review,
    show_positions_as_pictures,
)
from .teaching.puzzles.bank import puzzles
from .teaching.puzzles.files import read_puzzles

__all__ = [
    "GameRecord",
    "IllegalMoveError",
    "ImpossiblePositionError",
    "Move",
    "NotationError",
    "Position",
    "Rules",
    "SequenceError",
    "View",
    "assignment",
    "bot",
    "editor",
    "gaps",
    "ladder",
    "lesson",
    "match",
    "page",
    "play",
    "practice",
    "puzzles",
    "read_puzzles",
    "review",
]

show_positions_as_pictures()
del show_positions_as_pictures
