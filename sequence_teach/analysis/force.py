"""Forced wins for two players: nobody draws, and the opponent may play any unseen card."""

from collections.abc import Iterable
from math import inf

from ..engine.board import BIT, CARD_MASK, LINE_MASK, Line, mask_of
from ..engine.cards import JACKS
from ..engine.errors import SequenceError
from ..engine.notation import Move
from ..engine.state import MOST_TURNS
from ..engine.view import View
from ..language import _, number
from .lines import chip_counts, finishing_spaces, lines_with, spaces_of_lines
from .odds import winning_spaces

BUDGET = 60_000  # positions looked at for one puzzle


class OverBudgetError(SequenceError):
    pass


class Search:
    """A search for a forced win. `turns` is always the number that the viewer has left."""

    def __init__(self, budget: float = BUDGET) -> None:
        self.budget = budget
        self.looked_at = 0
        self._last_winner: Move | None = None  # what beat one reply will often beat the next

    def forces(self, view: View, move: Move, turns: int) -> bool:
        """Whether `move` leads to a win within `turns`, against any defence."""
        after = self._after(view, move)
        if after.is_over:
            return after.winner == view.side
        if after.turn == view.turn:  # a free swap
            return self.can_win(after, turns)
        if turns == 1 or (turns == 2 and not winning_spaces(after) and _can_place(after)):
            return False
        if turns > 2 and _out_of_reach(after, turns - 1):
            return False
        return self.escape(after, turns - 1) is None

    def can_win(self, view: View, turns: int) -> bool:
        """Whether some move forces a win within `turns`."""
        if view.is_over:
            return False
        if winning_spaces(view):
            return True
        if turns == 1 or _out_of_reach(view, turns):
            return False
        for move in sorted(view.legal_moves(), key=lambda move: move != self._last_winner):
            if self.forces(view, move, turns):
                self._last_winner = move
                return True
        return False

    def escape(self, view: View, turns: int) -> Move | None:
        """The opponent's most direct reply that spoils the win, or None if there is none."""
        return next((r for r in _replies(view, turns) if self._escapes(view, r, turns)), None)

    def _escapes(self, view: View, reply: Move, turns: int) -> bool:
        after = self._after(view, reply)
        if after.turn == view.turn:  # a free swap
            return self.escape(after, turns) is not None
        return not self.can_win(after, turns)

    def _after(self, view: View, move: Move) -> View:
        self.looked_at += 1
        if self.looked_at > self.budget:
            raise OverBudgetError(
                _(
                    "The search stopped at its limit of {n} positions. "
                    "Give the hand fewer cards or jacks, or ask for a win in two turns.",
                    n=number(self.budget),
                )
            )
        return view.after(move)


def stubbornest(view: View, turns: int) -> Move:
    """The reply that holds out longest against a forced win, then leaves the fewest ways to it."""
    search = Search(budget=inf)
    afters = {reply: view.after(reply) for reply in distinct_replies(view)}
    lasting = {reply: after for reply, after in afters.items() if not winning_spaces(after)}

    def ways(reply: Move) -> int:
        after = afters[reply]
        if not lasting or after.turn != after.seat:
            return len(winning_spaces(after))
        return len({m.space for m in after.legal_moves() if search.forces(after, m, turns)})

    return min(lasting or afters, key=ways)


def distinct_replies(view: View) -> list[Move]:
    """The opponent's moves, the most direct first, with only one card for each effect."""
    return _in_order(view, view.legal_moves())


def _replies(view: View, turns: int) -> list[Move]:
    state, wins = view.state, winning_spaces(view)
    if turns > 1 or not wins or state.turns_played >= MOST_TURNS - 1:
        return distinct_replies(view)
    # One win is ready, so only a reply that touches it, or that wins first, can matter.
    side = 1 - state.side
    touching = mask_of(finishing_spaces(state, state.side)) | state.locked(side)
    for line in state.ways_to_lock(side, wins[0])[0]:
        touching |= LINE_MASK[line]
    return _in_order(view, (m for m in view.legal_moves() if m.space and BIT[m.space] & touching))


def _in_order(view: View, moves: Iterable[Move]) -> list[Move]:
    state = view.state
    # A jack can do later whatever a plain card can, so the plain card is the one to use up.
    cheapest: dict[object, Move] = {}
    for move in sorted(moves, key=lambda move: move.card in JACKS):
        cheapest.setdefault((move.space, move.lines), move)
    if len(cheapest) > 1 and state.table.rules.dead_cards != "lose-turn":
        cheapest.pop((None, ()), None)  # a free swap leads only to these same plays

    theirs, counts = finishing_spaces(state, state.side), chip_counts(state, 1 - state.side)
    tiers = (
        mask_of(space for space, made in theirs.items() if made >= state.needs(state.side)),
        mask_of(winning_spaces(view)),
        spaces_of_lines(counts, 4),
        spaces_of_lines(counts, 3),
        mask_of(theirs),
    )

    def directness(move: Move) -> int:
        bit = BIT[move.space] if move.space else 0
        return next((rank for rank, mask in enumerate(tiers) if bit & mask), len(tiers))

    return sorted(cheapest.values(), key=directness)


def within_reach(view: View, turns: int) -> list[Line]:
    """The possible fives that this hand could fill in so many turns, if nobody interfered."""
    state = view.state
    counts = chip_counts(state, state.table.side_of[view.seat])
    lacking = state.open_spaces & ~sum(CARD_MASK[card] for card in set(view.hand))
    wilds = sum(card in state.table.wild_jacks for card in view.hand)
    near = (line for chips in range(5 - turns, 5) for line in lines_with(counts, chips))
    return [line for line in near if (LINE_MASK[line] & lacking).bit_count() <= wilds]


def _out_of_reach(view: View, turns: int) -> bool:
    state = view.state
    removers = set(JACKS) - state.table.wild_jacks
    if state.table.rules.breakable or not removers.isdisjoint(view.hand):
        return False  # a five that is impossible now may become possible
    return len(within_reach(view, turns)) < state.needs(state.table.side_of[view.seat])


def _can_place(view: View) -> bool:
    """Whether the opponent could place a chip, which is a safe reply if no win is threatened."""
    free = view.state.open_spaces
    return view.hand_sizes[view.turn] > 0 and any(CARD_MASK[card] & free for card in view.unseen)
