"""The value of each move, and so the right moves, for the four goals that can be proved."""

from fractions import Fraction

from ..engine.cards import pretty
from ..engine.notation import Move
from ..engine.view import View
from ..language import _
from .force import Search
from .odds import next_seat, own_threat, ready_spaces, threat, winning_spaces

PROVED = ("score", "defend", "outs", "force")


def worth(
    view: View, goal: str, turns: int = 2, search: Search | None = None
) -> dict[Move, Fraction]:
    """Every legal move with its value, which is zero for a move that does nothing for the goal."""
    if goal == "force":
        search = search or Search()
        return {move: Fraction(search.forces(view, move, turns)) for move in view.legal_moves()}
    if goal == "score":
        return {move: Fraction(sequences_made(view, move)) for move in view.legal_moves()}
    chance = safety if goal == "defend" else prospects
    return {move: chance(view, move) for move in view.legal_moves()}


def best(values: dict[Move, Fraction]) -> tuple[Move, ...]:
    """The moves with the highest value, or none if that is zero."""
    top = max(values.values(), default=0)
    return tuple(move for move, value in values.items() if value == top > 0)


def sequences_made(view: View, move: Move) -> int:
    """How many sequences the move makes, counting no more than it takes to win."""
    state = view.state
    needed = state.needs(state.side)
    return min(needed, needed - view.after(move).state.needs(state.side))


def safety(view: View, move: Move) -> Fraction:
    """The chance that the next opponent then holds no card that completes a sequence."""
    return 1 - threat(view.after(move), next_seat(view)).chance


def prospects(view: View, move: Move) -> Fraction:
    """The chance of a sequence next turn, if nobody interferes."""
    return own_threat(view.after(move)).chance


def objection(view: View, goal: str) -> tuple[str, str] | None:
    """The field at fault and the cause, if this goal can't fairly be set in this position."""
    if view.is_over:
        return "sequences", _("The game is already over, so there is no move to find.")
    if goal == "force" and view.players != 2:
        # Translators: a force puzzle asks for a win that no reply can stop.
        return "players", _("A force puzzle is for two players, not {n}.", n=view.players)
    if dead := [card for card in view.hand if view.state.is_dead(card)]:
        return "hands", _(
            "{card} is dead. Swapping it would bring in a card that nobody can "
            "know, so take it out of the hand.",
            card=pretty(dead[0]),
        )
    if goal == "defend" and (wins := winning_spaces(view)):
        return "goal", _(
            "There is no need to defend: a chip on {space} wins at once.", space=wins[0]
        )
    if goal == "outs" and (ready := ready_spaces(view)):
        return "goal", _(
            "There is no need to wait a turn: {space} makes a sequence at once.", space=ready[0]
        )
    return None
