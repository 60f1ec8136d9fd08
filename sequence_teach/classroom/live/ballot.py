"""A pupil's board during a vote."""

from collections.abc import Callable

from ...drawing.scene import Mark, Scene
from ...engine.board import Space
from ...engine.errors import IllegalMoveError
from ...engine.notation import Move
from ...engine.words import counted
from ...progress.progress import Progress
from ...ui.picker import Picker
from ...ui.screen import Banner, ExerciseScreen, Hand, Heading, Note
from ...ui.session import Session
from ...wording.moves import in_words
from .membership import membership, update
from .plan import Question
from .questions import scene_for


class Ballot(Session):
    def __init__(self, question: Question, progress: Progress) -> None:
        """Raises SequenceError if the question makes no sense."""
        super().__init__("vote", progress)
        self.question, self._view, self._scene = question, question.view, scene_for(question)
        self._picker, self._note = Picker(self._view), Note()

    @property
    def stage(self) -> object:
        return self

    @property
    def vote(self) -> Move | None:
        member = membership(self.progress.me)
        mine = member.vote if member and member.question == self.question.id else ""
        return next((move for move in self._view.legal_moves() if str(move) == mine), None)

    def refresh(self) -> None:
        """The vote is read from the pupil's progress each time."""

    def click(self, space: Space) -> None:
        self._cast(lambda: self._picker.click(space))

    def pick(self, place: int) -> None:
        if self.question.is_open:
            self._picker.pick(place)
            self._note = Note.of(self._picker.prompt())

    def screen(self) -> ExerciseScreen:
        picker, is_open = self._picker, self.question.is_open
        choices = picker.choices(lambda move: self._cast(lambda: picker.choose(move)))
        return ExerciseScreen(
            kind="lesson",
            scene=self._with_my_vote(picker.scene() if is_open else self._scene),
            heading=Heading(banner=Banner(self.progress.me.name, "Vote")),
            task=self.question.task,
            note=self._note if self._note.text else self._standing(),
            buttons=(),
            hand=Hand(
                f"Our hand (we are {self._view.side})",
                picked=() if picker.place is None else (picker.place,),
                targets=picker.targets() if is_open else (),
            ),
            choices=choices if is_open else (),
        )

    def _cast(self, choose: Callable[[], Move | None]) -> None:
        if not self.question.is_open:
            return
        try:
            move = choose()
        except IllegalMoveError as error:
            self._note = Note(str(error), "wrong")
            return
        self._note = Note() if move else Note.of(self._picker.prompt())
        if move:
            update(self.progress, question=self.question.id, vote=str(move))
            self._picker = Picker(self._view)

    def _with_my_vote(self, scene: Scene) -> Scene:
        space = self.vote and self.vote.space
        return scene.pointing_at([space], Mark.NOTED) if space else scene

    def _standing(self) -> Note:
        question, vote = self.question, self.vote
        mine = f"Your vote: {in_words(self._view.state, vote)}." if vote else ""
        if question.right:
            is_right = str(vote) in question.right
            said = f"{'You got it! ' if is_right else ''}The answer: {question.why}"
            return Note(said, "right" if is_right else "coach")
        if question.is_open and vote:
            return Note(f"{mine} You can change it until the votes are counted.", "coach")
        if question.is_open:
            return Note(f"{question.news} Tap a move to vote for it.".strip())
        if self._view.is_over:
            return Note(question.news)
        total = counted(sum(question.votes.values()), "vote")
        return Note(f"The board shows the class's {total}. {mine}".strip(), "coach")
