"""The coach at a game: hints when asked, and a tutor that stops a blunder."""

from ..coach.advice import Advice, advise, hint
from ..coach.effect import Effect
from ..coach.facts import Threat
from ..coach.stakes import News
from ..coach.words.voice import Telling
from ..engine.cards import Card
from ..engine.notation import Move
from ..engine.view import View
from ..ui.screen import Note


class Coaching:
    """What the coach has said on one turn."""

    def __init__(self, view: View, heard: set[News]) -> None:
        """`heard` has the fours that this player's hints have mentioned, and is added to."""
        self.view, self._heard, self._old_news = view, heard, frozenset(heard)
        self.hints = 0
        self.held: Move | None = None  # waiting for "Play it anyway"
        self._hint: Advice | None = None

    @property
    def advice(self) -> Advice | None:
        """What is drawn on the board. A hint stays there for the rest of the turn."""
        return advise(self.view, self.held) if self.held else self._hint

    @property
    def card(self) -> Card | None:
        """The one in the hand that the advice speaks of."""
        move = self.held or (self._hint.move if self._hint and self.hints == 2 else None)
        return move.card if move else None

    def hint(self) -> Note:
        """An idea the first time, and after that a move."""
        self.hints, self.held = min(self.hints + 1, 2), None
        self._hint = hint(
            self.view, Telling.MOVE if self.hints == 2 else Telling.IDEA, self._old_news
        )
        if isinstance(stake := self._hint.reason.stake, Threat):
            self._heard.update((gap, stake.wins) for gap in stake.gaps)
        return Note(self._hint.text, "coach")

    def objection(self, move: Move) -> Note | None:
        """Hold back a blunder, or any slip that leaves a rival a win that could be stopped."""
        advice = advise(self.view, move)
        if advice.grade != "blunder" and not _lets_them_win(advice, move):
            return None
        self.held = move
        return Note(advice.text, "coach")


def _lets_them_win(advice: Advice, move: Move) -> bool:
    stake = advice.reason.stake
    could_stop = isinstance(stake, Threat) and stake.wins and stake.closed
    return bool(could_stop) and advice.grade != "good" and not Effect(advice.view, move).closed
