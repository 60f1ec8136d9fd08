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
from ..engine.view import View
from ..exercises.attempt import Attempt
from ..exercises.exercise import Exercise
from ..exercises.jack_suits import Suits
from ..exercises.tasks import FindAll
from ..language import N_, Labels, _, listing, ngettext
from .puzzle import Puzzle
from .written_step import WrittenExercise, turns_of

FILE_BUDGET = 2 * BUDGET  # positions for all of a file's three-turn searches
MOST_WAYS = 3000  # right answers that are followed to a later task, in all of a file
_FITS_A_PHONE = 200  # characters
NO_COORDINATES = N_(
    "On a phone, a pupil's board has no letters or numbers. Mark the space instead of naming it."
)
NOTHING_TO_FIND = N_("Every move is right, so there is nothing to find.")

Cause = tuple[str, str]  # the field at fault, and why

_NO_SOLUTION = Labels(
    {
        "score": N_("There is no solution: no card in the hand completes a sequence."),
        "defend": N_(
            "There is no solution: whatever is played, the next opponent is sure to hold a card "
            "that finishes a five."
        ),
        "outs": N_(
            "There is no solution: no move leaves a five that a held or unseen card could finish."
        ),
        "force": N_("There is no solution: the opponent has a defence to every move."),
    }
)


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
            return "turns", ngettext(
                "Not searched: this file has used its limit of {n} position. "
                "Split it into smaller files.",
                "Not searched: this file has used its limit of {n} positions. "
                "Split it into smaller files.",
                FILE_BUDGET,
            )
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
                    return ngettext(
                        "There is over {n} way to reach this file's later tasks. "
                        "Give the earlier ones fewer right answers, or split the file.",
                        "There are over {n} ways to reach this file's later tasks. "
                        "Give the earlier ones fewer right answers, or split the file.",
                        MOST_WAYS,
                    )
                try:
                    further = attempt.carried_on(answers)
                except SequenceError as error:
                    moves = listing([*attempt.answers, *answers])
                    # Translators: "it" is an exercise. {moves} is such as "9D h5 and 3S c1".
                    return _("It goes wrong after {moves}.", moves=moves) + f" {error}"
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
        return "goal", _NO_SOLUTION[puzzle.goal]
    # For a `best` it is only a doubt, or another coach could stop a class's file from opening.
    if puzzle.goal != "best" and len(proof.answers) == len(proof.values):
        return "goal", _why_every_move_is_right(puzzle.goal, view)
    # The others apply whenever they have a solution.
    if puzzle.goal == "defend" and (cause := puzzle.step.objection(view)):
        return "goal", cause
    return None


def _why_every_move_is_right(goal: str, view: View) -> str:
    if goal != "defend":
        return _(NOTHING_TO_FIND)
    danger = threat(view, next_seat(view))
    if not danger.outs:
        return _("Every move is right: the next opponent has no five that it can finish.")
    spaces = listing(danger.spaces, "or")
    return _("Every move is right: none is best against a chip on {spaces}.", spaces=spaces)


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
        yield _too_few_discards(len(position.discards), len(position.chips))
    if view.hand_sizes[:2] == (1, 1):
        # Translators: `hands` is a field of a lesson's file, so it stays in English.
        yield _(
            "hands gives each seat one card. One hand of two is written {example}.",
            example='["9D 3S"]',
        )
    if len(view.hand) > view.state.table.hand_size:
        yield ngettext(
            "The hand has more than the {n} card of a real game.",
            "The hand has more than the {n} cards of a real game.",
            view.state.table.hand_size,
        )
    if has_nothing_to_find(exercise):
        # Translators: {example} is a line of a lesson's file.
        yield _(
            "Every move is right. To choose the right ones yourself, add {example}.",
            example='answers = ["9D h5"]',
        )
    turns = turns_of(first)
    if turns > 1 and Search(inf).can_win(view, turns - 1):
        yield ngettext("It can be won in one turn.", "It can be won in {spelled} turns.", turns - 1)
    chosen = first.answers if first.goal == "chosen" else ()
    if blunders := [move for move in chosen if opinion(view).grade(move) == "blunder"]:
        # Translators: {moves} is such as "9D h5" or "9D h5 or 3S c1".
        yield _("In a game, the coach would call {moves} a blunder.", moves=listing(blunders, "or"))
    if names_a_space(f"{first.text} {first.hint} {exercise.moral}"):
        yield _(NO_COORDINATES)
    if len(first.text) > _FITS_A_PHONE and not first.is_puzzle:
        yield _("The task is long, so a phone has to scroll it. Could some be a step of words?")


def _too_few_discards(cards: int, chips: int) -> str:
    if cards:
        # Translators: `discards` is a field of a lesson's file, so it stays in English.
        # {chips} is 3 or more.
        count = ngettext(
            "discards has one card for {chips} chips.",
            "discards has {spelled} cards for {chips} chips.",
            cards,
            chips=chips,
        )
    else:
        # Translators: `discards` is a field of a lesson's file, so it stays in English.
        count = ngettext(
            "discards has no cards for {n} chip.", "discards has no cards for {n} chips.", chips
        )
    # Translators: "it" is the list of discards in a lesson's file.
    rule = _("Once given, it must list every card that has gone, the chips' own too.")
    return f"{count} {rule}"
