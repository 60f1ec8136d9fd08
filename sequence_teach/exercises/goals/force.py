"""Win against any defence. The goal is set again after each reply, with a turn fewer."""

from dataclasses import dataclass
from functools import cached_property
from math import inf

from ...analysis.force import Search, distinct_replies, stubbornest
from ...analysis.odds import cards_for, jacks_left, winning_spaces
from ...engine.notation import Move
from ...engine.said import Said, a_marked_space
from ...engine.state import State
from ...engine.table import SIDES
from ...engine.words import counted
from ...wording.jacks import removing_jack
from ...wording.moves import card_name, new_sequences, news
from .base import require
from .moves import MoveGoal


@dataclass
class Force(MoveGoal):
    """Win within so many turns, with the cards now in hand."""

    turns: int = 2
    sets_swaps_aside = False  # nobody draws, so a swap only loses a card

    @cached_property
    def _search(self) -> Search:
        return Search(budget=inf)  # a puzzle is held to the budget before it reaches a board

    @property
    def _rival_name(self) -> str:
        return SIDES[self.rival].title()

    def merit(self, move: Move, after: State) -> int:
        return self.is_right(move)

    def check(self) -> None:
        require(self.view.players == 2, "a game for two players")
        require(any(map(self.is_right, self.candidates())), "a win that can be forced in time")

    def is_right(self, answer: Move) -> bool:
        """Searches this move alone, which is quicker than finding every right one."""
        return self._search.forces(self.view, answer, self.turns)

    def sequel(self, move: Move) -> "Force":
        """After a right move: the most stubborn defence, and the task that it leaves."""
        view, said = self.view.after(move), []
        turns = self.turns - (view.turn != view.seat)
        while view.turn != view.seat:
            reply = stubbornest(view, turns)
            before, view = view, view.after(reply)
            said.append(news(self._rival_name, before.state, view.state, reply))
        said.append("Now win." if turns == 1 else f"You have {counted(turns, 'turn')} left.")
        return Force(view, turns, story=" ".join(said))

    def explain(self, move: Move, right: bool) -> Said:
        return self.proof(move) if right else self.missed(move, self.view.after(move).state)

    def proof(self, move: Move) -> Said:
        after = self.view.after(move)
        if after.winner or after.turn == after.seat:
            return self.outcome(move)
        wins = winning_spaces(after)
        threat = Said(f"You hold the cards to win on {a_marked_space(wins)}." if wins else "", wins)
        if self.turns > 2 and self._search.escape(after, 1):
            replies = len(distinct_replies(after))
            return threat + (
                f"{self._rival_name} has {replies} different replies, "
                "and after every one you can still force the win."
            )
        covering = f"{self._rival_name} can cover only one"
        if not cards_for(after.state, wins, after.unseen) or len(wins) == 1:
            covering = f"No unseen card can cover {'them' if len(wins) > 1 else 'it'}"
        jack = removing_jack(after.rules)
        removing = f"no {jack} is left"
        if jacks_left(after)[1]:
            removing = f"whichever chip a {jack} takes, you still have a win"
        if not after.hand_sizes[after.turn]:
            return threat + f"{self._rival_name} has no card left to stop you."
        return threat + f"{covering}, and {removing}."

    def missed(self, move: Move, after: State) -> Said:
        view, found = self.view.after(move), self.refutation(move)
        if found is None:
            return self.told(move) + "That doesn't win in time."
        reply = found[0]
        if reply.space is None:
            return Said(f"{self._rival_name} can simply wait, because you have no sure win.")
        card = card_name(self.state, reply.card or "")
        play = f"play {card} on the marked space"
        if after.is_removal(reply):
            play = f"take the marked chip with {card}"
        could = f"{self._rival_name} could {play}"
        if view.after(reply).winner:
            return Said(f"That's too slow. {could}, and win first.", [reply.space])
        left = "no win next turn" if self.turns == 2 else "no sure win in time"
        start = "That doesn't threaten to win with a card you hold."
        if winning_spaces(view):
            start = "That threatens to win, but it can be stopped."
        return Said(f"{start} {could}, and then you have {left}.", [reply.space])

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
            return "You can win with this very move. Look for a line that needs just one more chip."
        if new_sequences(self.state, after.state):
            return "Begin with a sequence. Its chips are locked, so you can safely build on them."
        if len(wins) > 1:
            return "Look for one move that leaves you two ways to win, with the cards for both."
        if self.turns > 2:
            first = "a threat that must be answered" if wins else "a quiet move"
            return f"Start with {first}. The threat that can't be stopped comes after it."
        return "Look at the cards that have gone. Is there a threat that nothing left can stop?"
