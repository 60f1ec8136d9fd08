"""Solve what a teacher has written, to find what would stop a learner, and what may be a slip."""

import re
from collections.abc import Iterator
from math import inf

from ..analysis.force import BUDGET, OverBudgetError, Search
from ..analysis.odds import next_seat, threat
from ..analysis.solver import objection
from ..coach.opinion import opinion
from ..engine.errors import SequenceError
from ..engine.rules import PRESETS
from ..engine.words import counted, listing
from ..exercises.attempt import Attempt
from ..exercises.exercise import Exercise
from ..exercises.jack_suits import Suits
from ..exercises.tasks import FindAll
from .puzzle import Puzzle
from .written_step import WrittenExercise, turns_of

FILE_BUDGET = 2 * BUDGET  # positions for all of a file's three-turn searches
MOST_WAYS = 3000  # right answers that are followed to a later task, in all of a file
_FITS_A_PHONE = 200  # characters
NO_COORDINATES = (
    "On a phone, a pupil's board has no letters or numbers. Mark the space instead of naming it."
)

Cause = tuple[str, str]  # the field at fault, and why

_NO_SOLUTION = {
    "score": "no card in the hand completes a sequence",
    "defend": "whatever is played, the next opponent is sure to hold a card that finishes a five",
    "outs": "no move leaves a five that a held or unseen card could finish",
    "force": "the opponent has a defence to every move",
}


class Prover:
    """For the exercises of one file, which share its limits."""

    def __init__(self) -> None:
        self._searched = self._followed = 0

    def fault_in(self, own: WrittenExercise) -> Cause | None:
        puzzle, view = own.puzzle, own.as_written.position.view()
        if view.is_over and own.as_written.steps[0].goal in ("force", "best"):
            return objection(view, "best")
        if puzzle and own.is_puzzle and (unfair := objection(view, puzzle.goal)):
            return unfair
        if puzzle and puzzle.turns == 3 and (too_deep := self._search(puzzle)):
            return too_deep
        if puzzle and own.is_puzzle:
            return fault_in(puzzle)
        if cause := own.exercise.steps[0].objection(view):
            return "goal", cause
        suited = (Suits(own.exercise, rules).exercise for rules in PRESETS.values())
        for exercise in dict.fromkeys(suited) if own.exercise.steps[1:] else ():
            if cause := self._later_fault(exercise):
                return "then", cause
        return None

    def _search(self, puzzle: Puzzle) -> Cause | None:
        if self._searched > FILE_BUDGET:
            cause = f"Not searched: this file has used its limit of {FILE_BUDGET:,} positions."
            return "turns", f"{cause} Split it into smaller files."
        try:
            self._searched += puzzle.proof.looked_at
        except OverBudgetError as error:
            self._searched += BUDGET
            return "turns", str(error)
        return None

    def _later_fault(self, exercise: Exercise) -> str:
        """Each later task has to make sense after every right way of reaching it."""
        waiting, seen = [Attempt(exercise)], set()
        while waiting:
            attempt = waiting.pop()
            for answers in _right_ways(attempt):
                self._followed += 1
                if self._followed > MOST_WAYS:
                    return (
                        f"There are over {MOST_WAYS:,} ways to reach this file's later tasks. "
                        "Give the earlier ones fewer right answers, or split the file."
                    )
                try:
                    further = attempt.carried_on(answers)
                except SequenceError as error:
                    return f"It goes wrong after {listing([*attempt.answers, *answers])}. {error}"
                reached = further.step, further.position
                if further.step < len(exercise.steps) - 1 and reached not in seen:
                    seen.add(reached)
                    waiting.append(further)
        return ""


def _right_ways(attempt: Attempt) -> list[tuple[str, ...]]:
    task = attempt.task
    if isinstance(task, FindAll):
        return [task.goal.answers]
    legal = map(str, task.goal.view.legal_moves())  # a free swap is no mistake either
    return [(one,) for one in dict.fromkeys([*task.goal.answers, *filter(task.accepts, legal)])]


def fault_in(puzzle: Puzzle) -> Cause | None:
    """The fault found by solving a puzzle, such as having no solution, or None."""
    view = puzzle.position.view()
    if unfair := objection(view, puzzle.goal):
        return unfair
    try:
        proof = puzzle.proof
    except OverBudgetError as error:
        return "turns", str(error)
    if not proof.answers:
        return "goal", f"There is no solution: {_NO_SOLUTION[puzzle.goal]}."
    # For a `best` it is only a doubt, or another coach could stop a class's file from opening.
    if puzzle.goal != "best" and len(proof.answers) == len(proof.values):
        why = ", so there is nothing to find"
        if puzzle.goal == "defend":
            danger = threat(view, next_seat(view))
            why = ": the next opponent has no five that it can finish"
            if danger.outs:
                why = f": none is best against a chip on {listing(danger.spaces, 'or')}"
        return "goal", f"Every move is right{why}."
    # The others apply whenever they have a solution.
    if puzzle.goal == "defend" and (cause := puzzle.step.objection(view)):
        return "goal", cause
    return None


def has_nothing_to_find(exercise: Exercise) -> bool:
    """Whether it asks for the best move, and every move counts as that."""
    first = exercise.steps[0]
    return first.goal == "best" and len(first.answers) == len(exercise.position.legal_moves())


def names_a_space(words: str) -> bool:
    return bool(re.search(r"\b[a-j](10|[1-9])\b", words))


def doubts_about(exercise: Exercise) -> Iterator[str]:
    """Notes on anything in a sound exercise that is allowed, but is probably a slip."""
    position, view, first = exercise.position, exercise.position.view(), exercise.steps[0]
    counts_cards = exercise.cards_seen and first.goal != "score"
    if counts_cards and 2 * len(position.discards) < len(position.chips):
        yield (
            f"discards has {counted(len(position.discards), 'card')} for {len(position.chips)} "
            "chips. Once given, it must list every card that has gone, the chips' own too."
        )
    if view.hand_sizes[:2] == (1, 1):
        yield 'hands gives each seat one card. One hand of two is written ["9D 3S"].'
    if len(view.hand) > view.state.table.hand_size:
        yield f"The hand has more than the {view.state.table.hand_size} cards of a real game."
    if has_nothing_to_find(exercise):
        yield 'Every move is right. To choose the right ones yourself, add answers = ["9D h5"].'
    turns = turns_of(first)
    if turns > 1 and Search(inf).can_win(view, turns - 1):
        yield f"It can be won in {counted(turns - 1, 'turn')}."
    chosen = first.answers if first.goal == "chosen" else ()
    if blunders := [move for move in chosen if opinion(view).grade(move) == "blunder"]:
        yield f"In a game, the coach would call {listing(blunders, 'or')} a blunder."
    if names_a_space(f"{first.text} {first.hint} {exercise.moral}"):
        yield NO_COORDINATES
    if len(first.text) > _FITS_A_PHONE and not first.is_puzzle:
        yield "The task is long, so a phone has to scroll it. Could some be a step of words?"
