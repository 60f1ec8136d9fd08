"""Goals that are met by completing a sequence."""

from dataclasses import dataclass, field
from functools import cached_property

from ...analysis.solver import sequences_made
from ...engine.board import LINES, Line, Space
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...language import N_, _, ngettext
from ...wording.moves import Direction, card_name, direction, new_sequences
from ..reasons.reason import Reason
from ..reasons.score import head_start, why_score
from .proved import Proved

_ONE_SHORT = {
    Direction.ROW: N_("Look for a row where you need just one more chip."),
    Direction.COLUMN: N_("Look for a column where you need just one more chip."),
    Direction.DIAGONAL: N_("Look for a diagonal where you need just one more chip."),
}


class Score(Proved):
    """Complete the most sequences now, counting no more than it takes to win."""

    def merit(self, move: Move, after: State) -> int:
        return sequences_made(self.view, move)

    @cached_property
    def example(self) -> Move:
        """Of the fives that could be locked, a puzzle shows the one that helps the next most."""

        def cost(move: Move) -> tuple[bool, int]:
            return move.card in JACKS, -head_start(self.view, move)[0] if self.is_puzzle else 0

        return min(self.right_answers, key=cost)

    def reason(self, move: Move) -> Reason:
        return why_score(self.view, move, self.example)

    def missed(self, move: Move, after: State) -> Said:
        lines = self._lines()
        named = [*lines, self.key_space]
        if len(lines) > 1:
            return Said(
                _("One chip on the marked space would finish these lines all at once!"), named
            )
        return Said(_("Look at this line: it needs just one more chip."), named)

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        if len(after.sequences) > len(self.view.sequences):
            return None
        chips = {space for line in self._lines() for space in LINES[line]} & {*after.chips}
        spoiling = [r for r in self.replies(move) if r.space in {self.key_space, *chips}]
        if not spoiling:
            return None
        reply = min(spoiling, key=lambda reply: reply.card in JACKS)
        card = card_name(self.state, reply.card or "")
        side = side_name(after.side_of(after.turn))
        # Translators: {card} is such as "9♦" or "a one-eyed jack".
        return reply, _("If {side} holds {card}, your chance is gone.", side=side, card=card)

    def idea(self) -> str:
        lines = self._lines()
        if len(lines) > 1:
            return _("One open space is the last gap in more than one of your lines.")
        return _(_ONE_SHORT[direction(lines[0])])

    def _lines(self) -> list[Line]:
        return new_sequences(self.state, self.view.after(self.example).state)


@dataclass
class Lock(Score):
    """Make a sequence that takes in the noted spaces."""

    noted: tuple[Space, ...] = ()
    thrifty: bool = field(default=False, kw_only=True)  # so that `about` fills `noted`

    def merit(self, move: Move, after: State) -> int:
        made = {space for line in new_sequences(self.state, after) for space in LINES[line]}
        return made.issuperset(self.noted)

    def missed(self, move: Move, after: State) -> Said:
        if new_sequences(self.state, after):
            # Translators: a five is a line of five chips. To take in is to include.
            said = ngettext(
                "But your five has to take in this marked chip.",
                "But your five has to take in these marked chips.",
                len(self.noted),
            )
            return Said(said, self.noted)
        return super().missed(move, after)


class Thrifty(Score):
    """Complete a sequence, and without a jack if any other card will do it."""

    def merit(self, move: Move, after: State) -> int:
        if not super().merit(move, after):
            return 0
        return 1 if move.card in JACKS else 2

    def missed(self, move: Move, after: State) -> Said:
        if new_sequences(self.state, after):
            card = pretty(self.example.card or "")
            return Said(
                _("But your {card} would have done it, and you'd still have your jack.", card=card)
            )
        return super().missed(move, after)
