"""A set of exercises on one board, with a dot for each."""

from dataclasses import replace

from ..progress.keeping import on_binder, saved_work
from ..progress.learner import stars_for
from ..progress.store import Progress
from ..ui.screen import READ_ON, Button, Dot, Screen
from .chapters import CHAPTERS
from .exercise import ExerciseSet, exercise_ids
from .session import Sitting


class Lesson(Sitting):
    def __init__(self, exercises: ExerciseSet, progress: Progress | None = None) -> None:
        self.name, self.title, self.exercises = exercises.name, exercises.title, exercises.exercises
        self.progress = progress or Progress()
        self._resume()

    def refresh(self) -> None:
        if self.opened_for != self.learner_now:
            self._resume()

    def press(self, action: str) -> None:
        places = {f"go {index}": index for index in range(len(self.exercises))}
        places["next"] = self._next()
        if action in places:
            self._open(places[action])
            self.save_place()
        else:
            super().press(action)

    def screen(self) -> Screen:
        attempt = self.attempt
        onward = Button("next", "Next", primary=attempt.solved)
        if self._next() == self.index and self.exercise.id in self.progress.me.stars:
            onward = READ_ON
        chapter = CHAPTERS.get(self.exercise.review)
        slipped = stars_for(attempt.misses, attempt.hints, attempt.was_shown) < 3
        screen = replace(
            self.attempt_screen(self.title, onward),
            dots=tuple(map(self._dot, range(len(self.exercises)))),
            link=(f"See lesson {chapter.title}", chapter.link) if chapter and slipped else None,
        )
        return self._offering_file(screen) if on_binder() and self._ends_lesson() else screen

    def _ends_lesson(self) -> bool:
        """Whether the learner has just solved the lesson's last exercise, or its last unsolved."""
        ids, stars = exercise_ids(self.name.partition("/")[0]), self.progress.me.stars
        if not self.attempt.solved or not ids or self._next() != self.index:
            return False
        return self.exercises[-1].id == ids[-1] or all(name in stars for name in ids)

    def _offering_file(self, screen: Screen) -> Screen:
        """In the place of the task and of the buttons that are spent, so that nothing moves."""
        return replace(
            screen,
            task="Save your work. It probably won't be here tomorrow.",
            buttons=tuple(button for button in screen.buttons if button.enabled),
            download=("Save my work", *saved_work(self.progress.me)),
        )

    def _resume(self) -> None:
        ids = [exercise.id for exercise in self.exercises]
        place = self.progress.me.places.get(self.name, "")
        self._open(ids.index(place) if place in ids else 0)

    def _open(self, index: int) -> None:
        self.index = index
        self.begin(self.exercises[index])

    def _next(self) -> int:
        """The following exercise; from the last one, the first that is still unsolved."""
        if self.index + 1 < len(self.exercises):
            return self.index + 1
        stars = self.progress.me.stars
        return next((i for i, one in enumerate(self.exercises) if one.id not in stars), self.index)

    def _dot(self, index: int) -> Dot:
        stars = self.progress.me.stars.get(self.exercises[index].id, 0)
        return Dot("solved" if stars > 1 else "shown" if stars else "to do", index == self.index)
