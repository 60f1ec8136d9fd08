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
from ...engine.table import side_name
from ...engine.view import View
from ...language import _, capitalised, ngettext, spelled
from ...wording.moves import new_sequences
from .by_direction import FILLS_THEIR_GAP, LEAVES_THEIR_GAP, MAKES_FOUR_TOO
from .reason import Reason, as_long_as_english, can_win, card_of, gone, scarcest


class Defence:
    def __init__(self, view: View, move: Move, answers: Collection[Move]) -> None:
        self.view, self.move, self.answers = view, move, answers
        self.after = view.after(move)
        self.before, self.left = (threat(one, next_seat(view)) for one in (view, self.after))
        self.rival = self.before.side
        self.lines = fours(view.state, self.rival)
        self.removes = view.state.is_removal(move)

    @property
    def name(self) -> str:
        return side_name(self.rival)

    @property
    def card(self) -> str:
        return card_of(self.view, self.move)

    @as_long_as_english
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
        stake = _("{side} was one chip from a sequence.", side=capitalised(self.name))
        if can_win(self.view, self.before):
            stake = _("{side} was one chip from winning.", side=capitalised(self.name))
        return Said(stake, threats=one_for_each_gap(self.view.state, self.lines, self.move.space))

    def _block(self) -> str:
        plain = CARD_AT[self.move.space or ""]
        if plain not in self.view.hand:
            # Translators: {jack} is "two-eyed jack" or "wild jack", as a card's name.
            return _(
                "You have no {card} for the gap, so block it with the {jack}.",
                card=pretty(plain),
                jack=self.card,
            )
        return FILLS_THEIR_GAP.of(self.lines, card=self.card, side=self.name)

    def _own_line(self) -> Said:
        """What the block does for the learner's own line, or else why that line has to wait."""
        state = self.view.state
        if made := new_sequences(state, self.after.state):
            return Said(_("It makes your own sequence too."), made)
        if built := self._built(self.move):
            return Said(MAKES_FOUR_TOO.of(built[:1]), built[:1])
        plain = [move for move in self._wrong if move.card not in JACKS]
        for move in plain:
            after = self.view.after(move)
            if made := new_sequences(state, after.state):
                return Said(_("Your own sequence wouldn't win, so it can wait."), made)
        for move in plain:
            if built := self._built(move):
                said = LEAVES_THEIR_GAP.of(built[:1])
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
                return _("The jack takes a chip that both ways to finish need.")
            return _("The jack takes a chip that every way to finish needs.")
        if len(self.before.spaces) > 1:
            return _("A block would close only one gap, but the jack breaks the four.")
        (gap,) = self.before.spaces
        return _(
            "You have no {card} for the gap, so the jack breaks the four.",
            card=pretty(CARD_AT[gap]),
        )

    def _some_chips_fail(self) -> bool:
        fives = [{*LINES[line]} for line in self.lines]
        in_only_some = set.union(*fives) - set.intersection(*fives)
        return any(map(self.view.state.is_removable, in_only_some))

    def _put_back(self) -> Said:
        """Why that chip, if several would do."""
        spaces = {move.space for move in self.answers if self.view.state.is_removal(move)}
        card = CARD_AT[self.move.space or ""]
        if len(spaces) > 1 and card not in self.view.unseen:
            return Said(_("No {card} is left to put that chip back.", card=pretty(card)))
        if len(spaces) > 1 and not self._some_chips_fail():
            # Translators: "its" is the four's: the other side's line of four chips.
            return Said(_("Any of its unlocked chips would do."))
        return Said()

    def _the_most(self) -> str:
        """For a move that leaves a gap."""
        was, now = len(self.before.outs), len(self.left.outs)
        blanks = {"side": self.name, "card": self.card, "other": spelled(was)}
        if self.removes and now:
            # Translators: {other} is how many cards they had before, such as "six".
            return ngettext(
                "No move stops every four, but taking that chip leaves {side} "
                "one card to finish with, not {other}.",
                "No move stops every four, but taking that chip leaves {side} "
                "{spelled} cards to finish with, not {other}.",
                now,
                **blanks,
            )
        if self.removes:
            return ngettext(
                "No move stops every four, but taking that chip leaves {side} "
                "no cards to finish with, not one.",
                "No move stops every four, but taking that chip leaves {side} "
                "no cards to finish with, not {spelled}.",
                was,
                **blanks,
            )
        if now:
            # Translators: {other} is how many cards they had before, such as "six".
            return ngettext(
                "You can't close every gap, but the {card} leaves {side} "
                "one card to finish with, not {other}.",
                "You can't close every gap, but the {card} leaves {side} "
                "{spelled} cards to finish with, not {other}.",
                now,
                **blanks,
            )
        return ngettext(
            "You can't close every gap, but the {card} leaves {side} "
            "no cards to finish with, not one.",
            "You can't close every gap, but the {card} leaves {side} "
            "no cards to finish with, not {spelled}.",
            was,
            **blanks,
        )

    def _by_counting(self, uncounted: Move) -> Said | None:
        instead = threat(self.view.after(uncounted), next_seat(self.view))
        gap = scarcest(self.view, (gap for gap in self.left.spaces if gap not in instead.spaces))
        if gap is None:
            return None
        card, blocked = CARD_AT[gap], pretty(CARD_AT[self.move.space or ""])
        if card in self.view.unseen:
            # Translators: {other} is a larger number of cards, such as "six".
            said = ngettext(
                "Leave the purple gap, and {side} has one card to finish with, not {other}.",
                "Leave the purple gap, and {side} has {spelled} cards to finish with, not {other}.",
                len(self.left.outs),
                side=self.name,
                other=spelled(len(instead.outs)),
            )
        elif self.removes and jacks_left(self.view)[0]:
            said = _("Only a jack fills the purple gap, so break another four.")
        elif self.removes:
            said = _("Nothing can fill the purple gap, so break another four.")
        elif jacks_left(self.view)[0]:
            said = _("Only a jack fills the purple gap, so block the {card}.", card=blocked)
        else:
            said = _("Nothing can fill the purple gap, so block the {card}.", card=blocked)
        return Said(f"{gone(self.view, card)} {said}", [gap], [*self.left.spaces.keys() - {gap}])
