"""The other sides' fours, which the coach always shows, and why it may leave one alone."""

from ..analysis.lines import finishing_spaces, fours, opponents
from ..analysis.odds import cards_for, chance_to_hold, stoppers
from ..engine.board import LINES, Line
from ..engine.cards import JACKS
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.table import SIDES
from ..engine.view import View
from ..wording.jacks import wild_jack
from ..wording.moves import direction, gaps_in

_TO_WIN, _PASSED_UP = 2.0, 0.45  # how much more, or less, such a four matters


def their_fours(view: View, seen: View) -> dict[int, list[Line]]:
    """The fours of the mover's rivals, in order of play, that still stand in `seen`."""
    standing = {
        rival: [line for line in fours(view.state, rival) if line in fours(seen.state, rival)]
        for rival in opponents(view.state)
    }
    return {rival: lines for rival, lines in standing.items() if lines}


def stops_all(view: View, after: View) -> bool:
    return bool(their_fours(view, view)) and not their_fours(view, after)


def drawn(view: View, seen: View | None = None) -> Said:
    """Every rival's fours or, given a later view, those that still stand."""
    lines = [line for lines in their_fours(view, seen or view).values() for line in lines]
    return Said(threats=[*lines, *(gap for line in lines for gap in gaps_in(view.state, line))])


def in_red(lines: list[Line]) -> str:
    directions = {direction(line) for line in lines}
    return f"the red {directions.pop()}" if len(directions) == 1 else "the red lines"


def was_passed_up(view: View, rival: int) -> bool:
    """Whether that side has one player, who has just played elsewhere, with every four standing."""
    state, last = view.state, view.last_move
    if not last or not last.space or view.players > view.sides or state.is_locked(last.space):
        return False
    just_played = state.table.side_of[state.turn - 1] == rival
    return just_played and all(last.space not in LINES[line] for line in fours(state, rival))


def danger(view: View, seen: View) -> float:
    """The rivals' chances of holding a card for a sequence, weighed by how much each matters."""
    total, hand = 0.0, min(view.state.table.hand_size, len(view.unseen))
    for rival in their_fours(view, seen):
        gaps = finishing_spaces(seen.state, rival)
        chance = chance_to_hold(
            len(cards_for(seen.state, gaps, view.unseen)), len(view.unseen), hand
        )
        weight = _TO_WIN if max(gaps.values()) >= seen.state.needs(rival) else 1
        total += float(chance) * weight * (_PASSED_UP if was_passed_up(view, rival) else 1)
    return total


def one_short(view: View, seen: View) -> str:
    """The start of a sentence about the first rival with a four."""
    rival, lines = next(iter(their_fours(view, seen).items()))
    return f"{SIDES[rival].title()} is one chip short in {in_red(lines)}"


def left_alone(view: View, move: Move) -> str:
    """Why a four that `move` leaves standing can be borne."""
    after, state = view.after(move), view.state
    rival = next(iter(their_fours(view, after)))
    gaps = finishing_spaces(after.state, rival)
    stops = stoppers(view, rival)
    outs = cards_for(state, gaps, view.unseen)
    if after.winner:
        return f"{one_short(view, after)}, but you get there first."
    if move in stops:
        return (
            f"That leaves {SIDES[rival]} fewer ways to finish {in_red(fours(after.state, rival))}."
        )
    if not stops:
        return f"{one_short(view, after)}, but you have no card to stop that."
    if not outs:
        why = "no card is left to finish with"
    elif was_passed_up(view, rival):
        why = "passed it up last turn, so probably lacks the card"
    elif {*outs} <= {*JACKS}:
        why = f"can finish only with a {wild_jack(view.rules)}"
    elif max(stops.values()) < len(finishing_spaces(state, rival)):
        why = "one move can't close every gap"
    elif max(gaps.values()) < state.needs(rival):
        why = "that wouldn't win the game yet"
    else:
        why = "may not have the card"
    return f"{one_short(view, after)}, but {why}."


def only_a_jack_stops(view: View, after: View) -> bool:
    """Whether it would take a jack to stop the first of the fours that are left."""
    stops = stoppers(view, next(iter(their_fours(view, after))))
    return bool(stops) and all(move.card in JACKS for move in stops)
