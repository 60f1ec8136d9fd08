"""Whether a move is allowed, and what a long line counts as, as a referee would explain it."""

from ..engine.board import LINES
from ..engine.cards import JACKS, pretty
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.state import State
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import spelled
from .house_rules import DEAD_CARDS
from .moves import run_along


def ruling(view: View, move: Move) -> tuple[bool, Said]:
    """Whether the engine allows the move, and why."""
    if not any((one.card, one.space) == (move.card, move.space) for one in view.legal_moves()):
        try:
            view.after(move)
        except IllegalMoveError as error:
            return False, error.aloud
    return True, Said(_why_allowed(view, move))


def _why_allowed(view: View, move: Move) -> str:
    state, card, space = view.state, move.card, move.space
    if card is None:
        return "You have no card to play and none to swap, so you pass."
    name = pretty(card)
    if space is None:
        return f"The {name} is dead. {DEAD_CARDS[view.rules.dead_cards]}"
    if card not in JACKS:
        return f"That space shows your {name}, and there's no chip on it."
    if card in state.table.wild_jacks:
        return f"The {name} is wild, and that space is open."
    if state.is_locked(space):
        return "That chip is in a sequence, but these rules let a jack break one."
    return f"That {SIDES[state.owner(space)]} chip isn't in a sequence, so the {name} can take it."


def long_runs(state: State, side: int) -> list[str]:
    """For each of the side's runs of more than five: why it is one sequence, or two."""
    said = {}
    for line in state.sequences[side]:
        run = run_along(state, side, line)
        locked = [other for other in state.sequences[side] if {*LINES[other]} <= {*run}]
        in_a_row = f"{spelled(len(run)).capitalize()} in a row"
        if len(locked) > 1:
            why = f"{in_a_row} is two sequences, because the two fives share no more than one chip."
        elif len(run) >= 9:
            why = (
                f"{in_a_row} is only one sequence here. Locked chips never slide along, "
                "and a second five may share only one chip with a sequence."
            )
        else:
            why = (
                f"{in_a_row} is only one sequence. Two may share just one chip, "
                "so it takes nine in a row to make two."
            )
        if len(run) > 5:
            said[run[0], run[-1]] = why
    return [*dict.fromkeys(said.values())]
