"""Goals that are met by making a move."""

from abc import abstractmethod
from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from ...analysis.lines import finishing_spaces, fours, opponents
from ...engine.board import CARD_AT, SPACES_OF, Line, Space
from ...engine.cards import JACKS, Card, pretty
from ...engine.notation import Move, read_move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...language import N_, _, capitalised, listing, ngettext
from ...wording.deeds import YOU
from ...wording.jacks import goes_by_eyes, how_to_tell_jacks, what_a_jack_does
from ...wording.moves import (
    Direction,
    best_line,
    direction,
    in_full,
    news,
    what_it_did,
    what_it_does,
)
from .base import Goal, Verdict, for_marked, require

_ROOM_FOR_FIVE = {
    Direction.ROW: N_("Look for a row that has your chips in it, and room for five."),
    Direction.COLUMN: N_("Look for a column that has your chips in it, and room for five."),
    Direction.DIAGONAL: N_("Look for a diagonal that has your chips in it, and room for five."),
}
_ONE_SHORT = {
    # Translators: a row is a horizontal line.
    Direction.ROW: N_("{side} needs just one more chip in a row."),
    Direction.COLUMN: N_("{side} needs just one more chip in a column."),
    Direction.DIAGONAL: N_("{side} needs just one more chip in a diagonal."),
}


def one_short(side: int, line: Line) -> Said:
    """Says which way the line runs, but leaves it to be found."""
    return Said(_(_ONE_SHORT[direction(line)], side=capitalised(side_name(side))))


class MoveGoal(Goal[Move]):
    """The right moves are those with the highest merit, as long as that is above zero."""

    sets_swaps_aside = True  # a free swap is neither right nor wrong, and the task remains
    fair: tuple[Move, ...] = ()  # not what it is after, though they do what its words ask
    is_puzzle = False  # so its words make the point, which in a lesson is left to the moral
    speaks_to_mover = True  # or else its words are read by people who didn't play the move

    @abstractmethod
    def merit(self, move: Move, after: State) -> int | Fraction: ...

    @abstractmethod
    def missed(self, move: Move, after: State) -> Said:
        """What a wrong move left undone."""

    @abstractmethod
    def idea(self) -> str:
        """The first hint."""

    def is_aside(self, move: Move) -> bool:
        return self.sets_swaps_aside and self.state.is_free_swap(move)

    def candidates(self) -> Iterable[Move]:
        return [move for move in self.view.legal_moves() if not self.is_aside(move)]

    @cached_property
    def merits(self) -> dict[Move, int | Fraction]:
        return {move: self.merit(move, self.view.after(move).state) for move in self.candidates()}

    @cached_property
    def top_merit(self) -> int | Fraction:
        return max(self.merits.values(), default=0)

    def is_right(self, answer: Move) -> bool:
        return self.merits.get(answer) == self.top_merit > 0

    def is_fair(self, move: Move) -> bool:
        """Whether a move that isn't right is still no miss."""
        return move in self.fair

    @cached_property
    def example(self) -> Move:
        """The right move that hints lead to: with a plain card, if one will do."""
        return min(self.right_answers, key=lambda move: move.card in JACKS)

    @property
    def key_space(self) -> Space:
        return self.example.space or ""

    @property
    def rival(self) -> int:
        """The other side that plays next."""
        return opponents(self.state)[0]

    def judge(self, answer: Move) -> Verdict:
        right = self.is_right(answer)
        return Verdict(right, self.explain(answer, right), self.counts(answer, right))

    def explain(self, move: Move, right: bool) -> Said:
        """Why the move is right or wrong."""
        did = self.outcome(move, with_line=right)
        return did if right else did + self.missed(move, self.view.after(move).state)

    def explain_to_anyone(self, move: Move) -> Said:
        """For a projector, a vote or an answer key, so it never says that the reader played it."""
        right, goal = self.is_right(move), copy(self)
        goal.speaks_to_mover = False
        return goal.explain(move, right)

    def outcome(self, move: Move, with_line: bool = True) -> Said:
        say = what_it_did if self.speaks_to_mover else what_it_does
        return say(self.state, self.view.after(move).state, move, with_line)

    def told(self, move: Move) -> Said:
        """Just what the learner played."""
        if not self.speaks_to_mover:
            return Said()
        return Said(news(YOU, self.state, self.view.after(move).state, move))

    def counts(self, move: Move, right: bool) -> dict[Space, int]:
        """Numbers to write on the board along with the explanation."""
        return {}

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        """The other side's answer to a wrong move, and a sentence to introduce it."""
        return None

    def hints(self) -> tuple[Said, Said]:
        return Said(self.idea()), Said(self.card_hint())

    def card_hint(self) -> str:
        card = self.example.card
        return _("Use your {card}.", card=pretty(card)) if card else _("You have nothing to play.")

    def solution(self) -> Said:
        card, space, lines = self.example.card, self.example.space, self.example.lines
        if card is None:
            # Translators: Pass is a button.
            return Said(_("Press Pass."))
        if space is None:
            # Translators: Swap is a button.
            return Said(_("Pick your {card} and press Swap.", card=pretty(card)))
        said = _("Pick your {card}, then tap the space with the orange ring.", card=pretty(card))
        if lines:
            said = ngettext(
                "Pick your {card}, then tap the space with the orange ring, and lock this line.",
                "Pick your {card}, then tap the space with the orange ring, and lock these lines.",
                len(lines),
                card=pretty(card),
            )
        return Said(said, [space, *lines])

    def read(self, stored: str) -> Move:
        return read_move(stored)

    def label(self, answer: Move) -> str:
        return in_full(self.state, answer)


@dataclass
class Place(MoveGoal):
    """Put down a chip: on one of the noted spaces, or anywhere if there are none."""

    noted: tuple[Space, ...] = ()

    def merit(self, move: Move, after: State) -> int:
        return self.state.is_placement(move) and (not self.noted or move.space in self.noted)

    def missed(self, move: Move, after: State) -> Said:
        if self.noted:
            said = for_marked(
                self.noted,
                # Translators: "it" is a chip.
                _("This time, put it on the marked space."),
                _("This time, put it on either marked space."),
                _("This time, put it on any marked space."),
            )
            return Said(said, self.noted)
        return Said(_("That put no chip on the board."))

    def idea(self) -> str:
        if self.example.card in JACKS:
            need = _("You need a card that can go anywhere.")
            return f"{need} {how_to_tell_jacks(self.view.rules)[0]}"
        if self.noted:
            return _("See which card each marked space shows, and look for it in your hand.")
        return _("Find an open space that shows one of the cards in your hand.")


class Extend(MoveGoal):
    """Get as many chips as you can into one five that is still possible."""

    def merit(self, move: Move, after: State) -> int:
        if move.space is None or not self.state.is_placement(move):
            return 0
        line, chips = best_line(self.state, self.state.side, move.space)
        return chips + 1 if line else 0

    def missed(self, move: Move, after: State) -> Said:
        # Translators: it counts chips.
        said = ngettext(
            "You can do better: you could have one in this line.",
            "You can do better: you could have {spelled} in this line.",
            int(self.top_merit),
        )
        return Said(said, [self._line()])

    def idea(self) -> str:
        return _(_ROOM_FOR_FIVE[direction(self._line())])

    def _line(self) -> Line:
        """The five that the example move works on."""
        return best_line(self.state, self.state.side, self.key_space)[0] or ""


class Prepare(MoveGoal):
    """Leave yourself one chip short of a sequence, with the card for it still in your hand."""

    def merit(self, move: Move, after: State) -> int:
        hand = self.view.after(move).hand
        wild = not self.state.table.wild_jacks.isdisjoint(hand)
        return any(wild or CARD_AT[s] in hand for s in finishing_spaces(after, self.state.side))

    def missed(self, move: Move, after: State) -> Said:
        needed = [pretty(CARD_AT[space]) for space in finishing_spaces(after, self.state.side)]
        lacking = _("To finish you'd need {cards}, and you have none.", cards=listing(needed, "or"))
        held = Said(_("You had the cards for both gaps in this line."), [self._line()])
        return Said(lacking) + held if needed else held

    def idea(self) -> str:
        return _("Find a line with two gaps, and check that you hold a card for each of them.")

    def _line(self) -> Line:
        after = self.view.after(self.example)
        side, spaces = self.state.side, finishing_spaces(after.state, self.state.side)
        last = max(spaces, key=lambda space: CARD_AT[space] in after.hand)
        return best_line(after.state, side, last)[0] or ""


class Block(MoveGoal):
    """Leave the next opponent no space on which to complete a sequence."""

    def check(self) -> None:
        gaps = finishing_spaces(self.state, self.rival)
        require(gaps, _("It needs a next opponent who is one chip short."))
        super().check()

    def merit(self, move: Move, after: State) -> int:
        return after.winner == self.state.side or not finishing_spaces(after, self.rival)

    def missed(self, move: Move, after: State) -> Said:
        gaps, lines = finishing_spaces(after, self.rival), fours(after, self.rival)
        said = ngettext(
            "But {side} can still finish this line.",
            "But {side} can still finish these lines.",
            len(lines),
            side=side_name(self.rival),
        )
        return Said(said, [*lines, *gaps])

    def idea(self) -> str:
        space = next(iter(finishing_spaces(self.state, self.rival)))
        short = one_short(self.rival, best_line(self.state, self.rival, space)[0] or "")
        if self.state.is_placement(self.example):
            return (short + _("Find the gap.")).text
        # Translators: "it" is a row, a column or a diagonal.
        return (short + _("Take a chip out of it.")).text


class Remove(MoveGoal):
    """Take an opponent's chip off the board."""

    def merit(self, move: Move, after: State) -> int:
        return self.state.is_removal(move)

    def missed(self, move: Move, after: State) -> Said:
        if goes_by_eyes(self.view.rules):
            return Said(_("That took no chip away. Only a one-eyed jack can."))
        return Said(_("That took no chip away. Only a removing jack can."))

    def idea(self) -> str:
        jack = what_a_jack_does(self.view.rules, self.example.card or "")
        # Translators: "it" is a jack.
        return (Said(jack) + _("Pick it first, then tap the chip.")).text


class Revive(MoveGoal):
    """Bring a dead card in the hand back to life."""

    sets_swaps_aside = False

    def merit(self, move: Move, after: State) -> int:
        return any(not after.is_dead(card) for card in self._dead())

    def missed(self, move: Move, after: State) -> Said:
        card = pretty(self._dead()[0])
        said = _(
            "Clear the marked space with your jack, and your {card} is alive again.", card=card
        )
        return Said(said, [self.key_space])

    def idea(self) -> str:
        return _("Find the two spaces of your dead card. Can you clear one of them?")

    def _dead(self) -> list[Card]:
        return [card for card in self.view.hand if self.state.is_dead(card)]


class Break(MoveGoal):
    """Leave the other sides with fewer sequences."""

    def merit(self, move: Move, after: State) -> int:
        return sum(map(len, self.state.sequences)) - sum(map(len, after.sequences))

    def missed(self, move: Move, after: State) -> Said:
        side, lines = capitalised(side_name(self.rival)), after.sequences[self.rival]
        said = ngettext(
            "{side} still has this sequence.",
            "{side} still has these sequences.",
            len(lines),
            side=side,
        )
        return Said(said, lines)

    def idea(self) -> str:
        return _("Take a locked chip, and make sure that no five is left standing.")


class Swap(MoveGoal):
    """Swap a dead card."""

    sets_swaps_aside = False

    def merit(self, move: Move, after: State) -> int:
        return move.card is not None and move.space is None

    def missed(self, move: Move, after: State) -> Said:
        card = self.example.card or ""
        said = _("That ends your turn, and you still have the dead {card}.", card=pretty(card))
        return Said(said, SPACES_OF[card])

    def idea(self) -> str:
        # Translators: Swap is a button.
        return _("Find a card with both of its spaces covered. Pick it, and press Swap.")
