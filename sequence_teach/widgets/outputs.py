"""What a call can do to its own cell, besides giving one result."""

from IPython.core.getipython import get_ipython
from IPython.display import display

from .widget import PaneWidget

_BOARDS: dict[str, PaneWidget] = {}  # by the id of the cell that showed each


def show_above_board(html: str, text: str, board: PaneWidget) -> None:
    """A cell may be run again dozens of times, so the board that it showed last is closed."""
    request = getattr(get_ipython(), "parent_header", {})
    if cell := request.get("metadata", {}).get("cellId"):
        if earlier := _BOARDS.get(cell):
            earlier.close()
        _BOARDS[cell] = board
    display({"text/html": html, "text/plain": text}, raw=True)  # type: ignore[no-untyped-call]
    display(board)  # type: ignore[no-untyped-call]


def replace_cell(source: str) -> None:
    """Put that in the running cell, as `%load` does. It is not run."""
    if shell := get_ipython():
        shell.set_next_input(source, replace=True)
