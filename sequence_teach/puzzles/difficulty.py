"""How hard a puzzle is likely to be, from which rules of thumb and which opponents get it wrong."""

from collections.abc import Sequence
from random import Random
from statistics import fmean

from ..bots import STRATEGIES
from ..engine.notation import Move
from ..language import pgettext
from .proof import Proof
from .rules_of_thumb import RULES_OF_THUMB, fullest_line, own_fullest_line, their_fullest_line

CROWDED = 44  # chips
_MANY, _FEW = 3.0, 1.1  # of the nine rules and opponents, each by its chance of being right
_TRIES = 10  # for an opponent that plays partly at random


def level_names() -> tuple[str, ...]:
    """The names of the difficulties, from 1 up."""
    return (
        pgettext("a puzzle's difficulty", "Beginner"),
        pgettext("a puzzle's difficulty", "Easy"),
        pgettext("a puzzle's difficulty", "Medium"),
        pgettext("a puzzle's difficulty", "Hard"),
        pgettext("a puzzle's difficulty", "Expert"),
    )


def difficulty_of(proof: Proof) -> int:
    """From 1 to 5. It is an estimate, and doesn't come from people's tries."""
    if not proof.answers:
        return 1
    level = level_by_solvers(proof)
    # A rule of thumb never loses its way among the chips or the replies, but a person does.
    if proof.goal == "force":
        return max(level, 3)
    return level + (level < 3 and len(proof.view.chips) > CROWDED)


def level_by_solvers(proof: Proof) -> int:
    """Ratings are worked out from this, so changing it would change what learners have earned."""
    view = proof.view
    if proof.goal == "best":
        fullest = max(share_right(proof, rule(view)) for rule in (fullest_line, own_fullest_line))
    else:
        rule = their_fullest_line if proof.goal == "defend" else own_fullest_line
        fullest = share_right(proof, rule(view))
    if fullest > 0.5:
        is_one_step = proof.goal not in ("best", "force")  # those take weighing up, or a plan
        return 1 if is_one_step and _share_of_rung("beginner", proof) > 0.5 else 2
    solvers = sum(share_right(proof, rule(view)) for rule in RULES_OF_THUMB.values())
    solvers += _share_of_rung("beginner", proof) + _share_of_rung("casual", proof)
    if fullest > 0.25 or solvers >= _MANY:
        return 3
    return 4 if solvers >= _FEW else 5


def share_right(proof: Proof, moves: Sequence[Move]) -> float:
    """The chance of solving it by picking one of these moves at random."""
    return fmean([move in proof.answers for move in moves] or [0])


def _share_of_rung(rung: str, proof: Proof) -> float:
    tries = (STRATEGIES[rung](proof.view, Random(seed)) for seed in range(_TRIES))
    return fmean(share_right(proof, moves) for moves in tries)
