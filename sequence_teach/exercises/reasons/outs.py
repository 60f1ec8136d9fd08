"""Why a move gives the best chance of a sequence next turn."""

from collections.abc import Iterable

from ...analysis.lines import finishing_spaces, fours
from ...analysis.odds import Threat, next_seat, own_threat, ready_spaces, winning_spaces
from ...coach.principles import Principle
from ...engine.board import CARD_AT, Space
from ...engine.cards import pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.view import View
from ...engine.words import counted, spelled
from ...wording.jacks import wild_jack
from ...wording.moves import any_of, direction
from .reason import Reason, card_of, fours_at, gone, scarcest, shape


def why_outs(view: View, move: Move, wrong: Iterable[Move], uncounted: Move | None) -> Reason:
    """`uncounted` is a wrong move that looks as good to someone who ignores the discards."""
    after = view.after(move)
    if ready := winning_spaces(after) or ready_spaces(after):
        return _held(view, move, max(ready, key=lambda gap: CARD_AT[gap] in after.hand))
    if uncounted and (count := _by_counting(view, move, uncounted)):
        return count
    return _draw(view, move, [own_threat(view.after(other)) for other in wrong])


def _held(view: View, move: Move, gap: Space) -> Reason:
    after, side = view.after(move), view.state.side
    who = view.side_of(next_seat(view)) if view.sides == 2 else "someone"
    stake = f"You make a sequence next turn unless {who} stops it."
    if winning_spaces(after):
        stake = f"You win next turn unless {who} stops it."
    line, is_plain = fours_at(after.state, side, [gap])[0], CARD_AT[gap] in after.hand
    card, where = card_of(view, move), direction(line)
    kept = pretty(CARD_AT[gap]) if is_plain else wild_jack(view.rules)
    fact = f"The {card} makes four in your {where}, and you keep the {kept} for the gap."
    principle = Principle.HAND if is_plain else Principle.SAVE_JACK
    if view.state.is_removal(move):
        fact = f"That chip was blocking your {where}, and you hold the {kept} for its space."
        principle = Principle.CLEAR
    facts = Said(f"{stake} {fact}", [line], ghosts={gap: side})
    return Reason(principle, facts)


def _stake(view: View, move: Move) -> Said:
    """With the new fours drawn, and every gap that a draw could fill."""
    after, side = view.after(move).state, view.state.side
    new = [line for line in fours(after, side) if line not in fours(view.state, side)]
    drawn = [*new, *finishing_spaces(after, side)]
    if after.needs(side) == 1:
        return Said("You're one card from winning.", drawn)
    return Said("You're one card from a sequence.", drawn)


def _draw(view: View, move: Move, others: list[Threat]) -> Reason:
    after = view.after(move)
    hope, card, said = own_threat(after), card_of(view, move), _stake(view, move)
    outs, ways = counted(len(hope.outs), "card"), len(hope.spaces)
    fewer_outs = max((len(other.outs) for other in others), default=0)
    fewer_ways = max((len(other.spaces) for other in others), default=0)
    in_cards = Said(f"The next best move leaves {spelled(fewer_outs)}." if fewer_outs else "")
    if view.state.is_removal(move):
        said += f"That chip was in your way, and now you have {outs} to hope for."
        return Reason(Principle.CLEAR, said, in_cards)
    if ways == 1:
        where, needed = shape(fours(after.state, hope.side)), any_of(view.state, hope.outs)
        said += f"The {card} makes four in your {where}, which then needs {needed}."
        alone = Said("" if fewer_ways else "No other line gets that close.")
        return Reason(Principle.FULLEST, said, alone)
    if fewer_ways >= ways:
        said += f"The {card} leaves {spelled(ways)} ways to finish, and {outs} to hope for."
        return Reason(Principle.FORK, said, in_cards)
    if fours(view.state, hope.side):
        said += f"The {card} makes another four, so you have {spelled(ways)} ways to finish."
    else:
        said += f"The {card} gives you {spelled(ways)} ways to finish, on the marked spaces."
    in_ways = Said(f"The next best move leaves only {spelled(fewer_ways)}." if fewer_ways else "")
    return Reason(Principle.FORK, said, in_ways)


def _by_counting(view: View, move: Move, uncounted: Move) -> Reason | None:
    hope, instead = (own_threat(view.after(one)) for one in (move, uncounted))
    gap = scarcest(view, (gap for gap in instead.spaces if gap not in hope.spaces))
    if gap is None:
        return None
    card, outs = card_of(view, move), counted(len(hope.outs), "card")
    fewer = spelled(len(instead.outs))
    choice = (
        f"Don't build the line that needs one: the {card} leaves {outs} to hope for, not {fewer}."
    )
    poorer = fours_at(view.after(uncounted).state, hope.side, [gap])
    said = _stake(view, move) + gone(view, CARD_AT[gap]) + Said(choice, [*poorer, gap])
    return Reason(Principle.COUNT, said)
