"""A position to vote on: asking it, counting the votes, and showing them on the board."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ...drawing.scene import Mark, Scene, scene_of
from ...engine.board import LINES, SPACES
from ...engine.notation import Move, read_move
from ...engine.position import Position
from ...engine.said import Said
from ...engine.words import listing
from ...exercises.attempt import Attempt
from ...exercises.exercise import Exercise
from ...exercises.goals.force import Force
from ...exercises.goals.moves import MoveGoal
from ...progress.history import new_id
from ...wording.moves import in_words
from .plan import Question

_MOST_NAMED = 3  # of the right moves


def ask(position: Position, task: str, news: str = "", seat: int | None = None) -> Question:
    """Of the hidden cards it has only the hand of `seat`, which is by default the one to move."""
    view = position.view(seat)
    stand_ins = iter(view.unseen)
    hands = [
        " ".join(view.hand if each == view.seat else islice(stand_ins, size))
        for each, size in enumerate(view.hand_sizes)
    ]
    fields = position.to_dict() | {"hands": hands, "draw_pile": "", "seed": 0}
    return Question(new_id(), fields, view.seat, task, news)


def can_vote_on(exercise: Exercise) -> bool:
    return isinstance(exercise.steps[0].asked_of(exercise.position.view()), MoveGoal)


def ask_about(exercise: Exercise) -> Question:
    task, goal = exercise.steps[0].text, Attempt(exercise).task.goal
    first_only = isinstance(goal, Force)
    return ask(exercise.position, f"{task} Give your first move." if first_only else task)


def counted(question: Question, votes: Iterable[str]) -> Question:
    """With the most votes first. Anything but a legal move is left out."""
    legal = {str(move) for move in question.view.legal_moves()}
    tally = Counter(sorted(vote for vote in votes if vote in legal))
    return replace(question, is_open=False, votes=dict(tally.most_common()))


def revealed(question: Question, exercise: Exercise) -> Question:
    """It explains the right move that most pupils chose."""
    goal, view = Attempt(exercise).task.goal, exercise.position.view()
    assert isinstance(goal, MoveGoal)
    liked = [move for move in map(read_move, question.votes) if goal.is_right(move)]
    right = [*dict.fromkeys([*liked, goal.example, *goal.right_answers])]
    names = [*dict.fromkeys(in_words(view.state, move) for move in right)]
    if len(names) > _MOST_NAMED:
        names = [*names[: _MOST_NAMED - 1], f"{len(names) - _MOST_NAMED + 1} others"]
    why = Said(f"{listing(names, 'or')}.") + goal.judge(right[0]).why
    return replace(
        question,
        right=(*map(str, right),),
        why=why.text,
        named=(*why.named,),
        threats=(*why.threats,),
    )


def scene_for(question: Question) -> Scene:
    """The board with whatever has been counted and revealed."""
    view = question.view
    votes: Counter[str] = Counter()
    for move, count in question.votes.items():
        if space := read_move(move).space:
            votes[space] += count
    right: Iterable[Move] = map(read_move, question.right)
    marks = {move.space: Mark.RIGHT for move in right if move.space}
    scene = replace(scene_of(view, view.hand), votes=votes, marks=marks)
    return scene.showing(Said("", _on_the_board(question.named), _on_the_board(question.threats)))


def _on_the_board(names: Iterable[str]) -> list[str]:
    """A question comes from another server, so it might name anything."""
    return [name for name in names if name in LINES or name in SPACES]
