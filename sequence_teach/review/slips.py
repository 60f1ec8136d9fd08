"""What went wrong on a turn, in one short sentence that is counted from the board."""

from ..coach.effect import Effect
from ..engine.cards import JACKS
from ..wording.jacks import removing_jack
from .judging import Turn


def slip_in(turn: Turn, player: str) -> str:
    """How the move differs from the better one. A principle alone can't tell the kind of move."""
    view = turn.opinion.view
    played, better = Effect(view, turn.move), Effect(view, turn.better)
    if better.after.winner and not played.after.winner:
        return f"{player} let a win go."
    if played.swaps and not better.swaps:
        return f"{player} spent a turn on a swap."
    if len(better.made) > len(played.made):
        return f"{player} put off a sequence."
    if better.broken and not played.broken:
        return f"{player} missed a chance to break a sequence."
    if better.stopped and not played.stopped:
        return f"{player} left a four open."
    if turn.move.card in JACKS and turn.better.card not in JACKS:
        return f"{player} spent a jack too cheaply."
    if better.removes and played.removes:
        return f"{player} took off the wrong chip."
    if better.removes:
        return f"{player} missed a chip to take off with a {removing_jack(view.rules)}."
    if better.swaps:
        return f"{player} kept a dead card."
    return f"{player} missed a stronger move."
