"""A game that a notebook sets up: from a position of its own, or against a chosen opponent."""

from ..engine.errors import SequenceError
from ..engine.position import Position
from ..engine.rules import PRESETS
from ..engine.words import fingerprint
from ..language import _
from ..progress.progress import Progress
from ..ui.controls import Button
from ..ui.surround import Surround
from .game import HUMAN
from .session import GameSession
from .tables import GameTable


def check_playable(start: Position) -> None:
    if start.is_over:
        raise SequenceError("This game is over, so there is nothing to play on from.")
    if not start.view().hand:
        raise SequenceError(
            f"Seat {start.turn} moves, but has no cards. Give it some, as in hands=['4H 2S']."
        )


class OwnGame(GameSession):
    """The learner has the seat to move. The same call again carries on with its unfinished game."""

    def __init__(
        self,
        progress: Progress,
        start: Position | None,
        opponent: str,
        seed: int | None,
        bot_name: str = "",
    ) -> None:
        self._start, self._opponent = start, opponent
        call = fingerprint([start.to_dict() if start else None, opponent, bot_name, seed])
        super().__init__(f"own/{call}", progress, seed, GameTable())

    def exits(self, is_over: bool, surround: Surround) -> tuple[Button, ...]:
        label = _("Play again") if is_over else _("Start again")
        has_begun = bool(self.play and self.play.game.log)
        return (Button("new", label, self._leave_game, primary=is_over, enabled=has_begun),)

    def _new_game(self) -> None:
        rules = PRESETS[self.progress.me.preset]
        start = self._start or Position.deal(rules=rules, seed=self._next_seed())
        seats = [HUMAN if seat == start.turn else self._opponent for seat in range(start.players)]
        self.start(start, seats)
