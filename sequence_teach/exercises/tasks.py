"""One step of an exercise being worked on: a class for each way of answering."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import replace
from functools import cached_property, partial
from typing import Any, Literal, NamedTuple

from ..drawing.scene import Mark, Scene, scene_of
from ..engine.board import SPACES, Space
from ..engine.cards import CARDS, Card
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.said import Said
from ..engine.view import View
from ..language import N_, _, capitalised, ngettext
from ..ui.controls import Button
from ..ui.picker import Picker
from ..ui.screen import Note
from ..wording.moves import what_it_did
from .goals.base import Goal
from .goals.cards import CardGoal
from .goals.moves import MoveGoal, Swap
from .goals.pointing import PointGoal
from .goals.questions import Question

FAIR_MOVE = N_(
    "That's a fair move, so it isn't a miss. We're after another, though. Have a free go!"
)


class IllegalTry(NamedTuple):
    """The card that was picked, if any, and the space that was clicked. With none, it is a swap."""

    card: Card | None
    space: Space | None

    def __str__(self) -> str:
        return f"{self.card or ''} {self.space or 'swap'}".strip()

    @classmethod
    def read(cls, stored: str) -> "IllegalTry | None":
        card, _gap, last = stored.rpartition(" ")
        found = cls(card if card in CARDS else None, last if last in SPACES else None)
        return found if any(found) and str(found) == stored else None


class Task(ABC):
    """A goal, and what the learner has done about it so far."""

    def __init__(self, goal: Goal[Any], aids: bool) -> None:
        self.goal = goal
        self.aids = aids
        self.note = Note()
        self.marks: dict[Space, Mark] = {}
        self.counts: dict[Space, int] = {}
        self.done = False
        self.failed = False  # an answer that isn't right is on show, until "try again"
        self.shown = False
        self.move: Move | None = None  # the last one made, right or wrong
        self.after: View | None = None  # what it led to
        self.refutation: Move | None = None  # the other side's answer to it, still to be played
        # The latest answer as it is stored, until the Attempt collects it.
        self.given: tuple[str, Literal["right", "wrong", "illegal"]] | None = None

    @abstractmethod
    def instruction(self) -> Said:
        """Said to someone who clicks on the wrong kind of thing."""

    def click(self, space: Space) -> None:
        self.note = Note.of(self.instruction())

    def pick(self, place: int) -> None:
        self.note = Note.of(self.instruction())

    def choose(self, value: Any) -> None:
        """A press on one of the `choices`."""
        self._judge(value)

    def accepts(self, answer: str) -> bool:
        """Whether a stored answer is not a mistake."""
        return answer in self.goal.answers

    def give(self, answer: str) -> None:
        """Give a stored answer, without the clicks that would choose it."""
        self._judge(self.goal.read(answer))

    def choices(self, choose: Callable[[Any], object]) -> tuple[Button, ...]:
        return ()

    def picked(self) -> tuple[int, ...]:
        return ()

    def pointed(self) -> tuple[int, ...]:
        return ()

    def targets(self) -> tuple[tuple[Space, ...], ...]:
        return ()

    def show(self) -> None:
        self.retry()
        self.shown, self.note = True, Note.of(self.goal.solution(), "hint")

    def retry(self) -> None:
        self.failed, self.note, self.marks, self.counts = False, Note(), {}, {}
        self.move = self.after = self.refutation = None

    def scene(self) -> Scene:
        view = self.goal.view
        scene = scene_of(view, view.hand, self.aids)
        scene = replace(scene, marks=self.marks, counts=self.counts, trail=self.goal.trail)
        return scene.pointing_at(self.goal.noted)

    def refute(self) -> None:
        if self.after and self.refutation:
            self.marks.pop(self.refutation.space or "", None)
            self.after, self.refutation = self.after.after(self.refutation), None

    def _judge(self, answer: Move | str) -> None:
        verdict = self.goal.judge(answer)
        self.done, self.failed, self.counts = verdict.right, not verdict.right, verdict.counts
        self.given = str(answer), "right" if verdict.right else "wrong"
        self.note = Note.of(verdict.why, "right" if verdict.right else "wrong")


class MoveTask(Task):
    goal: MoveGoal

    def __init__(self, goal: MoveGoal, aids: bool, refutes: bool) -> None:
        super().__init__(goal, aids)
        self.refutes = refutes
        self.picker = self._new_picker()

    def instruction(self) -> Said:
        return self.picker.prompt()

    def click(self, space: Space) -> None:
        self._attempt(lambda: self.picker.click(space), space)

    def choose(self, value: Move | None) -> None:
        self._attempt(lambda: self.picker.choose(value), None)

    def pick(self, place: int) -> None:
        self.retry()
        self.picker.pick(place)
        self.note = Note.of(self.instruction())

    def accepts(self, answer: str) -> bool:
        return super().accepts(answer) or answer in self._free_swaps

    @cached_property
    def _free_swaps(self) -> set[str]:
        return {str(move) for move in self.goal.view.legal_moves() if self.goal.is_aside(move)}

    def give(self, answer: str) -> None:
        self._attempt(lambda: self.goal.read(answer), None)

    def choices(self, choose: Callable[[Any], object]) -> tuple[Button, ...]:
        return () if self.move else self.picker.choices(choose)

    def picked(self) -> tuple[int, ...]:
        return () if self.picker.place is None else (self.picker.place,)

    def targets(self) -> tuple[tuple[Space, ...], ...]:
        return () if self.move else self.picker.targets()

    def pointed(self) -> tuple[int, ...]:
        card = self.goal.example.card
        return (self.goal.view.hand.index(card),) if self.shown and card and not self.move else ()

    def show(self) -> None:
        self.picker = self._new_picker()
        super().show()

    def scene(self) -> Scene:
        scene, answer = self.picker.scene(), self.goal.example.space
        if self.after:  # a mistake is played out on the board too, with the hand kept for a retry
            after = scene_of(self.after, self.after.hand, self.aids)
            hand = after.hand if self.done else scene.hand
            return replace(after, marks=self.marks, counts=self.counts, hand=hand)
        marks = dict(scene.marks)
        if self.shown and answer and not self.picker.ways:
            marks[answer] = Mark.ANSWER
        return replace(scene, marks=marks | self.marks).pointing_at(self.goal.noted)

    def _new_picker(self) -> Picker:
        return Picker(self.goal.view, self.aids, swap_any=isinstance(self.goal, Swap))

    def _attempt(self, choose: Callable[[], Move | None], space: Space | None) -> None:
        self.retry()
        try:
            self.move = choose()
        except IllegalMoveError as error:
            if self.picker.ways:  # the chip is down, so a stray click is no try at a move
                self.note = Note(str(error))
                return
            self.note = Note.of(error.aloud, "wrong")
            self.marks = {space: Mark.WRONG} if space else {}
            self.given = str(IllegalTry(self.picker.card, space)), "illegal"
            return
        if self.move is None:
            self.note = Note.of(self.instruction())
            return
        self.picker, self.after = self._new_picker(), self.goal.view.after(self.move)
        if self.goal.is_aside(self.move):
            self.note = Note.of(what_it_did(self.goal.state, self.after.state, self.move))
            self.given = str(self.move), "right"
            return
        if not self.goal.is_right(self.move) and self.goal.is_fair(self.move):
            # It is never saved, so one in a hand-in is from when it was a miss, and stays one.
            self.failed, self.note = True, Note(_(FAIR_MOVE), "coach")
            return
        self._judge(self.move)
        if self.move.space:
            self.marks = {self.move.space: Mark.RIGHT if self.done else Mark.WRONG}
        if self.failed and self.refutes and (found := self.goal.refutation(self.move)):
            self.refutation, words = found
            self.note = Note.of(self.note.said + words, "wrong")


class FindAll(Task):
    """Every right answer has to be clicked, in any order."""

    def __init__(self, goal: Goal[Any], aids: bool) -> None:
        super().__init__(goal, aids)
        self.found: set[str] = set()

    def give(self, answer: str) -> None:
        self._judge(answer)
        if self.done:
            if answer in self.found:
                self.given = None  # it has been counted already
            self.found.add(answer)
            if left := len(self.goal.right_answers) - len(self.found):
                # Translators: right answers, which may be spaces, chips or cards.
                more = ngettext("One more to find.", "{spelled} more to find.", left)
                self.done, self.note = False, Note.of(self.note.said + capitalised(more), "right")
        self.failed = False  # there is nothing to take back


class PointTask(FindAll):
    def instruction(self) -> Said:
        return Said(_("For this one, tap the board."))

    def click(self, space: Space) -> None:
        self.give(space)

    def give(self, answer: str) -> None:
        super().give(answer)
        self.marks = {} if answer in self.found else {answer: Mark.WRONG}

    def scene(self) -> Scene:
        scene = super().scene()
        answers = dict.fromkeys(self.goal.right_answers if self.shown else (), Mark.ANSWER)
        found = dict.fromkeys(self.found, Mark.RIGHT)
        return replace(scene, marks={**answers, **scene.marks, **found})


class CardTask(FindAll):
    goal: CardGoal

    def instruction(self) -> Said:
        return Said(_("For this one, tap the cards."))

    def pick(self, place: int) -> None:
        self.give(self.goal.view.hand[place])

    def picked(self) -> tuple[int, ...]:
        return tuple(place for place, card in enumerate(self.goal.view.hand) if card in self.found)

    def pointed(self) -> tuple[int, ...]:
        wanted = set(self.goal.right_answers) - self.found if self.shown else set()
        return tuple(place for place, card in enumerate(self.goal.view.hand) if card in wanted)


class QuestionTask(Task):
    goal: Question

    def instruction(self) -> Said:
        return Said(_("For this one, tap one of the answers."))

    def choices(self, choose: Callable[[Any], object]) -> tuple[Button, ...]:
        lit = self.goal.answers if self.shown or self.done else ()
        return tuple(
            Button(
                f"answer {option}",
                self.goal.label(option),
                partial(choose, self.goal.read(option)),
                primary=option in lit,
                enabled=not self.done,
            )
            for option in self.goal.options()
        )

    def scene(self) -> Scene:
        scene = super().scene()
        if self.done or self.failed:
            return scene
        hidden = self.goal.giveaways
        kept = {line: side for line, side in scene.sequences.items() if line not in hidden}
        return replace(scene, sequences=kept)


def task_for(goal: Goal[Any], aids: bool, refutes: bool) -> Task:
    if isinstance(goal, MoveGoal):
        return MoveTask(goal, aids, refutes)
    if isinstance(goal, PointGoal):
        return PointTask(goal, aids)
    return CardTask(goal, aids) if isinstance(goal, CardGoal) else QuestionTask(goal, aids)
