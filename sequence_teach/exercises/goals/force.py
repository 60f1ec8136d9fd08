"""Win against any defence. The goal is set again after each reply, with a turn fewer."""

from dataclasses import dataclass, field
from functools import cached_property
from math import inf

from ...analysis.force import Search, stubbornest
from ...analysis.odds import winning_spaces
from ...coach.principles import Principle
from ...engine.notation import Move
from ...engine.said import Said
from ...engine.state import State
from ...engine.table import side_name
from ...engine.view import View
from ...language import N_, _, capitalised, ngettext
from ...wording.moves import card_name, new_sequences, news
from ..reasons.force import why_in_time, why_next_turn
from ..reasons.reason import Reason
from .base import require
from .moves import MoveGoal

# Each is keyed by whether the reply takes a chip.
_TOO_SLOW = {
    # Translators: {card} is such as "9♦" or "a two-eyed jack".
    False: N_("That's too slow. {side} could play {card} on the marked space, and win first."),
    # Translators: {card} is "a one-eyed jack" or "a removing jack".
    True: N_("That's too slow. {side} could take the marked chip with {card}, and win first."),
}
_NOT_NEXT_TURN = {
    # Translators: {card} is such as "9♦" or "a two-eyed jack".
    False: N_("{side} could play {card} on the marked space, and then you have no win next turn."),
    # Translators: {card} is "a one-eyed jack" or "a removing jack".
    True: N_("{side} could take the marked chip with {card}, and then you have no win next turn."),
}
_NOT_IN_TIME = {
    # Translators: {card} is such as "9♦" or "a two-eyed jack".
    False: N_(
        "{side} could play {card} on the marked space, and then you have no sure win in time."
    ),
    # Translators: {card} is "a one-eyed jack" or "a removing jack".
    True: N_(
        "{side} could take the marked chip with {card}, and then you have no sure win in time."
    ),
}


@dataclass
class Force(MoveGoal):
    """Win within so many turns, with the cards now in hand."""

    turns: int = 2
    sets_swaps_aside = False  # nobody draws, so a swap only loses a card
    followed: Principle | None = field(default=None, init=False)  # by the puzzle's first move
    # The states before and after each reply, and the reply. Only a sequel has them.
    replies: list[tuple[State, State, Move]] | None = field(default=None, init=False)

    @cached_property
    def _search(self) -> Search:
        return Search(budget=inf)  # a puzzle is held to the budget before it reaches a board

    @property
    def _rival_name(self) -> str:
        return capitalised(side_name(self.rival))

    @property
    def story(self) -> str:
        if self.replies is None:
            return ""
        said = [news(self._rival_name, *reply) for reply in self.replies]
        left = ngettext("You have one turn left.", "You have {spelled} turns left.", self.turns)
        return " ".join([*said, _("Now win.") if self.turns == 1 else left])

    def merit(self, move: Move, after: State) -> int:
        return self.is_right(move)

    def check(self) -> None:
        require(self.view.players == 2, _("It needs a game for two players."))
        can_win = any(map(self.is_right, self.candidates()))
        require(can_win, _("It needs a win that can be forced in time."))

    def is_right(self, answer: Move) -> bool:
        """Searches this move alone, which is quicker than finding every right one."""
        return self._search.forces(self.view, answer, self.turns)

    def sequel(self, move: Move) -> "Force":
        """After a right move: the most stubborn defence, and the task that it leaves."""
        view, replies = self.view.after(move), []
        turns = self.turns - (view.turn != view.seat)
        while view.turn != view.seat:
            reply = stubbornest(view, turns)
            before, view = view, view.after(reply)
            replies.append((before.state, view.state, reply))
        sequel = Force(view, turns)
        sequel.replies, sequel.is_puzzle = replies, self.is_puzzle
        if self.view.after(move).turn != view.seat:
            sequel.followed = self.followed or self.reason(move).principle
        return sequel

    def explain(self, move: Move, right: bool) -> Said:
        return self.proof(move) if right else self.missed(move, self.view.after(move).state)

    def proof(self, move: Move) -> Said:
        after = self.view.after(move)
        if after.turn == after.seat and not after.winner:
            return self.outcome(move)
        if not self.is_puzzle:
            return self.outcome(move) if after.winner else self.reason(move).facts
        return self.reason(move).said()

    def reason(self, move: Move) -> Reason:
        after = self.view.after(move)
        if after.winner:
            wins = Said(_("That wins the game."), new_sequences(self.state, after.state))
            return Reason(self.followed or Principle.WIN, wins)
        if self._takes_longer(after):
            return why_in_time(self.view, move, self.turns - 1)
        return why_next_turn(self.view, move)

    def recap(self, move: Move) -> Said:
        """What still holds after the reply. The principle waits for the winning move."""
        after = self.view.after(move)
        if after.turn == after.seat:
            return self.outcome(move)
        return Said() if self._takes_longer(after) else self.reason(move).facts

    def _takes_longer(self, after: View) -> bool:
        return self.turns > 2 and bool(self._search.escape(after, 1))

    @property
    def principle(self) -> Principle:
        return self.reason(self.example).principle

    def missed(self, move: Move, after: State) -> Said:
        view, found = self.view.after(move), self.refutation(move)
        if found is None:
            return self.told(move) + _("That doesn't win in time.")
        reply = found[0]
        if reply.space is None:
            return Said(
                _("{side} can simply wait, because you have no sure win.", side=self._rival_name)
            )
        card = card_name(self.state, reply.card or "")
        side, takes = self._rival_name, after.is_removal(reply)
        if view.after(reply).winner:
            return Said(_(_TOO_SLOW[takes], side=side, card=card), [reply.space])
        start = _("That doesn't threaten to win with a card you hold.")
        if winning_spaces(view):
            start = _("That threatens to win, but it can be stopped.")
        could = (_NOT_NEXT_TURN if self.turns == 2 else _NOT_IN_TIME)[takes]
        return Said(start, [reply.space]) + _(could, side=side, card=card)

    def refutation(self, move: Move) -> tuple[Move, str] | None:
        after = self.view.after(move)
        if self.turns == 1 or after.is_over or after.turn == after.seat:
            return None
        reply = self._search.escape(after, self.turns - 1)
        return (reply, "") if reply else None

    def idea(self) -> str:
        after = self.view.after(self.example)
        wins = winning_spaces(after)
        if after.winner:
            return _(
                "You can win with this very move. Look for a line that needs just one more chip."
            )
        if new_sequences(self.state, after.state):
            return _(
                "Begin with a sequence. Its chips are locked, so you can safely build on them."
            )
        if len(wins) > 1:
            return _("Look for one move that leaves you two ways to win, with the cards for both.")
        if self.turns > 2 and wins:
            return _(
                "Start with a threat that must be answered. "
                "The threat that can't be stopped comes after it."
            )
        if self.turns > 2:
            # Translators: a quiet move is one that makes no threat.
            return _("Start with a quiet move. The threat that can't be stopped comes after it.")
        return _("Look at the cards that have gone. Is there a threat that nothing left can stop?")
