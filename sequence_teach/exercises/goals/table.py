"""Questions about the table: seats, hands, and the rules of manners that no engine enforces."""

from collections.abc import Iterable

from ...engine.errors import ImpossiblePositionError
from ...engine.notation import read_move
from ...engine.table import SIDES, read_table
from ...engine.words import counted, listing, spelled
from .questions import NO, YES, Question


class HandSize(Question):
    def options(self) -> Iterable[str]:
        return "34567"

    def truth(self) -> tuple[str, str]:
        size = self.state.table.hand_size
        return str(size), f"With {self.view.players} players, each gets {counted(size, 'card')}."

    def hints(self) -> tuple[str, str]:
        two = self.view.rules.hand_sizes[2]
        return "The more players, the fewer cards each.", f"Two players get {spelled(two)} each."


class ToWin(Question):
    """How many sequences does the learner's side need in all?"""

    def options(self) -> Iterable[str]:
        return "1234"

    def truth(self) -> tuple[str, str]:
        table = self.state.table
        target = table.to_win[self.state.side]
        who = f"With {spelled(table.sides)} sides, each"
        if table.players == 5:
            who = f"In the game for five, {self.view.side}"
        return str(target), f"{who} needs {counted(target, 'sequence')}."

    def hints(self) -> tuple[str, str]:
        if self.view.players == 5:
            return "The two sides have different targets.", "Yours is the usual one for two sides."
        return "Count sides, not players.", "When a game is harder for a side, it needs fewer."


class Seat(Question):
    """Which side does seat number `about` play for, counting from 1?"""

    def options(self) -> Iterable[str]:
        return [side.title() for side in SIDES]

    def truth(self) -> tuple[str, str]:
        sides = [self.view.side_of(seat) for seat in range(int(self.about))]
        return sides[-1].title(), f"Round the table the colours go {listing(sides, 'and then')}."

    def hints(self) -> tuple[str, str]:
        return "The sides take turns, seat by seat.", "Say the colours in order as you count."


class TurnsARound(Question):
    """How many turns does the side in `about` get each time play goes round the table?"""

    def options(self) -> Iterable[str]:
        return "1234"

    def truth(self) -> tuple[str, str]:
        sides = [self.view.side_of(seat) for seat in range(self.view.players)]
        turns = self.state.table.side_of.count(self.side_asked_about())
        return str(turns), f"A round goes {', '.join(sides)}: {spelled(turns)} for {self.about}."

    def hints(self) -> tuple[str, str]:
        return "Every player gets one turn in a round.", "Count the players on that side."


class CanPlay(Question):
    """Can `about` people play, each with a hand of their own?"""

    def options(self) -> Iterable[str]:
        return YES, NO

    def truth(self) -> tuple[str, str]:
        try:
            table = read_table(int(self.about))
        except ImpossiblePositionError as error:
            return NO, str(error)
        return YES, f"{table.players} players make {spelled(table.sides)} sides."

    def hints(self) -> tuple[str, str]:
        return "There are always two sides or three.", "The sides have to be the same size."


class Forgot(Question):
    """How many cards after a forgotten draw? `about` is "noticed" (in time) or "too late"."""

    def options(self) -> Iterable[str]:
        size = self.state.table.hand_size
        return map(str, range(size - 2, size + 1))

    def truth(self) -> tuple[str, str]:
        size = self.state.table.hand_size
        if self.about == "noticed":
            return str(size), "You may still draw until the next player has moved and drawn."
        return str(size - 1), "Once the next player has moved and drawn, you stay a card short."

    def hints(self) -> tuple[str, str]:
        return "There is a short time to put it right.", "It ends when the next player has drawn."


class Talk(Question):
    """How many cards does the learner's side give up for coaching?"""

    def options(self) -> Iterable[str]:
        return "0123"

    def truth(self) -> tuple[str, str]:
        partners = self.state.table.side_of.count(self.state.side)
        return str(
            partners
        ), f"Each player on the side gives up a card: {spelled(partners)} in all."

    def hints(self) -> tuple[str, str]:
        return "The whole side pays, not only the talker.", "How many players are on your side?"


class EmptyPile(Question):
    """What happens when a card must be drawn and the pile is empty?"""

    def options(self) -> Iterable[str]:
        return "Game over", "No more draws", "Reshuffle"

    def truth(self) -> tuple[str, str]:
        cards = len(self.view.after(read_move(self.about)).discards)
        return "Reshuffle", f"The {cards} discards are shuffled into a new pile, and you draw."

    def hints(self) -> tuple[str, str]:
        return "A game goes on until someone wins.", "Where have all the played cards gone?"
