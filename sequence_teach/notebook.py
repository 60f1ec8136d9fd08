"""The calls that notebooks make. Each loads the widget libraries only when it is used."""

import sys
from typing import TYPE_CHECKING

from .engine.face_up import status
from .engine.position import Position
from .engine.view import View

if TYPE_CHECKING:
    from .widgets.board import Board


def lesson(name: str) -> "Board":
    """A live board with a set of exercises, such as "sequences/lines"."""
    from .teaching.exercise import find_set
    from .teaching.lesson import Lesson
    from .widgets.board import Board

    return Board(Lesson(find_set(name)))


def play(*, seed: int | None = None) -> "Board":
    """A live board for whole games. With a `seed`, the deals are the same every time."""
    from .teaching.lobby import Lobby
    from .widgets.board import Board

    return Board(Lobby(seed))


def picture(seen: Position | View) -> str:
    from .drawing.scene import scene_of
    from .drawing.svg import scene_svg

    view = seen.view() if isinstance(seen, Position) else seen
    return scene_svg(scene_of(view, view.hand), f"A Sequence board. {status(view)}")


def show_positions_as_pictures() -> None:
    shell = sys.modules["IPython"].get_ipython() if "IPython" in sys.modules else None
    if shell is not None:
        for kind in Position, View:
            shell.display_formatter.formatters["image/svg+xml"].for_type(kind, picture)
