"""What went wrong on a turn, in one short sentence that is counted from the board."""

from enum import Enum

from ..coach.effect import Effect
from ..engine.cards import JACKS
from ..engine.rules import Rules
from ..wording.jacks import removing_jack
from .judging import Turn


class Slip(Enum):
    WIN_MISSED = "{player} let a win go."
    WASTED_SWAP = "{player} spent a turn on a swap."
    SEQUENCE_PUT_OFF = "{player} put off a sequence."
    SEQUENCE_LEFT = "{player} missed a chance to break a sequence."
    FOUR_LEFT = "{player} left a four open."
    JACK_SPENT = "{player} spent a jack too cheaply."
    WRONG_CHIP = "{player} took off the wrong chip."
    CHIP_LEFT = "{player} missed a chip to take off with a {jack}."
    DEAD_CARD_KEPT = "{player} kept a dead card."
    WEAKER = "{player} missed a stronger move."

    def in_words(self, player: str, rules: Rules) -> str:
        return self.value.format(player=player, jack=removing_jack(rules))


def slip_in(turn: Turn) -> Slip:
    """How the move differs from the better one. A principle alone can't tell the kind of move."""
    view = turn.opinion.view
    played, better = Effect(view, turn.move), Effect(view, turn.better)
    if better.after.winner and not played.after.winner:
        return Slip.WIN_MISSED
    if played.swaps and not better.swaps:
        return Slip.WASTED_SWAP
    if len(better.made) > len(played.made):
        return Slip.SEQUENCE_PUT_OFF
    if better.broken and not played.broken:
        return Slip.SEQUENCE_LEFT
    if better.stopped and not played.stopped:
        return Slip.FOUR_LEFT
    if turn.move.card in JACKS and turn.better.card not in JACKS:
        return Slip.JACK_SPENT
    if better.removes and played.removes:
        return Slip.WRONG_CHIP
    if better.removes:
        return Slip.CHIP_LEFT
    if better.swaps:
        return Slip.DEAD_CARD_KEPT
    return Slip.WEAKER
