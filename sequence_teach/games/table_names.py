"""The names that `sq.play` takes, so that a cell can check one without loading any game."""

from ..engine.errors import SequenceError
from ..engine.words import unknown

TABLE_NAMES = (
    *("play", "first-game", "tonight", "house-rules", "friends"),
    *("start", "turn", "sequences", "jacks", "dead-cards", "winning"),
)


def check_table_name(name: str) -> None:
    if name not in TABLE_NAMES:
        raise SequenceError(unknown(name, "table", TABLE_NAMES))
