"""What the coach says of a good move: the idea that leads to it, what it does, and the trade."""

from ..analysis.lines import fours
from ..analysis.odds import ready_spaces
from ..engine.board import CARD_AT, LINES
from ..engine.cards import JACKS, pretty
from ..engine.said import Said
from ..wording.moves import direction
from . import threats
from .contrast import edge_over
from .effect import Effect, Topic, is_yours_alone
from .reasons import main_topic, own, reason_for


def idea_for(effect: Effect) -> Said:
    """A first hint, which shows the line and leaves the move to be found."""
    view, topic = effect.view, main_topic(effect)
    said = reason_for(effect, topic).idea + threats.drawn(view)
    if topic is Topic.DEFEND:
        return said
    if effect.stopped:
        return said + f"{threats.one_short(view, view)}, and one move can help with both."
    return said + _the_trade(effect)


def praise_for(effect: Effect, worse: Effect | None = None) -> Said:
    """What a good move does, what it has over a `worse` one, and what it lets go."""
    view, topic = effect.view, main_topic(effect)
    said = reason_for(effect, topic).does + threats.drawn(view)
    if worse and (edge := edge_over(effect, worse)).text:
        said += edge
        if topic is Topic.DEFEND:
            return said
    if topic is not Topic.DEFEND and threats.stops_all(view, effect.after):
        return said + f"{threats.one_short(view, view)}, and this stops that too."
    return said + _the_trade(effect)


def instruction_for(effect: Effect) -> Said:
    card, space = effect.move.card, effect.move.space
    if card is None:
        return Said("Pass.")
    if space is None:
        return Said(f"Swap your dead {pretty(card)}.")
    if effect.removes:
        return Said(f"Take off the ringed chip with your {pretty(card)}.", [space])
    return Said(f"Play your {pretty(card)} on the ringed space.", [space])


def _the_trade(effect: Effect) -> Said:
    """Why the move leaves another side's four, or else a sequence that could be made now."""
    view = effect.view
    if not threats.their_fours(view, effect.after):
        return _can_wait(effect)
    if view.state.is_free_swap(effect.move):
        return Said(f"{threats.one_short(view, view)}, so look at that next.")
    said, spent = Said(threats.left_alone(view, effect.move)), effect.move.card in JACKS
    keep = threats.only_a_jack_stops(view, effect.after) and not (spent or effect.after.winner)
    return said + "Keep your jack." if keep else said


def _can_wait(effect: Effect) -> Said:
    """Why a sequence that could be made now is being put off, if one is."""
    view, still_ready = effect.view, ready_spaces(effect.after)
    ready = [space for space in ready_spaces(view) if space in still_ready]
    if effect.made or not ready or not effect.move.space:
        return Said()
    gap = max(ready, key=lambda space: CARD_AT[space] in view.hand)
    line = next(line for line in fours(view.state, view.state.side) if gap in LINES[line])
    card, opening = pretty(CARD_AT[gap]), f"Your sequence in this {direction(line)} can wait"
    if is_yours_alone(view, gap):
        return own(f"{opening}: nobody else can have the {card}.", view, line)
    if CARD_AT[gap] not in view.hand and CARD_AT[gap] in view.unseen:
        return own(f"{opening}: you may draw the {card}, and save a jack.", view, line)
    return own(f"{opening} a turn.", view, line)
