"""A game against the computer that carries on from a puzzle, or from the position editor."""

from secrets import randbits

from ..analysis.deals import dealt
from ..engine.errors import SequenceError
from ..engine.notation import Move
from ..engine.position import Position
from ..engine.view import View
from ..games.game import HUMAN
from ..games.saved import saved_games
from ..games.session import GameSession
from ..games.tables import GameTable
from ..language import _
from ..progress.progress import Progress
from ..ui.controls import Button, Handler
from ..ui.surround import Surround

OPPONENT = "steady"


class PlayOut(GameSession):
    def __init__(self, name: str, progress: Progress, start: Position, on_leave: Handler) -> None:
        self._start, self._on_leave = start, on_leave
        super().__init__(name, progress, table=GameTable())

    @classmethod
    def begin(cls, name: str, progress: Progress, start: Position, on_leave: Handler) -> "PlayOut":
        """A new game, even if an earlier one at this table is unfinished."""
        session = cls(name, progress, start, on_leave)
        session._new_game()
        session._save()
        return session

    @classmethod
    def after(
        cls, view: View, answer: Move, name: str, progress: Progress, on_leave: Handler
    ) -> "PlayOut":
        """The answer is played first, unless it would end the game. Undo takes it back."""
        session = cls.begin(name, progress, dealt(view, randbits(30)), on_leave)
        if session.play and not view.after(answer).is_over:
            session.play.replay([answer], (), undrawn=False)
        session._save()
        return session

    @classmethod
    def left_off(cls, name: str, progress: Progress, on_leave: Handler) -> "PlayOut | None":
        """The game that the learner was in the middle of, if that is the last thing they did."""
        games = saved_games(progress.me) if progress.me.last == name else []
        if not games or games[-1].event.table != name or games[-1].is_over:
            return None
        try:
            return cls(name, progress, games[-1].record().positions[0], on_leave)
        except SequenceError:  # damaged, so the puzzles open as usual
            return None

    def exits(self, is_over: bool, surround: Surround) -> tuple[Button, ...]:
        return (Button("leave", _("Puzzles"), self._on_leave, primary=is_over),)

    def _new_game(self) -> None:
        start = self._start
        self.start(start, [HUMAN if n == start.turn else OPPONENT for n in range(start.players)])
