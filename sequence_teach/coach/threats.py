"""The other sides' fours, and how much they matter."""

from collections.abc import Iterable

from ..analysis.lines import finishing_spaces, fours, opponents
from ..analysis.odds import cards_for, chance_to_hold
from ..engine.board import LINE_STEP, LINES, Line, Space
from ..engine.state import State
from ..engine.view import View
from ..wording.moves import gaps_in

_TO_WIN, _PASSED_UP = 2.0, 0.45  # how much more, or less, such a four matters


def their_fours(view: View, seen: View) -> dict[int, list[Line]]:
    """The fours of the mover's rivals, in order of play, that still stand in `seen`."""
    standing = {
        rival: [line for line in fours(view.state, rival) if line in fours(seen.state, rival)]
        for rival in opponents(view.state)
    }
    return {rival: lines for rival, lines in standing.items() if lines}


def one_for_each_gap(
    state: State, lines: Iterable[Line], through: Space | None = None
) -> list[Line]:
    """Of the fours that run one way, since a pile of loops can't be read. `through` comes first."""
    kept: dict[tuple[Space, tuple[int, int]], Line] = {}
    for line in sorted(lines, key=lambda line: through not in LINES[line]):
        kept.setdefault((gaps_in(state, line)[0], LINE_STEP[line]), line)
    return [*kept.values()]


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
