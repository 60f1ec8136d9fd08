"""Questions that a referee gets: is that allowed, what does it make, and whose turn is it?"""

from collections.abc import Collection, Iterable

from ...drawing.scene import Mark
from ...engine.board import BIT, CARD_AT, CORNERS, LINES, Line, Space
from ...engine.cards import JACKS
from ...engine.notation import Move, read_move
from ...engine.table import SIDES
from ...engine.words import counted, listing
from ...wording.house_rules import DEAD_CARDS
from ...wording.moves import new_sequences, standing
from ...wording.ruling import ruling
from .questions import NO, YES, Question


class _AboutAMove(Question):
    @property
    def move(self) -> Move:
        return read_move(self.about)

    def noted(self) -> Iterable[Space]:
        return [self.move.space] if self.move.space else []


class Allowed(_AboutAMove):
    """May the learner make the move in `about`?"""

    def options(self) -> Iterable[str]:
        return YES, NO

    def truth(self) -> tuple[str, str]:
        allowed, reason = ruling(self.view, self.move)
        return YES if allowed else NO, reason

    def hints(self) -> tuple[str, str]:
        card = self.move.card
        if card is None:
            return "Try each of your cards in turn.", "You pass only with no play and no swap."
        if self.move.space is None:
            return "Are both of the card's spaces covered?", DEAD_CARDS[self.view.rules.dead_cards]
        if card in self.state.table.wild_jacks:
            return "Count the jack's eyes.", "A wild jack needs an open space that shows a card."
        if card in JACKS:
            return "Whose chip is it?", "Is the chip locked in a sequence?"
        return (
            "Is the card in your hand, and does the space show that very card?",
            "The space must also be open, with no chip on it.",
        )


class Fault(Allowed):
    """What is wrong with the move in `about`?"""

    def _faults(self) -> dict[str, bool]:
        state, card, space = self.state, self.move.card or "", self.move.space
        if space is None:
            return {"It isn't dead": not state.is_dead(card), "No swap left": True}
        covered = bool(BIT[space] & state.covered)
        if card in state.table.wild_jacks:
            return {"It's a corner": space in CORNERS, "It's covered": covered}
        if card in JACKS:
            ours = covered and state.owner(space) == state.side
            return {"No chip": not covered, "Our own chip": ours, "Locked": True}
        return {"Wrong card": CARD_AT.get(space) != card, "It's covered": covered}

    def options(self) -> Iterable[str]:
        return *self._faults(), "Nothing"

    def truth(self) -> tuple[str, str]:
        allowed, reason = ruling(self.view, self.move)
        first = (fault for fault, applies in self._faults().items() if applies)
        return "Nothing" if allowed else next(first), reason


class Makes(_AboutAMove):
    """How many new sequences does the move in `about` make?"""

    def options(self) -> Iterable[str]:
        return "0123"

    def _made(self) -> list[Line]:
        return new_sequences(self.state, self.view.after(self._spelled_out()).state)

    def _spelled_out(self) -> Move:
        return next(m for m in self.view.legal_moves() if Move(m.card, m.space) == self.move)

    def truth(self) -> tuple[str, str]:
        made, move = self._made(), self._spelled_out()
        if not made:
            return "0", standing(self.view.after(move).state, self.state.side, move.space or "")
        if move.lines:
            why = "You choose which five, but any other five there would overlap it too much."
        else:
            why = "They share only one space, so each counts." * (len(made) > 1)
        return str(
            len(made)
        ), f"It makes {counted(len(made), 'sequence')}: {listing(made)}. {why}".strip()

    def marks(self, answer: str, right: bool) -> dict[Space, Mark]:
        return {space: Mark.NOTED for line in self._made() for space in LINES[line]}

    def hints(self) -> tuple[str, str]:
        return (
            "Look along the row, the column and both diagonals through the marked space.",
            "Two sequences may share one space, and no more.",
        )


class Count(Question):
    """How many sequences has the side in `about`?"""

    def options(self) -> Iterable[str]:
        return "0123"

    def giveaways(self) -> Collection[Line]:
        return self.view.sequences

    def truth(self) -> tuple[str, str]:
        side = self.side_asked_about()
        lines = self.state.sequences[side]
        has = f"{SIDES[side].title()} has {counted(len(lines), 'sequence')}"
        which = f": {listing(lines)}" if lines else ""
        return str(
            len(lines)
        ), f"{has}{which}. Two fives count only if they share at most one space."

    def hints(self) -> tuple[str, str]:
        return (
            "Find one five first. A corner counts.",
            "A second may use just one space of the first.",
        )


class WhoseTurn(_AboutAMove):
    """After the move in `about`, is it still the learner's turn?"""

    def options(self) -> Iterable[str]:
        return "Still my turn", "My turn is over"

    def truth(self) -> tuple[str, str]:
        still, over = self.options()
        reason = DEAD_CARDS[self.view.rules.dead_cards]
        if self.move.space:
            reason = "You have played your one card for this turn, so all that is left is to draw."
        return still if self.view.after(self.move).turn == self.view.turn else over, reason

    def hints(self) -> tuple[str, str]:
        return "You play one card a turn.", "Swapping a dead card is not the same as playing one."
