"""One step of an exercise being worked on: a class for each way of answering."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace

from ..drawing.scene import Mark, Scene, scene_of
from ..engine.board import Space
from ..engine.cards import pretty
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.words import spelled
from .goals.base import Goal, Verdict
from .goals.moves import MoveGoal
from .goals.pointing import PointGoal
from .goals.questions import Question
from .picker import Picker
from .screen import Button, Note


class Task(ABC):
    def __init__(self, goal: Goal, aids: bool) -> None:
        self.goal = goal
        self.aids = aids
        self.note = Note()
        self.marks: dict[Space, Mark] = {}
        self.done = False
        self.failed = False  # a wrong answer is on show, until "try again"
        self.shown = False
        self.move: Move | None = None  # the last one made, right or wrong

    @abstractmethod
    def click(self, space: Space) -> None: ...

    def pick(self, place: int) -> None:
        """A click on a card. Outside a move it does nothing but name the card."""
        hand = self.goal.view.hand
        if 0 <= place < len(hand):
            self.note = Note(f"That is your {pretty(hand[place])}. {self.instruction()}")

    @abstractmethod
    def instruction(self) -> str: ...

    def press(self, action: str) -> None:  # noqa: B027
        """A click on one of `choices`."""

    def choices(self) -> tuple[Button, ...]:
        return ()

    def picked(self) -> tuple[int, ...]:
        return ()

    def pointed(self) -> tuple[int, ...]:
        return ()

    def show(self) -> None:
        self.retry()
        self.shown, self.note = True, Note(self.goal.solution(), "hint")

    def retry(self) -> None:
        self.failed, self.note, self.marks, self.move = False, Note(), {}, None

    def scene(self) -> Scene:
        view = self.goal.view
        scene = scene_of(view, view.hand, self.aids)
        return replace(scene, marks=self._noted() | self.marks, trail=self.goal.trail())

    def _noted(self) -> dict[Space, Mark]:
        return dict.fromkeys(self.goal.noted(), Mark.NOTED)

    def _settle(self, verdict: Verdict) -> None:
        self.done, self.failed, self.marks = verdict.right, not verdict.right, verdict.marks
        self.note = Note(verdict.text, "right" if verdict.right else "wrong")


class MoveTask(Task):
    goal: MoveGoal

    def __init__(self, goal: MoveGoal, aids: bool) -> None:
        super().__init__(goal, aids)
        self.picker = Picker(goal.view, aids)

    def click(self, space: Space) -> None:
        self._attempt(lambda: self.picker.click(space), space)

    def press(self, action: str) -> None:
        self._attempt(lambda: self.picker.press(action), None)

    def pick(self, place: int) -> None:
        self.retry()
        self.picker.pick(place)
        self.note = Note(self.picker.prompt())

    def instruction(self) -> str:
        return "Pick a card, or click a space."

    def _attempt(self, choose: Callable[[], Move | None], space: Space | None) -> None:
        self.retry()
        try:
            self.move = choose()
        except IllegalMoveError as error:
            self.note, self.marks = Note(str(error), "wrong"), {space: Mark.WRONG} if space else {}
            return
        if self.move is None:
            self.note = Note(self.picker.prompt())
        else:
            self._settle(self.goal.judge(str(self.move)))
            self.picker = Picker(self.goal.view, self.aids)

    def choices(self) -> tuple[Button, ...]:
        return () if self.move else self.picker.choices()

    def picked(self) -> tuple[int, ...]:
        return () if self.picker.place is None else (self.picker.place,)

    def pointed(self) -> tuple[int, ...]:
        card = self.goal.example.card
        return (self.goal.view.hand.index(card),) if self.shown and card and not self.move else ()

    def show(self) -> None:
        self.picker = Picker(self.goal.view, self.aids)
        super().show()

    def scene(self) -> Scene:
        view = self.goal.view
        if self.move:  # a mistake is played out on the board too
            after = scene_of(view.after(self.move))
            return replace(after, marks=self.marks, hand=self.picker.scene().hand)
        scene, answer = self.picker.scene(), self.goal.example.space
        marks = {**self._noted(), **scene.marks}
        if self.shown and answer and not self.picker.ways:
            marks[answer] = Mark.ANSWER
        return replace(scene, marks=marks | self.marks)


class PointTask(Task):
    def __init__(self, goal: PointGoal, aids: bool) -> None:
        super().__init__(goal, aids)
        self.found: list[Space] = []

    def click(self, space: Space) -> None:
        verdict = self.goal.judge(space)
        if not verdict.right:
            self.note, self.marks = Note(verdict.text, "wrong"), {space: Mark.WRONG}
            return
        if space not in self.found:
            self.found.append(space)
        left = len(self.goal.answers) - len(self.found)
        self.done, self.marks = not left, {}
        more = f" {spelled(left).capitalize()} more to find." if left else ""
        self.note = Note(verdict.text + more, "right")

    def instruction(self) -> str:
        return "Answer this one by clicking on the board."

    def scene(self) -> Scene:
        scene = super().scene()
        answers = dict.fromkeys(self.goal.answers if self.shown else (), Mark.ANSWER)
        return replace(
            scene, marks={**answers, **scene.marks, **dict.fromkeys(self.found, Mark.RIGHT)}
        )


class QuestionTask(Task):
    goal: Question

    def click(self, space: Space) -> None:
        self.note = Note(self.instruction())

    def instruction(self) -> str:
        return "Answer this one with the buttons."

    def press(self, action: str) -> None:
        if action in [button.action for button in self.choices()]:
            self._settle(self.goal.judge(action.removeprefix("answer ")))

    def choices(self) -> tuple[Button, ...]:
        lit = self.goal.answers if self.shown or self.done else ()
        return tuple(
            Button(f"answer {option}", option, option in lit, not self.done)
            for option in self.goal.options()
        )

    def scene(self) -> Scene:
        scene = super().scene()
        if self.done or self.failed:
            return scene
        hidden = self.goal.giveaways()
        kept = {line: side for line, side in scene.sequences.items() if line not in hidden}
        return replace(scene, sequences=kept)


def task_for(goal: Goal, aids: bool) -> Task:
    if isinstance(goal, MoveGoal):
        return MoveTask(goal, aids)
    return PointTask(goal, aids) if isinstance(goal, PointGoal) else QuestionTask(goal, aids)
