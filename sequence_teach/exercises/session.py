"""A board with one exercise on it at a time. Every try is saved as it happens."""

from collections import Counter
from collections.abc import Callable

from ..analysis.odds import jacks_left, next_seat
from ..drawing.scene import Scene
from ..engine.board import Space
from ..engine.cards import CARDS, pretty
from ..engine.rules import PRESETS, Rules
from ..engine.view import View
from ..progress.learner import stars_for
from ..ui.screen import Button, Note, Screen, Session, Tab
from ..wording.house_rules import table_name
from .attempt import Attempt
from .exercise import Exercise
from .jack_suits import Suits


class Sitting(Session):
    idle = False  # there is no exercise to show
    saves_help_at_once = False  # or else a reload after a peek would pass for a first try

    def click(self, space: Space) -> None:
        self.answer(lambda: self.attempt.click(space))

    def pick(self, place: int) -> None:
        self.answer(lambda: self.attempt.pick(place))

    def tick(self) -> None:
        if not self.idle:
            self.attempt.tick()

    def press(self, action: str) -> None:
        if action == "retry" and not self.idle and self.attempt.task.done:
            self.begin(self.exercise)
        else:
            self.answer(lambda: self.attempt.press(action))

    def begin(self, exercise: Exercise) -> None:
        self.exercise, self.opened_for = exercise, self.learner_now
        self._suits = Suits(exercise, self.table_rules())
        self.attempt = Attempt(self._suits.exercise)

    def table_rules(self) -> Rules:
        """Whose wild jacks the exercise is shown with."""
        return PRESETS[self.progress.me.preset]

    def answer(self, act: Callable[[], None]) -> None:
        if self.idle:
            return
        attempt = self.attempt
        misses, before = attempt.misses, self._worth_saving()
        act()
        if self._worth_saving() != before:
            self.save_place()
            self.save(
                "attempt",
                exercise=attempt.exercise.id,
                answers=[*map(self._suits.as_written, attempt.answers)],
                solved=attempt.solved,
                misses=misses,
                hints=attempt.hints,
                shown=attempt.was_shown,
            )

    def _worth_saving(self) -> tuple[object, ...]:
        """An attempt is saved whenever this changes."""
        attempt = self.attempt
        helped = self.saves_help_at_once and (attempt.hints > 0 or attempt.was_shown)
        return attempt.misses, attempt.solved, helped

    def save_place(self) -> None:
        me = self.progress.me
        if (me.last, me.places.get(self.name)) != (self.name, self.exercise.id):
            self.save("place", set=self.name, exercise=self.exercise.id)

    def attempt_screen(self, title: str, onward: Button) -> Screen:
        attempt, task = self.attempt, self.attempt.task
        scene, busy, counting = attempt.scene(), task.done, self.exercise.cards_seen
        stars = stars_for(attempt.misses, attempt.hints, attempt.was_shown)
        return Screen(
            kind="puzzle" if counting else "lesson",
            scene=scene,
            title=title,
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
            hand_label=hand_label(attempt) if scene.hand else "",
            tabs=(cards_seen(task.goal.view, task.goal.asks_for_jacks),) if counting else (),
            stars=stars if attempt.solved else 0,
            cheer=attempt.cheer,
            pause=attempt.pause,
        )


def notice(text: str, *buttons: Button) -> Screen:
    return Screen("notice", Scene(), "", "", Note(text), buttons)


def hand_label(attempt: Attempt) -> str:
    goal = attempt.task.goal
    table = f" · {table_name(goal.view.players, goal.view.sides)}"
    return goal.hand_label() + table * (attempt.exercise.cards_seen and goal.view.players > 2)


def cards_seen(view: View, hide_jacks: bool = False) -> Tab:
    """All that a proof relies on besides the board."""
    seen, (wild, removing) = Counter(view.hand + view.discards), jacks_left(view)
    rival = next_seat(view)
    jacks = "" if hide_jacks else f" Jacks left: {wild} two-eyed, {removing} one-eyed."
    rows = (
        "Played or in your hand: one copy (half gold), or both (grey).",
        f"{len(view.unseen)} unseen.{jacks} "
        f"{view.side_of(rival).title()} holds {view.hand_sizes[rival]}.",
    )
    return Tab("Cards seen", rows, {pretty(card): seen[card] for card in CARDS})
