"""One learner's go at one exercise, from its first step to solved."""

from dataclasses import replace

from ..bots import Bot
from ..drawing.scene import Scene, scene_of
from ..engine.board import Space
from ..engine.position import Position
from .exercise import Exercise
from .screen import Note
from .tasks import Task, task_for
from .telling import cheer, report

PAUSE = 1.6  # before each reply of the other side


class Attempt:
    def __init__(self, exercise: Exercise) -> None:
        self.exercise = exercise
        self.position = exercise.position
        self.seat = exercise.position.turn
        self.step = 0
        self.was_shown = False
        self._begin_step()

    @property
    def solved(self) -> bool:
        return self.task.done and self.step == len(self.exercise.steps) - 1

    @property
    def waiting(self) -> bool:
        """A step is done, and the other seats are taking their turns."""
        return self.task.done and not self.solved

    @property
    def note(self) -> Note:
        note = self.task.note
        if self.solved:
            return replace(note, text=f"{note.text} {self.exercise.moral}".strip())
        return note

    @property
    def cheer(self) -> str:
        return cheer(self._step_start.state, self.position.state) if self.solved else ""

    def scene(self) -> Scene:
        if self.position is self._step_start:
            return self.task.scene()
        aids = self.task.aids
        scene = scene_of(self.position, self.position.hands[self.seat], aids)
        return replace(scene, marks=self.task.marks)

    def click(self, space: Space) -> None:
        if not self.task.done:
            self.task.click(space)
            self._follow_up()

    def pick(self, place: int) -> None:
        if not self.task.done:
            self.task.pick(place)

    def press(self, action: str) -> None:
        if self.task.done:
            return
        if action == "hint":
            self.task.retry()
            self.task.note = Note(self.task.goal.hints()[min(self.hints_used, 1)], "hint")
            self.hints_used += 1
        elif action == "show":
            self.was_shown = True
            self.task.show()
        elif action == "retry":
            self.task.retry()
        elif action in [button.action for button in self.task.choices()]:
            self.task.press(action)
            self._follow_up()

    def tick(self) -> None:
        if not self.waiting:
            return
        before = self.position
        move = Bot("steady", seed=0).choose(before.view())
        self.position = before.play(move)
        name = before.side_of(before.turn).title()
        self.task.note, self.task.marks = (
            Note(report(name, before.state, self.position.state, move)),
            {},
        )
        self._next_step_if_due()

    def _follow_up(self) -> None:
        if self.task.done:
            if self.task.move:
                self.position = self.position.play(self.task.move)
            self._next_step_if_due()

    def _next_step_if_due(self) -> None:
        if self.waiting and self.position.turn == self.seat:
            note = self.task.note
            self.step += 1
            self._begin_step()
            self.task.note = note

    def _begin_step(self) -> None:
        goal = self.exercise.steps[self.step].asked_of(self.position.view())
        self._step_start: Position = self.position
        self.hints_used = 0
        self.task: Task = task_for(goal, aids=self.exercise.help != "none")
        if self.exercise.help == "answer":
            self.task.show()
