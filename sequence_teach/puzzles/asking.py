"""The coach on an editor's position: its own move, and what it makes of any other."""

from collections.abc import Callable
from dataclasses import replace

from ..coach.advice import Advice, advise
from ..coach.opinion import Grade
from ..coach.words.voice import Telling
from ..drawing.scene import Mark, Scene
from ..engine.board import Space
from ..engine.errors import IllegalMoveError
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.table import side_name
from ..exercises.chapters import CHAPTERS
from ..language import N_, Labels, _, capitalised, ngettext, percent, spelled
from ..progress.progress import Progress
from ..ui.controls import Button, Handler
from ..ui.picker import Picker
from ..ui.screen import ExerciseScreen, Hand, Heading, Link, Note
from ..ui.session import Session
from .other_hands import view_at_the_table

_TITLES: Labels[Grade | None] = Labels(
    {
        None: N_("The coach's move"),
        "good": N_("A good move"),
        "doubtful": N_("A doubtful move"),
        "mistake": N_("A mistake"),
        "blunder": N_("A blunder"),
    }
)


class Asking(Session):
    """No move is ever made, so one can be tried after another."""

    advice: Advice | None  # there is none while a move is being chosen
    note: Note
    _refused: Space | None  # the space of an illegal tap
    _move: Move | None  # the one that the advice is about

    def __init__(
        self, position: Position, progress: Progress, on_edit: Handler, on_play: Handler
    ) -> None:
        super().__init__("editor", progress)
        self.position, self.view = position, view_at_the_table(position)
        self._on_edit, self._on_play = on_edit, on_play
        self._advise()

    @property
    def stage(self) -> object:
        return None

    def refresh(self) -> None:
        """Nothing here is saved."""

    def pick(self, place: int) -> None:
        self.picker.pick(place)
        self._prompt()

    def click(self, space: Space) -> None:
        self._try(lambda: self.picker.click(space), space)

    def _choose(self, move: Move | None) -> None:
        self._try(lambda: self.picker.choose(move), None)

    def _try(self, choose: Callable[[], Move | None], space: Space | None) -> None:
        try:
            move = choose()
        except IllegalMoveError as error:
            self._say(Note.of(error.aloud, "wrong"), refused=space)
            return
        if move:
            self._advise(move)
        else:
            self._prompt()

    def _prompt(self) -> None:
        if self.picker.card:
            self._say(Note.of(self.picker.prompt()))
        else:
            self._advise()

    def _say(self, note: Note, refused: Space | None = None) -> None:
        self.note, self._refused, self.advice, self._move = note, refused, None, None

    def _advise(self, move: Move | None = None) -> None:
        advice = advise(self.view, move)
        said = advice.said
        if advice.grade not in (None, "good") and not self._is_full_hand:
            said = replace(said, text=advice.reason.told(Telling.MISSED).text)  # with no figures
        self._say(Note.of(said, "coach"))
        self.picker, self.advice, self._move = Picker(self.view), advice, move or advice.move

    def screen(self) -> ExerciseScreen:
        advice, picker = self.advice, self.picker
        card = self._move.card if self._move else None
        lesson = CHAPTERS[advice.principle.lesson] if advice else None
        is_coachs = advice is not None and advice.grade is None
        choices = picker.choices(self._choose)
        play = Button("play out", _("Play from here"), self._on_play, primary=True)
        return ExerciseScreen(
            kind="puzzle",
            scene=self._scene(),
            heading=Heading(_TITLES[advice.grade] if advice else _("Your move"), self._chance()),
            task=self._task(),
            note=self.note,
            buttons=(
                Button("edit", _("Edit board"), self._on_edit),
                Button("coach", _("Coach's move"), self._advise, enabled=not is_coachs),
                *(() if choices else (play,)),  # a phone has room for only one
            ),
            hand=Hand(
                _("{side}'s hand", side=capitalised(side_name(self.view.side))),
                picked=() if picker.place is None else (picker.place,),
                pointed=(self.view.hand.index(card),) if card else (),
                targets=picker.targets(),
            ),
            pointing=self.note.pointing.coordinates,
            choices=choices,
            link=Link(_("Lesson"), lesson.link) if lesson else None,
        )

    def _scene(self) -> Scene:
        scene = self.picker.scene()
        if self._refused:
            scene = replace(scene, marks={**scene.marks, self._refused: Mark.WRONG})
        return self.advice.drawn_on(scene) if self.advice else scene.showing(self.note.pointing)

    @property
    def _is_full_hand(self) -> bool:
        """The coach's figures were measured with full hands."""
        return len(self.view.hand) == self.view.state.table.hand_size

    def _chance(self) -> str:
        chance = self.advice.chance if self.advice and self._is_full_hand else None
        return "" if chance is None else _("Chance to win: {chance}", chance=percent(chance))

    def _task(self) -> str:
        held, usual = len(self.view.hand), self.position.state.table.hand_size
        if held < usual:
            # Translators: {usual} is the size of a full hand, such as "seven".
            return ngettext(
                "The coach sees only one of your {usual} cards. Try any move.",
                "The coach sees only {spelled} of your {usual} cards. Try any move.",
                held,
                usual=spelled(usual),
            )
        if held > usual:
            # Translators: {usual} is the size of a full hand, such as "seven".
            return ngettext(
                "This is with one card each, not the usual {usual}.",
                "This is with {spelled} cards each, not the usual {usual}.",
                held,
                usual=spelled(usual),
            )
        return _("Try any move, and hear what the coach thinks.")
