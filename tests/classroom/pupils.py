"""Pupils who do an assignment by clicking on its board."""

from sequence_teach.classroom.assignment import from_code, join
from sequence_teach.classroom.hand_in import hand_in_of, write_hand_in
from sequence_teach.progress.progress import Progress

from ..boards import assignment_of
from ..learner import give, misses_at, solve_step

CODE = "7P1-P5H-XVP"  # lesson 12 and five puzzles
NEW_CODE = "MDB-JG2-Z3Z-HWT"  # the same choices, in the latest edition


def by_another(hand_in, learner, name):
    """The same answers, given by someone else."""
    tries = tuple(one._replace(id=f"{one.id} {learner}") for one in hand_in.tries)
    return hand_in._replace(learner=learner, name=name, tries=tries)


class Pupil:
    def __init__(self, name, assignment=None, progress=None):
        self.progress, self.assignment = progress or Progress(), assignment or from_code(CODE)
        self.progress.rename(name)
        join(self.progress, self.assignment)
        self.board = assignment_of(self.progress)

    def does(self, script):
        """For each exercise: r right, m miss and then right, h hint first, x miss, s skip."""
        board = self.board
        for letter in script:
            board.pass_over_words()
            if letter in "mx":
                goal = board.attempt.task.goal
                give(board, goal, misses_at(goal)[0])
                board.press("retry")
            if letter == "h":
                board.press("hint")
            while letter in "rmh" and not board.attempt.solved:
                solve_step(board, board.attempt.task.goal)
                while board.attempt.pause:
                    board.tick()
            board.press("skip" if letter in "xs" else "next")
        return self

    @property
    def hand_in(self):
        return hand_in_of(self.progress.me, self.assignment.key)

    @property
    def text(self):
        return write_hand_in(self.hand_in)
