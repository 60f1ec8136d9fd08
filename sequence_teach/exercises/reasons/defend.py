"""Why a move is the best defence against the next opponent's fours."""

from collections.abc import Collection

from ...analysis.lines import fours
from ...analysis.odds import jacks_left, next_seat, threat
from ...coach.principles import Principle
from ...coach.threats import one_for_each_gap
from ...engine.board import CARD_AT, LINES, Line
from ...engine.cards import JACKS, pretty
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.table import SIDES
from ...engine.view import View
from ...engine.words import counted, spelled
from ...wording.moves import direction, new_sequences
from .reason import Reason, can_win, card_of, gone, scarcest, shape


class Defence:
    def __init__(self, view: View, move: Move, answers: Collection[Move]) -> None:
        self.view, self.move, self.answers = view, move, answers
        self.after, self.card = view.after(move), card_of(view, move)
        self.before, self.left = (threat(one, next_seat(view)) for one in (view, self.after))
        self.rival = self.before.side
        self.name = SIDES[self.rival]
        self.lines = fours(view.state, self.rival)
        self.removes = view.state.is_removal(move)

    def reason(self, uncounted: Move | None) -> Reason:
        """`uncounted` is a wrong move that looks as good to someone who ignores the discards."""
        if uncounted and (count := self._by_counting(uncounted)):
            return Reason(Principle.COUNT, self._stake() + count)
        if self.left.spaces:
            the_most = Said(self._the_most(), threats=self.left.spaces)
            return Reason(Principle.STOP, self._stake() + the_most)
        if self.removes:
            return Reason(Principle.STOP, self._stake() + self._which_chip(), self._put_back())
        return Reason(Principle.STOP, self._stake() + self._block(), self._own_line())

    def _stake(self) -> Said:
        stake = f"{self.name.title()} was one chip from a sequence."
        if can_win(self.view, self.before):
            stake = f"{self.name.title()} was one chip from winning."
        return Said(stake, threats=one_for_each_gap(self.view.state, self.lines, self.move.space))

    def _block(self) -> str:
        where, plain = shape(self.lines), CARD_AT[self.move.space or ""]
        if plain not in self.view.hand:
            return f"You have no {pretty(plain)} for the gap, so block it with the {self.card}."
        return f"The {self.card} fills the gap in {self.name}'s {where}."

    def _own_line(self) -> Said:
        """What the block does for the learner's own line, or else why that line has to wait."""
        state = self.view.state
        if made := new_sequences(state, self.after.state):
            return Said("It makes your own sequence too.", made)
        if built := self._built(self.move):
            return Said(f"It makes four in your {direction(built[0])} too.", built[:1])
        plain = [move for move in self._wrong if move.card not in JACKS]
        for move in plain:
            after = self.view.after(move)
            if made := new_sequences(state, after.state):
                return Said("Your own sequence wouldn't win, so it can wait.", made)
        for move in plain:
            if built := self._built(move):
                said = f"Making four in your {direction(built[0])} would leave that gap open."
                return Said(said, built[:1], ghosts={move.space or "": state.side})
        return Said()

    @property
    def _wrong(self) -> list[Move]:
        return [move for move in self.view.legal_moves() if move not in self.answers]

    def _built(self, move: Move) -> list[Line]:
        side = self.view.state.side
        old, new = (fours(view.state, side) for view in (self.view, self.view.after(move)))
        return [line for line in new if line not in old]

    def _which_chip(self) -> str:
        """For a removal that leaves no four."""
        if self._some_chips_fail():
            if len(self.lines) == 2:
                return "The jack takes a chip that both ways to finish need."
            return "The jack takes a chip that every way to finish needs."
        if len(self.before.spaces) > 1:
            return "A block would close only one gap, but the jack breaks the four."
        (gap,) = self.before.spaces
        return f"You have no {pretty(CARD_AT[gap])} for the gap, so the jack breaks the four."

    def _some_chips_fail(self) -> bool:
        fives = [{*LINES[line]} for line in self.lines]
        in_only_some = set.union(*fives) - set.intersection(*fives)
        return any(map(self.view.state.is_removable, in_only_some))

    def _put_back(self) -> Said:
        """Why that chip, if several would do."""
        spaces = {move.space for move in self.answers if self.view.state.is_removal(move)}
        card = CARD_AT[self.move.space or ""]
        if len(spaces) > 1 and card not in self.view.unseen:
            return Said(f"No {pretty(card)} is left to put that chip back.")
        if len(spaces) > 1 and not self._some_chips_fail():
            return Said("Any of its unlocked chips would do.")
        return Said()

    def _the_most(self) -> str:
        """For a move that leaves a gap."""
        was, now = spelled(len(self.before.outs)), counted(len(self.left.outs), "card")
        if self.removes:
            return (
                f"No move stops every four, but taking that chip leaves {self.name} "
                f"{now} to finish with, not {was}."
            )
        return (
            f"You can't close every gap, but the {self.card} leaves {self.name} "
            f"{now} to finish with, not {was}."
        )

    def _by_counting(self, uncounted: Move) -> Said | None:
        instead = threat(self.view.after(uncounted), next_seat(self.view))
        gap = scarcest(self.view, (gap for gap in self.left.spaces if gap not in instead.spaces))
        if gap is None:
            return None
        card, blocked = CARD_AT[gap], pretty(CARD_AT[self.move.space or ""])
        if card in self.view.unseen:
            now, worse = counted(len(self.left.outs), "card"), spelled(len(instead.outs))
            said = f"Leave the purple gap, and {self.name} has {now} to finish with, not {worse}."
        elif self.removes and jacks_left(self.view)[0]:
            said = "Only a jack fills the purple gap, so break another four."
        elif self.removes:
            said = "Nothing can fill the purple gap, so break another four."
        elif jacks_left(self.view)[0]:
            said = f"Only a jack fills the purple gap, so block the {blocked}."
        else:
            said = f"Nothing can fill the purple gap, so block the {blocked}."
        return Said(f"{gone(self.view, card)} {said}", [gap], [*self.left.spaces.keys() - {gap}])
