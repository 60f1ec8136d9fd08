"""A game from its first position to its latest, and the text that stores it."""

from collections.abc import Iterable
from dataclasses import replace
from os import PathLike

import tomli_w

from ..language import N_, _, listing
from .arguments import wrong_argument
from .errors import NotationError, SequenceError
from .face_up import english_status
from .files import check_size, read_text
from .notation import PASS, Move
from .position import Position
from .toml_text import read_toml
from .words import quoted

FORMAT = 1
LARGEST_RECORD = 1_000_000
# Translators: it fills {kind} in "This is too large to be {kind}" and "This is not {kind}".
A_RECORD = N_("a game record")
_NEEDED = ("players", "rules", "hands", "draw_pile", "seed")


class GameRecord:
    """A game's moves and positions, which never change. `moves[i]` is played in `positions[i]`."""

    def __init__(self, start: Position, moves: Iterable[Move | str] = ()) -> None:
        if not isinstance(start, Position):
            raise wrong_argument("start", "a Position", start)
        if isinstance(moves, str | bytes) or not isinstance(moves, Iterable):
            raise wrong_argument("moves", "a list, such as ['7H d6', 'swap 2S']", moves)
        positions = [start]
        for number, move in enumerate(moves, 1):
            if positions[-1].is_over and positions[-1].state.is_full:
                positions = _without_full_board_draw(positions)
            try:
                positions.append(positions[-1].play(move))
            except SequenceError as error:
                # Translators: {fault} is a whole sentence that says what is wrong with the move.
                said = _("Move {n}: {fault}", n=number, fault=error)
                raise type(error)(said) from None
        self._positions = tuple(positions)

    @property
    def positions(self) -> tuple[Position, ...]:
        return self._positions

    @property
    def moves(self) -> tuple[Move, ...]:
        return tuple(after.last_move for after in self._positions[1:] if after.last_move)

    def to_text(self) -> str:
        """TOML that names every card of the first position, so that it replays exactly."""
        first, last = self._positions[0], self._positions[-1]
        start = {name: value for name, value in first.to_dict().items() if value is not None}
        data = {"format": FORMAT, "moves": [str(move) for move in self.moves], "start": start}
        lines = tomli_w.dumps(data, indent=2).split("\n")
        # Reviews and errors name a move by its number. Move 1 is on the third line.
        for number, before in enumerate(self._positions[:-1], 1):
            lines[number + 1] = f"{lines[number + 1]:<14} # {number}. {before.side_of(before.turn)}"
        return "\n".join([f"# A game of Sequence. {english_status(last)}", *lines])

    @classmethod
    def from_text(cls, text: str) -> "GameRecord":
        if not isinstance(text, str):
            raise wrong_argument("text", "a record's text (GameRecord.read opens a file)", text)
        check_size(len(text), LARGEST_RECORD, A_RECORD)
        data = read_toml(
            "\n".join(text.lstrip("\ufeff").splitlines()),
            A_RECORD,
            # Translators: {fault} is the file reader's own message, in English.
            lambda error: _("This is not a game record, or it is damaged: {fault}.", fault=error),
        )
        version, start, moves = data.get("format"), data.get("start"), data.get("moves")
        if isinstance(version, int) and version > FORMAT:
            raise NotationError(
                _(
                    "This record is in format {version}, from a newer sequence-teach. "
                    "Upgrade to open it.",
                    version=quoted(version),
                )
            )
        if version != FORMAT or not isinstance(start, dict) or not isinstance(moves, list):
            raise NotationError(
                # Translators: keep 'format = {version}' and [start] as they are.
                _(
                    "This is not a game record: it needs 'format = {version}', "
                    "a list of moves and a [start] section.",
                    version=FORMAT,
                )
            )
        # Position.setup would deal whatever is missing, and so replay some other game.
        if missing := [name for name in _NEEDED if name not in start]:
            raise NotationError(
                # Translators: keep [start]. {fields} is such as "hands or seed".
                _(
                    "This record is cut short: [start] has no {fields}.",
                    fields=listing(missing, "or"),
                )
            )
        return cls(Position.setup(**start), moves)

    @classmethod
    def read(cls, path: str | PathLike[str]) -> "GameRecord":
        """Open a saved record, whatever its encoding."""
        return cls.from_text(read_text(path, LARGEST_RECORD, A_RECORD))

    def __eq__(self, other: object) -> bool:
        return isinstance(other, GameRecord) and self._positions == other._positions

    def __hash__(self) -> int:
        return hash(self._positions)

    def __str__(self) -> str:
        return self.to_text()

    def __repr__(self) -> str:
        return f"<GameRecord of {len(self.moves)} moves: {english_status(self._positions[-1])}>"


def _without_full_board_draw(positions: list[Position]) -> list[Position]:
    """The same game under the first release's rules, which let players swap on a full board.

    Records of such games are in use, and only their going on tells them from the others.
    """
    state, hands, draw_pile, seed = positions[0].parts()
    state = replace(state, table=replace(state.table, full_board_ends=False))
    again = [Position(state, hands, draw_pile, seed)]
    for after in positions[1:]:
        again.append(again[-1].play(after.last_move or PASS))
    return again
