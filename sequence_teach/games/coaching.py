"""The coach at a game: hints when asked, and a tutor that stops a blunder."""

from ..coach import advice
from ..coach.opinion import opinion
from ..engine.notation import Move
from ..engine.view import View
from ..ui.screen import Note

TUTOR_SAYS = {
    True: "The tutor is on. It will warn you before a big mistake, but not a little one.",
    False: "The tutor is off.",
}


class Coaching:
    """What the coach has said on one turn."""

    def __init__(self, view: View) -> None:
        self.view = view
        self.hints = 0
        self.held: Move | None = None  # a blunder, waiting for "Play it anyway"

    def hint(self) -> Note:
        """An idea the first time, and after that a move."""
        self.hints, self.held = min(self.hints + 1, 2), None
        say = advice.recommendation if self.hints == 2 else advice.idea
        return Note(say(opinion(self.view)), "coach")

    @property
    def recommended(self) -> Move | None:
        return opinion(self.view).best if self.hints == 2 else None

    def objection(self, move: Move) -> Note | None:
        """If the move is a blunder, hold it back and say why."""
        judged = opinion(self.view)
        if judged.grade(move) != "blunder":
            return None
        self.held = move
        return Note(advice.objection(judged, move), "coach")
