"""A game against a bot that the learner has written. Its prints and faults show on the board."""

from ..bots.faults import BotError
from ..bots.written_bots import Written
from ..engine.position import Position
from ..games.game import WRITTEN, Game
from ..games.own_game import OwnGame
from ..games.play import Around, Play
from ..language import _
from ..progress.progress import Progress
from ..ui.screen import Note, Tab
from .watched_bot import NOTHING_YET, WatchedBot

_PRINTS_KEPT = 20  # turns


class BotPlay(Play):
    def __init__(self, game: Game, session: "BotGame") -> None:
        self._opponent = session.opponent
        self._prints: list[tuple[int, str]] = []  # by move; the latest turn's come first
        game.bots |= {n: self._opponent for n, who in enumerate(game.seats) if who == WRITTEN}
        super().__init__(game, session.progress, session.table)

    def _open(self) -> None:
        super()._open()
        if not self.game.log:
            self.note = Note(_("You're playing against {name}.", name=self._opponent.name))

    def tick(self) -> None:
        number, self._opponent.last = len(self.game.log) + 1, NOTHING_YET
        try:
            super().tick()
        except BotError as error:
            self.game.paused = True
            # Translators: "it" is the code of a bot that the learner wrote in a notebook.
            advice = _("Mend it, and run its cell and this one again to carry on.")
            self.note = Note(f"{error.said}\n{advice}", "wrong")
        if printed := self._opponent.last.printed.strip():
            self._prints = [(number, printed), *self._prints][:_PRINTS_KEPT]

    def _tabs(self, around: Around) -> tuple[Tab, ...]:
        # Translators: {text} is what the learner's bot printed on that move.
        rows = tuple(_("Move {n}: {text}", n=n, text=text) for n, text in self._prints)
        # Translators: the title of a tab with what the learner's bot has printed.
        prints = (Tab(_("Its prints"), rows),) if rows else ()
        return *prints, *super()._tabs(around)


class BotGame(OwnGame):
    def __init__(
        self, progress: Progress, start: Position | None, function: Written, seed: int | None
    ) -> None:
        self.opponent = WatchedBot(function)
        super().__init__(progress, start, WRITTEN, seed, self.opponent.name)

    def _play_of(self, game: Game) -> Play:
        return BotPlay(game, self)
