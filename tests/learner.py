"""Give an answer the way a learner does: by clicks on a Session or on a board in a browser."""

from sequence_teach.engine.notation import read_move
from sequence_teach.exercises.goals.cards import CardGoal
from sequence_teach.exercises.goals.moves import MoveGoal
from sequence_teach.exercises.goals.pointing import PointGoal
from sequence_teach.exercises.session import ExerciseSession
from tools.harness.clicks import make_move


def give(board, goal, answer):
    if isinstance(board, ExerciseSession):
        board.pass_over_words()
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


def ask_for(board, help):
    """A "hint", or "show", which the Hint button grows into after two hints."""
    for action in ("hint", "hint", "show") if help == "show" else (help,):
        board.press(action)
