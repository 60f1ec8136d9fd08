"""The board on which a pupil works through an assignment."""

from dataclasses import replace
from typing import Any

from ..exercises.session import Sitting, notice
from ..progress.store import Progress
from ..ui.screen import READ_ON, Button, Screen
from .assignment import Assignment, current
from .hand_in import solved_in


class Work(Sitting):
    saves_help_at_once = True

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self._resume()

    def refresh(self) -> None:
        if (self.opened_for, self.assignment) != (self.learner_now, self._wanted()):
            self._resume()

    def press(self, action: str) -> None:
        if self.assignment and action in ("skip", "next"):
            if self.exercise.id not in solved_in(self.progress.me, self.assignment):
                self.save("skip", exercise=self.exercise.id)
            self._open(self.assignment, after=self.exercise.id)
            self.save_place()
        elif action != "show":
            super().press(action)

    def save(self, kind: str, **fields: Any) -> None:
        if kind in ("attempt", "skip") and self.assignment:
            fields["assignment"] = self.assignment.key
        super().save(kind, **fields)

    def screen(self) -> Screen:
        if not self.assignment:
            return notice("Your exercises will appear here once you have given a name and a code.")
        me, items, attempt = self.progress.me, self.assignment.items, self.attempt
        done = solved_in(me, self.assignment)
        onward = Button("next", "Next", attempt.solved, enabled=self.exercise.id in done)
        if len(done) == len(items):
            onward = replace(READ_ON, label="Hand in")
        number = [*items].index(self.exercise.id) + 1
        screen = self.attempt_screen(f"{number}. {items[self.exercise.id].title}", onward)
        hint, _, retry, _ = screen.buttons
        skip = Button("skip", "Skip", enabled=not attempt.solved and len(items) > 1)
        return replace(
            screen,
            buttons=(hint, skip, retry, onward),
            banner=(me.name, f"{len(done)} of {len(items)}"),
        )

    def _wanted(self) -> Assignment | None:
        return current(self.progress.me) if self.progress.me.name else None

    def _resume(self) -> None:
        self.assignment, self.opened_for = self._wanted(), self.learner_now
        self.name = f"assignment/{self.assignment.key if self.assignment else ''}"
        self.idle = self.assignment is None
        if self.assignment:
            names, place = [*self.assignment.items], self.progress.me.places.get(self.name, "")
            self._open(
                self.assignment, after=names[names.index(place) - 1 if place in names else -1]
            )

    def _open(self, assignment: Assignment, after: str) -> None:
        """The next that is unsolved, going round again for those that were skipped."""
        names, done = [*assignment.items], solved_in(self.progress.me, assignment)
        cut = names.index(after) + 1
        order = names[cut:] + names[:cut]
        name = next((name for name in order if name not in done), order[0])
        self.begin(assignment.items[name].exercise)
