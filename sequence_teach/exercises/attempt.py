"""One learner's go at one exercise, from its first step to solved."""

from collections.abc import Iterable
from copy import copy
from dataclasses import replace
from typing import Any

from ..bots import Bot
from ..drawing.scene import Scene, scene_of
from ..engine.board import Space
from ..engine.errors import SequenceError
from ..engine.said import Said
from ..engine.table import side_name
from ..language import _, capitalised
from ..ui.screen import Note
from ..wording.moves import cheer, news
from .exercise import Exercise
from .goals.base import Goal
from .goals.force import Force
from .tasks import Task, task_for

PAUSE = 1.6  # before each reply of the other side


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.position = exercise.position
        self.seat = exercise.position.turn
        self.step = self.misses = self.hints = self.hints_this_step = 0
        self.was_shown = False
        self.answers: list[str] = []  # the right ones so far, then the latest if it was wrong
        self._right: list[str] = []
        self._begin_step()

    @property
    def solved(self) -> bool:
        task = self.task
        if isinstance(task.goal, Force):
            return bool(task.done and task.after and task.after.winner)
        return task.done and self._last_step

    @property
    def _last_step(self) -> bool:
        return self.step == len(self.exercise.steps) - 1

    @property
    def waiting(self) -> bool:
        """A step is done, and the other seats are taking their turns."""
        return self.task.done and not self.solved

    @property
    def pause(self) -> float | None:
        return PAUSE if self.waiting or self.task.refutation else None

    @property
    def note(self) -> Note:
        note = self.task.note
        if self.solved:
            return replace(note, text=f"{note.text} {self.exercise.moral}".strip())
        return note

    @property
    def cheer(self) -> str:
        after = self.task.after
        return cheer(self.task.goal.state, after.state) if self.solved and after else ""

    @property
    def pointing(self) -> Said:
        """What the task and the note point at."""
        asking = self.position is self._step_start and not self.task.move
        return (
            Said(named=self.exercise.steps[self.step].point if asking else ()) + self.note.pointing
        )

    def scene(self) -> Scene:
        if self.position is self._step_start:
            return self.task.scene().showing(self.pointing)
        scene = scene_of(self.position, self.position.hands[self.seat], self.task.aids)
        scene = replace(scene, marks=self.task.marks, counts=self.task.counts)
        return scene.showing(self.pointing)

    def click(self, space: Space) -> None:
        if not self.task.done:
            self.task.click(space)
            self._follow_up()

    def pick(self, place: int) -> None:
        if not self.task.done and 0 <= place < len(self.task.goal.view.hand):
            self.task.pick(place)
            self._follow_up()

    def choose(self, value: Any) -> None:
        """A press on one of the task's `choices`."""
        self.task.choose(value)
        self._follow_up()

    @property
    def has_new_hint(self) -> bool:
        # Hints can be slow to work out, so a screen doesn't ask for them before the learner has.
        return not self.hints_this_step or self.hints_this_step < len(self._hints)

    @property
    def _hints(self) -> list[Said]:
        first, second = self.task.goal.hints()
        if own := self.exercise.steps[self.step].hint:
            first = Said(own)
        return [first] if second == first else [first, second]

    def hint(self) -> None:
        """The next hint, or else the last one again."""
        if self.has_new_hint:
            self.hints += 1
            self.hints_this_step += 1
        self.task.retry()
        self.task.note = Note.of(self._hints[self.hints_this_step - 1], "hint")

    def show(self) -> None:
        self.was_shown = True
        self.task.show()

    def retry(self) -> None:
        """Back to the start of this step. The hints that have been read stay read."""
        hints = self.hints_this_step
        self.answers = self._right
        self._begin(self.task.goal, Note(story) if (story := self.task.goal.story) else None)
        self.hints_this_step = hints

    def give(self, answer: str) -> None:
        self.task.give(answer)
        self._follow_up()

    def carried_on(self, right: Iterable[str]) -> "Attempt":
        """A copy, after those right answers and the other seats' replies."""
        attempt = copy(self)
        attempt.retry()  # which gives the copy a task of its own
        for answer in right:
            attempt.give(answer)
            while attempt.waiting:
                attempt.tick()
        return attempt

    def caught_up_with(self, earlier: "Attempt") -> "Attempt":
        """A copy of this new attempt, as far on as an earlier one at the same exercise."""
        attempt = self.carried_on(earlier._right) if earlier._right else copy(self)
        attempt.misses, attempt.hints = earlier.misses, earlier.hints
        attempt.was_shown = earlier.was_shown
        if attempt.position == earlier.position and not earlier.waiting:
            attempt.hints_this_step = earlier.hints_this_step
        return attempt

    def tick(self) -> None:
        task = self.task
        task.refute()
        if not self.waiting:
            return
        if isinstance(task.goal, Force) and task.move:
            goal = task.goal.sequel(task.move)
            self._begin(goal, Note.of(task.goal.recap(task.move) + goal.story, "right"))
            return
        before = self.position
        move = Bot("steady", seed=0).choose(before.view())
        self.position = before.play(move)
        name = capitalised(side_name(before.side_of(before.turn)))
        self.task.note = Note(news(name, before.state, self.position.state, move))
        self.task.marks = {}
        self._next_step_if_due()

    def _follow_up(self) -> None:
        task = self.task
        (answer, outcome), task.given = task.given or ("", None), None
        if outcome == "right":
            self.answers = self._right = [*self._right, answer]
        # Lessons invite the learner to try what is illegal. Only marked work counts it.
        elif outcome == "wrong" or (outcome == "illegal" and self.exercise.strict):
            self.answers, self.misses = [*self._right, answer], self.misses + 1
        # A card drawn at the very end would only spoil the count that the explanation quotes.
        counted = self.exercise.cards_seen and self._last_step and task.done
        if task.move and outcome == "right" and not counted:
            self.position = self.position.play(task.move)
            if not task.done:  # a free swap, which leaves the task still to do
                self._begin_step(task.note)
        self._next_step_if_due()

    def _next_step_if_due(self) -> None:
        if self.waiting and not self._last_step and self.position.turn == self.seat:
            self.step += 1
            # A later step's position isn't known when its file loads, so this is its check.
            if objection := self.exercise.steps[self.step].objection(self.position.view()):
                cannot = _("Task {number} can't be set.", number=self.step + 1)
                raise SequenceError(f"{cannot} {objection}")
            self._begin_step(self.task.note)

    def _begin_step(self, note: Note | None = None) -> None:
        self._begin(self.exercise.steps[self.step].asked_of(self.position.view()), note)

    def _begin(self, goal: Goal[Any], note: Note | None = None) -> None:
        self._step_start = self.position
        self.hints_this_step = 0
        self.task: Task = task_for(goal, self.exercise.help != "none", self.exercise.cards_seen)
        if self.exercise.help == "answer":
            self.task.show()
            self.task.note = replace(self.task.note, text="", tone="plain")  # the task has said it
        self.task.note = note or self.task.note
