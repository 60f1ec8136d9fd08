"""Judge saved answers again, with the same goals that the board used."""

from collections.abc import Sequence
from typing import Literal, NamedTuple

from ..exercises.attempt import Attempt
from ..exercises.exercise import Exercise
from ..exercises.tasks import FindAll
from .hand_in import Try

Answers = tuple[str, ...]
Result = Literal["first try", "solved later", "wrong", "hint only", "skipped", "not done"]


class Marked(NamedTuple):
    result: Result
    mistakes: frozenset[Answers]  # each has the answers to the earlier steps, then the wrong one


class Marker:
    """For one exercise. A class gives the same few answers, so each is worked out once."""

    def __init__(self, exercise: Exercise) -> None:
        self._start = Attempt(exercise)
        self._attempts: dict[Answers, Attempt] = {(): self._start}
        self._judged: dict[Answers, tuple[bool, Answers]] = {}
        self._last_marks: dict[str, tuple[object, Marked]] = {}  # by pupil, with its tries

    def mark(self, *hand_ins: Sequence[Try]) -> Marked:
        """One pupil's result, from the tries in each of their hand-ins.

        Clocks can be wrong, so only the order within a hand-in matters. What comes after its first
        solve doesn't count, and whatever counts in one hand-in counts in the result.
        """
        counted = [one for tries in hand_ins for one in self.counted(tries)]
        verdicts = [self._judge(one.answers) for one in counted]
        mistakes = frozenset(mistake for _, mistake in verdicts if mistake)
        helped = any(one.helped for one in counted)
        if any(solved for solved, _ in verdicts):
            return Marked("solved later" if helped or mistakes else "first try", mistakes)
        if mistakes:
            return Marked("wrong", mistakes)
        return Marked("hint only" if helped else "skipped" if counted else "not done", mistakes)

    def mark_again(self, pupil: str, hand_ins: list[list[Try]]) -> Marked:
        """As `mark`, but at no cost if nothing has changed. A live grid asks at every answer."""
        if pupil not in self._last_marks or self._last_marks[pupil][0] != hand_ins:
            self._last_marks[pupil] = hand_ins, self.mark(*hand_ins)
        return self._last_marks[pupil][1]

    def replay(self, right: Answers) -> Attempt:
        return self._start.carried_on(right)

    def counted(self, tries: Sequence[Try]) -> list[Try]:
        """One hand-in's tries, up to its first solve."""
        first_hint = next((one for one in tries[:-1] if one.helped), None)
        counted = []
        for one in tries:
            if not self._judge(one.answers)[0]:
                counted.append(one)
            elif one is first_hint and isinstance(self._start.task, FindAll):
                # It is the press on Hint. Old hand-ins keep the finds that "Try again" took back.
                counted.append(one._replace(answers=()))
            else:
                return [*counted, one]
        return counted

    def _judge(self, answers: Answers) -> tuple[bool, Answers]:
        """Whether the answers solve it, and their mistake if they have one."""
        if answers not in self._judged:
            self._judged[answers] = self._follow(answers)
        return self._judged[answers]

    def _follow(self, answers: Answers) -> tuple[bool, Answers]:
        """Old hand-ins repeat finds, and can go on to a wrong one after the last is found."""
        right: Answers = ()
        found: set[str] = set()
        task, solved = self._start.task, False
        for answer in answers:
            if not task.accepts(answer):
                return False, (*right, answer)
            found.add(answer)
            if solved or (isinstance(task, FindAll) and len(found) < len(task.goal.answers)):
                continue
            further = (*right, *sorted(found))  # so that one replay serves every order of finds
            if further not in self._attempts:
                self._attempts[further] = self._attempts[right].carried_on(sorted(found))
            if not (solved := self._attempts[further].solved):
                right, task, found = further, self._attempts[further].task, set()
        return solved, ()
