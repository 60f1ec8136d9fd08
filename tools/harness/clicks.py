"""A move, made by the clicks that a learner would make."""

from typing import Protocol

from sequence_teach import Move, View
from sequence_teach.engine.board import LINES, Space


class Clickable(Protocol):
    """A Session, or a board in a browser."""

    def pick(self, place: int) -> None: ...
    def click(self, space: Space) -> None: ...
    def press(self, action: str) -> None: ...


def make_move(board: Clickable, view: View, move: Move) -> None:
    if move.card:
        board.pick(view.hand.index(move.card))
    if move.space:
        board.click(move.space)
    else:
        board.press(f"move {move}")
    if move.lines and not view.after(move).winner:
        ways = [m for m in view.legal_moves() if (m.card, m.space) == (move.card, move.space)]
        for space in _locked(move):
            if len(kept := [way for way in ways if space in _locked(way)]) < len(ways):
                board.click(space)
                ways = kept


def _locked(move: Move) -> list[Space]:
    return [space for line in move.lines for space in LINES[line]]
