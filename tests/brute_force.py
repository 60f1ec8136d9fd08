"""The four goals by the plainest means, sharing nothing with analysis/: try every move and card."""

from fractions import Fraction

from sequence_teach.engine.board import CARD_AT, CORNERS, LINES

FIVES = {
    space: [set(five) for five in LINES.values() if space in five] for space in CARD_AT
}  # fmt: skip


def finishers(view, side, cards):
    """Those of `cards` with which `side` could make a sequence."""
    chips = view.chips
    own = {space for space in chips if chips[space] == side} | set(CORNERS)
    old = [set(LINES[line]) for line, owner in view.sequences.items() if owner == side]
    gaps = {
        CARD_AT[space]
        for space in CARD_AT
        if space not in chips
        for five in FIVES[space]
        if len(five & own) == 4 and all(len(five & other) <= 1 for other in old)
    }
    return [card for card in cards if card in gaps or (gaps and card in view.rules.wild_jacks)]


def score(view, move):
    after = view.after(move)
    made = [*after.sequences.values()].count(view.side) - [*view.sequences.values()].count(
        view.side
    )
    return min(made, view.state.needs(view.state.side))


def safety(view, move):
    after, seat = view.after(move), view.seat
    while view.side_of(seat) == view.side:
        seat = (seat + 1) % view.players
    left, misses = len(after.unseen), Fraction(1)
    outs = len(finishers(after, view.side_of(seat), after.unseen))
    for dealt in range(view.hand_sizes[seat]):
        misses *= Fraction(max(left - outs - dealt, 0), left - dealt)
    return misses


def outs(view, move):
    after = view.after(move)
    if finishers(after, view.side, after.hand):
        return 1
    return Fraction(len(finishers(after, view.side, after.unseen)), len(after.unseen))


def wins(view, turns):
    if view.is_over or not turns:
        return view.winner == view.side
    if view.turn != view.seat:
        return all(wins(view.after(move), turns) for move in view.legal_moves())
    return any(forces(view, move, turns) for move in view.legal_moves())


def forces(view, move, turns):
    after = view.after(move)
    return wins(after, turns - (after.turn != view.turn))


def values(view, goal, turns=2):
    value = {"score": score, "defend": safety, "outs": outs}.get(goal)
    return {m: value(view, m) if value else forces(view, m, turns) for m in view.legal_moves()}


def answers(view, goal, turns=2):
    found = values(view, goal, turns)
    return tuple(move for move in found if found[move] == max(found.values()) > 0)
