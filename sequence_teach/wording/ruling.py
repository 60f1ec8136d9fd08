"""Whether a move is allowed, as a referee would explain it."""

from ..engine.cards import JACKS, pretty
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.table import SIDES
from ..engine.view import View
from .house_rules import DEAD_CARDS


def ruling(view: View, move: Move) -> tuple[bool, str]:
    """Whether the engine allows the move, and why."""
    state, card, space = view.state, move.card, move.space
    if not any((legal.card, legal.space) == (card, space) for legal in view.legal_moves()):
        try:
            view.after(move)
        except IllegalMoveError as error:
            return False, str(error)
    if card is None:
        return True, "You have no card to play and none to swap, so you pass."
    name = pretty(card)
    if space is None:
        return True, f"{name} is dead. {DEAD_CARDS[view.rules.dead_cards]}"
    if card not in JACKS:
        return True, f"You hold {name}, {space} shows {name}, and no chip is on it."
    if card in state.table.wild_jacks:
        return True, f"{name} is wild, and {space} is open."
    if state.is_locked(space):
        return True, f"{space} is in a sequence, but these rules let a jack break one."
    owner = SIDES[state.owner(space)]
    return True, f"The {owner} chip on {space} is in no sequence, so {name} can take it."
