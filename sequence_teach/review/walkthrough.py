"""The source for a review: step through a game beside its graph, and try its moves again."""

from dataclasses import replace
from functools import partial

from ..drawing.scene import scene_of
from ..engine.face_up import status
from ..engine.rules import Rules
from ..exercises.exercise import Exercise
from ..exercises.session import ExerciseSession, Frame, Phase, Source
from ..games.game import seat_names
from ..language import N_, _
from ..progress.progress import Progress
from ..ui.controls import Button, Handler
from ..ui.screen import Graph, Hand, Heading, Note, ReviewScreen
from ..ui.surround import Surround
from ..wording.deeds import YOU
from .choice import Choice, chosen
from .comments import on_the_better_move, on_the_move
from .graph import graph_of
from .judging import Turn
from .retries import DRILL, DRILLING, left_to_drill, retry_of
from .story import what_decided

# Translators: "Retry" is a button.
_NUDGE = N_("To try another move here, tap Retry.")


class Walkthrough(Source):
    name = "review"
    choice: Choice
    index = 0  # of the turn on show; one past the last is the end of the game

    def __init__(self, progress: Progress, only: Choice | None = None) -> None:
        """It follows the learner's choice of game, unless it is for `only` one."""
        super().__init__(progress)
        self._only = only
        self._reader: str | None = None  # the id of the learner for whom it was opened

    @property
    def turns(self) -> list[Turn]:
        return self.choice.review.every_turn

    def resume(self) -> Exercise | None:
        if self._reader == self.progress.me.id and not self.is_stale():
            # Only the language is new, so the reader keeps their place.
            return retry_of(self.choice, self.turns[self.index]) if self._retrying else None
        self._reader = self.progress.me.id
        self.choice, self._drill_seen = self._wanted(), self._drill_asked_for()
        review = self.choice.review
        numbers = self._numbers()
        first = self.choice.move, *(turn.number for turn in review.key_moves), numbers[0]
        self._turn_to(next(number for number in first if number in numbers))
        if left := left_to_drill(self.choice, self.progress.me):
            self._turn_to(left[0].number, drilling=True)
            return retry_of(self.choice, left[0])
        return None

    def is_stale(self) -> bool:
        is_another = self._wanted().token != self.choice.token
        return is_another or self._drill_asked_for() not in (self._drill_seen, None)

    def rules(self) -> Rules:
        return self.choice.review.end.rules

    def touched(self) -> None:
        self._nudged = True

    def frame(self, session: ExerciseSession) -> Frame:
        turn, solved = self.turns[self.index], session.phase is Phase.SOLVED
        if not self._drilling:
            back = Button("back", _("Back"), self._going_to(session, turn.number), primary=solved)
            return Frame(_("Move {n} again", n=turn.number), back)
        mistakes = self.choice.review.mistakes
        done = mistakes.index(turn) + 1
        place = _("Mistake {n} of {total}", n=done, total=len(mistakes))
        title = " · ".join([place, _("Move {n}", n=turn.number)])
        back = Button("back", _("Back to the review"), partial(self._end_drill, session))
        if not mistakes[done:]:
            return Frame(title, replace(back, primary=solved))
        drill_next = partial(self._drill, session, mistakes[done])
        onward = Button("next", _("Next mistake"), drill_next, primary=solved)
        return Frame(title, onward, afterwards=(replace(back, label=_("Stop")),))

    def without_exercise(self, session: ExerciseSession, surround: Surround) -> ReviewScreen:
        index, numbers, go = self.index, self._numbers(), partial(self._going_to, session)
        graph = graph_of(self.choice, go, index)
        back = Button("earlier", _("Back"), go(numbers[index - 1]), enabled=index > 0)
        if index == len(self.turns):
            return self._end_screen(session, back, graph)
        turn = self.turns[index]
        comment = (on_the_better_move if self._shows_better else on_the_move)(self.choice, turn)
        label = _("Move played") if self._shows_better else _("Better move")
        card, hand = comment.move.card, turn.position.view().hand
        return ReviewScreen(
            scene=comment.scene,
            heading=Heading(self.choice.title),
            task=comment.headline,
            note=Note(_(_NUDGE), "hint") if self._nudged else comment.note,
            buttons=(
                back,
                Button("again", _("Retry"), partial(self._retry, session, turn)),
                Button("better", label, self._switch_move, enabled=turn.is_slip),
                Button("later", _("Next"), go(numbers[index + 1]), primary=True),
            ),
            hand=Hand(
                _("{name}'s hand", name=seat_names(turn.position)[turn.seat]),
                (hand.index(card),) if card else (),
            ),
            pointing=comment.spoken,
            graph=graph,
        )

    def _end_screen(self, session: ExerciseSession, back: Button, graph: Graph) -> ReviewScreen:
        review = self.choice.review
        said = what_decided(self.choice)
        if self._remark:
            said = _(self._remark)
        elif not review.turns and self.choice.player == YOU:
            said = _("You made no move in this game.")
        elif not review.turns:
            said = _("{name} made no move in this game.", name=self.choice.player)
        drill = Button("drill", _(DRILL), partial(self._begin_drill, session), primary=True)
        return ReviewScreen(
            scene=scene_of(review.end, review.end.hands[review.seat]),
            heading=Heading(self.choice.title),
            task=status(review.end) if review.end.is_over else _("The record stops here."),
            note=Note(said, "coach"),
            buttons=(back, drill) if review.mistakes else (back,),
            hand=Hand(_("The last hand")),
            pointing="",
            graph=graph,
        )

    def _wanted(self) -> Choice:
        return self._only or chosen(self.progress.me)

    def _numbers(self) -> list[int]:
        """Of each step. A free swap is part of the move that follows it, so it has none."""
        return [*(turn.number for turn in self.turns), self.choice.review.end_number]

    def _turn_to(self, number: int, drilling: bool = False) -> None:
        self.index, self._drilling = self._numbers().index(number), drilling
        self._retrying = drilling
        self._nudged = self._shows_better = False
        self._remark = ""

    def _going_to(self, session: ExerciseSession, number: int) -> Handler:
        def go() -> None:
            self._turn_to(number)
            session.go_to(None)

        return go

    def _retry(self, session: ExerciseSession, turn: Turn) -> None:
        self._retrying = True
        session.go_to(retry_of(self.choice, turn))

    def _switch_move(self) -> None:
        self._shows_better, self._nudged = not self._shows_better, False

    def _drill_asked_for(self) -> str | None:
        """The id of the request, so that asking twice starts again."""
        me = self.progress.me
        asked = me.last_choice(DRILLING)
        return asked.id if asked and me.setting(DRILLING) else None

    def _begin_drill(self, session: ExerciseSession) -> None:
        self._drill_seen = session.save(DRILLING.set_to(self.choice.token)).id
        self._drill(session, self.choice.review.mistakes[0])

    def _drill(self, session: ExerciseSession, mistake: Turn) -> None:
        self._turn_to(mistake.number, drilling=True)
        session.go_to(retry_of(self.choice, mistake))

    def _end_drill(self, session: ExerciseSession) -> None:
        session.save(DRILLING.set_to(""))
        self._going_to(session, self.choice.review.end_number)()
        if self.choice.counts:
            # Translators: "Puzzles" is a page, and "Repeats" is one of its kinds of practice.
            self._remark = N_("In Puzzles, Repeats will bring each mistake back until you know it.")
