"""A pupil's board for the teacher to try. Its pupil is made up, and nothing of theirs is kept."""

from ..language import N_, _, language
from ..progress.progress import Progress
from ..ui.screen import Screen
from ..ui.surround import notice
from ..ui.wrapper import Wrapper
from .class_board import ClassBoard
from .live.kept import classes_of
from .live.membership import enter
from .live.plan import Plan, as_data

_PAUSED = N_("Every pupil's screen now says “Eyes on your teacher”, until you let them go on.")
_PLAYING = N_(
    "Each pupil now sees their own game, with their own cards. You can watch under Games."
)
# Translators: The name of the made-up pupil whose board a teacher is trying.
_PUPIL = N_("A pupil")


class Preview(Wrapper):
    def __init__(self, progress: Progress) -> None:
        super().__init__("preview", progress)
        self._plan: Plan | None = None
        self._board = ClassBoard(Progress())
        self._named_in = language()

    @property
    def showing(self) -> ClassBoard:
        return self._board

    @property
    def stage(self) -> object:
        return self._board.stage, self._instead

    def refresh(self) -> None:
        latest, before = next(iter(classes_of(self.progress.me)), None), self._plan
        plan = self._plan = latest if latest and latest.is_on else None
        if not plan:
            return
        if not before or before.lesson != plan.lesson:
            self._board, before = ClassBoard(_pupil_of(plan)), None
        if not before or before.notice != plan.notice:
            self._board.hear(as_data(plan.notice))
        if self._named_in != language():
            self._named_in = language()
            self._board.progress.rename(_(_PUPIL))
        self._board.refresh()

    def press(self, action: str) -> None:
        self._board.press(action)

    def screen(self) -> Screen:
        return notice(self._instead) if self._instead else self._board.screen()

    @property
    def _instead(self) -> str:
        """What is said when there is no board to show."""
        if not self._plan:
            return _("Once you start a class, you can try your pupils' board here.")
        told = self._plan.notice
        if told.paused:
            return _(_PAUSED)
        if told.round and not told.question:
            return _(_PLAYING)
        if not (told.question or told.work.assignment):
            return _(
                "There is no assignment, so pupils see a board here only during a vote or a game."
            )
        return ""


def _pupil_of(plan: Plan) -> Progress:
    pupil = Progress()
    pupil.rename(_(_PUPIL))
    enter(pupil, plan.address)
    return pupil
