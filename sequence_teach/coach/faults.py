"""What the coach says of a move, when it knows a better one."""

from ..engine.board import CARD_AT, LINES
from ..engine.cards import JACKS, pretty
from ..engine.said import Said
from ..engine.table import SIDES
from ..engine.words import spelled
from ..wording.jacks import kind_of_jack, removing_jack
from ..wording.moves import direction
from . import threats
from .contrast import both_defend, topic_missed, weaker_defence
from .effect import Effect, Topic, is_yours_alone
from .reasons import main_topic, own, reason_for


def fault_in(effect: Effect, better: Effect) -> Said:
    """What is wrong with a move. It shows the better idea, but doesn't name the move."""
    view, topic = effect.view, topic_missed(effect, better)
    said = Said(named=[effect.move.space] if effect.move.space else [])
    if effect.made:
        said += Said("That does make a sequence.", effect.made)
    if effect.swaps and not better.swaps and not view.state.is_free_swap(effect.move):
        said += "That swap takes your whole turn."
    if topic is Topic.DEFEND and both_defend(effect, better):
        return said + weaker_defence(effect, better)
    said += threats.drawn(view)
    both_stop = threats.stops_all(view, effect.after) and threats.stops_all(view, better.after)
    if both_stop and topic in (Topic.CLEAR, Topic.BLOCK):
        rival, lines = next(iter(threats.their_fours(view, view).items()))
        four = f"{SIDES[rival]}'s four in {threats.in_red(lines)}"
        more = f"That stops {four}, but another move does that and more."
        return said + more + reason_for(better, topic).idea
    said += _fault(effect, better, topic)
    if topic is Topic.DEFEND or not threats.their_fours(view, view):
        return said
    if both_stop:
        return said + f"{threats.one_short(view, view)}, and you are right to stop it."
    if not threats.danger(view, view):
        return said + f"{threats.one_short(view, view)}, but no card is left to finish with."
    if better.stopped or view.state.is_free_swap(better.move):
        return said + f"{threats.one_short(view, view)}, too."
    return said + threats.left_alone(view, better.move)


def _fault(effect: Effect, better: Effect, topic: Topic | None) -> Said:
    if topic is None:
        return _another_plan(effect, better)
    if topic is Topic.KEEP_JACK:
        return _wasted_jack(effect, better)
    same_card = effect.given_up and effect.move.card == better.move.card
    if topic is Topic.KEEP_CARD or (topic is Topic.BUILD and same_card):
        return _wasted_card(effect)
    if topic is Topic.BUILD and (order := _wrong_order(effect, better)).text:
        return order
    reason = reason_for(better, topic)
    if better.removes and topic is not Topic.DEFEND:
        return Said(_missed_removal(effect)) + reason.idea
    return Said(reason.missed if effect.places else "") + reason.idea


def _another_plan(effect: Effect, better: Effect) -> Said:
    """The better move's idea, unless the move that was played has done just that."""
    if (effect.move.card, effect.move.space) == (better.move.card, better.move.space):
        return Said("The coach would lock another five.")
    topic, said = main_topic(better), Said("The coach has another plan.")
    if (effect.made and better.made) or (topic is Topic.DEFEND and effect.stopped):
        return said
    return said + reason_for(better, topic).idea


def _missed_removal(effect: Effect) -> str:
    view, jack = effect.view, removing_jack(effect.view.rules)
    if effect.removes:
        return f"Your {jack} has a better target."
    held = sum(card in JACKS and card not in view.state.table.wild_jacks for card in view.hand)
    if held > 1:
        return f"You hold {spelled(held)} {jack}s, so you can spare one."
    return f"This is a good moment for your {jack}."


def _wasted_jack(effect: Effect, better: Effect) -> Said:
    """Why the jack should have been kept."""
    view, move = effect.view, effect.move
    jack = kind_of_jack(view.rules, move.card or "")
    if better.move.card in JACKS:
        return Said(f"Your {jack} is the one to keep. Your other jack can do a job here.")
    if move.space and effect.places and CARD_AT[move.space] in view.hand:
        return Said(f"Your {pretty(CARD_AT[move.space])} can go on that space, so keep your jack.")
    if effect.made:
        return Said(f"But it spends your {jack}, and that line can wait.")
    use = "break a four" if effect.removes else "finish a sequence"
    if effect.stopped or effect.broken:
        return Said(f"That isn't worth your {jack}.")
    return Said(f"That spends your {jack} too cheaply. Keep it to {use}.")


def _wasted_card(effect: Effect) -> Said:
    line = max(effect.given_up, key=effect.given_up.__getitem__)
    card = pretty(effect.move.card or "")
    return own(f"You need that {card} for this {direction(line)}.", effect.view, line)


def _wrong_order(effect: Effect, better: Effect) -> Said:
    """If both moves build one line, and the gap that was filled could have waited."""
    view, lines = effect.view, better.own_lines
    same_line = bool(lines) and effect.move.space in LINES[lines[0]]
    if (
        same_line
        and is_yours_alone(view, effect.move.space)
        and not is_yours_alone(view, better.move.space)
    ):
        card = pretty(CARD_AT[effect.move.space or ""])
        said = f"That gap can wait, since nobody else can have the {card}."
        return own(f"{said} Fill another in this {direction(lines[0])} first.", view, lines[0])
    return Said()
