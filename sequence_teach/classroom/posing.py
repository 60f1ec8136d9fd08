"""An exercise away from its live board: the question by itself, and then its solution.

The desk, a vote, the projector page and paper all show these. Each has only the first step.
"""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import NamedTuple

from ..drawing.scene import Mark, Scene
from ..engine.board import SPACES
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..exercises.attempt import Attempt
from ..exercises.exercise import Exercise
from ..exercises.goals.by_the_card import ByTheCard
from ..exercises.goals.force import Force
from ..exercises.goals.moves import MoveGoal
from ..exercises.goals.questions import Question
from ..exercises.hand_notes import cards_seen, hand_label
from ..language import _, listing, ngettext
from ..ui.screen import Tab
from ..wording.family_card import family_card

_MOST_REASONS = 3  # when there are several things to find
_MOST_NAMED = 4  # of the other right moves


class Posed(NamedTuple):
    """Nothing in it tells the answer."""

    task: str
    scene: Scene
    hand_label: str
    options: list[str]
    seen: Tab | None


class Solution(NamedTuple):
    answer: str
    why: Said  # never says that the reader played it
    scene: Scene  # with all that the task and `why` point at
    moves: tuple[Move, ...] = ()  # the right ones, of which the first is the one explained


def pose(exercise: Exercise) -> Posed:
    attempt = Attempt(exercise)
    goal, task = attempt.task.goal, Said(exercise.steps[0].text)
    if isinstance(goal, Force):
        task += _("Give your first move.")
    if isinstance(goal, ByTheCard):
        *rules, _tie_break = family_card(goal.view.rules)
        titles = (f"{n}\N{NO-BREAK SPACE}{title}" for n, (title, _words) in enumerate(rules, 1))
        # Translators: The "Beat your family" card. {rules} are its rules' numbers and titles.
        task += _("The card says: {rules}.", rules=", ".join(titles))
    return Posed(
        task.text,
        attempt.scene(),
        hand_label(attempt),
        [*goal.labels.values()] if isinstance(goal, Question) else [],
        cards_seen(goal.view, goal.asks_for_jacks) if exercise.cards_seen else None,
    )


def solution_of(exercise: Exercise, liked: Iterable[Move] = ()) -> Solution:
    """Of several right moves it explains the first that is `liked`."""
    solution = _solution(exercise, liked)
    if exercise.is_ours or exercise.steps[1:]:
        return solution
    return solution._replace(why=solution.why + exercise.moral)  # a teacher's own explanation


def _solution(exercise: Exercise, liked: Iterable[Move]) -> Solution:
    attempt = Attempt(exercise)
    goal = attempt.task.goal
    if isinstance(goal, MoveGoal):
        return _right_move(goal, attempt.scene(), liked)
    reasons: dict[str, Said] = {}
    answers = defaultdict(list)  # by their reason
    for answer in goal.right_answers:
        why = goal.judge(answer).why
        reasons[why.text] = replace(reasons.get(why.text, Said()) + why, text=why.text)
        answers[why.text].append(goal.label(answer))
        attempt.task.give(str(answer))
    if len(reasons) > 1 and goal.right_answers[0] in SPACES:  # a reason says only "that space"
        reasons = {
            text: replace(
                one, text=_("{label}: {value}", label=listing(answers[text]), value=text).strip()
            )
            for text, one in reasons.items()
        }
    why = sum([*reasons.values()][:_MOST_REASONS], Said())
    scene = attempt.task.scene().showing(why).pointing_at(exercise.steps[0].point)
    return Solution(listing(map(goal.label, goal.right_answers)), why, scene)


def with_right_moves(posed: Scene, view: View, right: Sequence[Move], why: Said) -> Scene:
    """The first is played, since `why` speaks of the board after it. The rest are ticked."""
    after, space = view.after(right[0]), right[0].space
    ticked = {space: Mark.RIGHT} if space else {}
    scene = replace(
        posed, chips=after.chips, sequences=after.sequences, last=space, marks=ticked, lines={}
    )
    scene = scene.showing(why).pointing_at([*posed.marks, *posed.lines])
    return scene.pointing_at((move.space for move in right if move.space), Mark.RIGHT)


def _right_move(goal: MoveGoal, posed: Scene, liked: Iterable[Move]) -> Solution:
    right = (*dict.fromkeys([*filter(goal.is_right, liked), goal.example, *goal.right_answers]),)
    answer, *others = map(goal.label, right)
    why = goal.explain_to_anyone(right[0])
    if len(others) > _MOST_NAMED:
        named = _MOST_NAMED - 1
        # Translators: It ends a list of moves: "7♥ on d6, 2♣ on a3 and 5 other moves".
        others[named:] = [ngettext("{n} other move", "{n} other moves", len(others) - named)]
    if others:
        why += _("Also right: {moves}.", moves=listing(others))
    scene = with_right_moves(posed, goal.view, right, why)
    return Solution(answer, why, replace(scene, counts=goal.counts(right[0], True)), right)
