"""A position to vote on: asking it, counting the votes, and showing them on the board."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import islice

from ...drawing.scene import Scene, scene_of
from ...engine.board import LINES, SPACES
from ...engine.notation import read_move
from ...engine.position import Position
from ...engine.said import Said
from ...exercises.exercise import Exercise
from ...exercises.goals.moves import MoveGoal
from ...exercises.hand_notes import with_players
from ...progress.history import new_id
from ..posing import pose, solution_of, with_right_moves
from .plan import Question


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
    posed = pose(exercise)
    return replace(
        ask(exercise.position, posed.task),
        marked=(*posed.scene.marks, *posed.scene.lines),
        aids=exercise.help != "none",
        cards_seen=exercise.cards_seen,
    )


def asked_again(question: Question) -> Question:
    """It has a new id, so that nobody's old vote counts."""
    return replace(question, id=new_id(), is_open=True, votes={})


def counted(question: Question, votes: Iterable[str]) -> Question:
    """With the most votes first. Anything but a legal move is left out."""
    legal = {str(move) for move in question.view.legal_moves()}
    tally = Counter(sorted(vote for vote in votes if vote in legal))
    return replace(question, is_open=False, votes=dict(tally.most_common()))


def revealed(question: Question, exercise: Exercise) -> Question:
    """It explains the right move that most pupils chose."""
    solution = solution_of(exercise, liked=map(read_move, question.votes))
    why = Said(f"{solution.answer}.") + solution.why
    return replace(
        question,
        right=(*map(str, solution.moves),),
        why=why.text,
        named=(*why.named,),
        threats=(*why.threats,),
    )


def scene_for(question: Question) -> Scene:
    """The board with the votes once they are counted, and then with the answer in their place."""
    view = question.view
    scene = scene_of(view, view.hand, question.aids).pointing_at(_on_the_board(question.marked))
    if question.right:
        why = Said("", _on_the_board(question.named), _on_the_board(question.threats))
        return with_right_moves(scene, view, [*map(read_move, question.right)], why)
    votes: Counter[str] = Counter()
    for move, count in question.votes.items():
        if space := read_move(move).space:
            votes[space] += count
    return replace(scene, votes=votes)


def hand_label(question: Question) -> str:
    label = f"Our hand (we are {question.view.side})"
    return with_players(label, question.view) if question.cards_seen else label


def _on_the_board(names: Iterable[str]) -> list[str]:
    """A question comes from another server, so it might name anything."""
    return [name for name in names if name in LINES or name in SPACES]
