"""Learn the board game Sequence on clickable boards in Jupyter."""

# Two folders are named like public calls. Python binds a folder's name when it first imports it,
# so that has to happen before the call is bound. For `puzzles` it happens below.
from . import review as _review_folder  # noqa: F401
from .bots import bot
from .bots.written_bots import gaps, ladder, match
from .coach.advice import advise
from .engine.errors import IllegalMoveError, ImpossiblePositionError, NotationError, SequenceError
from .engine.notation import Move
from .engine.position import Position
from .engine.record import GameRecord
from .engine.rules import Rules
from .engine.view import View
from .notebook import (
    assignment,
    check,
    editor,
    exercise,
    hint,
    lesson,
    page,
    play,
    practice,
    register_displays,
    review,
    solution,
)
from .puzzles.bank import puzzles
from .puzzles.written_lesson import read_puzzles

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
    "advise",
    "assignment",
    "bot",
    "check",
    "editor",
    "exercise",
    "gaps",
    "hint",
    "ladder",
    "lesson",
    "match",
    "page",
    "play",
    "practice",
    "puzzles",
    "read_puzzles",
    "review",
    "solution",
]

register_displays()
del register_displays
