"""A game as one device sees it, worked out from the moves and its own cards."""

import re
from dataclasses import replace

from ..engine.cards import DECK, Card
from ..engine.errors import SequenceError
from ..engine.notation import Move, read_cards, read_move
from ..engine.position import Position
from ..engine.table import Side
from ..engine.turn import advance, replaced
from ..engine.view import View
from ..games.game import DISTANT, HUMAN, Game
from ..language import pgettext
from .messages import Sight, split_moves
from .names import shown_name

_SEED = re.compile("[0-9]{1,20}")


class DistantGame(Game):
    """Until the game is over, its positions have no draw pile, and no hands but this device's."""

    has_names = True

    def __init__(self, sight: Sight) -> None:
        """It starts at the deal. Raises SequenceError if the sight makes no sense."""
        public = self.public = sight.public
        table = public.table
        self._cards = {seat: [*read_cards(cards)] for seat, cards in sight.cards}
        if not self._cards or not self._cards.keys() <= {*range(table.players)}:
            raise SequenceError("That table has no such seat.")
        seed = int(public.seed) if _SEED.fullmatch(public.seed) else None
        self._has_deal = seed is not None
        start = Position.deal(table.players, table.sides, table.rules, seed or 0)
        if not self._has_deal:
            hands = (self._draw(seat, table.hand_size) for seat in range(table.players))
            start = Position(start.state, tuple(hands), (), 0)
        players = [
            HUMAN if number in self._cards else seat.bot if seat.is_computer else DISTANT
            for number, seat in enumerate(public.seats)
        ]
        super().__init__(start, players)
        self.hints = public.has_hints
        self.unshown = [read_move(move) for move in split_moves(public.moves)]
        self.is_sending = False  # the last move is this device's, and the dealer has yet to answer

    @classmethod
    def latest(cls, sight: Sight) -> "DistantGame":
        """With every move shown."""
        game = cls(sight)
        game.show_all()
        return game

    @property
    def choosing(self) -> bool:
        return super().choosing and not (self.is_sending or self.unshown)

    @property
    def bot_to_move(self) -> bool:
        """The computer's moves arrive together, and wait to be shown one at a time."""
        return bool(self.unshown)

    @property
    def is_waiting(self) -> bool:
        is_theirs = not self.position.is_over and self.position.turn not in self.humans
        return self.is_sending or (is_theirs and not self.unshown)

    @property
    def is_finished(self) -> bool:
        return self.position.is_over and self._has_deal

    def name_of(self, seat: int) -> str:
        if [*self.bots] == [seat]:
            # Translators: as a player's name, which fills the blank {name}. Nine letters fit.
            return pgettext("a player", "Computer")
        return shown_name(self.public.seats[seat].name) or super().name_of(seat)

    def has_stand_in_for(self, side: Side) -> bool:
        seats = [s for n, s in enumerate(self.public.seats) if self.position.side_of(n) is side]
        return any(seat.name for seat in seats) and all(seat.bot for seat in seats)

    def mover(self) -> str:
        is_stand_in = len(self.log) - 1 in self.public.by_computer
        if is_stand_in and self.positions[-2].turn not in self.bots:
            # Translators: it fills {name} at the start of a sentence: "{name} played the 7♥."
            return pgettext("who moved", "The computer")
        return super().mover()

    def view(self) -> View:
        position = self.position
        seat = position.turn if position.turn in self.humans else self.humans[0]
        sizes = (position.state.table.hand_size,) * position.players
        return View(position.state, seat, position.hands[seat], sizes)

    def show_next(self) -> None:
        self.play(self.unshown.pop(0))

    def show_all(self) -> None:
        while self.unshown:
            self.show_next()

    def show_until(self, count: int) -> None:
        while self.unshown and len(self.log) < count:
            self.show_next()

    def _after(self, move: Move) -> Position:
        if self._has_deal:
            return super()._after(move)
        before, card = self.position, move.card
        seat, table = before.turn, before.state.table
        hand = before.hands[seat] if seat in self.humans else (card,) if card else ()
        state = advance(before.state, hand, move)
        if card is None:
            return Position(state, before.hands, (), 0)
        if len(before.discards) == len(DECK) - table.players * table.hand_size:
            state = replace(state, discards=())  # they are the new draw pile
        kept = [*hand]
        kept.remove(card)
        return Position(state, replaced(before.hands, seat, (*kept, *self._draw(seat, 1))), (), 0)

    def _draw(self, seat: int, count: int) -> tuple[Card, ...]:
        """Nothing for another's seat, or for a move that the dealer has yet to answer."""
        cards = self._cards.get(seat, [])
        drawn, cards[:count] = cards[:count], []
        return tuple(drawn)
