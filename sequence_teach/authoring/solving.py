"""What the solver makes of a step that is being written."""

import json
from functools import lru_cache
from typing import NamedTuple

from ..engine.board import SPACES, Space
from ..engine.errors import SequenceError
from ..exercises.exercise import Reading
from ..exercises.goals import GOALS, about_label
from ..exercises.goals.moves import MoveGoal
from ..exercises.step_table import FaultsError, Table, is_puzzle
from ..language import _, language, listing, ngettext
from ..puzzles.proving import NOTHING_TO_FIND, Prover, doubts_about, has_nothing_to_find
from ..puzzles.written_step import read_written
from ..wording.moves import in_words

_ONLY_WORDS = ("title", "text", "hint", "moral", "words")
_MOST_LISTED = 6


class Solved(NamedTuple):
    said: tuple[str, ...]  # the verdict, and then more about it
    fault: str = ""  # the field, if one is wrong
    right: tuple[Space, ...] = ()
    task: str = ""  # that a puzzle states for itself


def solve(table: Table) -> Solved:
    """Its words are set aside, so that typing them sets off no search."""
    bare = {key: value for key, value in table.items() if key not in _ONLY_WORDS}
    if "words" in table:
        bare["words"] = "…"
    elif "borrow" not in table and not is_puzzle(table):
        bare |= {"text": "…", "puzzle": False}
    return _solve(json.dumps(bare), language())


def fault_of(table: Table) -> str:
    """Why the step can't be used, or nothing if it can."""
    try:
        read_written(table, "draft")
    except FaultsError as error:
        return _in_the_editors_words(table, error).said[0]
    solved = solve(table)
    return solved.said[0] if solved.fault else ""


@lru_cache(maxsize=256)
def _solve(table: str, _language: str) -> Solved:
    """The language is there for the cache, since the verdict is in words."""
    try:
        step = read_written(json.loads(table), "draft")
    except FaultsError as error:
        return _in_the_editors_words(json.loads(table), error)
    if isinstance(step, Reading):
        return Solved((_("Pupils will see this board under your words."),))
    if fault := Prover().fault_in(step):
        return Solved((fault[1],), fault[0])
    exercise = step.exercise
    if has_nothing_to_find(exercise):
        return Solved((_(NOTHING_TO_FIND),), "goal")
    first = exercise.steps[0]
    goal = first.asked_of(exercise.position.view())
    answers = goal.right_answers
    if isinstance(goal, MoveGoal):
        plays = [*dict.fromkeys(in_words(goal.state, move) for move in answers)]
        # Translators: {answers} lists the right moves, and {right} is how many they are.
        verdict = ngettext(
            "Right: {answers} ({right} of {n} move).",
            "Right: {answers} ({right} of {n} moves).",
            len(goal.view.legal_moves()),
            answers=_some(plays),
            right=len(answers),
        )
        example = goal.example
        spaces = [move.space for move in answers]
    else:
        # Translators: {answers} lists the right answers to an exercise.
        verdict = _("Right: {answers}.", answers=_some([*map(goal.label, answers)]))
        example = answers[0]
        spaces = [*answers]
    said = verdict, str(goal.judge(example).why), *doubts_about(exercise)
    right = tuple(space for space in spaces if space in SPACES)
    return Solved(said, right=right, task=first.text if step.is_puzzle else "")


def _in_the_editors_words(table: Table, error: FaultsError) -> Solved:
    """It has boxes with questions, where a file has fields with names."""
    field, cause = next(iter(error.causes.items()))
    goal = str(table.get("goal"))
    if field == "about" and about_label(goal) and (read := GOALS[goal].read):
        # Translators: {label} is the label of a box, which asks what the task is about.
        cause = _("This goal needs to know one more thing. {label}.", label=about_label(goal))
        try:
            if table.get("about"):
                read(str(table["about"]))
        except SequenceError as unread:
            cause = str(unread)
    elif field == "then":
        # Translators: "More choices" is the label of a part of the form that folds away.
        cause += " " + _("Later tasks are under More choices.")
    elif field not in ("text", "words", "goal", "answers", "point", "fair"):
        # Translators: {field} is a name in a lesson's file, such as "hands". {cause} is a sentence.
        cause = _("In “{field}”: {cause}", field=field, cause=cause)
    return Solved((cause,), field)


def _some(names: list[str]) -> str:
    if len(names) > _MOST_LISTED:
        # Translators: the last item of a list of answers that is cut short: "a, b and 3 more".
        more = ngettext("{n} more", "{n} more", len(names) - _MOST_LISTED + 1)
        return listing([*names[: _MOST_LISTED - 1], more])
    return listing(names)
