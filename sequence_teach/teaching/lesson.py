"""A set of exercises on one board, with a dot for each."""

from ..engine.board import Space
from .attempt import PAUSE, Attempt
from .exercise import ExerciseSet
from .screen import Button, Dot, Screen, Session


class Lesson(Session):
    def __init__(self, exercises: ExerciseSet) -> None:
        self.title = exercises.title
        self.exercises = exercises.exercises
        self.shown: dict[int, bool] = {}  # for each one solved, whether it took "show me"
        self._open(0)

    def click(self, space: Space) -> None:
        self.attempt.click(space)
        self._keep_score()

    def pick(self, place: int) -> None:
        self.attempt.pick(place)

    def tick(self) -> None:
        self.attempt.tick()

    def press(self, action: str) -> None:
        places = {f"go {index}": index for index in range(len(self.exercises))}
        if action in places:
            self._open(places[action])
        elif action == "next":
            self._open(self._next())
        elif action == "retry" and not self.attempt.task.failed:
            self._open(self.index)
        else:
            self.attempt.press(action)
            self._keep_score()

    def screen(self) -> Screen:
        attempt, task = self.attempt, self.attempt.task
        scene, note, busy = attempt.scene(), attempt.note, attempt.task.done
        finished = len(self.shown) == len(self.exercises)
        onward = Button("next", "Next", primary=attempt.solved)
        if finished and attempt.solved:
            onward = Button(
                "read on", "Read on", primary=True
            )  # the browser scrolls past the board
        return Screen(
            scene=scene,
            title=self.title,
            task=attempt.exercise.steps[attempt.step].text,
            note=note,
            buttons=(
                Button("hint", "Hint 2" if attempt.hints_used else "Hint", enabled=not busy),
                Button("show", "Show me", enabled=not busy),
                Button("retry", "Try again", primary=task.failed),
                onward,
            ),
            choices=task.choices(),
            picked=task.picked(),
            pointed=task.pointed(),
            hand_label=f"Your hand (you are {task.goal.view.side})" if scene.hand else "",
            dots=tuple(map(self._dot, range(len(self.exercises)))),
            cheer=attempt.cheer,
            pause=PAUSE if attempt.waiting else None,
        )

    def _open(self, index: int) -> None:
        self.index = index
        self.attempt = Attempt(self.exercises[index])

    def _next(self) -> int:
        """The following exercise; from the last one, the first that was skipped."""
        if self.index + 1 < len(self.exercises):
            return self.index + 1
        return next((i for i in range(len(self.exercises)) if i not in self.shown), self.index)

    def _keep_score(self) -> None:
        if self.attempt.solved:
            self.shown[self.index] = self.attempt.was_shown and self.shown.get(self.index, True)

    def _dot(self, index: int) -> Dot:
        if index not in self.shown:
            return Dot("to do", index == self.index)
        return Dot("shown" if self.shown[index] else "solved", index == self.index)
