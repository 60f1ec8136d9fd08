"""Give an answer the way a learner does: by clicks on a Session or on a board in a browser."""

from sequence_teach.engine.board import LINES
from sequence_teach.engine.notation import read_move
from sequence_teach.exercises.goals.cards import CardGoal
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.exercises.goals.pointing import PointGoal


def make_move(board, view, move):
    if move.card:
        board.pick(view.hand.index(move.card))
    if move.space:
        board.click(move.space)
    else:
        board.press(f"move {move}")
    if move.lines and not view.after(move).winner:
        ways = [m for m in view.legal_moves() if (m.card, m.space) == (move.card, move.space)]
        for space in locked(move):
            if len(kept := [way for way in ways if space in locked(way)]) < len(ways):
                board.click(space)
                ways = kept


def locked(move):
    return [space for line in move.lines for space in LINES[line]]


def give(board, goal, answer):
    if isinstance(goal, MoveGoal):
        make_move(board, goal.view, read_move(answer))
    elif isinstance(goal, PointGoal):
        board.click(answer)
    elif isinstance(goal, CardGoal):
        board.pick(goal.view.hand.index(answer))
    else:
        board.press(f"answer {answer}")


def solve_step(board, goal, answer=None):
    for each in (
        goal.answers if isinstance(goal, PointGoal | CardGoal) else [answer or goal.answers[0]]
    ):
        give(board, goal, each)


def is_fair(goal, answer):
    return isinstance(goal, MoveGoal) and goal.is_fair(read_move(answer))


def misses_at(goal):
    """The answers that would count against the learner."""
    return [each for each in goal.options() if each not in goal.answers and not is_fair(goal, each)]
