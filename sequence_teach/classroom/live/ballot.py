"""A pupil's board during a vote."""

from collections.abc import Callable

from ...drawing.scene import Mark, Scene
from ...engine.board import Space
from ...engine.errors import IllegalMoveError
from ...engine.notation import Move
from ...engine.said import Said
from ...exercises.hand_notes import cards_seen
from ...language import _, ngettext, pgettext
from ...progress.progress import Progress
from ...ui.picker import Picker
from ...ui.screen import Banner, ExerciseScreen, Hand, Heading, Note
from ...ui.session import Session
from ...wording.moves import in_full
from ..assignment import current
from .membership import membership, update
from .plan import Question
from .questions import hand_label, scene_for, worded


class Ballot(Session):
    def __init__(self, question: Question, progress: Progress) -> None:
        """Raises SequenceError if the question makes no sense."""
        super().__init__("vote", progress)
        self.question, self._view, self._scene = question, question.view, scene_for(question)
        self._worded: Question | None = None  # until it is shown
        self._picker, self._note = Picker(self._view, question.aids), Note()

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
        if self.learner_changed:
            self.remember_learner()
            self._worded, self._note = None, Note()

    def click(self, space: Space) -> None:
        self._cast(lambda: self._picker.click(space))

    def pick(self, place: int) -> None:
        if self.question.is_open:
            self._picker.pick(place)
            self._note = Note.of(self._picker.prompt())

    def screen(self) -> ExerciseScreen:
        self._worded = self._worded or worded(self.question, current(self.progress.me))
        picker, question, is_open = self._picker, self._worded, self.question.is_open
        choices = picker.choices(lambda move: self._cast(lambda: picker.choose(move)))
        note = self._note if self._note.text else self._standing(question)
        counting = question.cards_seen
        pointing = Said("", (*question.marked, *question.named), question.threats) + note.pointing
        return ExerciseScreen(
            kind="puzzle" if counting else "lesson",
            scene=self._open_scene() if is_open else self._with_my_vote(self._scene),
            heading=Heading(banner=Banner(self.progress.me.name, pgettext("a noun", "Vote"))),
            task=question.task,
            note=note,
            buttons=(),
            hand=Hand(
                hand_label(question),
                picked=() if picker.place is None else (picker.place,),
                targets=picker.targets() if is_open else (),
            ),
            choices=choices if is_open else (),
            pointing=pointing.coordinates,
            tabs=(cards_seen(self._view),) if counting else (),
        )

    def _cast(self, choose: Callable[[], Move | None]) -> None:
        if not self.question.is_open:
            return
        try:
            move = choose()
        except IllegalMoveError as error:
            self._note = Note.of(error.aloud, "wrong")
            return
        self._note = Note() if move else Note.of(self._picker.prompt())
        if move:
            update(self.progress, question=self.question.id, vote=str(move))
            self._picker = Picker(self._view, self.question.aids)

    def _open_scene(self) -> Scene:
        scene = self._with_my_vote(self._picker.scene()).showing(self._note.pointing)
        return scene.pointing_at([*self._scene.marks, *self._scene.lines])

    def _with_my_vote(self, scene: Scene) -> Scene:
        space = self.vote and self.vote.space
        return scene.pointing_at([space], Mark.VOTE) if space else scene

    def _standing(self, question: Question) -> Note:
        vote = self.vote
        # Translators: {move} is such as "7♥ on d6".
        mine = _("Your vote: {move}.", move=in_full(self._view.state, vote)) if vote else ""
        # Translators: {why} is a move, and then sentences that explain it.
        answer = _("The answer: {why}", why=question.why)
        if vote and str(vote) in question.right:
            return Note(_("You got it!") + f" {answer}", "right")
        if question.right:
            return Note(f"{mine} {answer}".strip(), "coach")
        if question.is_open and vote:
            return Note(f"{mine} " + _("You can change it until the votes are counted."), "coach")
        if question.is_open:
            return Note((f"{question.news} " + _("Tap a move to vote for it.")).strip())
        if self._view.is_over:
            return Note(question.news)
        if not question.votes:
            return Note(_("Nobody voted in time."), "coach")
        shown = ngettext(
            "The board shows the class's one vote.",
            "The board shows the class's {spelled} votes.",
            sum(question.votes.values()),
        )
        return Note(f"{shown} {mine}".strip(), "coach")
