"""Whether a move is allowed, and what a long line counts as, as a referee would explain it."""

from ..engine.board import LINES
from ..engine.cards import JACKS, pretty
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.state import State
from ..engine.table import side_name
from ..engine.view import View
from ..language import _, capitalised, spelled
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
        return _("You have no card to play and none to swap, so you pass.")
    name = pretty(card)
    if space is None:
        return " ".join([_("The {card} is dead.", card=name), DEAD_CARDS[view.rules.dead_cards]])
    if card not in JACKS:
        return _("That space shows your {card}, and there's no chip on it.", card=name)
    if card in state.table.wild_jacks:
        return _("The {card} is wild, and that space is open.", card=name)
    if state.is_locked(space):
        return _("That chip is in a sequence, but these rules let a jack break one.")
    return _(
        "That {side} chip isn't in a sequence, so the {card} can take it.",
        side=side_name(state.owner(space)),
        card=name,
    )


def long_runs(state: State, side: int) -> list[str]:
    """For each of the side's runs of more than five: why it is one sequence, or two."""
    said = {}
    for line in state.sequences[side]:
        run = run_along(state, side, line)
        locked = [other for other in state.sequences[side] if {*LINES[other]} <= {*run}]
        length = spelled(len(run))
        if len(locked) > 1:
            # Translators: {length} is a number of chips in words, from "six" to "ten".
            why = _(
                "{length} in a row is two sequences, "
                "because the two fives share no more than one chip.",
                length=length,
            )
        elif len(run) >= 9:
            # Translators: {length} is a number of chips in words: "nine" or "ten".
            why = _(
                "{length} in a row is only one sequence here. Locked chips never slide along, "
                "and a second five may share only one chip with a sequence.",
                length=length,
            )
        else:
            # Translators: {length} is a number of chips in words, from "six" to "eight".
            why = _(
                "{length} in a row is only one sequence. Two may share just one chip, "
                "so it takes nine in a row to make two.",
                length=length,
            )
        if len(run) > 5:
            said[run[0], run[-1]] = capitalised(why)
    return [*dict.fromkeys(said.values())]
