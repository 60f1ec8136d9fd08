"""The board of the review: step through a game beside its graph, and try a position again."""

import hashlib
from dataclasses import replace

from ..coach import advice
from ..coach.opinion import as_percent
from ..drawing.scene import Mark, scene_of
from ..engine.board import Space
from ..engine.face_up import status
from ..engine.rules import Rules
from ..exercises.exercise import Exercise, Step
from ..exercises.goals.best import TASK
from ..exercises.session import Sitting
from ..games.game import seat_names
from ..progress.store import Progress
from ..ui.screen import Button, Graph, Note, Plotted, Screen
from ..wording.moves import action
from .choice import Choice, chosen
from .judging import Turn


def player(choice: Choice) -> str:
    review = choice.review
    return "You" if choice.mine else seat_names(review.end)[review.seat]


def what_was_played(choice: Choice, turn: Turn) -> str:
    return f"Move {turn.number}: {player(choice)} {action(turn.position.state, turn.move)}."


def verdict(turn: Turn) -> str:
    """A mistake's better move is kept back, for the retry."""
    if turn.is_mistake:
        return f"A {turn.grade}. {advice.objection(turn.opinion, turn.move)}"
    return advice.comparison(turn.opinion, turn.move)


class ReviewBoard(Sitting):
    name = "review"
    index = 0  # of the turn on show; one past the last is the end of the game

    def __init__(self, progress: Progress | None = None) -> None:
        self.progress = progress or Progress()
        self._open(chosen(self.progress.me))

    @property
    def turns(self) -> list[Turn]:
        return self.choice.review.turns

    def refresh(self) -> None:
        if (now := chosen(self.progress.me)).token != self.choice.token:
            self._open(now)

    def table_rules(self) -> Rules:
        return self.choice.review.end.rules

    def click(self, space: Space) -> None:
        self._nudged = self.idle
        super().click(space)

    def pick(self, place: int) -> None:
        self._nudged = self.idle
        super().pick(place)

    def press(self, action: str) -> None:
        self._nudged = False
        places = {f"go {index}": index for index in range(len(self.turns) + 1)}
        places |= {"earlier": self.index - 1, "later": self.index + 1, "back": self.index}
        places["mistake"] = self._next_mistake()
        if action in places:
            self.index, self.idle = min(max(places[action], 0), len(self.turns)), True
        elif action == "again" and self.index < len(self.turns):
            self._retry()
        else:
            super().press(action)

    def screen(self) -> Screen:
        if not self.idle:
            back = Button("back", "Back", primary=self.attempt.solved)
            return self.attempt_screen(f"Move {self.turns[self.index].number} again", back)
        turn = self.turns[self.index] if self.index < len(self.turns) else None
        screen = self._move_screen(turn) if turn else self._end_screen()
        if self._nudged and turn:
            screen = replace(screen, note=Note("To try another move here, press Retry.", "hint"))
        others = self._next_mistake() != self.index
        return replace(
            screen,
            graph=self._graph(),
            buttons=(
                Button("earlier", "Back", enabled=self.index > 0),
                Button("later", "Next", enabled=turn is not None),
                Button("mistake", "Next mistake", enabled=others),
                Button("again", "Retry", bool(turn and turn.is_mistake), turn is not None),
            ),
        )

    def _move_screen(self, turn: Turn) -> Screen:
        view, judged = turn.position.view(), turn.opinion
        mark = Mark.WRONG if turn.is_mistake else Mark.RIGHT if turn.grade == "good" else Mark.NOTED
        marks = {turn.move.space: mark} if turn.move.space else {}
        before, after = as_percent(judged.top), as_percent(turn.after)
        chances = before if before == after else f"{before} → {after}"
        return Screen(
            "review",
            replace(scene_of(view, view.hand), marks=marks),
            self.choice.title,
            what_was_played(self.choice, turn),
            Note(verdict(turn), "wrong" if turn.is_mistake else "coach"),
            (),
            picked=(view.hand.index(turn.move.card),) if turn.move.card else (),
            hand_label=f"The hand before that move ({view.side})",
            status=f"Chance to win: {chances}" if judged.in_figures else "",
        )

    def _end_screen(self) -> Screen:
        review = self.choice.review
        count = sum(turn.is_mistake for turn in self.turns)
        said = f"The coach found {count or 'no'} clear mistake{'s' * (count != 1)}."
        if not self.turns:
            said = f"{player(self.choice)} made no move in this game."
        return Screen(
            "review",
            scene_of(review.end, review.end.hands[review.seat]),
            self.choice.title,
            status(review.end) if review.end.is_over else "The record stops here.",
            Note(said, "coach"),
            (),
            hand_label="The hand at the end",
        )

    def _graph(self) -> Graph:
        review = self.choice.review
        steps = [
            Plotted(
                round(turn.opinion.top, 3),
                round(turn.after, 3),
                f"Move {turn.number}, a {turn.grade}" if turn.is_mistake else "",
                index == self.index,
            )
            for index, turn in enumerate(self.turns)
        ]
        last, even = review.last_chance, 1 / review.table.sides
        steps.append(Plotted(last, last, "", self.index == len(steps)))
        summary, labels = "A graph of the chance of winning.", ("Ahead", "Level", "Behind")
        if review.in_figures:
            chances = [step.before for step in steps[:-1]] or [last]
            summary += f" It ran from {as_percent(min(chances))} to {as_percent(max(chances))}."
            labels = "100%", as_percent(even), "0%"
        return Graph(tuple(steps), even, labels, summary)

    def _next_mistake(self) -> int:
        mistakes = [index for index, turn in enumerate(self.turns) if turn.is_mistake]
        return min(mistakes, key=lambda index: (index <= self.index, index), default=self.index)

    def _open(self, choice: Choice) -> None:
        self.choice, self.opened_for = choice, self.learner_now
        self.idle, self._nudged = True, False
        numbers = [turn.number for turn in self.turns]
        first = [choice.retry] + [turn.number for turn in choice.review.key_moves]
        self.index = next((numbers.index(n) for n in first if n in numbers), len(numbers))
        if choice.retry in numbers:
            self._retry()

    def _retry(self) -> None:
        position = self.turns[self.index].position
        name = hashlib.sha256(str(position.to_dict()).encode()).hexdigest()[:10]
        self.idle = False
        self.begin(Exercise(f"review@{name}", position, (Step("best", TASK),), cards_seen=True))
