"""An editor's position has one hand. The coach and a game need cards in the others too."""

from dataclasses import replace

from ..analysis.deals import dealt
from ..engine.position import Position
from ..engine.table import SIDES_FOR, read_table
from ..engine.view import View


def view_at_the_table(position: Position) -> View:
    """The mover's view, with a full hand in every other seat.

    A hand that is larger than the rules deal is taken as a house rule, for everyone.
    """
    view, state = position.view(), position.state
    if len(view.hand) > state.table.hand_size:
        rules = replace(view.rules, hand_sizes=dict.fromkeys(SIDES_FOR, len(view.hand)))
        state = replace(state, table=read_table(view.players, view.sides, rules))
    size = state.table.hand_size
    if len(view.hand) + len(view.unseen) < size * view.players:
        state = replace(state, discards=())  # so many have gone that they were shuffled back in
    sizes = (len(view.hand) if seat == view.seat else size for seat in range(view.players))
    return View(state, view.seat, view.hand, tuple(sizes))


def dealt_from(view: View, seed: int) -> Position:
    """With the unknown cards dealt at random, those that the mover's hand is short of included."""
    state, hands, pile, _ = dealt(view, seed).parts()
    short = state.table.hand_size - len(view.hand)
    full = (hand + pile[:short] if seat == view.seat else hand for seat, hand in enumerate(hands))
    return Position(state, tuple(full), pile[short:], seed)
