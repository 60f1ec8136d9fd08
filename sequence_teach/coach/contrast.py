"""Why one move is better than another that looks as good."""

from ..analysis.lines import finishing_spaces
from ..analysis.odds import cards_for
from ..engine.cards import pretty
from ..engine.said import Said
from ..engine.table import SIDES
from ..engine.words import counted, spelled
from ..wording.jacks import kind_of_jack
from ..wording.moves import direction
from . import threats
from .effect import Effect, Topic
from .reasons import main_topic, own, reason_for


def main_fault(effect: Effect, better: Effect) -> Topic:
    """The topic that accounts for most of the difference between two moves."""
    return max(Topic, key=lambda topic: better.worth(topic) - effect.worth(topic))


def topic_missed(effect: Effect, better: Effect) -> Topic | None:
    """The main fault, unless nothing that is counted here speaks for the better move."""
    topic = main_fault(effect, better)
    saves_a_card = topic in (Topic.KEEP_JACK, Topic.KEEP_CARD)
    is_ahead = better.worth(topic) > effect.worth(topic)
    return topic if is_ahead and (saves_a_card or better.worth(topic) > 0) else None


def both_defend(effect: Effect, better: Effect) -> bool:
    """Whether each stops some of the same side's fours, and the worse one leaves more danger."""
    view = effect.view
    fours, left = threats.their_fours(view, view), threats.their_fours(view, effect.after)
    stops_some = len(fours) == len(left) == 1 and left != fours
    is_weaker = effect.sizes[Topic.DEFEND] < better.sizes[Topic.DEFEND]
    return stops_some and is_weaker and not better.broken


def weaker_defence(effect: Effect, better: Effect) -> Said:
    """What the worse of two defences leaves open. Only that is drawn in red."""
    view = effect.view
    ((rival, lines),) = threats.their_fours(view, effect.after).items()
    name, drawing = SIDES[rival], threats.drawn(view, effect.after)
    still = f"That helps, but {name} can still finish {threats.in_red(lines)}"
    if not threats.their_fours(view, better.after):
        return drawing + f"{still}. One move stops it all."
    if _could_win(effect, rival) and not _could_win(better, rival):
        return drawing + f"{still}, and that could win the game."
    outs, fewest = _outs(effect, rival), _outs(better, rival)
    if fewest >= outs:  # the other move leaves the same cards, but less for them to make
        return drawing + f"{still}."
    cards = f"any of {spelled(outs)} unseen cards" if outs > 1 else "one unseen card"
    cut = spelled(fewest) if fewest else "none"
    return drawing + f"{still}, with {cards}. You can cut that to {cut}."


def edge_over(effect: Effect, worse: Effect) -> Said:
    """What a move has that the worse one lacks, unless its praise has said so already."""
    view, topic = effect.view, main_fault(worse, effect)
    if topic is Topic.DEFEND and both_defend(worse, effect):
        return _stronger_defence(effect, worse)
    builds = main_topic(effect) is Topic.BUILD  # whose praise lists the cards held for its line
    if topic is Topic.KEEP_JACK and not (builds or threats.their_fours(view, effect.after)):
        return Said(f"You keep your {kind_of_jack(view.rules, worse.move.card or '')}.")
    if topic is Topic.KEEP_CARD and worse.given_up and worse.move.card != effect.move.card:
        line = max(worse.given_up, key=worse.given_up.__getitem__)
        said = f"You keep your {pretty(worse.move.card or '')} for this {direction(line)}."
        return Said() if builds and line in effect.directions[0] else own(said, effect.after, line)
    if topic in (main_topic(effect), Topic.DEFEND) or effect.worth(topic) <= 0:
        return Said()
    return Said("That's not all!") + reason_for(effect, topic).does


def _stronger_defence(effect: Effect, worse: Effect) -> Said:
    (rival,) = threats.their_fours(effect.view, worse.after)
    name = SIDES[rival].title()
    if not threats.their_fours(effect.view, effect.after):
        return Said(f"{name} has no four left.")
    if _could_win(worse, rival) and not _could_win(effect, rival):
        return Said(f"{name} can't win next turn now.")
    return Said(
        f"That leaves {SIDES[rival]} {counted(_outs(effect, rival), 'card')} to finish with."
    )


def _could_win(effect: Effect, rival: int) -> bool:
    state = effect.after.state
    return max(finishing_spaces(state, rival).values(), default=0) >= state.needs(rival)


def _outs(effect: Effect, rival: int) -> int:
    state = effect.after.state
    return len(cards_for(state, finishing_spaces(state, rival), effect.view.unseen))
