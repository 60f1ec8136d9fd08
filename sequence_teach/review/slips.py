"""What went wrong on a turn, in one short sentence that is counted from the board."""

from enum import Enum

from ..coach.effect import Effect
from ..coach.words.phrases import a_jack_as_object
from ..engine.cards import JACKS
from ..engine.rules import Rules
from ..language import N_, _
from ..wording.deeds import YOU
from .judging import Turn


class Slip(Enum):
    """Said to the reader, and said of another player."""

    WIN_MISSED = N_("You let a win go."), N_("{name} let a win go.")
    WASTED_SWAP = N_("You spent a turn on a swap."), N_("{name} spent a turn on a swap.")
    SEQUENCE_PUT_OFF = N_("You put off a sequence."), N_("{name} put off a sequence.")
    SEQUENCE_LEFT = (
        N_("You missed a chance to break a sequence."),
        N_("{name} missed a chance to break a sequence."),
    )
    FOUR_LEFT = N_("You left a four open."), N_("{name} left a four open.")
    JACK_SPENT = N_("You spent a jack too cheaply."), N_("{name} spent a jack too cheaply.")
    WRONG_CHIP = N_("You took off the wrong chip."), N_("{name} took off the wrong chip.")
    CHIP_LEFT = (
        # Translators: {jack} is such as "a one-eyed jack", in the form of a direct object.
        N_("You missed a chip to take off with {jack}."),
        # Translators: {jack} is such as "a one-eyed jack", in the form of a direct object.
        N_("{name} missed a chip to take off with {jack}."),
    )
    DEAD_CARD_KEPT = N_("You kept a dead card."), N_("{name} kept a dead card.")
    WEAKER = N_("You missed a stronger move."), N_("{name} missed a stronger move.")

    def in_words(self, player: str, rules: Rules) -> str:
        return _(self.value[player != YOU], name=player, jack=a_jack_as_object(rules, wild=False))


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
