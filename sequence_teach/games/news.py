"""The last move, as one would say it at the table. The board shows where it was."""

from ..engine.board import CORNERS, LINES
from ..engine.cards import pretty
from ..engine.notation import PASS
from ..engine.table import SIDES
from ..engine.words import counted
from ..wording.moves import new_sequences
from .game import RESHUFFLED, Game, was_reshuffled


def last_move(game: Game) -> str:
    said = [_what_was_played(game), *_what_came_of_it(game)]
    return " ".join([*said, RESHUFFLED] if was_reshuffled(game.position) else said)


def _what_was_played(game: Game) -> str:
    before, move = game.positions[-2].state, game.position.last_move or PASS
    name = game.names[before.turn]
    if move.card is None:
        return f"{name} passed."
    card = pretty(move.card)
    if move.space is None:
        return f"{name} swapped a dead card, the {card}."
    if before.is_removal(move):
        return f"{name} took off a {SIDES[before.owner(move.space)]} chip with the {card}."
    return f"{name} played the {card}."


def _what_came_of_it(game: Game) -> list[str]:
    before, after = game.positions[-2].state, game.position.state
    if sum(map(len, after.sequences)) < sum(map(len, before.sequences)):
        return ["That breaks a sequence!"]
    made = new_sequences(before, after)
    if not made:
        return []
    what = "a sequence" if len(made) == 1 else counted(len(made), "sequence")
    # The first lessons' games can end on a corner, before corners are taught.
    cornered = any(space in CORNERS for line in made for space in LINES[line])
    return [f"That makes {what}!", *(["The corner counts as a free chip."] if cornered else [])]
