"""Judge saved answers again, with the same goals that the board used."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..exercises.attempt import Attempt
from ..exercises.exercise import Exercise
from .hand_in import Try

Answers = tuple[str, ...]
Result = Literal["first try", "solved later", "wrong", "skipped", "not done"]


class Marked(NamedTuple):
    result: Result
    mistakes: frozenset[Answers]  # each ends with its wrong answer


class Marker:
    """For one exercise. A class gives the same few answers, so each is worked out once."""

    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self._attempts: dict[Answers, Attempt] = {}
        self._judged: dict[Answers, tuple[bool, Answers]] = {}

    def mark(self, tries: Sequence[Try]) -> Marked:
        """Oldest first. What comes after it is solved doesn't count."""
        mistakes: set[Answers] = set()
        helped = False
        for one in tries:
            if one.answers not in self._judged:
                self._judged[one.answers] = self._judge(one.answers)
            solved, mistake = self._judged[one.answers]
            helped = helped or one.helped
            if solved:
                return Marked(
                    "solved later" if helped or mistakes else "first try", frozenset(mistakes)
                )
            if mistake:
                mistakes.add(mistake)
        return Marked(
            "wrong" if mistakes else "skipped" if tries else "not done", frozenset(mistakes)
        )

    def replay(self, right: Answers) -> Attempt:
        attempt = Attempt(self.exercise)
        for answer in right:
            attempt.give(answer)
            while attempt.waiting:
                attempt.tick()
        return attempt

    def _judge(self, answers: Answers) -> tuple[bool, Answers]:
        for count, answer in enumerate(answers):
            attempt = self._after(answers[:count])
            if attempt.solved:
                return True, ()
            if not attempt.task.accepts(answer):
                return False, answers[: count + 1]
        return self._after(answers).solved, ()

    def _after(self, right: Answers) -> Attempt:
        if right not in self._attempts:
            self._attempts[right] = self.replay(right)
        return self._attempts[right]
