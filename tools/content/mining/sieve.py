"""Which positions make a puzzle: fair, clear, and with an answer that is also good play."""

from collections.abc import Iterator
from contextlib import suppress
from fractions import Fraction
from random import Random

from sequence_teach import Move, Position, View, bot
from sequence_teach.analysis.force import OverBudgetError, Search, within_reach
from sequence_teach.analysis.lines import (
    chip_counts,
    finishing_spaces,
    fours,
    opponents,
    spaces_of_lines,
)
from sequence_teach.analysis.odds import jacks_left, ready_spaces, threat, winning_spaces
from sequence_teach.analysis.solver import objection
from sequence_teach.bots.match import play_out
from sequence_teach.bots.steady import steady_moves
from sequence_teach.engine.board import CARD_MASK
from sequence_teach.engine.cards import JACKS, shuffled
from sequence_teach.puzzles.proof import Proof

FEWEST_PLAYS = 6
DEFEND_GAP = Fraction(8, 100)  # in the chance, between the best move and the next best
OUTS_GAP = 2  # in cards
REAL_DANGER = Fraction(1, 4)  # of losing on the next turn, which is what a jack is for
MOST_POSITIONS = 2500  # in a proof, so that judging feels instant
HOPELESS = Fraction(2, 5)  # a defence that leaves more than this is no pleasure to find
MOST_CHIPS = 62  # a fuller board is a chore to read; forced wins are too rare to be choosy
PLAYOUTS = 200
LEAST_GAIN = 0.02


def plays(moves: tuple[Move, ...]) -> set[Move]:
    """A play is a card and a space, whichever five it locks."""
    return {Move(move.card, move.space) for move in moves if move.space}


def steady_misses(proof: Proof) -> bool:
    return set(steady_moves(proof.view, Random())).isdisjoint(proof.answers)


def count_lures(proof: Proof) -> int:
    """How many other spaces offer a wrong play on somebody's three or four."""
    view, right = proof.view, {move.space for move in proof.answers}
    state = view.state
    theirs = {space for side in range(view.sides) for space in finishing_spaces(state, side)}
    own = len(fours(state, state.side))
    tempting = {
        move.space
        for move in proof.values
        if move.card not in JACKS
        and (move.space in theirs or len(fours(view.after(move).state, state.side)) > own)
    }
    return len(tempting - right)


def proofs(view: View, only_force: bool) -> Iterator[Proof]:
    goals = [] if only_force else [(goal, 1) for goal in _likely_goals(view)]
    with suppress(OverBudgetError):
        if turns := _forced_in(view):
            goals.append(("force", turns))
    for goal, turns in goals:
        with suppress(OverBudgetError):
            if objection(view, goal) is None:
                proof = Proof(view, goal, turns)
                if is_clear(proof) and is_sensible(proof):
                    yield proof


# These two spare most of the solving. They pass over a few puzzles, which does no harm.
def _likely_goals(view: View) -> Iterator[str]:
    state, can_score = view.state, ready_spaces(view)
    playable = sum(CARD_MASK[card] for card in set(view.hand)) & state.open_spaces
    if can_score:
        yield "score"
    if any(4 in chip_counts(state, side) for side in opponents(state)):
        yield "defend"
    elif not can_score and playable & spaces_of_lines(chip_counts(state, state.side), 3):
        yield "outs"


def _forced_in(view: View) -> int | None:
    if view.players > 2 or not within_reach(view, 3) or winning_spaces(view):
        return None
    needed, (wild, removing) = view.state.needs(view.state.side), jacks_left(view)
    for turns in 2, 3:
        # A wild jack stops a single threat, and a one-eyed jack any fork whose chip isn't locked.
        enough_lines = len(within_reach(view, turns)) >= needed + (wild > turns - 2)
        safe = ready_spaces(view) or removing <= turns - 2
        if enough_lines and safe and Search(MOST_POSITIONS).can_win(view, turns):
            return 2 if Search().can_win(view, 2) else turns
    return None


def is_clear(proof: Proof) -> bool:
    offered, right = plays(tuple(proof.values)), plays(proof.answers)
    ranked = sorted(set(proof.values.values()), reverse=True)
    gaps = {"defend": DEFEND_GAP, "outs": Fraction(OUTS_GAP, len(proof.view.unseen))}
    return (
        len(offered) >= FEWEST_PLAYS
        and 0 < 3 * len(right) <= len(offered)
        and ranked[0] - ranked[1] >= gaps.get(proof.goal, 1)
        and proof.looked_at <= MOST_POSITIONS
        and (len(proof.view.chips) <= MOST_CHIPS or proof.goal == "force")
    )


def is_sensible(proof: Proof) -> bool:
    """Whether the answer wins, or else neither wastes a jack nor overlooks a bigger danger."""
    view, after = proof.view, proof.after
    if proof.goal == "force" or after.winner:
        return True
    if proof.goal == "outs":
        plain = not any(move.card in JACKS for move in proof.answers)
        return plain and not _danger(after, winning_only=False)
    if proof.goal == "score":
        return not _danger(after)
    if _danger(after) > min(_danger(view.after(move)) for move in proof.values):
        return False
    if max(proof.values.values()) < 1 - HOPELESS:
        return False
    saved = _danger(view) - _danger(after)
    if proof.needs_jack:
        return saved >= REAL_DANGER
    can_score = any(len(view.after(m).sequences) > len(view.sequences) for m in proof.values)
    return bool(saved) or not can_score


def _danger(view: View, winning_only: bool = True) -> Fraction:
    """The chances, added up, that each other side holds a card to win with (or to score)."""
    total = Fraction(0)
    for seat in range(1, view.sides):
        found = threat(view, (view.seat + seat) % view.players)
        needed = view.state.needs(found.side) if winning_only else 1
        if max(found.spaces.values(), default=0) >= needed:
            total += found.chance
    return total


def rival_move(proof: Proof) -> Move | None:
    """What a sound player might do instead: `steady`'s move if that is wrong, or keep the jack."""
    view = proof.view
    if proof.goal == "force" or proof.after.winner:
        return None
    if not steady_misses(proof):
        if not proof.needs_jack:
            return None
        plain = tuple(card for card in view.hand if card not in JACKS)
        view = View(view.state, view.seat, plain, view.hand_sizes)
    return steady_moves(view, Random())[0]


def gain(position: Position, move: Move, instead: Move, first_seed: int = 0) -> float:
    """How much more often `move` wins, with `steady` playing on from the same hidden cards."""
    view, total = position.view(), 0
    for seed in range(first_seed, first_seed + PLAYOUTS):
        cards, size = shuffled(view.unseen, seed), len(view.hand)
        others = [cards[size * seat : size * (seat + 1)] for seat in range(view.players - 1)]
        dealt = Position(view.state, (view.hand, *others), cards[size * len(others) :], seed)
        for sign, first in (1, move), (-1, instead):
            end = play_out(dealt.play(first), [bot("steady", seed)] * view.sides)
            if end.winner == view.side:
                total += sign
    return total / PLAYOUTS
