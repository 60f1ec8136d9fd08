"""The sums and functions that the maths and computing notebooks check, and each go at them."""

from collections.abc import Iterable
from enum import StrEnum, auto

from ..progress.events import Tried
from ..progress.learner import Learner
from ..progress.progress import Progress
from .chapters import BOT, CHANCES, PROGRAM, Chapter

NAMES: dict[Chapter, tuple[str, ...]] = {
    CHANCES: (
        "guess", "deals", "cards", "jacks", "unseen", "first", "second", "hold", "draw",
        "outs", "chance",
    ),
    PROGRAM: (
        "is_dead", "count_chips", "find_gap", "has_five", "column", "has_sequence",
        "copies_left", "count_outs", "chance_to_hold", "simulate",
    ),
    BOT: ("finisher", "builder", "blocker", "thrifty", "league"),
}  # fmt: skip
IDS = {name: f"{chapter.topic}/{name}" for chapter, names in NAMES.items() for name in names}


class Go(StrEnum):
    """The first of a go's stored answers. The second says what was tried."""

    RIGHT = auto()
    WRONG = auto()
    HINT = auto()
    SOLUTION = auto()


def record(progress: Progress, name: str, go: Go, tried: str = "") -> None:
    """It counts towards the learner's assignment. Running the same thing again saves nothing."""
    me, answers = progress.me, [go.value, tried]
    assignment = assignment_of(me)
    earlier = me.tries.get(IDS[name], [])
    if all((one.answers, one.assignment) != (answers, assignment) for one in earlier):
        misses = goes_at(me, name).count(Go.WRONG)
        progress.save(Tried(IDS[name], answers, go is Go.RIGHT, misses, 0, False, assignment))


def goes_at(learner: Learner, name: str) -> list[str]:
    return [str(one.answers[0]) for one in learner.tries.get(IDS[name], ()) if one.answers]


def is_done(learner: Learner, name: str) -> bool:
    """Each new assignment starts afresh, since only what is done for it counts."""
    assignment = assignment_of(learner)
    tries = learner.tries.get(IDS[name], ())
    return any(one.solved and one.assignment == assignment for one in tries)


def right_answers(learner: Learner, name: str) -> list[str]:
    return [str(one.answers[-1]) for one in learner.tries.get(IDS[name], ()) if one.solved]


def mark_of(goes: Iterable[str]) -> str:
    """As in the class report. It is blank until there has been a go."""
    goes = [*goes]
    if Go.RIGHT not in goes:
        return "✕" if Go.WRONG in goes else "?" if goes else ""
    before = goes[: goes.index(Go.RIGHT)]
    return "S" if Go.SOLUTION in before else "~" if before else "✓"


def assignment_of(learner: Learner) -> str:
    return next(reversed(learner.assignments), "")
