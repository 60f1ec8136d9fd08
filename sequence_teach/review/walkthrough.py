"""The source for a review: step through a game beside its graph, and try a position again."""

import hashlib
from functools import partial

from ..coach.opinion import whole_percent
from ..drawing.scene import scene_of
from ..engine.cards import pretty
from ..engine.face_up import status
from ..engine.rules import Rules
from ..exercises.exercise import Exercise, Step
from ..exercises.goals.best import TASK
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..ui.controls import Button, Handler
from ..ui.screen import Graph, Hand, Heading, Note, Plotted, ReviewScreen
from ..ui.surround import Surround
from ..wording.moves import action
from .choice import chosen
from .judging import Turn
from .story import what_decided

_GRADES = {"doubtful": "Not quite", "mistake": "A mistake", "blunder": "A blunder"}


def _headline(player: str, turn: Turn) -> str:
    """The board shows where the card went."""
    number, card = turn.number, turn.move.card
    if card is None:
        return f"Move {number}: {player} passed."
    if turn.move.space is None:
        return f"Move {number}: {player} swapped the {pretty(card)}."
    return f"Move {number}: {player} played the {pretty(card)}."


def _verdict(turn: Turn) -> str:
    return f"{_GRADES[turn.grade]}. {turn.advice.text}" if turn.is_slip else turn.advice.text


class Walkthrough(Source):
    name = "review"
    index = 0  # of the turn on show; one past the last is the end of the game

    @property
    def turns(self) -> list[Turn]:
        return self.choice.review.turns

    def resume(self) -> Exercise | None:
        self.choice, self._nudged = chosen(self.progress.me), False
        numbers = [turn.number for turn in self.turns]
        first = [self.choice.move] + [turn.number for turn in self.choice.review.key_moves]
        self.index = next((numbers.index(n) for n in first if n in numbers), len(numbers))
        return None

    def is_stale(self) -> bool:
        return chosen(self.progress.me).token != self.choice.token

    def rules(self) -> Rules:
        return self.choice.review.end.rules

    def touched(self) -> None:
        self._nudged = True

    def frame(self, session: ExerciseSession) -> Frame:
        solved = session.phase is Phase.SOLVED
        back = Button("back", "Back", self._going_to(session, self.index), primary=solved)
        return Frame(f"Move {self.turns[self.index].number} again", back)

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> ReviewScreen:
        index, mistake = self.index, self._next_mistake()
        turn = self.turns[index] if index < len(self.turns) else None
        go = partial(self._going_to, session)
        buttons = (
            Button("earlier", "Back", go(index - 1), enabled=index > 0),
            Button("later", "Next", go(index + 1), enabled=turn is not None),
            Button("mistake", "Next mistake", go(mistake), enabled=mistake != index),
            Button(
                "again",
                "Retry",
                lambda: session.go_to(self._exercise()),
                primary=turn is not None and turn.is_mistake,
                enabled=turn is not None,
            ),
        )
        graph = self._graph(session)
        return self._move_screen(turn, buttons, graph) if turn else self._end_screen(buttons, graph)

    def _going_to(self, session: ExerciseSession, index: int) -> Handler:
        def go() -> None:
            self.index, self._nudged = index, False
            session.go_to(None)

        return go

    def _move_screen(self, turn: Turn, buttons: tuple[Button, ...], graph: Graph) -> ReviewScreen:
        view, judged = turn.position.view(), turn.opinion
        advice, chance = turn.advice, judged.percents(turn.move)[1]
        note = Note(_verdict(turn), "wrong" if turn.is_mistake else "coach")
        picked = (view.hand.index(turn.move.card),) if turn.move.card else ()
        standing = f"Chance to win: {chance}%" if judged.in_figures else ""
        played = f"{self.choice.player} {action(view.state, turn.move)}."
        return ReviewScreen(
            scene=advice.scene(),
            heading=Heading(self.choice.title, standing),
            task=_headline(self.choice.player, turn),
            note=Note("To try another move here, tap Retry.", "hint") if self._nudged else note,
            buttons=buttons,
            hand=Hand(f"{view.side.title()}'s hand", picked),
            pointing=f"{played} {advice.said.coordinates}".strip(),
            graph=graph,
        )

    def _end_screen(self, buttons: tuple[Button, ...], graph: Graph) -> ReviewScreen:
        review = self.choice.review
        said = what_decided(self.choice)
        if not self.turns:
            said = f"{self.choice.player} made no move in this game."
        return ReviewScreen(
            scene=scene_of(review.end, review.end.hands[review.seat]),
            heading=Heading(self.choice.title),
            task=status(review.end) if review.end.is_over else "The record stops here.",
            note=Note(said, "coach"),
            buttons=buttons,
            hand=Hand("The last hand"),
            pointing="",
            graph=graph,
        )

    def _graph(self, session: ExerciseSession) -> Graph:
        def jump(index: int) -> Button:
            return Button(f"go {index}", on_press=self._going_to(session, index))

        review = self.choice.review
        steps = [
            Plotted(
                jump(index),
                turn.opinion.percents(turn.move)[0] / 100,
                turn.opinion.percents(turn.move)[1] / 100,
                f"Move {turn.number}, a {turn.grade}" if turn.is_mistake else "",
                index == self.index,
            )
            for index, turn in enumerate(self.turns)
        ]
        last, even = review.last_chance, 1 / review.table.sides
        steps.append(Plotted(jump(len(steps)), last, last, "", self.index == len(steps)))
        summary, labels = "A graph of the chance of winning.", ("Ahead", "Level", "Behind")
        if review.in_figures:
            chances = [step.before for step in steps[:-1]] or [last]
            low, high = whole_percent(min(chances)), whole_percent(max(chances))
            summary += f" It ran from {low}% to {high}%."
            labels = "100%", f"{whole_percent(even)}%", "0%"
        return Graph(tuple(steps), even, labels, summary)

    def _next_mistake(self) -> int:
        mistakes = [index for index, turn in enumerate(self.turns) if turn.is_mistake]
        return min(mistakes, key=lambda index: (index <= self.index, index), default=self.index)

    def _exercise(self) -> Exercise:
        """The position on show, to be tried again."""
        position = self.turns[self.index].position
        name = hashlib.sha256(str(position.to_dict()).encode()).hexdigest()[:10]
        return Exercise(f"review@{name}", position, (Step("best", TASK),), cards_seen=True)
