"""What can be counted about a move. The evaluator gives no reasons, so these stand in for them."""

from collections.abc import Callable
from fractions import Fraction
from typing import NamedTuple

from ..analysis.lines import fork_spaces, opponents, passed_over, possible_fives
from ..analysis.odds import Threat, own_threat, ready_spaces, threat
from ..engine.board import BIT, CARD_AT, CORNER_MASK, LINE_MASK, LINES_THROUGH, Space
from ..engine.cards import JACKS, pretty
from ..engine.notation import Move
from ..engine.table import SIDES
from ..engine.view import View
from ..engine.words import listing, spelled
from ..wording.moves import (
    EYES,
    any_of,
    best_line,
    direction,
    gaps_in,
    jack_kind,
    new_sequences,
    percent,
    the_sequences,
)


class Fact(NamedTuple):
    """One measure of a move, with the sentences that it can support."""

    size: Fraction | int  # more is better
    idea: str = ""  # points towards this move without naming it
    does: str = ""  # what is good about this move, if anything is
    lacks: str = ""  # said of this move when another has more, without naming the other
    margin: int = 0  # a difference in size that is too small to mention


def _wins(view: View, move: Move, after: View) -> Fact:
    if after.winner:
        return Fact(1, "You can win right now. Which line lacks one chip?", "It wins the game.")
    return Fact(0, lacks="You can win the game on this turn.")


def _swaps(view: View, move: Move, after: View) -> Fact:
    if view.state.is_free_swap(move):
        does = "That card is dead, and swapping it doesn't use your turn."
        return Fact(1, "Before you play, check that every card in your hand is alive.", does)
    return Fact(0, lacks="You hold a dead card, and swapping it first is free.")


def _scores(view: View, move: Move, after: View) -> Fact:
    made = new_sequences(view.state, after.state)
    if not made:
        return Fact(0, lacks="You can make a sequence on this turn.")
    does = f"It makes {the_sequences(made)}."
    idea = "You can make a sequence. Which line lacks one chip?"
    return Fact(len(made), idea, does, "One chip can make two sequences here.")


def _threats(view: View) -> list[Threat]:
    """The threat from the next player of each other side."""
    seats = [(view.seat + step) % view.players for step in range(1, view.players)]
    first = {view.side_of(seat): seat for seat in reversed(seats)}
    return [threat(view, seat) for side, seat in first.items() if side != view.side]


def _defends(view: View, move: Move, after: View) -> Fact:
    before, left = _threats(view), _threats(after)
    size = -sum((one.chance for one in left), Fraction(0))
    fact = Fact(size)
    old, new = max(zip(before, left, strict=True), key=lambda pair: pair[0].chance - pair[1].chance)
    if new.chance < old.chance:
        name = SIDES[old.side]
        fact = fact._replace(
            idea=f"{name.title()} is one chip short of a sequence. What can you do about it?",
            does=f"It cuts {name}'s chance of holding a card for a sequence from "
            f"{percent(old.chance)} to {percent(new.chance)}.",
        )
    if (worst := max(left, key=lambda one: one.chance)).chance:
        name, gaps = SIDES[worst.side], listing(worst.spaces)
        # The count knows nothing of what they have just failed to play.
        stale = all(BIT[space] & passed_over(view.state) for space in worst.spaces)
        caveat = ", going by the unseen cards alone" if stale else ""
        fact = fact._replace(
            lacks=f"This leaves {gaps} open to {any_of(view.state, worst.outs)}: {name}'s chance "
            f"of a sequence is {percent(worst.chance)}{caveat}."
        )
    return fact


def _keeps_jacks(view: View, move: Move, after: View) -> Fact:
    if move.card not in JACKS:
        return Fact(1)
    eyes = EYES[jack_kind(view.state, move.card)]
    return Fact(0, lacks=f"This spends your {eyes} jack, and the coach would keep it.")


def _prepares(view: View, move: Move, after: View) -> Fact:
    hope = own_threat(after)
    lacks = "Another move leaves you a better chance of a sequence next turn."
    if hope.chance <= own_threat(view).chance:
        return Fact(hope.chance, lacks=lacks)
    if ready := ready_spaces(after):
        does = f"You are then one chip short, on {listing(ready, 'or')}, and hold a card for it."
        idea = "You can get one chip short of a sequence, and keep a card that finishes it."
    else:
        does = (
            f"You are then one chip short, on {listing(hope.spaces, 'or')}, with "
            f"{spelled(len(hope.outs))} of {len(view.unseen)} unseen cards to draw for."
        )
        idea = "You can get one chip short of a sequence."
    return Fact(hope.chance, idea, does, lacks)


def _forestalls(view: View, move: Move, after: View) -> Fact:
    rival = opponents(view.state)[0]
    name = SIDES[rival]
    if left := fork_spaces(after.state, rival):
        return Fact(0, lacks=f"{name.title()} can still make two threats at once, on {min(left)}.")
    if before := fork_spaces(view.state, rival):
        idea = f"One more chip could give {name} two ways to finish. Where?"
        return Fact(1, idea, f"It stops {name} making two threats at once on {min(before)}.")
    return Fact(1)


def _placed(view: View, move: Move) -> Space | None:
    return move.space if view.state.is_placement(move) else None


def _builds(view: View, move: Move, after: View) -> Fact:
    space, state = _placed(view, move), after.state
    lacks = "Another move builds a fuller line, counting the cards that you hold."
    fives = possible_fives(state, view.state.side, LINES_THROUGH[space]) if space else {}
    held = {
        line: [*dict.fromkeys(CARD_AT[s] for s in gaps_in(state, line) if CARD_AT[s] in after.hand)]
        for line in fives
    }
    line = max(fives, key=lambda one: (fives[one] + len(held[one]), fives[one]), default=None)
    if line is None or fives[line] + len(held[line]) < 3:
        return Fact(2, lacks=lacks)
    corner = " with the corner" if LINE_MASK[line] & CORNER_MASK else ""
    does = f"You then have {spelled(fives[line])} of the five spaces {line}{corner}"
    idea = f"You have a {direction(line)} that is worth building on."
    if held[line]:
        does += f", and hold {listing(map(pretty, held[line]))} for its gaps"
        idea = f"Some of the cards in your hand belong to the same {direction(line)}."
    return Fact(fives[line] + len(held[line]), idea, f"{does}.", lacks)


def _blocks(view: View, move: Move, after: View) -> Fact:
    space = _placed(view, move)
    for rival in opponents(view.state) if space else ():
        line, chips = best_line(view.state, rival, space or "")
        if line and chips == 3:
            name = SIDES[rival]
            idea = f"{name.title()} has three of five spaces in a {direction(line)}."
            return Fact(1, idea, f"It blocks {line}, where {name} has three of the five spaces.")
        if chips == 4:
            return Fact(1)
    return Fact(0, lacks="Another move blocks a line of three.")


def _has_room(view: View, move: Move, after: View) -> Fact:
    if not (space := _placed(view, move)):
        return Fact(0, margin=len(LINE_MASK))
    count = len(possible_fives(view.state, view.state.side, LINES_THROUGH[space]))
    lies = f"{space} lies on {count or 'none'} of the fives that are still open to you."
    if count < 10:
        return Fact(count, lacks=lies, margin=4)
    return Fact(count, "Look for a space that many open lines pass through.", lies, lies, 4)


# The most telling come first.
_MEASURES: tuple[Callable[[View, Move, View], Fact], ...] = (
    _wins, _swaps, _scores, _defends, _keeps_jacks, _prepares, _forestalls, _builds, _blocks,
    _has_room,
)  # fmt: skip


def facts_of(view: View, move: Move) -> list[Fact]:
    after = view.after(move)
    # Once the game is won, or with the move still to make, nothing else is worth saying.
    settled = after.winner or view.state.is_free_swap(move)
    return [measure(view, move, after) for measure in _MEASURES[: 2 if settled else None]]
