"""A set of exercises on one board, with a dot for each. Every try is saved as it happens."""

from collections.abc import Callable

from ..engine.board import Space
from ..engine.rules import PRESETS
from .attempt import PAUSE, Attempt
from .course import CHAPTERS
from .exercise import ExerciseSet
from .progress.learner import stars_for
from .progress.store import Progress
from .screen import Button, Dot, Screen, Session
from .suits import Suits


class Lesson(Session):
    def __init__(self, exercises: ExerciseSet, progress: Progress | None = None) -> None:
        self.name, self.title, self.exercises = exercises.name, exercises.title, exercises.exercises
        self.progress = progress or Progress()
        self._resume()

    def refresh(self) -> None:
        if self._opened_for != (self.progress.me.id, self.progress.me.preset):
            self._resume()

    def click(self, space: Space) -> None:
        self._answer(lambda: self.attempt.click(space))

    def pick(self, place: int) -> None:
        self._answer(lambda: self.attempt.pick(place))

    def tick(self) -> None:
        self.attempt.tick()

    def press(self, action: str) -> None:
        places = {f"go {index}": index for index in range(len(self.exercises))}
        places["next"] = self._next()
        if action in places:
            self._open(places[action])
            self._save_place()
        elif action == "retry" and self.attempt.task.done:
            self._open(self.index)
        else:
            self._answer(lambda: self.attempt.press(action))

    def screen(self) -> Screen:
        attempt, task = self.attempt, self.attempt.task
        scene, busy = attempt.scene(), attempt.task.done
        onward = Button("next", "Next", primary=attempt.solved)
        if self._next() == self.index and self.exercises[self.index].id in self.progress.me.stars:
            # The browser handles this one: it scrolls past the board.
            onward = Button("read on", "Read on", primary=True)
        chapter = CHAPTERS.get(attempt.exercise.review)
        stars = stars_for(attempt.misses, attempt.hints, attempt.was_shown)
        return Screen(
            kind="lesson",
            scene=scene,
            title=self.title,
            task=attempt.exercise.steps[attempt.step].text,
            note=attempt.note,
            buttons=(
                Button("hint", "Hint 2" if attempt.hints_this_step else "Hint", enabled=not busy),
                Button("show", "Show me", enabled=not busy),
                Button("retry", "Try again", primary=task.failed),
                onward,
            ),
            choices=task.choices(),
            picked=task.picked(),
            pointed=task.pointed(),
            hand_label=task.goal.hand_label() if scene.hand else "",
            dots=tuple(map(self._dot, range(len(self.exercises)))),
            stars=stars if attempt.solved else 0,
            link=(f"See lesson {chapter.title}", chapter.link) if chapter and stars < 3 else None,
            cheer=attempt.cheer,
            pause=PAUSE if attempt.waiting else None,
        )

    def _resume(self) -> None:
        ids = [exercise.id for exercise in self.exercises]
        place = self.progress.me.places.get(self.name, "")
        self._open(ids.index(place) if place in ids else 0)

    def _open(self, index: int) -> None:
        me = self.progress.me
        self.index, self._opened_for = index, (me.id, me.preset)
        self._suits = Suits(self.exercises[index], PRESETS[me.preset])
        self.attempt = Attempt(self._suits.exercise)

    def _next(self) -> int:
        """The following exercise; from the last one, the first that is still unsolved."""
        if self.index + 1 < len(self.exercises):
            return self.index + 1
        stars = self.progress.me.stars
        return next((i for i, one in enumerate(self.exercises) if one.id not in stars), self.index)

    def _answer(self, act: Callable[[], None]) -> None:
        attempt = self.attempt
        misses, solved = attempt.misses, attempt.solved
        act()
        if (attempt.misses, attempt.solved) != (misses, solved):
            self._save_place()
            self.progress.save(
                "attempt",
                exercise=attempt.exercise.id,
                answers=[*map(self._suits.as_written, attempt.answers)],
                solved=attempt.solved,
                misses=misses,
                hints=attempt.hints,
                shown=attempt.was_shown,
            )

    def _save_place(self) -> None:
        me, exercise = self.progress.me, self.exercises[self.index].id
        if (me.last, me.places.get(self.name)) != (self.name, exercise):
            self.progress.save("place", set=self.name, exercise=exercise)
            # The first save may find that another notebook has already started this learner's log.
            self._opened_for = self.progress.me.id, self._opened_for[1]

    def _dot(self, index: int) -> Dot:
        stars = self.progress.me.stars.get(self.exercises[index].id, 0)
        return Dot("solved" if stars > 1 else "shown" if stars else "to do", index == self.index)
