"""A position to vote on: asking it, counting the votes, and showing them on the board."""

from collections import Counter
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace
from itertools import islice
from typing import Any

from ...drawing.scene import Scene, scene_of
from ...engine.board import LINES, SPACES
from ...engine.errors import SequenceError
from ...engine.notation import Move, read_move
from ...engine.position import Position
from ...engine.said import Said
from ...engine.table import side_name
from ...exercises.exercise import Exercise
from ...exercises.goals.moves import MoveGoal
from ...exercises.hand_notes import with_players
from ...language import ENGLISH, _, language, speaking
from ...progress.history import new_id
from ...puzzles import bank
from ...wording.moves import news
from ..assignment import Assignment, item_of
from ..posing import pose, solution_of, with_right_moves
from .plan import Played, Question


def ask(position: Position, task: str, seat: int | None = None) -> Question:
    """Of the hidden cards it has only the hand of `seat`, which is by default the one to move."""
    view = position.view(seat)
    stand_ins = iter(view.unseen)
    hands = [
        " ".join(view.hand if each == view.seat else islice(stand_ins, size))
        for each, size in enumerate(view.hand_sizes)
    ]
    return Question(new_id(), _with_hands(position, hands), view.seat, task)


def _with_hands(position: Position, hands: list[str]) -> dict[str, Any]:
    return position.to_dict() | {"hands": hands, "draw_pile": "", "seed": 0}


def can_vote_on(exercise: Exercise) -> bool:
    return isinstance(exercise.steps[0].asked_of(exercise.position.view()), MoveGoal)


def ask_about(exercise: Exercise) -> Question:
    with speaking(ENGLISH):
        posed = pose(exercise)
    return replace(
        ask(exercise.position, posed.task),
        marked=(*posed.scene.marks, *posed.scene.lines),
        aids=exercise.help != "none",
        cards_seen=exercise.cards_seen,
        about=exercise.id,
    )


def exercise_called(name: str, assignment: Assignment | None) -> Exercise | None:
    """One of the assignment's, or a puzzle."""
    if assignment and (item := assignment.items.get(name)):
        return item.exercise
    puzzle = bank.by_id().get(name)
    return item_of(puzzle).exercise if puzzle else None


def asked_again(question: Question) -> Question:
    """It has a new id, so that nobody's old vote counts."""
    return replace(question, id=new_id(), is_open=True, votes={})


def counted(question: Question, votes: Iterable[str]) -> Question:
    """With the most votes first. Anything but a legal move is left out."""
    legal = {str(move) for move in question.view.legal_moves()}
    tally = Counter(sorted(vote for vote in votes if vote in legal))
    return replace(question, is_open=False, votes=dict(tally.most_common()))


def revealed(question: Question, exercise: Exercise) -> Question:
    with speaking(ENGLISH):
        right, why = _answer_to(question, exercise)
    return replace(
        question,
        right=(*map(str, right),),
        why=why.text,
        named=(*why.named,),
        threats=(*why.threats,),
    )


def _answer_to(question: Question, exercise: Exercise) -> tuple[tuple[Move, ...], Said]:
    """It explains the right move that most pupils chose."""
    solution = solution_of(exercise, liked=map(read_move, question.votes))
    return solution.moves, Said(f"{solution.answer}.") + solution.why


def worded(question: Question, assignment: Assignment | None) -> Question:
    """In the reader's language, as far as their release can work its words out."""
    if language() == ENGLISH:
        return question
    with suppress(SequenceError):
        if not question.about:
            told = news_of(question.played, question.seat)
            return replace(question, task=_(question.task), news=told or question.news)
        exercise = exercise_called(question.about, assignment)
        if exercise and exercise.position.view() == question.view:
            why = _answer_to(question, exercise)[1].text if question.right else ""
            return replace(question, task=pose(exercise).task, why=why)
    return question


def as_played(before: Position, move: Move) -> Played:
    hands = [move.card or "" if seat == before.turn else "" for seat in range(len(before.hands))]
    return Played(_with_hands(before, hands), str(move))


def news_of(played: Iterable[Played], voters: int) -> str:
    said = []
    for one in played:
        before, move = Position.setup(**one.fields), read_move(one.move)
        # Translators: this fills {name} in sentences such as "{name} played the {card}."
        name = _("The class") if before.turn == voters else _("The computer")
        said.append(news(name, before.state, before.view().after(move).state, move))
    return " ".join(said)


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
    label = _("Our hand (we are {side})", side=side_name(question.view.side))
    return with_players(label, question.view) if question.cards_seen else label


def _on_the_board(names: Iterable[str]) -> list[str]:
    """A question comes from another server, so it might name anything."""
    return [name for name in names if name in LINES or name in SPACES]
